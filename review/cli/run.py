"""`run` and `demo`."""

from dataclasses import replace
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from review.cli.options import setting
from review.cli.serve import PORT, Port, open_workbench
from review.cli.settings_options import BROKER, SettingsFor, with_settings

SAMPLES = Path(str(files("samples")))
SAMPLES_AS_OF = date(2026, 10, 15)
SETTLE_SECONDS = 30.0


@with_settings()
def run(
    inbox: Annotated[
        Path, typer.Argument(metavar="INBOX", help="A folder with one subfolder or archive for each submission.")
    ],
    out: Annotated[Path, setting("out", "DIR", "Where the reviews go.")],
    settings: SettingsFor,
    watch: Annotated[bool, typer.Option("--watch", help="Keep going, and review each one as it arrives.")] = False,
    settle: Annotated[
        float, setting("settle", "SECONDS", "With --watch, how long one must stay unchanged first.", min=0, max=86400)
    ] = SETTLE_SECONDS,
) -> None:
    """Review every submission in INBOX.

    Exit 0: all were reviewed, whatever the outcomes. 1: some could not be. 2: the call was wrong.
    With --watch it runs until Ctrl-C or SIGTERM, and then exits 0.
    """
    from review.cli.progress import run_batch
    from review.cli.watch import watch_inbox

    if watch:
        watch_inbox(inbox, settings(out), settle)
        return
    raise typer.Exit(run_batch(inbox, settings(out)))


@with_settings("registry", "snapshot", "registry_timeout", "pack", "region", "as_of", "store", "audit_key", *BROKER)
def demo(
    settings: SettingsFor,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the reviews go.")] = Path("demo-out"),
    serve: Annotated[bool, typer.Option("--serve", help="Then open the workbench, with demo accounts.")] = False,
    port: Port = PORT,
) -> None:
    """Review the bundled samples, which are invented."""
    from review.cli.progress import run_batch
    from review.web.listen import ListenAddress

    chosen = replace(settings(out), as_of=SAMPLES_AS_OF, registry=f"sqlite:///{SAMPLES / 'registry.sqlite'}")
    if serve:
        ListenAddress(port=port).listening().close()  # a port that is taken is better known now
    failed = run_batch(SAMPLES / "inbox", chosen)
    if serve:
        open_workbench(chosen, ListenAddress(port=port), demo=True)
    raise typer.Exit(failed)
