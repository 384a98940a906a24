"""The reviewers' queue: one row for each submission, so that listing them reads no review."""

from collections import Counter
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from agents.protocol.messages import Outcome
from agents.protocol.review_json import Review
from agents.protocol.wording import Wording
from agents.report_composer.masking import masked
from agents.report_composer.view_model import reasons
from policy_kb.text import squeeze
from review.store.case_history import CaseHistory, Stage
from review.store.database import Store
from review.store.duplicate_links import DUPLICATES, is_live
from review.store.tables import submissions

_URGENCY = sa.case({"manual": 0, "reject": 1, "supplement": 2}, value=submissions.c.outcome, else_=3)


@dataclass(frozen=True)
class WorklistRow:
    """Its texts are masked."""

    id: int
    name: str
    version: int
    revision: int
    stage: Stage
    outcome: Outcome
    matter: str
    matter_title: str
    applicant: str
    reason: str  # the gravest
    reasons: int
    received: datetime
    updated: datetime

    @classmethod
    def of(cls, row: sa.Row[Any]) -> "WorklistRow":
        times = {name: datetime.fromisoformat(getattr(row, name)) for name in ("received", "updated")}
        return cls(**{**row._asdict(), "name": masked(row.name), **times})


@dataclass(frozen=True)
class WorklistFilter:
    stage: Stage | None = None
    outcome: Outcome | None = None
    matter: str | None = None
    words: str = ""
    received: datetime | None = None  # since
    updated: datetime | None = None

    def conditions(self) -> list[sa.ColumnElement[bool]]:
        chosen = {"stage": self.stage, "outcome": self.outcome, "matter": self.matter}
        found = [submissions.c[name] == value for name, value in chosen.items() if value]
        since = {"received": self.received, "updated": self.updated}
        found += [submissions.c[name] >= at.astimezone(UTC).isoformat() for name, at in since.items() if at]
        # Only a whole ID number finds its owner: by parts, a search would spell out what the mask hides.
        for word in map(_term, self.words.split()):
            whole = sa.func.lower(submissions.c.claimant) == word, sa.func.lower(submissions.c.name) == word
            found.append(sa.or_(submissions.c.terms.contains(word, autoescape=True), *whole))
        return found


def rows_matching(store: Store, wanted: WorklistFilter, limit: int, offset: int = 0) -> list[WorklistRow]:
    """Those that need a person most come first, and of them the oldest."""
    query = sa.select(*(submissions.c[field.name] for field in fields(WorklistRow))).where(*wanted.conditions())
    return list(map(WorklistRow.of, store.rows(query.order_by(_URGENCY, submissions.c.id).limit(limit).offset(offset))))


def counts(store: Store, wanted: WorklistFilter) -> Counter[tuple[Stage, Outcome, str, str]]:
    """By stage, outcome, matter and the matter's title."""
    keys = submissions.c["stage", "outcome", "matter", "matter_title"]
    rows = store.rows(sa.select(*keys, sa.func.count().label("n")).where(*wanted.conditions()).group_by(*keys))
    return Counter({(row.stage, row.outcome, row.matter, row.matter_title): row.n for row in rows})


class WorklistName(NamedTuple):
    """What people call a submission by."""

    name: str
    applicant: str
    claimant: str | None


def all_names(store: Store) -> list[WorklistName]:
    rows = store.rows(sa.select(*(submissions.c[name] for name in WorklistName._fields)).order_by(submissions.c.id))
    return [WorklistName(row.name, row.applicant, row.claimant) for row in rows]


def name_of(store: Store, number: int) -> str | None:
    rows = store.rows(sa.select(submissions.c.name).where(submissions.c.id == number)) if 0 < number < 2**31 else []
    return rows[0].name if rows else None


def put_row(conn: sa.Connection, case: CaseHistory, review: Review, wording: Wording) -> None:
    why = [reason.text for reason in reasons(review, wording) if reason.level != "note"]
    headline = [review.facts[name].shown for name in review.headline if review.facts[name].value]
    texts = {"applicant": review.applicant, "reason": "".join(why[:1])}
    row = {
        "id": case.id,
        "name": case.name,
        "revision": review.revision,
        "outcome": review.outcome,
        "matter": review.matter or "-",
        "matter_title": review.matter_title,
        "claimant": review.claimant and _printable(review.claimant),
        **{name: _printable(masked(text)) for name, text in texts.items()},
        "reasons": len(why),
        "terms": " ".join(_term(masked(text)) for text in (case.name, review.matter_title, *headline, *why[:10])),
        "live": is_live(review),
        "duplicates": DUPLICATES.dump_json(review.duplicates).decode(),
        "received": case.entries[0].at.isoformat(),
    }
    conn.execute(submissions.delete().where(submissions.c.name == case.name))
    conn.execute(submissions.insert(), row | _stage_columns(case))


def update_stage(conn: sa.Connection, case: CaseHistory) -> None:
    conn.execute(submissions.update().where(submissions.c.name == case.name).values(_stage_columns(case)))


def _stage_columns(case: CaseHistory) -> dict[str, Any]:
    return {"version": case.version, "stage": case.stage, "updated": case.entries[-1].at.isoformat()}


def _term(text: str) -> str:
    return _printable(squeeze(text)).lower()


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
