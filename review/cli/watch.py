"""`run --watch` as the operator sees it: a line for each submission, which suits a terminal and a journal alike."""

import signal
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import typer

from agents.report_composer.batch_summary import BatchRow
from review.cli.options import printable
from review.cli.terminal import say
from review.daily.watch import Watcher
from review.daily.wording import wording
from review.publishing.output_files import INDEX
from review.settings import Settings


def watch_inbox(inbox: Path, settings: Settings, settle: float) -> None:
    """Until Ctrl-C or SIGTERM. What was under way then is finished at the next start."""
    words = wording(settings.language)

    def warn(warning: str) -> None:
        say(f"{_now()}  {warning}", err=True)

    def done(row: BatchRow) -> None:
        outcome = watcher.batch.style.wording(f"outcome.{row.result}")
        parts = _now(), row.name, outcome, row.matter, *row.remarks, *row.reasons[:1]
        typer.echo(printable("  ".join(filter(None, parts))))

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), Watcher.open(inbox, settings, settle, warn, done) as watcher:
        say(words("watch.started", inbox=inbox, seconds=f"{settle:g}"))
        while True:
            watcher.look()
            time.sleep(watcher.pause)
    say(words("watch.stopped", index=settings.out / INDEX))


def _now() -> str:
    return f"{datetime.now():%m-%d %H:%M:%S}"
