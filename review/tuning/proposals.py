"""Changing the live matrix: one person proposes and another approves. Each step is an entry in the audit log.

A step that its author sends twice, by a double click or a retry, succeeds both times and is taken once.
"""

from dataclasses import dataclass
from pathlib import Path

from agents.orchestrator.weight_matrix import DEFAULT, WeightFile
from policy_kb.pack_format.model import Pack
from policy_kb.text import Language
from review.casework.operations import Actor
from review.errors import Refused
from review.store.audit import AuditLog, LogEntry, LogTransaction
from review.store.live_weights import Proposal, WeightsEvent, WeightsHistory, weights_history, weights_history_in
from review.tuning.check import check
from review.tuning.compare import Comparison, compare
from review.tuning.dataset import stored_weights, tuning_cases
from review.tuning.labels import labels_of


@dataclass(frozen=True)
class Proposals:
    log: AuditLog
    pack: Pack
    language: Language = "en"  # of the mistakes found in a draft

    def live(self, past: WeightsHistory) -> WeightFile:
        if past.live:
            return stored_weights(self.log.store, past.live.weights)
        return WeightFile.of(DEFAULT.name, DEFAULT.read_bytes())

    def effect(self, file: WeightFile, before: int | None = None) -> Comparison:
        """What the file would change in the live matrix's outcomes: now, or just before that entry of the log."""
        cases, past = tuning_cases(self.log.store, before), weights_history(self.log.store)
        return compare(cases, file, labels_of(cases), self.live(past if before is None else past.before(before)))

    def checked(self, content: bytes) -> tuple[WeightFile, list[str]]:
        """Parses a draft, and returns it with its warnings."""
        errors, warnings = check(Path("YAML"), self.pack, content, self.language)
        if errors:
            raise Refused("invalid", "bad_weights", problems="".join(f"\n{error}" for error in errors))
        return WeightFile.of("draft", content), warnings

    def propose(self, actor: Actor, version: int, content: bytes, reason: str) -> Proposal:
        actor.must_be("analyst")
        draft, _ = self.checked(content)
        if draft.matrix == self.live(weights_history(self.log.store)).matrix:
            raise Refused("invalid", "same_weights")
        digest = self.log.store.put(content)
        with self.log.writing() as tx:
            past = _history_at(tx, version)
            for proposal in past.proposals:
                if (proposal.status, proposal.by, proposal.weights.sha256) == ("waiting", actor.name, digest):
                    return proposal
            number = len(past.proposals) + 1
            made = _write(tx, actor, "weights_proposed", number, reason, name=f"matrix-{number}.yaml", file=digest)
            return past.after(made).proposals[-1]

    def approve(self, actor: Actor, number: int, reason: str = "") -> None:
        actor.must_be("approver")
        with self.log.writing() as tx:
            if _is_last_step(tx, actor, "weights_approved", number):
                return
            proposal = _waiting(tx, number)
            if proposal.by == actor.name:
                raise Refused("forbidden", "own_proposal")
            _write(tx, actor, "weights_approved", number, reason, file=proposal.weights.sha256)

    def decline(self, actor: Actor, number: int, reason: str = "") -> None:
        """An approver declines it, or its author withdraws it."""
        actor.must_be("approver", "analyst")
        with self.log.writing() as tx:
            if _is_last_step(tx, actor, "weights_declined", number):
                return
            if _waiting(tx, number).by != actor.name:
                actor.must_be("approver")
            _write(tx, actor, "weights_declined", number, reason)

    def roll_back(self, actor: Actor, version: int, reason: str) -> Proposal:
        """Returns what was rolled back. One approver is enough, since it only brings back what was live before."""
        actor.must_be("approver")
        with self.log.writing() as tx:
            past = weights_history_in(tx.conn)
            then = past.before(past.version)
            if (
                then.version == version
                and then.live
                and _is_last_step(tx, actor, "weights_rolled_back", then.live.number)
            ):
                return then.live
            if (live := _history_at(tx, version).live) is None:
                raise Refused("conflict", "nothing_live")
            _write(tx, actor, "weights_rolled_back", live.number, reason)
            return live


def _is_last_step(tx: LogTransaction, actor: Actor, act: WeightsEvent, number: int) -> bool:
    last = weights_history_in(tx.conn).entries_of(number)[-1:]
    return any((entry.actor, entry.action) == (actor.name, act) for entry in last)


def _history_at(tx: LogTransaction, version: int) -> WeightsHistory:
    if (past := weights_history_in(tx.conn)).version != version:
        raise Refused("conflict", "stale_weights")
    return past


def _waiting(tx: LogTransaction, number: int) -> Proposal:
    if (proposal := weights_history_in(tx.conn).proposal(number)) is None:
        raise Refused("missing", "no_proposal")
    if proposal.status != "waiting":
        raise Refused("conflict", "not_waiting")
    return proposal


def _write(tx: LogTransaction, actor: Actor, act: WeightsEvent, number: int, reason: str, **detail: str) -> LogEntry:
    return tx.append(actor.name, act, proposal=number, reason=reason, **detail, **actor.via)
