"""What people call things, and what the law calls them."""

from policy_kb.pack_format.document_schema import Pattern
from policy_kb.text import Model, squeeze


class Concept(Model):
    terms: str  # the law's words for it, with spaces between
    says: Pattern | None = None  # everyday words, besides the concept's own name
    related: tuple[str, ...] = ()
    clauses: tuple[str, ...] = ()


def mentioned(text: str, concepts: dict[str, Concept]) -> list[str]:
    text = squeeze(text)
    return [name for name, c in concepts.items() if name in text or (c.says and c.says.search(text))]
