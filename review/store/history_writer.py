"""Writes a submission's history: each act goes into the log and the queue together, or into neither."""

from collections.abc import Callable
from dataclasses import dataclass

from agents.protocol.review_json import Review
from agents.protocol.wording import Wording
from agents.report_composer.revision_diff import changes
from review.store import worklist
from review.store.audit import Log, Pen
from review.store.case_history import Act, Cause, Docket, docket_in
from review.store.inputs import Inputs


class Stale(Exception):
    """Somebody has acted on the submission since it was read."""


@dataclass(frozen=True)
class Ledger:
    log: Log

    def revise(
        self, seen: Docket | None, inputs: Inputs, review: Review, actor: str, cause: Cause, **detail: object
    ) -> Docket:
        store, wording = self.log.store, inputs.setup.wording()
        review = self.numbered(seen, review, wording)
        kept = {"inputs": store.put(inputs.to_bytes()), "review": store.put(review.to_json().encode())}

        def write(pen: Pen) -> Docket:
            made = {"number": review.revision, "outcome": review.outcome, "cause": cause, **kept, **detail}
            act = pen.append(actor, "revised", inputs.submission, **made)
            docket = Docket(inputs.submission, (*(seen.acts if seen else ()), act))
            worklist.file(pen.link, docket, review, wording)
            return docket

        return self._unless_stale(inputs.submission, seen, write)

    def numbered(self, seen: Docket | None, review: Review, wording: Wording) -> Review:
        """As the docket's next revision, with what it changes."""
        if seen is None:
            return review
        changed = changes(seen.latest.read_review(self.log.store), review, wording)
        return review.model_copy(update={"revision": seen.latest.number + 1, "changes": changed})

    def act(self, seen: Docket, actor: str, action: Act, **detail: object) -> Docket:
        def write(pen: Pen) -> Docket:
            about = {"number": seen.latest.number, "outcome": seen.latest.outcome, "review": seen.latest.review}
            docket = Docket(seen.name, (*seen.acts, pen.append(actor, action, seen.name, **about, **detail)))
            worklist.move(pen.link, docket)
            return docket

        return self._unless_stale(seen.name, seen, write)

    def _unless_stale(self, name: str, seen: Docket | None, write: Callable[[Pen], Docket]) -> Docket:
        with self.log.writing() as pen:
            standing = docket_in(pen.link, name)
            if (standing and standing.version) != (seen and seen.version):
                raise Stale(name)
            return write(pen)
