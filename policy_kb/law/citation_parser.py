"""Finds the articles that a text cites, as people write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from policy_kb.law.law_names import BRACKETS, DOCUMENT_NUMBER, LAW_LIKE, MAX_NAME_CHARS, LawNames
from policy_kb.text import HAN
from policy_kb.values.numbers import INTEGER, integer

MAX_RANGE_ARTICLES = 30
ArticlePart = tuple[int | None, int | None]  # 款 and 项

_AND = r"(?:以及|或者|[,、和及与或至到~—-])"
_COUNTED = rf"\(?{INTEGER}\)?"
_PARTS = rf"(?:{_AND}?第?{_COUNTED}(?:{_AND}?第?\({INTEGER}\)|{_AND}第?{INTEGER})*[款项])*"
_ARTICLE = rf"第?{INTEGER}(?:{_AND}第?{INTEGER})*条(?![例件款])(?:之[一二三四五])?{_PARTS}"
_MENTION = re.compile(
    r"《(?P<title>(?:[^《》]|《[^《》]*》){2,80})》(?P<aside>(?:\((?:[^()]|\([^()]*\)){0,40}\))*)"
    rf"|(?P<number>(?:\(\d{{4}}\)第?|令第?)\d{{1,4}}号)(?:文件?)?"
    rf"|(?<![\d])(?P<articles>{_ARTICLE}(?:{_AND}?{_ARTICLE})*)"
)
_ADJOINING = re.compile(rf"[中的之]*(?:第{INTEGER}[章节])*")
_CONTINUING = re.compile(rf"(?:“[^”]*”|[的之]?规定|\([^()]*\))*{_AND}+")
_SAME = re.compile("(?:[该此]|(?<!合)同|上述|前述)(?:法|条例|办法|规定|解释|决定|通知)$")
_OWN = re.compile("(?<![基日成资])本(?:法|条例|办法|规定|解释|细则|决定)$")
_LEAD_IN = re.compile(
    rf".*(?:根据|依据|依照|按照|参照|遵照|符合|违反了?|适用|属于|存在|履行|以及|[^{HAN}()]|[和及与按])(?=.{{2}})"
)
# 《解除通知》 is someone's letter; an authority's notice says what it is 关于.
_A_PAPER = re.compile("(?!.*关于).{0,10}(?:通知|决定|意见|答复|批复|纪要|公告)")
_QUOTATION = re.compile(r"(?:的?(?:明确)?规定[:,]?|:)[“\"「]([^”\"」]{6,})")


@dataclass(frozen=True)
class Citation:
    title: str  # in full, where the law is known
    known: bool
    article: int | None
    start: int
    end: int
    inserted: int = 0
    parts: tuple[ArticlePart, ...] = ()
    quotation: str = ""  # what the text says that the article says


@dataclass(frozen=True)
class _Law:
    title: str
    known: bool
    start: int
    end: int


def find_citations(
    text: str, names: LawNames, own: str = "", short: dict[str, str] | None = None
) -> Iterator[Citation]:
    """The citations in squeezed text. An article with no law before it, such as a contract's own 第三条, is skipped.

    In a statute, `own` is what 本法 means, and `short` keeps the names that it has defined with 以下简称.
    """
    text, short = text.translate(BRACKETS), {} if short is None else short
    last: _Law | None = None  # the law last named, ending where its citation does
    whole: _Law | None = None  # named, with no article so far
    for found in _MENTION.finditer(text):
        gap = text[last.end : found.start()] if last else ""
        law: _Law | None
        if not found["articles"]:
            law = _titled(found, names, short) if found["title"] else _numbered(found, names)
        elif whole and _ADJOINING.fullmatch(gap):
            law, whole = whole, None
        elif last and not whole and _CONTINUING.fullmatch(gap):
            law = _Law(last.title, last.known, found.start(), found.end())
        else:
            law = _named_before(text, found.start(), names, own, short, last)
        if law is None:
            continue
        if whole:
            yield Citation(whole.title, whole.known, None, whole.start, whole.end)
        last = _Law(law.title, law.known, law.start, found.end())
        whole = None if found["articles"] else last
        articles = list(_articles(found["articles"] or ""))
        quoted = _QUOTATION.match(text, found.end()) if len(articles) == 1 else None
        quotation = quoted[1] if quoted else ""
        for number, inserted, parts in articles:
            yield Citation(law.title, law.known, number, law.start, found.end(), inserted, parts, quotation)
    if whole:
        yield Citation(whole.title, whole.known, None, whole.start, whole.end)


def _titled(found: re.Match[str], names: LawNames, short: dict[str, str]) -> _Law | None:
    written = found["title"]
    numbers = (names.ending(found["aside"][: number.end()]) for number in re.finditer("号", found["aside"]))
    title = short.get(written) or names.title(written) or next((number[0] for number in numbers if number), None)
    if not (title or (LAW_LIKE.search(written) and not _A_PAPER.fullmatch(written))):
        return None
    if defined := re.search(r"以下简?称为?:?[《“]?([^》”)]+)", found["aside"]):
        short[defined[1]] = title or written
    return _Law(title or written, names.title(title or written) is not None, *found.span())


def _numbered(found: re.Match[str], names: LawNames) -> _Law | None:
    before = found.string[: found.end("number")]
    if known := names.ending(before):
        return _Law(known[0], True, known[1], found.end())
    # A letter's own number is no citation.
    cited = re.search(rf"(?:根据|依据|依照|按照|参照)({DOCUMENT_NUMBER})$", before[-40:])
    return _Law(cited[1], False, len(before) - len(cited[1]), found.end()) if cited else None


def _named_before(
    text: str, end: int, names: LawNames, own: str, short: dict[str, str], last: _Law | None
) -> _Law | None:
    """The law named just before `end`, where there is no 《》 to show where its name starts."""
    offset = max(0, end - MAX_NAME_CHARS)
    before = re.sub(rf"(?:[中的]|\(\d{{4}}[^()]*\)|第{INTEGER}[章节])+$", "", text[offset:end])
    if same := _SAME.search(before):
        return _Law(last.title, last.known, offset + same.start(), end) if last else None
    if itself := _OWN.search(before):
        return _Law(own, True, offset + itself.start(), end) if own else None
    if known := names.ending(before) if LAW_LIKE.search(before) else None:
        return _Law(known[0], True, offset + known[1], end)
    name = _LEAD_IN.sub("", before).lstrip("()").removeprefix("国")
    if title := short.get(name) or (names.title(name) if LAW_LIKE.search(name) else None):
        return _Law(title, names.title(title) is not None, offset + len(before) - len(name), end)
    is_a_name = len(name) > 2 and LAW_LIKE.search(name) and not re.search("有关|相关|上述|合同规定$", name)
    return _Law(name, False, offset + len(before) - len(name), end) if is_a_name or name == "宪法" else None


def _articles(written: str) -> Iterator[tuple[int, int, tuple[ArticlePart, ...]]]:
    """Each number takes the unit that next follows it: in 第二、三项 both are items."""
    pending: list[int] = []
    previous = 0
    found: list[tuple[int, int, list[ArticlePart]]] = []
    for to, digits, unit, inserted in re.findall(rf"([至到~—-]?)第?\(?({INTEGER})\)?([条款项]?)(?:之(.))?", written):
        try:
            number = integer(digits)
        except ValueError:
            continue
        pending += range(previous + 1 if to and 0 < number - previous <= MAX_RANGE_ARTICLES else number, number + 1)
        previous = number
        if unit == "条":
            found += [(article, integer(inserted) if inserted else 0, []) for article in pending]
        elif unit and found:
            parts = found[-1][2]
            paragraph = parts[-1][0] if parts and unit == "项" else None
            parts[:] = [part for part in parts if part != (paragraph, None)]
            parts += [(n, None) if unit == "款" else (paragraph, n) for n in pending]
        pending = [] if unit else pending
    return ((article, inserted, tuple(parts)) for article, inserted, parts in found)
