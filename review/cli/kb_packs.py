"""`kb test` and `kb new`: what an analyst needs to write a pack."""

import shlex
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from policy_kb.errors import UsageError
from review.cli.options import printable
from review.settings import DEFAULT_PACK


def test(
    pack: Annotated[
        str, typer.Argument(envvar="POLICY_REVIEW_PACK", show_envvar=False, help="A bundled pack, or a pack's folder.")
    ] = DEFAULT_PACK,
) -> None:
    """Run the cases that stand beside a pack's checks, and the examples beside its fields and papers.

    Exit 0: every case holds. 1: some do not. 2: the pack does not load.
    """
    from agents.document_parser.extraction.pack_examples import count_examples, failed_examples
    from policy_kb.pack_format.lint import oversights
    from policy_kb.pack_format.load import load_pack
    from policy_kb.pack_format.run_cases import try_cases

    loaded = load_pack(pack)
    result = try_cases(loaded)
    for remark in (*oversights(loaded), *result.untested):
        typer.echo(printable(f"{remark} (warning)"))
    mistakes = [*result.mistakes, *failed_examples(loaded)]
    for remark in mistakes:
        typer.echo(printable(str(remark)))
    counts = {"check": result.checks, "case": result.cases + count_examples(loaded), "mistake": len(mistakes)}
    summary = ", ".join(f"{count} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items())
    typer.echo(printable(f"{loaded.about.name}: {summary}"))
    raise typer.Exit(1 if mistakes else 0)


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Start a pack: a small one that works, with a sample submission. Nothing is ever overwritten."""
    starter = Path(str(files("policy_kb"))) / "starter"
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UsageError(f"{folder} is already there and was left alone; give a new or empty folder")
        # File by file, so that the copy is writable even where the installation is not.
        for source in sorted(path for path in starter.rglob("*") if path.is_file()):
            target = folder / source.relative_to(starter)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    except OSError as error:
        raise UsageError(f"{folder}: {error.strerror}") from error
    pack, inbox = shlex.quote(str(folder)), shlex.quote(str(folder / "inbox"))
    typer.echo(f"Started a pack in {folder}. Try:")
    typer.echo(f"  policy-review kb test {pack}\n  policy-review run {inbox} --pack {pack} --out out")
