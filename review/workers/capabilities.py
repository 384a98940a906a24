"""What a worker can do and what a task needs: tags, each with an edition.

A task goes only to a worker of the sender's edition, so the engine, code and statutes that a review names are those
that made it.
"""

import hashlib
from itertools import combinations

Capabilities = dict[str, str]

READ = "parse_document_ocr"
REVIEW = "check_policy_rules"
REGISTRY = "query_database_registry"
STATUTES = "cite_imported_statutes"
MODEL = "consult_language_model"
# What tells the editions of a tag apart.
EDITIONS = {
    READ: "file reader, --ocr or --ocr-models",
    REVIEW: "release",
    STATUTES: "--kb",
    MODEL: "--llm-model or --llm-in-house",
}


def for_reading(reader: str) -> Capabilities:
    return {READ: reader}


def for_reviewing(code: str, registry: bool, kb: str | None) -> Capabilities:
    return {REVIEW: code} | ({REGISTRY: ""} if registry else {}) | ({STATUTES: kb} if kb else {})


def for_llm(model: str, in_house: bool) -> Capabilities:
    return {MODEL: f"{model}, in house" if in_house else model}


def lacking(needs: Capabilities, offered: Capabilities) -> list[str]:
    return [tag for tag, edition in needs.items() if offered.get(tag) != edition]


def shared_queue(needs: Capabilities) -> str:
    edition = hashlib.sha256(repr(sorted(needs.items())).encode()).hexdigest()[:12]
    return f"policy-review.{'+'.join(sorted(needs))}.{edition}"


def own_queue(worker: str) -> str:
    return f"policy-review.worker.{worker}"


def shared_queues(offered: Capabilities) -> list[str]:
    """The queues to listen on: one for each set of needs that the worker meets."""
    extras = [tag for tag in offered if tag not in (READ, REVIEW)]
    reviews = [(REVIEW, *more) for n in range(len(extras) + 1) for more in combinations(extras, n)]
    met = (tags for tags in [(READ,), *reviews] if tags[0] in offered)
    return [shared_queue({tag: offered[tag] for tag in tags}) for tags in met]
