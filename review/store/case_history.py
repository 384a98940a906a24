"""A submission's history, read from the audit log: its revisions, and where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import Literal

import sqlalchemy as sa

from agents.protocol.messages import Outcome
from agents.protocol.review_json import Review
from agents.report_composer.view_model import Endorsements
from review.store.audit import LogEntry, log_entries
from review.store.database import Store
from review.store.inputs import Inputs
from review.store.tables import audit_log

Stage = Literal["open", "signed_off", "approved"]
CaseEvent = Literal["revised", "failed", "notice_edited", "signed_off", "sent_back", "approved", "reopened"]
RevisionCause = Literal[
    "submitted", "changed", "linked", "choose", "correct", "mark", "override", "recheck", "rollback"
]
_LEADS_TO: dict[str, Stage] = {
    "revised": "open",
    "failed": "open",
    "notice_edited": "open",
    "signed_off": "signed_off",
    "sent_back": "open",
    "approved": "approved",
    "reopened": "open",
}


@dataclass(frozen=True)
class Revision:
    number: int
    inputs: str  # the hash of all that it was computed from
    review: str  # the hash of its review.json
    outcome: Outcome
    cause: RevisionCause
    by: str
    at: datetime

    def read_inputs(self, store: Store) -> Inputs:
        return Inputs.model_validate_json(store.get(self.inputs))

    def read_review(self, store: Store) -> Review:
        return Review.model_validate_json(store.get(self.review))


@dataclass(frozen=True)
class CaseHistory:
    name: str
    entries: tuple[LogEntry, ...]  # the first is a revision

    @property
    def id(self) -> int:
        """Used in URLs, since a name may hold an ID number."""
        return self.entries[0].seq

    @property
    def version(self) -> int:
        """An action names the version that its author saw, and is refused on any other."""
        return self.entries[-1].seq

    @property
    def stage(self) -> Stage:
        return _LEADS_TO[self.entries[-1].action]

    @cached_property
    def revisions(self) -> list[Revision]:
        keys = ("number", "inputs", "review", "outcome", "cause")
        made = (entry for entry in self.entries if entry.action == "revised")
        return [Revision(**{key: entry.detail[key] for key in keys}, by=entry.actor, at=entry.at) for entry in made]

    @property
    def latest(self) -> Revision:
        return self.revisions[-1]

    @property
    def restorable(self) -> list[Revision]:
        """The revisions to roll back to. A reviewer can undo reviewers' work, and not what a later batch brought."""
        start = max(n for n, revision in enumerate(self.revisions) if revision.cause in ("submitted", "changed"))
        return self.revisions[start:-1]

    @property
    def failure(self) -> str | None:
        """Why something newer than the latest revision could not be reviewed."""
        last = next(entry for entry in reversed(self.entries) if entry.action in ("revised", "failed"))
        return str(last.detail["reason"]) if last.action == "failed" else None

    @property
    def contributors(self) -> set[str]:
        """Everyone who worked on the case, and so may not approve it."""
        return {entry.actor for entry in self.entries if entry.action in ("revised", "notice_edited", "signed_off")}

    @property
    def endorsements(self) -> Endorsements:
        since = self.entries[max(n for n, entry in enumerate(self.entries) if entry.action == "revised") :]
        last = {entry.action: entry for entry in since}
        signed, approved, notice = (last.get(action) for action in ("signed_off", "approved", "notice_edited"))
        return Endorsements(
            signed_off=(signed.actor, signed.at) if signed and self.stage != "open" else None,
            approved=(approved.actor, approved.at) if approved and self.stage == "approved" else None,
            notice=notice.detail["text"] if notice else None,
        )

    def at_revision(self, number: int) -> "CaseHistory":
        """The history as it stood before the revision after `number` was made."""
        starts = [n for n, entry in enumerate(self.entries) if entry.action == "revised"]
        return CaseHistory(self.name, self.entries[: [*starts, len(self.entries)][number]])


def case_in(conn: sa.Connection, name: str) -> CaseHistory | None:
    entries = log_entries(conn, audit_log.c.submission == name)
    return CaseHistory(name, tuple(entry for entry in entries if entry.action in _LEADS_TO)) if entries else None


def load_case(store: Store, name: str) -> CaseHistory | None:
    with store.engine.connect() as conn:
        return case_in(conn, name)


def all_cases(store: Store) -> Iterator[CaseHistory]:
    """Sorted by name."""
    with store.engine.connect() as conn:
        entries = sorted(log_entries(conn, audit_log.c.action.in_(_LEADS_TO)), key=lambda entry: entry.submission or "")
    for name, own in groupby(entries, key=lambda entry: entry.submission or ""):
        yield CaseHistory(name, tuple(own))
