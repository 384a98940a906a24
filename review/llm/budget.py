"""The limits on one batch's requests: tokens, how many at once, and a circuit breaker.

A batch's reviews run in many processes, so its usage is kept in a row of the store.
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

MAX_FAILURES = 3  # in a row, after which the endpoint is left alone
REST_SECONDS = 300  # after which one request may try it again
GRACE_SECONDS = 10  # past its deadline, after which a request's process is taken for dead
POLL_SECONDS = 0.1


class Denied(Exception):
    def __init__(self, failure: NoReply) -> None:
        self.failure = failure


class BudgetUse(BaseModel):
    spent: int = 0
    out: dict[str, tuple[int, float]] = Field(default_factory=dict)  # by open request: most tokens, and expiry
    failures: int = 0
    rests_until: float = 0.0

    def admit(self, tokens: int, endpoint: LlmEndpoint, now: float) -> str | None:
        """Reserves the tokens and returns a ticket, or None while other requests must finish first."""
        for ticket in [ticket for ticket, (_, lapses) in self.out.items() if lapses < now]:
            self.spent += self.out.pop(ticket)[0]
        if now < self.rests_until:
            raise Denied("suspended")
        if self.spent + tokens > endpoint.budget:
            raise Denied("budget")
        promised = self.spent + sum(most for most, _ in self.out.values())
        if len(self.out) >= endpoint.concurrency or promised + tokens > endpoint.budget:
            return None
        if self.failures >= MAX_FAILURES:
            self.rests_until = now + REST_SECONDS  # other requests are denied until this one is answered
        self.out[ticket := uuid.uuid4().hex] = tokens, now + endpoint.timeout + GRACE_SECONDS
        return ticket

    def settle(self, ticket: str, tokens: int, replied: bool, final: bool, now: float) -> None:
        """Replaces the reservation with the real cost. A failure counts only on the `final` attempt."""
        self.spent += tokens if self.out.pop(ticket, None) else 0
        if replied:
            self.failures, self.rests_until = 0, 0.0
        elif final:
            self.failures += 1
            self.rests_until = now + REST_SECONDS if self.failures >= MAX_FAILURES else 0.0


@dataclass(frozen=True)
class Budget:
    """With no store, the limits hold for this process."""

    store: Store | None = None
    batch: str = ""
    _own: BudgetUse = field(default_factory=BudgetUse)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def admit(self, tokens: int, endpoint: LlmEndpoint, until: float) -> str:
        while time.monotonic() < until:
            with self._locked_use() as use:
                if ticket := use.admit(tokens, endpoint, time.time()):
                    return ticket
            time.sleep(POLL_SECONDS)
        raise Denied("timeout")

    def settle(self, ticket: str, tokens: int, replied: bool, final: bool) -> None:
        with self._locked_use() as use:
            use.settle(ticket, tokens, replied, final, time.time())

    @contextmanager
    def _locked_use(self) -> Iterator[BudgetUse]:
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
            yield (use := BudgetUse.model_validate_json(written))
            conn.execute(model_tallies.update().filter_by(batch=self.batch).values(tally=use.model_dump_json()))
