"""Holds submissions that duplicate each other. A link is one more input, and makes a new revision of each."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from agents.protocol.review_json import Review
from review.store import worklist
from review.store.case_history import CaseHistory, load_case
from review.store.database import Store
from review.store.history_writer import HistoryWriter, StaleVersion
from review.store.inputs import Inputs

LINKER = "system:links"  # no account's name has a colon


def linked_to(store: Store, names: Iterable[str]) -> list[str]:
    """Those of them that have or had a duplicate, and their duplicates."""
    chosen = dict.fromkeys(names)
    pairs = [(name, duplicate.submission) for name in chosen for duplicate in worklist.links(store, name)]
    pairs += [pair for pair in worklist.known_links(store) if not chosen.keys().isdisjoint(pair)]
    return list(dict.fromkeys(name for pair in pairs for name in pair))


def link_duplicates(
    name: str, writer: HistoryWriter, review: Callable[[Inputs], tuple[Inputs, Review]]
) -> CaseHistory | None:
    """With a new revision, where its duplicates have changed. What is approved stays as it was approved."""
    store = writer.log.store
    while (seen := load_case(store, name)) and seen.stage != "approved" and not seen.failure:
        inputs, duplicates = seen.latest.read_inputs(store), tuple(worklist.links(store, name))
        if inputs.duplicates == duplicates:
            break
        with suppress(StaleVersion):
            return writer.revise(seen, *review(inputs.model_copy(update={"duplicates": duplicates})), LINKER, "linked")
    return None
