"""Holds submissions that duplicate each other. A link is one more input, and makes a new revision of each."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from agents.report_composer.record import Review
from review.inputs import Inputs
from review.store import queue
from review.store.database import Store
from review.store.dockets import Docket, docket
from review.store.ledger import Ledger, Stale

LINKER = "system:links"  # no account's name has a colon


def linked_to(store: Store, names: Iterable[str]) -> list[str]:
    """Those of them that have or had a duplicate, and their duplicates."""
    chosen = dict.fromkeys(names)
    pairs = [(name, duplicate.submission) for name in chosen for duplicate in queue.links(store, name)]
    pairs += [pair for pair in queue.known_links(store) if not chosen.keys().isdisjoint(pair)]
    return list(dict.fromkeys(name for pair in pairs for name in pair))


def link(name: str, ledger: Ledger, review: Callable[[Inputs], tuple[Inputs, Review]]) -> Docket | None:
    """With a new revision, where its duplicates have changed. What is approved stays as it was approved."""
    store = ledger.log.store
    while (seen := docket(store, name)) and seen.stage != "approved" and not seen.failure:
        inputs, duplicates = seen.latest.read_inputs(store), tuple(queue.links(store, name))
        if inputs.duplicates == duplicates:
            break
        with suppress(Stale):
            return ledger.revise(seen, *review(inputs.model_copy(update={"duplicates": duplicates})), LINKER, "linked")
    return None
