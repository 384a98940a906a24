"""`snapshot take`."""

from datetime import date
from typing import Annotated

import typer

from review.cli import options
from review.cli.options import setting
from review.settings import DEFAULT_PACK

app = typer.Typer(no_args_is_help=True, help="Copies of the registry, for when it is down.")


@app.command()
def take(
    registry: Annotated[str, setting("registry", "URL", "The registry, as a SQLAlchemy URL.")],
    to: Annotated[str, typer.Option(metavar="URL", help="Where the copy goes, such as sqlite:///snapshot.db.")],
    pack: options.Pack = DEFAULT_PACK,
) -> None:
    """Copy the tables that the pack reads, with today's date. It replaces an earlier snapshot, and nothing else."""
    from agents.data_validator import snapshot
    from agents.data_validator.database import Database
    from policy_kb.pack_format.load import load_pack

    today = date.today()
    counts = snapshot.take(Database(registry, "--registry", timeout=10), to, load_pack(pack).queries.values(), today)
    typer.echo(f"Snapshot of {today}: " + ", ".join(f"{table} {rows:,}" for table, rows in counts.items()))
