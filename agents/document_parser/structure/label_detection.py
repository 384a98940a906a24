"""Tells the labels in a line from the words between them."""

import re
from dataclasses import replace

from agents.document_parser.scripts import script_of
from agents.document_parser.structure.label_words import BRACKETED, LABEL_WORD, NUMBERING, PATTERNS, core, is_title
from agents.document_parser.structure.likeness import LABEL, LIKELY, UNKNOWN, UNLIKELY, VALUE, likeness, likeness_after
from agents.document_parser.structure.options import MARK, boxes_follow, has_options
from agents.document_parser.structure.words import TOUCHING, WIDE, Phrase, Span, words_of

MAX_CHARS_BEFORE_FIGURE = 26  # of a label with a figure stuck to it
_FIGURE = re.compile(r"[¥$£€]|(?:[A-Z]{3} )?\d")
_ONE_FIGURE = re.compile(r"[¥$£€]?\d[\d,./-]*\d元?")
_CLAUSE_END = re.compile(r"[。;!]|,(?!\d)")


def phrases_of(line: list[Span]) -> list[Phrase]:
    words, found = words_of(line), list[Phrase]()
    for n, word in enumerate(words):
        before, after = found[-1] if found else None, words[n + 1] if n + 1 < len(words) else None
        parts = _before_colon(word, before) if word.colon else _without_colon(word, before, after)
        found += [part for part in parts if part.passage]
    return found


def _label(phrase: Phrase) -> Phrase:
    return replace(phrase, is_label=True)


def _mask_remarks(text: str) -> str:
    """The text with its number and its remarks in brackets blotted out, and every position kept."""
    return BRACKETED.sub(lambda found: "\0" * len(found[0]), NUMBERING.sub(lambda found: "\0" * len(found[0]), text))


def _before_colon(word: Phrase, before: Phrase | None) -> list[Phrase]:
    """What stands before a colon is a label, but the end of a value or a sentence may be stuck to it."""
    text, masked, after_label = word.text, _mask_remarks(word.text), bool(before and before.is_label)
    if MARK.match(NUMBERING.sub("", text)):
        return [word]  # an option with a blank of its own, as 其他:
    start = max(map(masked.rfind, "。;!(")) + 1
    if comma := masked.rfind(",", start) + 1:
        a_clause = likeness(text[comma:]) == LABEL > likeness(text[: comma - 1])
        start = comma if after_label or a_clause or re.search(r"\d", masked) else start
    figures = list(PATTERNS["figures_with_unit"].finditer(masked, start))
    if figures and (after_label or likeness(text[start:]) < UNKNOWN):
        opens = not masked[start : figures[-1].start()].strip("\0")
        start = figures[-1].end() if len(core(text[figures[-1].end() :])) > 1 and (after_label or opens) else start
    elif after_label and not start and word.gap < WIDE:
        start = _start_of_label(text, certain=word.gap == TOUCHING)
    value, label = word.split_at(start)
    return [value, _label(label)]


def _start_of_label(text: str, certain: bool) -> int:
    """Where the label starts between two colons, as in 姓名:张三性别:男. `certain`: a value must come first."""
    if space := script_of(text).space:
        starts = [found.end() for found in re.finditer(space, text)]
        return next((start for start in starts[1:] if likeness(text[start:]) >= LIKELY), 0)
    cuts = range(1, len(text) - 1)
    last = max((n for n in cuts if likeness(text[:n]) <= UNLIKELY and likeness(text[n:]) >= LIKELY), default=0)
    if last and (certain or LABEL_WORD.match(text, last)):
        return last
    return next((n for n in cuts[1:] if certain and LABEL_WORD.fullmatch(text, n)), 0)


def _without_colon(word: Phrase, before: Phrase | None, after: Phrase | None) -> list[Phrase]:
    text, after_label = word.text, bool(before and before.is_label)
    if text.endswith("?"):
        return [word if after_label else _label(word)]
    if mark := MARK.search(text):
        label, options = word.split_at(mark.start())
        opens = not (before and (before.is_label or has_options(before.text))) and not boxes_follow(text)
        return [_label(label), options] if opens and label.passage and likeness(label.text) >= LIKELY else [word]
    if word.on_blank and (after_label or likeness(text) < LABEL):
        return [word]
    # In Total savings  £5 all the words are the label.
    answered = after and after.gap == WIDE and likeness(after.text) == VALUE and script_of(text).space
    if not (after_label or (answered and text.isascii() and not _FIGURE.search(text))) and (cut := _end_of_label(text)):
        label, value = word.split_at(cut)
        return [_label(label), value]
    return [_label(word) if _is_a_label(word, before, after) else word]


def _is_a_label(word: Phrase, before: Phrase | None, after: Phrase | None) -> bool:
    """A label shows by its words, or by the blank or the tick boxes after it."""
    text, like = word.text, likeness(word.text)
    options = bool(after and MARK.match(after.text))
    filled = options or bool(after and after.on_blank)
    asks = options and len(text) > 4 and (before is None or word.gap == WIDE)
    if (len(core(text)) < 2 and not PATTERNS["one_character_label"].fullmatch(text)) or BRACKETED.fullmatch(text):
        return False
    if not options and _CLAUSE_END.search(core(text)):
        return False
    if before and before.is_label:
        return likeness_after(before.text, text) == LABEL and (not before.colon or (word.gap == WIDE and bool(after)))
    if before and has_options(before.text) and (MARK.fullmatch(before.text) or (like < LABEL and not asks)):
        return False
    if before and word.gap < WIDE:
        return like >= LIKELY and after is not None and (filled or like == LABEL or likeness(after.text) < UNKNOWN)
    return like >= LIKELY or (like >= UNKNOWN and filled) or asks


def _end_of_label(text: str) -> int:
    """Where a label ends if its value is stuck to it, as in 姓名张三, 出生1971年 and Total £9; otherwise 0."""
    masked, script = _mask_remarks(text), script_of(text)
    if likeness(text) == LABEL or is_title(text) or _CLAUSE_END.search(masked):
        return 0
    if (figure := _FIGURE.search(masked)) and 1 < (cut := figure.start()) <= MAX_CHARS_BEFORE_FIGURE:
        if masked[cut - 1] in script.code_joiners:
            cut = masked.rfind(" ", 0, cut) + 1 or cut
        like = likeness(words := text[:cut].strip().removesuffix("自"))
        if like >= LIKELY or (like >= UNKNOWN and len(words) > 1 and _ONE_FIGURE.fullmatch(text, cut)):
            return cut
    for known in reversed(list(LABEL_WORD.finditer(masked))):
        cut = len(text) - len(masked[known.end() :].lstrip("\0"))
        short = len(core(text[:cut])) <= script.max_stuck_label_chars
        name = PATTERNS["name_after_label"].match(text, cut)
        if short and text[cut:] and (name or likeness(text[cut:].strip()) <= UNLIKELY):
            return cut
    return 0
