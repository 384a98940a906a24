"""`replay` and `audit`."""

import json
from typing import Annotated

import typer

from review.cli import options
from review.cli.options import printable
from review.settings import store_url

MAX_DIFFERENCES = 5  # differences for each revision
audit = typer.Typer(no_args_is_help=True, help="The log of every revision and decision.")
_FAULTS = {
    "altered": "entry {n} was altered",
    "removed": "entry {n} was removed",
    "reordered": "entry {n} was reordered",
    "cut": "the mark of the log's end was altered, so entry {n} and later ones may have been removed",
}


def replay(
    folder: options.Folder,
    names: Annotated[list[str] | None, typer.Argument(metavar="[SUBMISSION]...", help="Default: all.")] = None,
    store: options.Store = None,
) -> None:
    """Compute every revision again from the store alone, with no OCR and no registry.

    Exit 0 only if every one comes out the same.
    """
    from agents.report_composer.masking import masked
    from policy_kb.errors import UsageError
    from review.pipeline.runner import ReviewRunner
    from review.replay import differences, has_unknown_copy
    from review.store.case_history import all_cases
    from review.store.database import Store

    with Store.open(store_url(folder, store)) as opened:
        try:
            chosen = [case for case in all_cases(opened) if not names or case.name in names]
            revisions = [(case.name, revision) for case in chosen for revision in case.revisions]
        except (ValueError, KeyError, TypeError) as error:
            typer.echo("The log cannot be read; 'policy-review audit verify' names the entry.")
            raise typer.Exit(1) from error
        if missing := set(names or ()) - {case.name for case in chosen}:
            raise UsageError(f"the store has no submission '{min(missing)}'")
        runner, differing = ReviewRunner(opened), 0
        for name, revision in revisions:
            if found := differences(runner, revision):
                differing += 1
                if len(found) > MAX_DIFFERENCES + 1:
                    found[MAX_DIFFERENCES:-1] = [f"and {len(found) - MAX_DIFFERENCES - 1} more"]
                for line in (f"{name}, revision {revision.number}:", *(f"  {each}" for each in found)):
                    typer.echo(printable(masked(line)))
        unknown_copies = [case.name for case in chosen if has_unknown_copy(folder, case)]
    for name in unknown_copies:
        typer.echo(printable(masked(f"{name}: its review.json in {folder} is not one that the store holds")))
    same = len(revisions) - differing
    typer.echo(f"{same} of {len(revisions)} revisions of {len(chosen)} submissions come out the same.")
    raise typer.Exit(1 if differing or unknown_copies else 0)


@audit.command()
def verify(folder: options.Folder, store: options.Store = None, audit_key: options.AuditKey = None) -> None:
    """Check the log's chain and signatures.

    Exit 0 only if it is whole. Otherwise the first altered, removed or reordered entry is named.
    """
    from review.store import audit
    from review.store.database import Store

    with Store.open(store_url(folder, store)) as opened:
        verdict = audit.verify(opened, audit.SigningKey.of(opened, audit_key, create=False))
    if verdict.fault:
        typer.echo(f"The log is not whole: {_FAULTS[verdict.fault].format(n=verdict.entries + 1)}.")
        raise typer.Exit(1)
    typer.echo(f"The log is whole: {verdict.entries} entries, the last signed {verdict.signature[:16]}.")


@audit.command()
def show(
    folder: options.Folder,
    name: Annotated[str | None, typer.Argument(metavar="[SUBMISSION]", help="Default: the whole log.")] = None,
    store: options.Store = None,
) -> None:
    """Print the log, one entry a line, with ID numbers masked."""
    from agents.report_composer.masking import masked
    from review.store.audit import log_entries
    from review.store.database import Store
    from review.store.tables import audit_log

    with Store.open(store_url(folder, store)) as opened, opened.engine.connect() as conn:
        for event in log_entries(conn, *([audit_log.c.submission == name] if name else [])):
            detail = {key: value[:12] if key in ("inputs", "review") else value for key, value in event.detail.items()}
            words = event.actor, event.action, event.submission or "-", json.dumps(detail, ensure_ascii=False)
            typer.echo(printable(f"{event.seq} {event.at:%Y-%m-%dT%H:%M:%SZ} {masked(' '.join(words))}"))
