"""What becomes of reviewers' work when a case's files change: all of it stays but what was about those files."""

from collections.abc import Callable, Collection

from agents.protocol.messages import Intervention
from agents.protocol.review_json import FileEvidence, Review
from review.store.inputs import FileSet, Inputs

Reviewing = Callable[[Inputs], tuple[Inputs, Review]]


def merged(current: FileSet, in_inbox_before: FileSet, in_inbox: FileSet) -> FileSet:
    """The case's files with the inbox's changes made to them, so that what reviewers added or withdrew stays so."""
    if not current.differences(in_inbox):
        return current
    if not current.differences(in_inbox_before):
        return in_inbox
    changed = in_inbox.differences(in_inbox_before)
    return current.without(changed) + in_inbox.without(in_inbox.by_name.keys() - changed)


def review_changed(inputs: Inputs, earlier: Review, changed: Collection[str], run: Reviewing) -> tuple[Inputs, Review]:
    """Reviews without the decisions that rested on a changed file, or that a new file has something to say about."""
    inputs = inputs.model_copy(update={"interventions": _unaffected(inputs, earlier, changed)})
    reviewed, review = run(inputs)
    if (kept := _unaffected(inputs, review, changed)) == inputs.interventions:
        return reviewed, review
    return run(inputs.model_copy(update={"interventions": kept}))


def _unaffected(inputs: Inputs, review: Review, changed: Collection[str]) -> tuple[Intervention, ...]:
    def files_behind(decision: Intervention) -> set[str]:
        if decision.place:
            return {decision.place.file}
        keys = [key for finding in review.findings if finding.check == decision.subject for key in finding.evidence]
        keys += review.facts[decision.subject].evidence if decision.subject in review.facts else []
        sides = (side for c in review.conflicts if c.fact == decision.subject for side in c.candidates)
        keys += [key for side in sides for source in side.sources for key in source.evidence]
        return {item.file for key in keys if isinstance(item := review.evidence[key], FileEvidence)}

    return tuple(decision for decision in inputs.interventions if files_behind(decision).isdisjoint(changed))
