"""A review in the reader's language. It is computed again, and used only if its findings are the same."""

from functools import lru_cache

from agents.protocol.review_json import Change, Review
from agents.report_composer.llm_advice_view import carried_over
from agents.report_composer.revision_diff import changes
from policy_kb.text import Language
from review.pipeline.runner import ReviewRunner
from review.store.case_history import Revision
from review.store.database import Store
from review.store.inputs import Inputs, shipped_wording


@lru_cache(maxsize=4)
def review_in(store: Store, revision: Revision, language: Language | None) -> Review:
    """Cached, since the review of a long roster runs to megabytes. Its `changes` stay as recorded."""
    recorded = revision.read_review(store)
    if language is None or language == recorded.language:
        return recorded
    return translated(store, revision.read_inputs(store), recorded, language)


def translated(store: Store, inputs: Inputs, review: Review, language: Language) -> Review:
    if language == review.language:
        return review
    setup = inputs.setup.model_copy(update={"language": language, "sentences": {}})
    again = ReviewRunner(store).review(inputs.model_copy(update={"setup": setup}))[1]
    found, was = ([(f.digest, f.effect) for f in each.findings] for each in (again, review))
    unchanged = {"revision": review.revision, "changes": review.changes, "trace_id": review.trace_id}
    return again.model_copy(update=unchanged | carried_over(review, again)) if found == was else review


def changes_in(store: Store, before: Revision, review: Review, recorded: Language) -> list[Change]:
    """The changes of a review that was made in the language `recorded`, in the language that it has now."""
    if review.language == recorded:
        return review.changes
    earlier = review_in(store, before, review.language)
    return (
        changes(earlier, review, shipped_wording(review.language))
        if earlier.language == review.language
        else review.changes
    )
