"""What becomes of reviewers' work when a case's files change: all of it stays but what was about those files."""

from collections.abc import Callable, Collection
from itertools import pairwise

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
    kept = current.without(changed)
    known = {file.sha256 for file in kept.files}
    copies = {file.name for file in in_inbox.files if file.sha256 in known}
    return kept + in_inbox.without(copies | (in_inbox.by_name.keys() - changed))


def review_changed(inputs: Inputs, earlier: Review, changed: Collection[str], run: Reviewing) -> tuple[Inputs, Review]:
    """Reviews without the decisions that rested on a changed file, or that a new file has something to say about."""
    inputs = inputs.model_copy(update={"interventions": _unaffected(inputs, earlier, changed)})
    reviewed, review = run(inputs)
    # An override was of one defect. Its check may now find another, such as another missing paper, on the same page.
    before, now = (_overridden(each) for each in (earlier, review))
    restated = {check for check in before.keys() & now.keys() if before[check] != now[check]}
    kept = tuple(each for each in _unaffected(inputs, review, changed) if each.subject not in restated)
    if kept == inputs.interventions:
        return reviewed, review
    return run(inputs.model_copy(update={"interventions": kept}))


def _overridden(review: Review) -> dict[str, list[str]]:
    return {finding.check: finding.overridden.statements for finding in review.findings if finding.overridden}


def _unaffected(inputs: Inputs, review: Review, changed: Collection[str]) -> tuple[Intervention, ...]:
    file_before = {file.name: before.name for before, file in pairwise(review.files)}

    def files_behind(decision: Intervention) -> set[str]:
        if decision.place and decision.kind == "join_paper" and (decision.place.page or 1) == 1:
            return {decision.place.file, file_before.get(decision.place.file, "")}
        if decision.place:
            return {decision.place.file}
        keys = [key for finding in review.findings if finding.check == decision.subject for key in finding.evidence]
        keys += review.facts[decision.subject].evidence if decision.subject in review.facts else []
        sides = (side for c in review.conflicts if c.fact == decision.subject for side in c.candidates)
        keys += [key for side in sides for source in side.sources for key in source.evidence]
        return {item.file for key in keys if isinstance(item := review.evidence[key], FileEvidence)}

    return tuple(decision for decision in inputs.interventions if files_behind(decision).isdisjoint(changed))
