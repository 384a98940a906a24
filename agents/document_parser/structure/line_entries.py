"""Gives each label in a line the words after it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from agents.document_parser.structure.label_words import PATTERNS, is_unfilled
from agents.document_parser.structure.likeness import LIKELY, UNKNOWN, UNLIKELY, likeness
from agents.document_parser.structure.options import boxes_follow, has_options
from agents.document_parser.structure.pair import Doubt
from agents.document_parser.structure.values import DATE
from agents.document_parser.structure.words import WIDE, Phrase
from agents.protocol.blocks import Box
from policy_kb.text import has_han

MAX_VALUE_GAP, MAX_WORD_GAP = 18, 4  # in heights of the text


@dataclass(eq=False)
class LineEntry:
    """A label and the words given to it so far, or words with no label."""

    line: int
    label: Phrase | None
    words: list[Phrase] = field(default_factory=list)
    doubt: Doubt | None = None

    @property
    def opening(self) -> Phrase:
        return self.label or self.words[0]

    @property
    def frame(self) -> Box:
        return self.label.passage.frame if self.label else Box.around(word.passage.frame for word in self.words)

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def placed(self) -> bool:
        """Whether the frame gives the entry's real position. The frame of a typed line or a whole cell does not."""
        block = self.opening.passage.block
        return bool(block.glyphs) and block.type == "text"

    @property
    def asks_a_date(self) -> bool:
        return bool(PATTERNS["asks_a_date"].search(self.opening.text))


def entries_of(line: int, phrases: list[Phrase]) -> Iterator[LineEntry]:
    entry: LineEntry | None = None
    for n, phrase in enumerate(phrases):
        if entry and not phrase.is_label and _belongs(entry, phrase):
            entry.doubt = "place" if _gap(entry, phrase) > MAX_VALUE_GAP else entry.doubt
            entry.words.append(phrase)
            continue
        if entry:
            yield entry
        if phrase.is_label or (phrases[n + 1 :] and _labels_next(phrase, phrases[n + 1], first=n == 0)):
            entry = LineEntry(line, phrase, doubt=None if phrase.colon or likeness(phrase.text) >= LIKELY else "label")
        else:
            entry = LineEntry(line, None, [phrase])
    if entry:
        yield entry


def _labels_next(phrase: Phrase, following: Phrase, first: bool) -> bool:
    """Unknown words are a label where a value follows them after a gap."""
    unknown = likeness(phrase.text) == UNKNOWN and len(phrase.text) > 1 and not has_options(phrase.text)
    answered = following.gap == WIDE and not following.is_label and (first or likeness(following.text) <= UNLIKELY)
    return unknown and answered


def _gap(entry: LineEntry, phrase: Phrase) -> float:
    last, frame = (entry.words or [entry.opening])[-1], phrase.passage.frame
    return (frame.left - last.passage.frame.right) / max(frame.height, 1) if entry.placed else 0


def _belongs(entry: LineEntry, phrase: Phrase) -> bool:
    if not entry.words:  # the date after 签名: is the day of signing
        signature = PATTERNS["sign_label"].search(entry.opening.text) and not entry.asks_a_date
        return not (signature and DATE.match(phrase.text))
    so_far, last, gap = entry.text, entry.words[-1].text, _gap(entry, phrase)
    if has_options(so_far):
        return True
    if last.endswith("。"):
        return False
    if has_options(phrase.text):
        return not entry.label or boxes_follow(so_far + phrase.text) or len(so_far) < 3
    if PATTERNS["unfinished_value"].search(last) or (phrase.text.isdigit() and last[-1] in "年月"):
        return gap < 2 * MAX_WORD_GAP
    if DATE.match(phrase.text) and not re.search(r"\d", so_far):
        return False
    if PATTERNS["unit"].match(phrase.text):
        return gap < 2 * MAX_WORD_GAP
    if len(last) == len(phrase.text) == 1 or is_unfilled(so_far):
        return gap < MAX_WORD_GAP
    if entry.label and len(so_far) >= 8 and so_far.isascii() and has_han(phrase.text[0]):
        return False  # a number has ended
    return phrase.gap < WIDE or (entry.placed and bool(entry.label) and gap < MAX_WORD_GAP and phrase.text[0] != "(")
