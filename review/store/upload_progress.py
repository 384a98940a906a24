"""Reads and writes how far each upload has come."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from agents.protocol.messages import Outcome
from review.store.case_history import Stage
from review.store.database import Store
from review.store.inputs import FileSet
from review.store.tables import submissions
from review.store.upload_tables import upload_items, uploads

KEPT_SECONDS = 30 * 24 * 3600
UploadState = Literal["waiting", "reading", "reviewed", "refused"]
UploadResult = Literal["new", "namesake", "revised", "unchanged"]
_UNFINISHED = upload_items.c.state.in_(("waiting", "reading"))
_UNDER_WAY = uploads.c.id.in_(sa.select(upload_items.c.upload).where(_UNFINISHED))


class UploadedCase(NamedTuple):
    """As it stands now."""

    id: int
    name: str
    version: int
    stage: Stage
    outcome: Outcome


@dataclass(frozen=True)
class UploadItem:
    name: str  # as it was sent
    state: UploadState
    result: UploadResult | None
    case: UploadedCase | None
    refusal: dict[str, Any] | None


@dataclass(frozen=True)
class Upload:
    id: str
    at: datetime
    resubmission: bool
    items: list[UploadItem]
    loose: list[str]  # files that belong to no submission

    @property
    def finished(self) -> int:
        return sum(item.state in ("reviewed", "refused") for item in self.items)

    @property
    def is_done(self) -> bool:
        return self.finished == len(self.items)


class PendingItem(NamedTuple):
    upload: str
    number: int
    account: str
    at: float
    resubmission: bool
    name: str
    files: str  # the hash of its FileSet
    state: UploadState


def add_upload(store: Store, account: str, files: dict[str, FileSet], loose: list[str], resubmission: bool) -> str:
    """Returns its ID. Also forgets uploads that finished long ago."""
    id, now = secrets.token_hex(6), time.time()
    items = [
        {"number": number, "name": name, "files": store.put(own.model_dump_json().encode())}
        for number, (name, own) in enumerate(files.items())
    ]
    old = sa.select(uploads.c.id).where(uploads.c.at < now - KEPT_SECONDS, ~_UNDER_WAY)
    with store.engine.begin() as conn:
        conn.execute(upload_items.delete().where(upload_items.c.upload.in_(old)))
        conn.execute(uploads.delete().where(uploads.c.id.in_(old)))
        conn.execute(uploads.insert().values(id=id, account=account, at=now, resubmission=resubmission, loose=loose))
        conn.execute(upload_items.insert().values(upload=id, state="waiting"), items)
    return id


def advance(store: Store, item: PendingItem, state: UploadState, **values: object) -> bool:
    """False if it was finished already, as by a second server on the same store."""
    this = upload_items.update().filter_by(upload=item.upload, number=item.number).where(_UNFINISHED)
    with store.engine.begin() as conn:
        return bool(conn.execute(this.values(state=state, **values)).rowcount)


def pending_items(store: Store, upload: str | None = None) -> list[PendingItem]:
    """Of one upload or of all, the oldest first."""
    columns = {**uploads.c, **upload_items.c}
    query = sa.select(*(columns[name] for name in PendingItem._fields))
    query = query.where(
        uploads.c.id == upload_items.c.upload, _UNFINISHED, *([uploads.c.id == upload] if upload else [])
    )
    return [PendingItem._make(row) for row in store.rows(query.order_by(uploads.c.at, upload_items.c.number))]


def count_under_way(store: Store, account: str) -> int:
    return len(store.rows(sa.select(uploads.c.id).where(uploads.c.account == account, _UNDER_WAY)))


def uploads_by(store: Store, account: str, limit: int, id: str | None = None) -> list[Upload]:
    """The newest first."""
    query = uploads.select().where(uploads.c.account == account, *([uploads.c.id == id] if id else []))
    return [
        Upload(row.id, datetime.fromtimestamp(row.at, UTC), row.resubmission, list(_items(store, row.id)), row.loose)
        for row in store.rows(query.order_by(uploads.c.at.desc()).limit(limit))
    ]


def _items(store: Store, upload: str) -> Iterable[UploadItem]:
    case = [submissions.c[name].label(f"case_{name}") for name in UploadedCase._fields]
    joined = upload_items.outerjoin(submissions, upload_items.c.submission == submissions.c.id)
    query = sa.select(upload_items, *case).select_from(joined).where(upload_items.c.upload == upload)
    for row in store.rows(query.order_by(upload_items.c.number)):
        made = UploadedCase._make(getattr(row, column.name) for column in case) if row.result else None
        yield UploadItem(row.name, row.state, row.result, made, row.refusal)
