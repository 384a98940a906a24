"""Plain tables for the terminal. Whatever is printed through here is masked, and is never taken for markup."""

from collections.abc import Iterable, Sequence

import typer

from review.cli.options import printable


def say(*lines: str, err: bool = False) -> None:
    from agents.report_composer.masking import masked

    for line in lines:
        typer.echo(printable(masked(line)).rstrip(), err=err)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], indent: str = "  ") -> None:
    """A heading that starts with > marks a right-aligned column."""
    from rich.cells import cell_len

    cells = [[name.lstrip(">") for name in header], *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        padded = (g + c if name.startswith(">") else c + g for name, c, g in zip(header, row, gaps, strict=True))
        say(indent + "  ".join(padded))


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
