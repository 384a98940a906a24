"""Lines and tables for the terminal, in its language and width. They are masked, and never taken for markup."""

import shutil
import sys
from collections.abc import Iterable, Sequence

import typer

from review.cli.language import translated
from review.cli.options import printable


def width() -> int | None:
    """None for a pipe or a file, where a script expects each line whole."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def say(*lines: str, err: bool = False) -> None:
    from agents.report_composer.masking import masked
    from review.cli.columns import wrapped

    for line in lines:
        text = printable(masked(translated(line))).rstrip()
        # A line with no indent to keep is left to the terminal, so that a path in it can be copied whole.
        indent = len(text) - len(text.lstrip())
        typer.echo("\n".join(wrapped(text, width() if indent else None, " " * (indent + 2))), err=err)


def warn(message: str) -> None:
    typer.echo(printable(translated(f"warning: {message}")), err=True)


def complain(message: str) -> None:
    """An error, on one line."""
    typer.echo(f"policy-review: {printable(translated(' '.join(message.split())))}", err=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], indent: str = "  ") -> None:
    """A heading that starts with > marks a right-aligned column. Headings are translated, and cells are not."""
    from agents.report_composer.masking import masked
    from review.cli.columns import laid_out

    names = [">" * name.startswith(">") + printable(masked(translated(name.lstrip(">")))) for name in header]
    cells = [[printable(masked(str(cell))) for cell in row] for row in rows]
    for lines in laid_out(names, cells, width(), indent):
        typer.echo("\n".join(lines))


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"
