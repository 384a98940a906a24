"""The tools that write. Each shows first what it would change, and does it by the workbench's own operation."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Problem
from review.casework import actions
from review.chat.read_tools import case_status, conclusion, numbered
from review.chat.tool_types import ToolCall, ToolResult
from review.errors import Refused
from review.intake.inbox import InboxEntry
from review.intake.submit import save_files
from review.store.case_history import load_case


def preview(call: ToolCall, submission: str, action: actions.Action) -> ToolResult:
    operations, words = call.operations, call.words
    case = operations.case(call.actor, submission)
    before = operations.review(case, words.language)
    # In a group, anybody who works on submissions may ask the approvers. Whoever confirms is checked then.
    if isinstance(action, actions.Approve) and call.task.address.group:
        if case.stage != "signed_off":
            raise Refused("conflict", case.stage)
        after = before
    else:
        after = operations.preview(call.actor, case, action)
    if isinstance(action, actions.Revising):
        changes = [words("chat.change", title=c.title, before=c.before, after=c.after) for c in after.changes]
        made = [after.interventions[-1].text] if isinstance(action, actions.Override) else []
        effect = [*made, *numbered(changes or [words("chat.no_change")], words)]
    else:
        effect = numbered([made.text for made in before.interventions if made.in_force], words)
    undo = words(f"undo.{action.action}", n=case.latest.number)
    lines = [conclusion(case, before, words), words(f"will.{action.action}"), *effect, undo]
    return ToolResult(lines, case.id, case.version)


def perform(call: ToolCall, submission: str, action: actions.Action) -> ToolResult:
    operations, case = call.operations, call.operations.case(call.actor, submission)
    # After a restart it may turn out to have been done already.
    if not any(entry.detail.get("task") == call.actor.via["task"] for entry in case.entries):
        assert call.task.version is not None
        case = operations.perform(call.actor, submission, call.task.version, action)
    return case_status(call, case)


def preview_submission(call: ToolCall, name: str, file: str) -> ToolResult | None:
    """None where no confirmation is needed: the name is new, or the files are unchanged."""
    store, words = call.operations.store, call.words
    if not name.isprintable() or (case := load_case(store, name)) is None:
        return None
    with _unzipped(call, file) as parts:
        if not save_files(store, parts).differences(case.latest.read_inputs(store).file_set):
            return None
    lines = [conclusion(case, call.operations.review(case, words.language), words), words("will.submit")]
    return ToolResult([*lines, words("undo.submit")], case.id, case.version)


def submit(call: ToolCall, name: str, file: str) -> ToolResult:
    operations, shown = call.operations, call.task.version
    changed = shown is not None and operations.case(call.actor, name).version != shown
    if changed and preview_submission(call, name, file):
        raise Refused("conflict", "stale")
    with _unzipped(call, file) as parts:
        case = operations.submit(call.actor, name, parts, resubmission=shown is not None).case
    operations.log.append(call.actor.name, "sent_by_chat", case.name, **call.actor.via)
    return case_status(call, case)


@contextmanager
def _unzipped(call: ToolCall, file: str) -> Iterator[Iterator[File | Problem]]:
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "sent.zip")).write_bytes(call.operations.store.get(file))
        yield InboxEntry("", path).files()
