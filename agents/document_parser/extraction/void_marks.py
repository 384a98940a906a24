"""Marks that say a paper is void, or only a specimen."""

import re
from collections.abc import Iterator

from agents.document_parser.extraction.classify import DocumentPages
from agents.protocol.passage import Passage, Spot
from policy_kb.matching.negation import stance_at
from policy_kb.pack_format.document_schema import Conventions
from policy_kb.text import squeeze


def void_mark(document: DocumentPages, body: Passage, words: Conventions) -> Spot | None:
    # 涂改的,本证明作废 is a warning, and says nothing against this paper.
    declared = (
        body[found.start() : found.end()].spot()
        for found in words.void_patterns.finditer(body.text)
        if not re.search(f"(?i)(?:{words.void_conditions.pattern})[^。\n]*$", body.text[: found.start()])
        and stance_at(body.text, found.start(), found.start()) == "affirmed"
    )
    return next(_marks(words.void_words, document, words), None) or next(declared, None)


def specimen_mark(document: DocumentPages, words: Conventions) -> Spot | None:
    return next(_marks(words.specimen_words, document, words), None)


def _marks(word: re.Pattern[str], document: DocumentPages, words: Conventions) -> Iterator[Spot]:
    """Where the word stands in a stamp, on a line of its own, or with the title."""
    mark = rf"(?i:(?:{words.mark_prefixes.pattern})?(?:{word.pattern})[\W_]*)+"
    stamp = rf"\W*{mark}(?i:{words.stamp_endings.pattern})?"
    yield from (Spot.of(seal) for seal in document.seals if re.fullmatch(stamp, seal.text))
    # A word in a cell beside others is the value of something, such as a line's status.
    alone = (b for page in document.pages for row in page for b in row if b.type == "text" or len(row) == 1)
    yield from (Spot.of(block) for block in alone if re.fullmatch(rf"[\W_]*{mark}", squeeze(block.text)))
    titled = rf"^\W*{mark}(?<=\W)|(?<![A-Za-z]){mark}$"
    yield from (Spot.of(block) for block in document.titles if re.search(titled, squeeze(block.text)))
