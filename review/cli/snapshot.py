"""`snapshot take`."""

from datetime import date
from typing import Annotated

import typer

from review.cli import options
from review.cli.registry import Source
from review.settings import DEFAULT_PACK

app = typer.Typer(no_args_is_help=True, help="Copies of the registry, for when it is down.")


@app.command()
def take(
    registry: Source,
    to: Annotated[str, typer.Option(metavar="URL", help="Where the copy goes, such as sqlite:///snapshot.db.")],
    pack: options.Pack = DEFAULT_PACK,
) -> None:
    """Copy the tables that the pack reads, with today's date. It replaces an earlier snapshot, and nothing else."""
    from agents.data_validator import snapshot
    from policy_kb.pack_format.load import load_pack
    from review.pipeline.registry_files import open_registry

    today = date.today()
    counts = snapshot.take(open_registry(registry, timeout=10), to, load_pack(pack).queries.values(), today)
    typer.echo(f"Snapshot of {today}: " + ", ".join(f"{table} {rows:,}" for table, rows in counts.items()))
