"""`doctor`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from review.cli.options import setting
from review.cli.settings_options import BROKER, SettingsFor, with_settings

_MARKS = {"ok": "ok", "warning": "!", "failed": "FAIL"}


@with_settings(*BROKER)
def doctor(
    settings: SettingsFor,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="A run's output folder, or a new one.")] = None,
    out: Annotated[Path | None, setting("out", "DIR", "The same as DIR. Default: the current folder.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Check all that a day's work needs, with the settings that `run` would have. Nothing is changed.

    Exit 0: work can go on, though there may be warnings. 1: something must be mended first.
    """
    from review.cli import language
    from review.cli.doctor_checks import results
    from review.cli.terminal import say
    from review.i18n import with_shipped_wording

    words = with_shipped_wording([Path(__file__).with_name("doctor_wording.yaml")], language.current())
    found = list(results(settings(folder or out or Path()), words))
    if as_json:
        typer.echo(json.dumps([each._asdict() for each in found], ensure_ascii=False, indent=1))
    else:
        say(*(f"{_MARKS[state]:4} {words(f'subject.{subject}')}: {text}" for subject, state, text in found))
    raise typer.Exit(1 if any(each.state == "failed" for each in found) else 0)
