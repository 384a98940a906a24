"""The limits on one batch's requests: tokens, how many at once, and a circuit breaker.

A batch's reviews run in many processes, so its tally is a row in the store.
"""

import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import sqlalchemy as sa
from pydantic import BaseModel, Field

from agents.protocol.messages import NoReply
from review.settings import LlmEndpoint
from review.store.database import Store
from review.store.tables import model_tallies

FAILURES = 3  # in a row, after which the endpoint is left alone
REST = 300  # seconds, after which one request may try it again
GRACE = 10  # seconds past its deadline, after which a request's process is taken for dead
POLL = 0.1


class Denied(Exception):
    def __init__(self, failure: NoReply) -> None:
        self.failure = failure


class BudgetUse(BaseModel):
    spent: int = 0
    out: dict[str, tuple[int, float]] = Field(default_factory=dict)  # the most that each may cost, and when it lapses
    failures: int = 0
    rests_until: float = 0.0

    def admit(self, tokens: int, endpoint: LlmEndpoint, now: float) -> str | None:
        """A ticket, or none for as long as others have to finish first."""
        for ticket in [ticket for ticket, (_, lapses) in self.out.items() if lapses < now]:
            self.spent += self.out.pop(ticket)[0]
        if now < self.rests_until:
            raise Denied("suspended")
        if self.spent + tokens > endpoint.budget:
            raise Denied("budget")
        promised = self.spent + sum(most for most, _ in self.out.values())
        if len(self.out) >= endpoint.concurrency or promised + tokens > endpoint.budget:
            return None
        if self.failures >= FAILURES:
            self.rests_until = now + REST  # the others go on without, until this one has been answered
        self.out[ticket := uuid.uuid4().hex] = tokens, now + endpoint.timeout + GRACE
        return ticket

    def settle(self, ticket: str, tokens: int, heard: bool, final: bool, now: float) -> None:
        """A failure counts once the request has been given up."""
        self.spent += tokens if self.out.pop(ticket, None) else 0
        if heard:
            self.failures, self.rests_until = 0, 0.0
        elif final:
            self.failures += 1
            self.rests_until = now + REST if self.failures >= FAILURES else 0.0


@dataclass(frozen=True)
class Budget:
    """With no store, the limits hold for this process."""

    store: Store | None = None
    batch: str = ""
    _own: BudgetUse = field(default_factory=BudgetUse)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def admit(self, tokens: int, endpoint: LlmEndpoint, until: float) -> str:
        while time.monotonic() < until:
            with self._tally() as tally:
                if ticket := tally.admit(tokens, endpoint, time.time()):
                    return ticket
            time.sleep(POLL)
        raise Denied("timeout")

    def settle(self, ticket: str, tokens: int, heard: bool, final: bool) -> None:
        with self._tally() as tally:
            tally.settle(ticket, tokens, heard, final, time.time())

    @contextmanager
    def _tally(self) -> Iterator[BudgetUse]:
        if self.store is None:
            with self._lock:
                yield self._own
            return
        # A write comes first, so that the row is locked before it is read.
        taken = self.store.insert(model_tallies).values(batch=self.batch, tally="{}")
        taken = taken.on_conflict_do_update(index_elements=["batch"], set_={"batch": self.batch})
        with self.store.engine.begin() as conn:
            conn.execute(taken)
            written = conn.execute(sa.select(model_tallies.c.tally).filter_by(batch=self.batch)).scalar_one()
            yield (tally := BudgetUse.model_validate_json(written))
            conn.execute(model_tallies.update().filter_by(batch=self.batch).values(tally=tally.model_dump_json()))
