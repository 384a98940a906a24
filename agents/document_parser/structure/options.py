"""Which of a form's printed options were chosen."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from agents.document_parser.layout import level
from agents.protocol.blocks import EMPTY_BOXES, TICKED_BOXES
from agents.protocol.passage import Passage

_TICKS, _EMPTY = "√✓✔", EMPTY_BOXES.replace("○", "")
# ○ is also the zero of 二○二六, and the box or tick of 请在□内打√ is an instruction.
MARK = re.compile(
    rf"(?<![“\"])(?:(?P<ticked>[{TICKED_BOXES}]|[{_EMPTY}][{_TICKS}]|(?<![打划画])[{_TICKS}][{_EMPTY}]?|[(\[][{_TICKS}][)\]])"
    rf"|[{_EMPTY}]|(?<![一二九○])○(?![一二三四五六七八九○年])|\( ?\)|\[ ?])(?![内中][打划画]|[”\"])"
)
_OPTION = re.compile(r"(?:[^()。;\n]|\([^()\n]*\)?)*")
_NUMBER = r"[1-9一二三四五六七八九]"
_ITEM = re.compile(rf"(?<![\d第])\(?({_NUMBER})[).、](?!\d{{1,2}}(?!\d))")
# 第一条 at the head of a sentence numbers an article, and chooses nothing.
_CHOICE = re.compile(rf"(?:(?<=[^\n。;])|(?!第.条))第\(?({_NUMBER})\)?[项种类条款]|^\(?({_NUMBER})\)?(?=\n?\(?1[).、])")


def chosen_options(value: Passage) -> Passage:
    """Of options with boxes or numbers, the chosen ones, a line each. Any other value is returned whole."""
    if not (options := _options(value.text)):
        return value
    picked = [(_up_to_gap(value[slice(*words)].stripped()), mark) for words, mark, ticked in options if ticked]
    parts = [_cap_confidence(words, value[slice(*mark)]) for words, mark in picked if words]
    return Passage.joined([*(part.ended() for part in parts[:-1]), *parts[-1:]])


def without_unchosen(text: Passage) -> Passage:
    """Running text without the options that were not chosen."""
    options = _options(text.text)
    dropped = {n for words, mark, ticked in options for n in (*range(*mark), *(() if ticked else range(*words)))}
    return text.only(n for n in range(len(text)) if n not in dropped) if dropped else text


def has_options(text: str) -> bool:
    """Empty brackets at the end of a label are a unit that was left out, or not read."""
    return bool(MARK.search(text.removesuffix("()")))


def boxes_follow(text: str) -> bool:
    """Whether each box stands after its words, as in 男☑ 女□."""
    marks = list(MARK.finditer(text))
    if not marks or not text[: marks[0].start()].strip(" :\n"):
        return False
    rest = text[marks[-1].end() :]
    return not rest.partition("\n")[0].strip(" .,;。)") or rest.startswith("(")


_Option = tuple[tuple[int, int], tuple[int, int], bool]  # where its words and its mark are, and whether it is chosen


def _options(text: str) -> list[_Option]:
    return list(_box_options(text)) or list(_numbered_options(text))


def _box_options(text: str) -> Iterator[_Option]:
    marks, follow = list(MARK.finditer(text)), boxes_follow(text)
    for n, mark in enumerate(marks):
        if follow:
            start = marks[n - 1].end() if n else 0
            words = max(start, *(text.rfind(stop, start, mark.start()) + 1 for stop in ":。;\n")), mark.start()
        else:
            found = _OPTION.match(text, mark.end(), marks[n + 1].start() if n + 1 < len(marks) else len(text))
            words = found.span() if found else mark.span()
        yield words, mark.span(), bool(mark["ticked"])


def _numbered_options(text: str) -> Iterator[_Option]:
    """As in 下列第2项: 1.… 2.… 3.…"""
    for choice in _CHOICE.finditer(text):
        items: list[re.Match[str]] = []
        for item in _ITEM.finditer(text, choice.end()):
            reach = 120 if items else 24
            if _digit(item[1]) != len(items) + 1 or item.start() - (items[-1] if items else choice).end() > reach:
                break
            items.append(item)
        for n, item in enumerate(items if len(items) > 1 else ()):
            end = items[n + 1].start() if n + 1 < len(items) else (text + "\n").index("\n", item.end())
            yield (item.end(), end), item.span(), n + 1 == _digit(choice[1] or choice[2])


def _digit(number: str) -> int:
    return int(number) if number.isdigit() else "一二三四五六七八九".index(number) + 1


def _up_to_gap(words: Passage) -> Passage:
    """After a wide gap stands the next option, whose empty box may not have been seen."""
    for n, ((block, at), (following, next_at)) in enumerate(pairwise(words.places), 1):
        same_row = bool(block.glyphs) and level(block.frame, following.frame)
        wide = "  " in block.text[at:next_at] if block is following else same_row
        if wide and words.text[n - 1].isalpha() and words.text[n : n + 2].isalpha() and len(words) > n + 1:
            return words[:n]
    return words


def _cap_confidence(words: Passage, mark: Passage) -> Passage:
    """An option's confidence is no higher than that of its tick."""
    sure = min((glyph.confidence for _, glyph in mark.glyphs()), default=1.0)
    if sure > 0.7 or not words.block.glyphs:
        return words
    block = words.block
    glyphs = tuple(glyph._replace(confidence=min(sure, glyph.confidence)) for glyph in block.glyphs)
    doubted = replace(block, glyphs=glyphs)
    return Passage(words.text, tuple((doubted if own is block else own, n) for own, n in words.places))
