"""What becomes of each task. Every move is one conditional update, so of two that race, one happens.

waiting → queued → running → done
   ↑─────────┴────────┴────→ dead, cancelled
"""

import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal

import sqlalchemy as sa

from review.store.database import Store
from review.store.worker_tables import clock, task_events, tasks
from review.workers import logs
from review.workers.capabilities import Capabilities
from review.workers.membership import SILENT_BEATS, Worker

TaskKind = Literal["read", "review"]
TaskState = Literal["waiting", "queued", "running", "done", "dead", "cancelled"]
OPEN: tuple[TaskState, ...] = ("waiting", "queued", "running")
MAX_ATTEMPTS = 2
RESULT_TTL_SECONDS = 3600  # for a sender that was stopped; after that the registry is asked again


@dataclass(frozen=True)
class TaskRequest:
    id: str  # the same work has the same ID, in any run
    trace: str
    submission: str
    kind: TaskKind
    subject: str  # the hash of the file, or of the review's inputs
    needs: Capabilities
    priority: int
    prefer: str | None
    reading_seconds: float


@dataclass(frozen=True)
class Task(TaskRequest):
    state: TaskState
    attempts: int
    deadline: float  # when a waiting task may be sent, or a queued or running one counts as lost
    queue: str | None
    worker: str | None
    lease: str | None  # names one attempt; only its holder's result counts
    reason: str | None  # for the last failure, with nothing from the submission in it
    updated: float
    now: float  # when this was read

    @property
    def is_due(self) -> bool:
        return self.deadline <= self.now


@dataclass(frozen=True)
class TaskEvent:
    task: str
    at: float
    event: str
    detail: dict[str, Any]


@dataclass(frozen=True)
class Tasks:
    """Each state change returns the updated task, or None if another change came first."""

    store: Store

    def where(self, *conditions: sa.ColumnElement[bool], **equal: str) -> list[Task]:
        """The most urgent first, and of them the longest due."""
        query = sa.select(*self._columns()).where(*conditions).filter_by(**equal)
        order = tasks.c.priority.desc(), tasks.c.deadline, tasks.c.id
        return [Task(**row._asdict()) for row in self.store.rows(query.order_by(*order))]

    def get(self, id: str) -> Task | None:
        return next(iter(self.where(id=id)), None)

    def in_state(self, *states: TaskState, or_among: Collection[str] = ()) -> list[Task]:
        return self.where(tasks.c.state.in_(states) | tasks.c.id.in_(or_among))

    def events(self, trace: str) -> list[TaskEvent]:
        own = sa.select(*task_events.c["task", "at", "event", "detail"]).join(tasks, tasks.c.id == task_events.c.task)
        rows = self.store.rows(own.where(tasks.c.trace == trace).order_by(task_events.c.seq))
        return [TaskEvent(**row._asdict()) for row in rows]

    # ---- Called by the sender.

    def order(self, request: TaskRequest) -> Task | None:
        """Creates the task. One that is under way, dead, or has an uncollected result is left as it is."""
        now = clock(self.store)
        new = {**asdict(request), **self._reset_values(), "updated": now}
        spent = (tasks.c.state == "done") & (tasks.c.result.is_(None) | (tasks.c.updated + RESULT_TTL_SECONDS < now))
        insert = self.store.insert(tasks).values(new)
        return self._record(insert.on_conflict_do_update(index_elements=["id"], set_=new, where=spent), "ordered")

    def send(self, task: Task, queue: str, why: str, ttl_seconds: float) -> Task | None:
        queued = {"state": "queued", "queue": queue, "deadline": clock(self.store) + ttl_seconds}
        return self._move(_unchanged(task), queued, "routed", queue=queue, why=why)

    def unsend(self, task: Task) -> Task | None:
        return self._move(_unchanged(task), {"state": "waiting", "deadline": clock(self.store)}, "unsent")

    def lose(self, task: Task, back_off: float) -> Task | None:
        return self._fail(task, _unchanged(task), "its worker was lost", back_off)

    def collect(self, id: str) -> str | None:
        """Returns the result and deletes it, so that only one sender gets it."""
        own = tasks.c.id == id, tasks.c.state == "done"
        with self.store.engine.begin() as conn:
            result: str | None = conn.scalar(sa.select(tasks.c.result).where(*own).with_for_update())
            conn.execute(tasks.update().where(*own).values(result=None))
        return result

    # ---- Called by a worker.

    def claim(self, id: str, worker: Worker) -> Task | None:
        running = {"state": "running", "attempts": tasks.c.attempts + 1, "worker": worker.name}
        held = {"lease": secrets.token_hex(8), "deadline": self._lease_end(worker)}
        return self._move((tasks.c.id == id) & (tasks.c.state == "queued"), running | held, "started")

    def renew(self, held: Task, worker: Worker) -> bool:
        with self.store.engine.begin() as conn:
            renewed = conn.execute(tasks.update().where(_held(held)).values(deadline=self._lease_end(worker)))
        return renewed.rowcount == 1

    def finish(self, held: Task, result: str) -> Task | None:
        return self._move(_held(held), {"state": "done", "result": result, "reason": None}, "done")

    def fail(self, held: Task, reason: str, back_off: float) -> Task | None:
        return self._fail(held, _held(held), reason, back_off)

    def hand_back(self, held: Task) -> Task | None:
        """The worker is stopping. That is no fault of the task's, and costs it no attempt."""
        waiting = {"state": "waiting", "attempts": held.attempts - 1, "deadline": clock(self.store)}
        return self._move(_held(held), waiting, "handed_back")

    # ---- Called by an operator.

    def retry(self, id: str) -> Task | None:
        stopped = (tasks.c.id == id) & tasks.c.state.in_(("dead", "cancelled"))
        return self._move(stopped, self._reset_values(), "retried")

    def cancel(self, id: str) -> Task | None:
        """A dead task keeps its reason, so that the review which gives that reason stands."""
        reason = sa.case((tasks.c.state == "dead", tasks.c.reason), else_="an operator cancelled it")
        unfinished = (tasks.c.id == id) & tasks.c.state.in_((*OPEN, "dead"))
        return self._move(unfinished, {"state": "cancelled", "reason": reason}, "cancelled")

    def _fail(self, task: Task, which: sa.ColumnElement[bool], reason: str, back_off: float) -> Task | None:
        state, event = ("waiting", "failed") if task.attempts < MAX_ATTEMPTS else ("dead", "dead")
        failed = {"state": state, "reason": reason, "deadline": clock(self.store) + back_off}
        return self._move(which, failed, event, reason=reason)

    def _move(self, which: sa.ColumnElement[bool], to: dict[str, Any], event: str, **detail: str) -> Task | None:
        return self._record(tasks.update().where(which).values({**to, "updated": clock(self.store)}), event, **detail)

    def _record(self, change: sa.Update | sa.Insert, event: str, **extra: str) -> Task | None:
        with self.store.engine.begin() as conn:
            if (row := conn.execute(change.returning(*self._columns())).first()) is None:
                return None
            task = Task(**row._asdict())
            attempted = event in ("started", "done", "failed", "dead", "handed_back")
            detail = {**({"worker": task.worker} if attempted else {}), **extra}
            conn.execute(task_events.insert(), {"task": task.id, "at": task.now, "event": event, "detail": detail})
        tell = logs.warning if event in ("failed", "dead") else logs.info
        tell(event, trace_id=task.trace, task=task.id, kind=task.kind, attempts=task.attempts, **detail)
        return task

    def _columns(self) -> list[sa.ColumnElement[Any]]:
        return [*(tasks.c[field.name] for field in fields(Task) if field.name != "now"), clock(self.store).label("now")]

    def _reset_values(self) -> dict[str, Any]:
        cleared = dict.fromkeys(("queue", "worker", "lease", "reason", "result"))
        return {**cleared, "state": "waiting", "attempts": 0, "deadline": clock(self.store)}

    def _lease_end(self, worker: Worker) -> sa.ColumnElement[float]:
        return clock(self.store) + SILENT_BEATS * worker.beat


def _unchanged(task: Task) -> sa.ColumnElement[bool]:
    return (tasks.c.id == task.id) & (tasks.c.state == task.state) & (tasks.c.deadline == task.deadline)


def _held(held: Task) -> sa.ColumnElement[bool]:
    return (tasks.c.id == held.id) & (tasks.c.state == "running") & (tasks.c.lease == held.lease)
