"""Writes a submission's history: each act goes into the log and the queue together, or into neither."""

from collections.abc import Callable
from dataclasses import dataclass

from agents.protocol.review_json import Review
from agents.protocol.wording import Wording
from agents.report_composer.revision_diff import changes
from review.store import worklist
from review.store.audit import AuditLog, LogTransaction
from review.store.case_history import CaseEvent, CaseHistory, RevisionCause, case_in
from review.store.inputs import Inputs


class StaleVersion(Exception):
    """Somebody has acted on the submission since it was read."""


@dataclass(frozen=True)
class HistoryWriter:
    log: AuditLog

    def revise(
        self,
        seen: CaseHistory | None,
        inputs: Inputs,
        review: Review,
        actor: str,
        cause: RevisionCause,
        **detail: object,
    ) -> CaseHistory:
        store, wording = self.log.store, inputs.setup.wording()
        review = self.numbered(seen, review, wording)
        kept = {"inputs": store.put(inputs.to_bytes()), "review": store.put(review.to_json().encode())}

        def write(tx: LogTransaction) -> CaseHistory:
            made = {"number": review.revision, "outcome": review.outcome, "cause": cause, **kept, **detail}
            act = tx.append(actor, "revised", inputs.submission, **made)
            case = CaseHistory(inputs.submission, (*(seen.acts if seen else ()), act))
            worklist.put_row(tx.conn, case, review, wording)
            return case

        return self._unless_stale(inputs.submission, seen, write)

    def numbered(self, seen: CaseHistory | None, review: Review, wording: Wording) -> Review:
        """As the docket's next revision, with what it changes."""
        if seen is None:
            return review
        changed = changes(seen.latest.read_review(self.log.store), review, wording)
        return review.model_copy(update={"revision": seen.latest.number + 1, "changes": changed})

    def act(self, seen: CaseHistory, actor: str, action: CaseEvent, **detail: object) -> CaseHistory:
        def write(tx: LogTransaction) -> CaseHistory:
            about = {"number": seen.latest.number, "outcome": seen.latest.outcome, "review": seen.latest.review}
            case = CaseHistory(seen.name, (*seen.acts, tx.append(actor, action, seen.name, **about, **detail)))
            worklist.update_stage(tx.conn, case)
            return case

        return self._unless_stale(seen.name, seen, write)

    def _unless_stale(
        self, name: str, seen: CaseHistory | None, write: Callable[[LogTransaction], CaseHistory]
    ) -> CaseHistory:
        with self.log.writing() as tx:
            standing = case_in(tx.conn, name)
            if (standing and standing.version) != (seen and seen.version):
                raise StaleVersion(name)
            return write(tx)
