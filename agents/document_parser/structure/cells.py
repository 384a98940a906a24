"""A cell of a form, whichever format drew it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from agents.document_parser.layout import rows_of
from agents.document_parser.scripts import script_of
from agents.document_parser.structure.label_words import BRACKETED, PATTERNS, is_title, is_unfilled
from agents.document_parser.structure.likeness import LABEL, LIKELY, PERHAPS, UNKNOWN, VALUE, likeness
from agents.document_parser.structure.options import MARK, has_options
from agents.document_parser.structure.pair import Pair
from agents.document_parser.structure.text_pairs import text_pairs
from agents.document_parser.structure.values import DATE, value_of
from agents.document_parser.structure.words import Span
from agents.protocol.blocks import Block, Box
from agents.protocol.passage import Passage


@dataclass(frozen=True, eq=False)
class Cell:
    """One cell, or several that hold one value between them."""

    frame: Box
    blocks: tuple[Block, ...]

    @cached_property
    def lines(self) -> list[list[Span]]:
        if self.blocks[0].type == "text":
            return [[Span(block, 0, len(block.text)) for block in row] for row in rows_of(self.blocks)]
        found = ((block, line) for block in self.blocks for line in re.finditer(r"[^\n]*\S[^\n]*", block.text))
        return [[Span(block, *line.span())] for block, line in found]

    @cached_property
    def whole(self) -> Passage:
        whole = Passage.joined(Passage.of(block) for row in rows_of(self.blocks) for block in row)
        return whole[:-1].stripped() if whole.text.endswith(":") else whole

    @property
    def text(self) -> str:
        return self.whole.text

    @cached_property
    def option_lines(self) -> Passage:
        """The cell's text, with a line break before each option that starts a line."""
        parts = self._parts
        return Passage.joined([*(p.ended() if MARK.match(q.text) else p for p, q in pairwise(parts)), *parts[-1:]])

    @cached_property
    def value(self) -> Passage:
        """A line that ends in the middle of a number has wrapped, unless it holds a whole date or amount."""
        if has_options(self.text):
            return value_of([self.option_lines])
        if self.text.isalnum() or len(self.whole) == len(self.blocks):
            return value_of([self.whole])
        return value_of(self._parts)

    @property
    def _parts(self) -> list[Passage]:
        return [part for line in self.lines for span in line if (part := Passage.of(*span))]

    @cached_property
    def pairs(self) -> list[Pair]:
        """The pairs inside the cell, where a colon, tick boxes, figures or a signing date show that it has some."""
        colon = ":" in BRACKETED.sub("", self.text) and not PATTERNS["of_which"].match(self.text)
        if len(self.text) < 3 or (likeness(self.text) >= LIKELY and not (colon or has_options(self.text))):
            return []
        named = [pair for pair in self._text_pairs if pair.label and pair.doubt != "label"]
        figures = any(re.search(r"\d\d", pair.value.text) for pair in named if likeness(pair.label.text) == LABEL)
        asks = bool(named) and has_options(self.text) and named[0] is self._text_pairs[0]
        return self._text_pairs if (named and colon) or figures or asks or self._is_signed else []

    @property
    def _is_signed(self) -> bool:
        if len(self._text_pairs) < 2 or len(self.lines) < 2:
            return False
        before, last = self._text_pairs[-2:]
        return not last.label and bool(DATE.match(last.value.text)) and not re.search(r"\d", before.value.text)

    @cached_property
    def weak_pairs(self) -> list[Pair]:
        """The cell's first words as a label and the rest as a value, used unless a neighbour says otherwise."""
        if len(self.text) < 3 or likeness(self.text) == LABEL or has_options(self.text) or is_title(self.text):
            return []
        spaced = script_of(self.text).space and len(self.lines) == 1
        if any(p.label and p.value and (spaced or likeness(p.value.text) < UNKNOWN) for p in self._text_pairs[:1]):
            return self._text_pairs
        first, *rest = (Passage.joined(Passage.of(*span) for span in line) for line in self.lines)
        if not rest or likeness(first.text) < UNKNOWN or rest[0].text.startswith("("):
            return []
        known = likeness(first.text) >= LIKELY
        answered = len(rest[0]) > len(first) or likeness(first.text) == LABEL
        stacked = (known and likeness(self.text) < LIKELY and answered) or likeness(rest[0].text) < UNKNOWN
        return [Pair(first, value_of(rest), self.frame, None if known else "label")] if stacked else []

    @cached_property
    def _text_pairs(self) -> list[Pair]:
        return text_pairs(self.lines)

    @property
    def in_a_sheet(self) -> bool:
        return not (self.blocks[0].glyphs or self.blocks[0].at.table)

    @cached_property
    def likeness(self) -> float:
        if self.is_one_option and not self.pairs:
            return -PERHAPS  # it may head further options
        empty_date = len(self.text) > 2 and is_unfilled(self.text) and self.text.lstrip("自从").startswith("年")
        if self.pairs or has_options(self.text) or empty_date:
            return VALUE
        return LABEL if self.has_colon and self.text else likeness(self.text)

    @property
    def is_ruled(self) -> bool:
        return self.blocks[0].type == "cell" or self.blocks[0].inside is not None

    @property
    def is_one_option(self) -> bool:
        return len(MARK.findall(self.text)) == 1 and len(self.text) > 2

    @property
    def has_colon(self) -> bool:
        return self.blocks[-1].text.rstrip()[-1] in ":："

    @property
    def slack(self) -> float:
        """How far apart two edges may be and still be one. A sheet's or a Word table's are exact."""
        return 9 if self.blocks[0].glyphs else 0.1

    def touches(self, other: "Cell") -> bool:
        return other.frame.left - self.frame.right <= self.slack
