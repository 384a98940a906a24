"""`worker`, `workers`, `tasks` and `trace`."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from policy_kb.errors import UsageError
from review.cli import options
from review.cli.options import setting
from review.cli.settings_options import BROKER, REPORTS, SettingsFor, with_settings
from review.cli.terminal import say, table

if TYPE_CHECKING:
    from review.workers.tasks import Task, TaskKind, Tasks

Store = Annotated[str, setting("store", "URL", "The store that runs and workers share.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Ids = Annotated[list[str] | None, typer.Argument(metavar="[TASK]...", help="As 'tasks list' gives them.")]
Dead = Annotated[bool, typer.Option("--dead", help="Every dead letter.")]
MAX_SECONDS = 1700  # RabbitMQ takes back a message that is held for 30 minutes

tasks = typer.Typer(no_args_is_help=True, help="The workers' tasks, dead letters among them.")


@with_settings(*BROKER, *REPORTS, "store", "audit_key", "pack", "region", "weights", "as_of")
def worker(
    broker: Annotated[str, setting("broker", "URL", "RabbitMQ or Redis.")],
    store: Store,
    settings: SettingsFor,
    takes: Annotated[str, setting("takes", "LIST", "The tasks to take: read, review or both.")] = "read,review",
    name: Annotated[str | None, setting("name", "NAME", "Default: the host's name and a number.")] = None,
    metrics: Annotated[
        str | None, setting("metrics", "[HOST:]PORT", "Serve metrics; a port alone is on loopback.")
    ] = None,
    beat: Annotated[float, setting("beat", "SECONDS", "Between heartbeats. Three missed mean offline.", min=0.1)] = 15,
    read_limit: Annotated[float, setting("read-limit", "SECONDS", "For one file.", min=1, max=MAX_SECONDS)] = 1500,
    review_limit: Annotated[float, setting("review-limit", "SECONDS", "For one review.", min=1, max=MAX_SECONDS)] = 600,
) -> None:
    """Read files and review submissions for 'run --broker', until stopped. It logs JSON to standard error.

    Exit 0: it was stopped. 1: it was replaced, or its code was upgraded. 2: the call was wrong.
    """
    from review.workers.worker import WorkerSettings, work

    if name and not re.fullmatch(r"[\w.-]{1,100}", name, re.ASCII):
        raise UsageError("--name: use up to 100 letters, digits, dots, dashes and underscores")
    own = WorkerSettings(broker, name, _kinds(takes), beat, {"read": read_limit, "review": review_limit}, metrics)
    raise typer.Exit(work(replace(settings(Path()), store=store), own))  # it writes to the store alone


def workers(store: Store, as_json: Json = False) -> None:
    """List the workers as online, busy or offline."""
    from review.store import database
    from review.workers.logs import moment
    from review.workers.membership import registered_workers

    with database.Store.open(store) as opened:
        found: list[dict[str, Any]] = [
            {
                "name": each.name,
                "status": each.status,
                "capabilities": sorted(each.capabilities),
                "boot": each.boot,
                "jobs": each.jobs,
                "running": each.running,
                "seen": moment(each.seen),
            }
            for each in registered_workers(opened)
        ]
    if as_json:
        _print_json(found)
    elif found:
        rows = (
            (w["name"], w["status"], f"{w['running']}/{w['jobs']}", w["boot"], w["seen"], ", ".join(w["capabilities"]))
            for w in found
        )
        table(("worker", "status", ">load", ">boot", "seen", "capabilities"), rows, indent="")
    else:
        say("No worker has registered with this store.")


@tasks.command("list")
def list_(
    store: Store,
    dead: Annotated[bool, typer.Option("--dead", help="Only the dead letters.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Finished and cancelled ones too.")] = False,
    as_json: Json = False,
) -> None:
    """List the tasks that are under way or dead."""
    from review.store import database
    from review.workers.tasks import OPEN, Tasks

    with database.Store.open(store) as opened:
        queue = Tasks(opened)
        found = queue.in_state("dead") if dead else queue.where() if everything else queue.in_state(*OPEN, "dead")
    if as_json:
        _print_json([_task_json(task) for task in found])
    elif found:
        rows = ((t.id, t.kind, t.state, t.attempts, t.worker or "-", t.submission, t.reason or "") for t in found)
        table(("task", "kind", "state", ">attempts", "worker", "submission", "reason"), rows, indent="")
    else:
        say("No such tasks.")


@tasks.command()
def retry(store: Store, ids: Ids = None, dead: Dead = False) -> None:
    """Give dead or cancelled tasks two more attempts. The next run of their batch records the reviews."""
    from review.workers.tasks import Tasks

    count = _move_tasks(store, ids, dead, Tasks.retry, ("dead", "cancelled"))
    say(f"{count} task(s) will be tried again." + " Run their batch again to record the reviews." * bool(count))


@tasks.command()
def cancel(store: Store, ids: Ids = None, dead: Dead = False) -> None:
    """Stop tasks, or take them off the dead-letter list. Their submissions go to a person."""
    from review.workers.tasks import OPEN, Tasks

    say(f"{_move_tasks(store, ids, dead, Tasks.cancel, (*OPEN, 'dead'))} task(s) cancelled.")


def trace(
    key: Annotated[str, typer.Argument(metavar="ID", help="A trace's ID, a task's ID or a submission's name.")],
    store: Store,
    as_json: Json = False,
) -> None:
    """Show where a review stands, and what happened to its tasks."""
    from agents.report_composer.masking import masked
    from review.store import database
    from review.workers.logs import moment
    from review.workers.task_trace import find_trace

    with database.Store.open(store) as opened:
        if not key.isprintable() or (found := find_trace(opened, key)) is None:
            raise UsageError(f"the store has no trace, task or submission '{options.printable(key)}'")
    review, steps = found.review, found.review.trace if found.review else []
    if as_json:
        described = {
            "trace_id": found.id,
            "submission": masked(found.submission),
            "status": found.status,
            "revision": review and review.revision,
            "outcome": review and review.outcome,
            "stage": found.case and found.case.stage,
            "tasks": [_task_json(task) for task in found.tasks],
            "events": [{"at": moment(e.at), "task": e.task, "event": e.event, **e.detail} for e in found.events],
            "steps": [step.model_dump() for step in steps],
        }
        _print_json(described)
        return
    typer.echo(f"Trace {found.id}")  # a mask could take it for an ID number
    say(f"{found.submission}: {found.status}")
    if found.events:
        kinds = {task.id: task.kind for task in found.tasks}
        events = ((moment(e.at), e.task, kinds[e.task], e.event, _event_text(e.detail)) for e in found.events)
        table(("at", "task", "kind", "event", ""), events)
    if review and found.case:
        say("", f"Revision {review.revision}: {review.outcome}, {found.case.stage.replace('_', ' ')}")
        table((">hop", "agent", "step", ">seconds"), ((s.hop, s.sender, s.intent, f"{s.seconds:.3f}") for s in steps))


def _move_tasks(
    store: str, ids: list[str] | None, dead: bool, move: "Callable[[Tasks, str], Task | None]", movable: tuple[str, ...]
) -> int:
    """Moves all the tasks, or none if one ID is wrong. Returns how many moved."""
    from review.store import database
    from review.workers.tasks import Tasks

    if not (ids or dead):
        raise UsageError("name the tasks, or give --dead for every dead letter")
    with database.Store.open(store) as opened:
        queue = Tasks(opened)
        for id in ids or ():
            if not id.isprintable() or (task := queue.get(id)) is None:
                raise UsageError(f"the store has no task '{options.printable(id)}'; 'tasks list' names them")
            if task.state not in movable:
                raise UsageError(f"task {id} is {task.state}, and must be {' or '.join(movable)}")
        chosen = {*(ids or ()), *(task.id for task in queue.in_state("dead") if dead)}
        return sum(move(queue, id) is not None for id in chosen)


def _kinds(written: str) -> "list[TaskKind]":
    known: list[TaskKind] = ["read", "review"]
    asked = set(re.findall(r"[^,\s]+", written.lower()))
    if not asked or asked - set(known):
        raise UsageError(f"--takes: '{written}' is not a list of read and review")
    return [kind for kind in known if kind in asked]


def _task_json(task: "Task") -> dict[str, object]:
    from agents.report_composer.masking import masked
    from review.workers.logs import moment

    plain = {name: getattr(task, name) for name in ("kind", "state", "attempts", "worker", "priority", "reason")}
    named = {"id": task.id, "trace_id": task.trace, "submission": masked(task.submission)}
    return {**named, **plain, "needs": sorted(task.needs), "updated": moment(task.updated)}


def _event_text(detail: dict[str, str]) -> str:
    return ": ".join(detail[key] for key in ("worker", "reason", "why") if key in detail)


def _print_json(found: object) -> None:
    typer.echo(json.dumps(found, ensure_ascii=False, indent=1))
