"""Cuts a line into words, and joins those that spacing has pulled apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from agents.document_parser.scripts import may_translate, script_of
from agents.document_parser.structure.label_words import BRACKETED, LABEL_WORD, NUMBERING, PATTERNS, core, is_unfilled
from agents.document_parser.structure.likeness import LABEL, LIKELY, UNKNOWN, likeness
from agents.document_parser.structure.options import has_options
from agents.protocol.blocks import Block
from agents.protocol.passage import Passage
from policy_kb.text import HAN, fold, has_han

TOUCHING, SPACE, WIDE = 0, 1, 2
MAX_SPACED_CHARS = 14  # characters of a label that is spaced out
_CHARACTER = re.compile(f"[{HAN}]")


class Span(NamedTuple):
    """A part of a block's text."""

    block: Block
    start: int
    end: int


@dataclass(frozen=True)
class Phrase:
    passage: Passage
    gap: int = WIDE  # before it
    colon: bool = False  # after it
    is_label: bool = False

    @property
    def text(self) -> str:
        return self.passage.text

    @property
    def on_blank(self) -> bool:
        return any(glyph.on_blank for _, glyph in self.passage[:1].glyphs())

    def split_at(self, at: int) -> tuple["Phrase", "Phrase"]:
        first, second = self.passage[:at].stripped(), self.passage[at:].stripped()
        return Phrase(first, self.gap), Phrase(second, TOUCHING if first else self.gap, self.colon)

    def __add__(self, other: "Phrase") -> "Phrase":
        return Phrase(Passage.joined([self.passage, other.passage]), self.gap, other.colon)


def words_of(line: list[Span]) -> list[Phrase]:
    """A line's words. 姓 名 counts as one, and so does a label with its remark in brackets or its translation."""
    pieces = [piece for span in line for piece in _pieces(span)]
    words: list[Phrase] = []
    n = 0
    while n < len(pieces):
        word, count = pieces[n], 1
        after_colon = bool(words) and words[-1].colon
        if _CHARACTER.fullmatch(NUMBERING.sub("", word.text)) and not word.colon:
            word, count = _join_spaced_out(pieces[n : n + MAX_SPACED_CHARS], after_colon)
        if words and not after_colon and _goes_with(words[-1], word):
            word = words.pop() + word
        words.append(word)
        n += count
    return words


def _pieces(span: Span) -> Iterator[Phrase]:
    block, text, end = span.block, fold(span.block.text), None
    for found in script_of(text).phrase.finditer(text, span.start, span.end):
        if not (found[1] and found[1].strip()):
            continue
        between = block.text[end : found.end(1) - len(found[1].lstrip())]
        gap = WIDE if end is None or len(between) > 1 or between in ("\t", "\u3000") else len(between)
        cuts = [found.start(), *_edges_of_blanks(block, *found.span(1)), found.end(1)]
        for start, stop in pairwise(cuts):
            if passage := Passage.of(block, start, stop):
                yield Phrase(passage, gap if start == cuts[0] else SPACE, bool(found[2]) and stop == cuts[-1])
        end = found.end() if found[2] else found.start() + len(found[1].rstrip())


def _edges_of_blanks(block: Block, start: int, end: int) -> Iterator[int]:
    """Where a label gives way to what was written on a line, or that to the next label."""
    for n in range(start + 2, end - 1) if block.glyphs else ():
        written = block.glyphs[n].on_blank
        if written != block.glyphs[n - 1].on_blank and n - start > 1:
            printed = fold(block.text[start:n] if written else block.text[n:end])
            if likeness(printed) >= (LIKELY if written else LABEL) and not PATTERNS["yes_or_no"].match(printed):
                yield (start := n)


def _join_spaced_out(pieces: list[Phrase], after_colon: bool) -> tuple[Phrase, int]:
    """The longest run of spaced-out characters that makes one word, and how many pieces that is."""
    best, word = (pieces[0], 1), pieces[0]
    if after_colon and likeness(word.text) < UNKNOWN:
        return best
    for count, piece in enumerate(pieces[1:], 2):
        if word.colon or not _CHARACTER.match(piece.text) or {word.text[-1], piece.text[0]} <= set("年月日"):
            break
        before, word = word, word + piece
        if not _CHARACTER.fullmatch(core(piece.text)):
            # The last character may have its value stuck to it, as in 姓 名张三.
            known = LABEL_WORD.match(word.text)
            return (word, count) if known and known.end() > len(before.text) else best
        a_label = likeness(word.text) >= max(LABEL if after_colon else LIKELY, likeness(best[0].text))
        a_word = min(likeness(before.text), likeness(piece.text)) >= UNKNOWN and not is_unfilled(before.text)
        if a_label or (not after_colon and (word.colon or count > 3 or (count == 2 and a_word))):
            best = word, count
    return best


def _goes_with(last: Phrase, word: Phrase) -> bool:
    if has_options(last.text + word.text):
        return False
    if word.gap == WIDE:
        return may_translate(word.text, last.text) and likeness(last.text) == likeness(word.text) == UNKNOWN
    if last.text.count("(") > last.text.count(")"):
        return not word.colon or word.text.endswith(")")
    if BRACKETED.fullmatch(word.text):
        return word.colon or likeness(last.text) >= LIKELY
    if word.text[0] == "(":
        return word.colon and ")" in word.text and likeness(last.text) >= UNKNOWN
    questions = last.text[-1] == word.text[-1] == "?"
    numbered = NUMBERING.fullmatch(last.text) and last.text[-1] != "."
    return bool(questions or numbered or last.text[-1] in "/、" or word.text[0] == "/" or _translates(last, word))


def _translates(one: Phrase, other: Phrase) -> bool:
    if has_han(one.text) == has_han(other.text) or re.search(r"[\d@]", core(one.text) + core(other.text)):
        return False
    least, most = sorted((likeness(one.text), likeness(other.text)))
    return least >= UNKNOWN and (most >= LIKELY or (may_translate(other.text, one.text) and len(other.text) > 7))
