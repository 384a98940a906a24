"""Checks a model's answer against what it was shown: every quote and every figure must come from there."""

import re
from collections.abc import Iterator

import cn2an

from agents.protocol.passage import Passage
from policy_kb.text import fold

MOST_SHOWN = 3000  # characters of one paper
MIN_QUOTE_CHARS = 2

_HAN_DIGITS = "零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟"
# A lone 一 is mostly part of a word, as in 一致.
_IN_CHINESE = re.compile(
    rf"(?<![{_HAN_DIGITS}])(?:[{_HAN_DIGITS}]{{2,}}|[{_HAN_DIGITS}半](?=个?(?:[年月日天周岁元条款倍成折]|工作日|星期|小时))|(?<=分之)[{_HAN_DIGITS}]|(?<=\d)[万亿千百])"
)
_SMALL = "two three four five six seven eight nine ten eleven twelve"
_LARGE = r"\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion"
_IN_ENGLISH = re.compile(rf"(?ai)\b(?:{_SMALL.replace(' ', '|')}|{_LARGE}|one(?=[ -](?:day|week|month|year)))\b")
# 1981.6 is an amount, and 1981.6.1 a date.
_DATE = re.compile(r"(?<![\d.,])((?:19|20)\d\d)(?!\.\d+(?!\.?\d)) ?[-/.年] ?(\d\d?)(?!\d)(?: ?[-/.月] ?(\d\d?)(?!\d))?")
_ARTICLE = re.compile(r"(?i)(?:第 ?|\bart(?:icle|\.)? ?|\bsection )(\d+)")
# Titles of laws, addresses, and IDs such as SS-LAW-45 or E3.
_NAMED = re.compile(
    r"(?a)《[^》]*》|(?:https?://|www\.)[!-~]+|[\w.-]+\.(?:com|cn|net|org)\b|\b[A-Z]+(?:-[A-Z\d]+)+\b|\b[A-Z]+\d+\b"
    r"|\b(?:[A-Z][a-z]+ )+(?:Law|Act|Regulations?|Rules|Measures)\b"
)
_NUMBER = re.compile(r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)?")


class Ungrounded(Exception):
    """An answer rests on something that the model was not shown."""


def shown(body: Passage) -> Passage:
    """The start of a paper, cut at a line's or sentence's end, because half a name would escape redaction."""
    if len(body) <= MOST_SHOWN:
        return body
    return body[: max(body.text.rfind(end, 0, MOST_SHOWN) for end in "\n。;,") + 1]


def occurrences(quote: str, body: Passage) -> Iterator[slice]:
    """Where a quote stands in a text. Only white space and the width of a character may differ."""
    letters = "".join(fold(quote).split())
    if len(letters) >= MIN_QUOTE_CHARS or letters.isdigit():
        yield from (slice(*found.span()) for found in re.finditer(r"\s*".join(map(re.escape, letters)), body.text))


def quoted(quote: str, *bodies: Passage) -> Passage:
    for body in bodies:
        for span in occurrences(quote, body):
            return body[span]
    raise Ungrounded("a quote that is not in the papers")


def faithful(text: str, *sources: str) -> str:
    """Returns the text, or raises Ungrounded if it has a figure, date, clause or address that the sources lack."""
    given = {figure for source in sources for figure in _figures(source)}
    given |= {part for figure in given for part in _implied(figure)}
    titles = fold("\n".join(sources))
    if not text or any(kind != "name" or value not in titles for kind, value in set(_figures(text)) - given):
        raise Ungrounded("a figure, date or clause that it was not given")
    return text


def _figures(text: str) -> Iterator[tuple[str, str]]:
    text = fold(text)
    yield from (("name", name.strip("《》").removeprefix("The ")) for name in _NAMED.findall(text))
    text = _IN_ENGLISH.sub(_english_to_digits, _IN_CHINESE.sub(_chinese_to_digits, _NAMED.sub(" ", text)))
    yield from (("word", word) for word in re.findall(r"‹(.*?)›", text))
    yield from (("date", "-".join(str(int(part)) for part in parts if part)) for parts in _DATE.findall(text))
    text = _DATE.sub(" ", text)
    yield from (("article", number) for number in _ARTICLE.findall(text))
    for number in _NUMBER.findall(_ARTICLE.sub(" ", text)):
        yield "number", re.sub(r"\.0*$|(\.\d*?)0+$", r"\1", number.replace(",", ""))


def _implied(figure: tuple[str, str]) -> Iterator[tuple[str, str]]:
    """A date also gives its month and its year."""
    if figure[0] == "date":
        year, month, *_ = figure[1].split("-")
        yield from (("date", f"{year}-{month}"), ("number", year))


def _chinese_to_digits(found: re.Match[str]) -> str:
    try:
        if found.string[: found.start()][-1:].isdigit():
            raise ValueError("3万 is not 3")
        return str(int(cn2an.cn2an(found[0], "smart")))
    except (ValueError, KeyError, IndexError):
        return f"‹{found[0]}›"


def _english_to_digits(found: re.Match[str]) -> str:
    word, small = found[0].lower(), ["one", *_SMALL.split()]
    return str(small.index(word) + 1) if word in small else f"‹{word}›"
