"""Finds the articles that a text cites, and tells whether each can be relied on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from policy_kb.clauses import ClauseGraph, Displacement, Law
from policy_kb.text import squeeze
from policy_kb.values.numbers import INTEGER, integer

Standing = Literal[
    "in_force", "displaced", "repealed", "not_yet_in_force", "no_such_article", "other_subject", "unknown_law"
]
LONGEST_RANGE = 30
_SUBDIVISION = rf"(?:第?\(?{INTEGER}\)?[款项][、和及]?)*"
_ARTICLES = rf"(?:[,、和及与至]?(?:以及)?第?{INTEGER}(?:[、至和]第?{INTEGER})*条{_SUBDIVISION})+"
_BRACKETS = str.maketrans("〔〕[]【】〈〉<>", "()()()《》《》")
# A title in 《》 may as well be a form's or a contract's.
_LAW_LIKE = re.compile(r"(法|条例|规定|决定|通知|意见|细则|解释|法典)(\(.*\))?$")


@dataclass(frozen=True)
class Citation:
    title: str
    law: str | None  # its key in the pack
    article: int | None
    start: int
    end: int


def find_citations(text: str, graph: ClauseGraph) -> Iterator[Citation]:
    """In squeezed text. An article with no law before it, such as a contract's own 第三条, is no citation."""
    names = {_key(name): key for key, law in graph.laws.items() for name in _names(law)}
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    titled = r"《(?P<title>(?:[^《》]|《[^《》]*》){2,80})》(?:\((?:[^()]|\([^()]*\)){0,30}\))?"
    pattern = rf"(?:{titled}|(?P<bare>{known})文?件?|(?P<same>[该同]法|该条例|该办法))的?(?P<articles>{_ARTICLES})?"
    title, law = "", None
    for found in re.finditer(pattern, text.translate(_BRACKETS)):
        if not found["same"]:
            title = found["title"] or found["bare"]
            law = names.get(_key(title))
        numbers: list[int | None] = list(_numbers(found["articles"] or ""))
        names_a_text = found["title"] or (found["bare"] and title.endswith("号"))
        if (law or _LAW_LIKE.search(title)) and (numbers or names_a_text):
            for article in numbers or [None]:
                yield Citation(graph.laws[law].title if law else title, law, article, *found.span())


def standing(citation: Citation, matter: str, day: date, graph: ClauseGraph) -> tuple[Standing, Displacement | None]:
    if citation.law is None:
        return "unknown_law", None
    law, article = graph.laws[citation.law], citation.article
    if article is not None and law.articles is not None and not 1 <= article <= law.articles:
        return "no_such_article", None
    records = graph.of_law(citation.law, article)
    displacements = [found for name in records if (found := graph.displacement(name, day))]
    if displacements and len(displacements) == len(records):
        return "displaced", displacements[0]
    if day > (law.until or date.max):
        return "repealed", None
    if day < (law.since or date.min):
        return "not_yet_in_force", None
    if law.concerns is not None:
        on_subject = law.concerns.get(matter, frozenset()) | law.concerns.get("any", frozenset())
        if not on_subject or (article is not None and article not in on_subject):
            return "other_subject", None
    return "in_force", None


def _names(law: Law) -> list[str]:
    return [law.title, *law.aliases, *([law.number] if law.number else [])]


def _key(title: str) -> str:
    plain = squeeze(title).translate(_BRACKETS)
    return re.sub(r"中华人民共和国|[《》]|\(\d{4}[^)]*\)$", "", plain)


def _numbers(articles: str) -> Iterator[int]:
    previous = 0
    for to, written in re.findall(rf"(至?)第?({INTEGER})", re.sub(rf"第?\(?{INTEGER}\)?[款项]", "", articles)):
        try:
            number = integer(written)
        except ValueError:
            continue
        yield from range(previous + 1, number) if to and number - previous <= LONGEST_RANGE else ()
        yield (previous := number)
