"""The tools that write. Each shows first what it would change, and does it by the workbench's own operation."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Problem
from review.casework import actions
from review.casework.operations import is_case_name
from review.chat.read_tools import case_status, conclusion, numbered
from review.chat.tool_types import ToolCall, ToolResult
from review.errors import Refused
from review.intake.inbox import InboxEntry
from review.intake.namesakes import case_name, namesakes, with_same_files
from review.intake.submit import save_files
from review.store.case_history import CaseHistory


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
    """None where no confirmation is needed: the name is free, or the files are unchanged."""
    operations, words = call.operations, call.words
    if not (cases := _cases_called(call, name)):
        return None
    with _unzipped(call, file) as parts:
        if with_same_files(operations.store, cases, save_files(operations.store, parts)):
            return None
    lines = [words("will.submit")]
    for case in cases:
        lines.append(conclusion(case, operations.review(case, words.language), words))
        lines.append(words("will.keep" if case.stage == "approved" else "will.replace", n=case.latest.number))
    other = case_name(name, len(namesakes(operations.store, name)) + 1)
    lines.append(f"{words('will.add', name=other)} {words('undo.submit')}")
    return ToolResult(lines, cases[0].id, _version(cases))


def submit(call: ToolCall, name: str, file: str) -> ToolResult:
    operations, shown = call.operations, call.task.version
    as_shown = shown == _version(_cases_called(call, name))
    # After a restart the change may be this very zip, which then needs no card.
    if shown is not None and not as_shown and preview_submission(call, name, file):
        raise Refused("conflict", "stale")
    with _unzipped(call, file) as parts:
        case, result = operations.submit(call.actor, name, parts, resubmission=as_shown)
    operations.log.append(call.actor.name, "sent_by_chat", case.name, **call.actor.via)
    status = case_status(call, case)
    if result == "new" and case.name == name:
        return status
    done = call.words(f"submitted.{result}", sent=name, name=case.name, n=case.latest.number - 1)
    return replace(status, lines=[done, *status.lines])


def _cases_called(call: ToolCall, name: str) -> list[CaseHistory]:
    """Those that a zip of this name could replace."""
    cases = namesakes(call.operations.store, name) if is_case_name(name) else []
    return [case for case in cases if case.stage != "withdrawn"]


def _version(cases: list[CaseHistory]) -> int:
    """It changes whenever one of them does."""
    return max((case.version for case in cases), default=0)


@contextmanager
def _unzipped(call: ToolCall, file: str) -> Iterator[Iterator[File | Problem]]:
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "sent.zip")).write_bytes(call.operations.store.get(file))
        yield InboxEntry("", path).files()
