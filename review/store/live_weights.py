"""Which matrix is live and how it came to be, read from the audit log."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from typing import Literal, get_args

import sqlalchemy as sa

from agents.orchestrator.weight_matrix import DEFAULT
from agents.protocol.review_json import Input
from review.store.audit import LogEntry, log_entries
from review.store.database import Store
from review.store.tables import audit_log

WeightsEvent = Literal["weights_proposed", "weights_approved", "weights_declined", "weights_rolled_back"]
# Outdated: another matrix went live while it waited, so it is no longer the change that its author saw.
ProposalStatus = Literal["waiting", "outdated", "declined", "withdrawn", "live", "replaced", "rolled_back"]


@dataclass(frozen=True)
class Proposal:
    number: int
    weights: Input
    by: str
    at: datetime
    reason: str
    status: ProposalStatus = "waiting"


@dataclass(frozen=True)
class WeightsHistory:
    entries: tuple[LogEntry, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    approved: tuple[int, ...] = ()  # those that were not rolled back, the live one last
    version: int = 0  # of the last change to what is live; an action names the version that its author saw

    @property
    def live(self) -> Proposal | None:
        return self.proposal(self.approved[-1]) if self.approved else None

    def proposal(self, number: int) -> Proposal | None:
        return self.proposals[number - 1] if 1 <= number <= len(self.proposals) else None

    def entries_of(self, number: int) -> list[LogEntry]:
        return [entry for entry in self.entries if entry.detail["proposal"] == number]

    def before(self, seq: int) -> "WeightsHistory":
        """As it stood just before that entry of the log."""
        return reduce(WeightsHistory.after, (entry for entry in self.entries if entry.seq < seq), WeightsHistory())

    def waiting_for(self, approver: str) -> list[Proposal]:
        return [proposal for proposal in self.proposals if proposal.status == "waiting" and proposal.by != approver]

    def after(self, entry: LogEntry) -> "WeightsHistory":
        number, proposals, approved, version = entry.detail["proposal"], self.proposals, self.approved, self.version
        statuses: dict[int, ProposalStatus] = {}
        match entry.action:
            case "weights_proposed":
                weights = Input(name=entry.detail["name"], sha256=entry.detail["file"])
                proposals += (Proposal(number, weights, entry.actor, entry.at, entry.detail["reason"]),)
            case "weights_declined":
                statuses[number] = "withdrawn" if entry.actor == proposals[number - 1].by else "declined"
            case _:
                going_live, version = entry.action == "weights_approved", entry.seq
                approved = (*approved, number) if going_live else approved[:-1]
                statuses |= {p.number: "outdated" for p in proposals if p.status == "waiting"}
                statuses[number] = "rolled_back"
                statuses |= {n: "live" if n == approved[-1] else "replaced" for n in approved}
        proposals = tuple(replace(p, status=statuses.get(p.number, p.status)) for p in proposals)
        return WeightsHistory((*self.entries, entry), proposals, approved, version)


def weights_history_in(conn: sa.Connection) -> WeightsHistory:
    entries = log_entries(conn, audit_log.c.action.in_(get_args(WeightsEvent)))
    return reduce(WeightsHistory.after, entries, WeightsHistory())


def weights_history(store: Store) -> WeightsHistory:
    with store.engine.connect() as conn:
        return weights_history_in(conn)


def live_weights(store: Store) -> Input | None:
    """None until a matrix has gone live. The shipped one, once all have been rolled back."""
    past = weights_history(store)
    if past.live:
        return past.live.weights
    return Input(name=DEFAULT.name, sha256=store.put(DEFAULT.read_bytes())) if past.version else None
