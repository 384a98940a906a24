"""Splits a statute's lines into articles, paragraphs and items."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from policy_kb.statutes.statute import Paragraph, Provision, ProvisionKind
from policy_kb.text import fold, squeeze
from policy_kb.values.numbers import INTEGER, integer

MAX_SKIPPED_ARTICLES = 5  # an excerpt or an amendment may drop a few numbers; a longer jump is a quotation
_ARTICLE = re.compile(rf"第\s*({INTEGER})\s*条(?:之({INTEGER}))?[\s:、.]*")
_SECTION = re.compile(r"([一二三四五六七八九十]+)\s*、\s*")
_ANNEX = re.compile(rf"附\s*[件录表]\s*({INTEGER})?(?:[\s:.、]+|$)")
_DIVISION = re.compile(rf"第\s*{INTEGER}\s*分?([编章节])[^。;:]{{0,40}}$")
_ITEM = re.compile(r"\([一二三四五六七八九十]+\)")
_SUBITEM = re.compile(r"\d{1,2}[.、](?!\d)|\(\d{1,2}\)")
# A line that starts by citing an article, and is not that article.
_REFERENCE = re.compile(rf"第\(?{INTEGER}\)?[款项条]|[、至和及的中所]|规定的")


@dataclass
class _Draft:
    kind: ProvisionKind
    number: int
    inserted: int = 0
    chapter: str = ""
    lines: list[str] = field(default_factory=list)


def plain_lines(markdown: str) -> list[str]:
    """Markdown's lines without heading marks, bullets, emphasis, comments and rules."""
    text = re.sub(r"(?s)<!--.*?-->|</?\w[^<>\n]*>|\*\*|__", "", markdown)
    lines = (re.sub(r"^[\s#>]*(?:[-*+]\s+)?", "", line).strip() for line in text.splitlines())
    return [line for line in lines if line.strip("-=*|: \u200b")]


def split(lines: Iterable[str]) -> list[Provision]:
    drafts = [_Draft("section", 0)]
    divisions: dict[str, str] = {}
    for line in lines:
        folded, current = fold(line), drafts[-1]
        if current.kind != "annex" and (division := _DIVISION.match(folded)):
            kept = list(divisions).index(division[1]) if division[1] in divisions else len(divisions)
            divisions = dict(list(divisions.items())[:kept]) | {division[1]: squeeze(line)}
        elif opening := _opening(folded, drafts):
            draft, start = opening
            draft.chapter = " ".join(divisions.values()) if draft.kind != "annex" else ""
            draft.lines += filter(None, [line[start:]])
            # Numbering that starts again shows that what came before only listed the contents.
            drafts = [d for d in drafts if not (d.kind == draft.kind and _place(d) >= _place(draft))] + [draft]
        elif squeeze(line) != "目录":
            current.lines.append(line)
    return [Provision(d.kind, d.number, _paragraphs(d.lines), d.inserted, d.chapter) for d in drafts if d.lines]


def _opening(line: str, drafts: list[_Draft]) -> tuple[_Draft, int] | None:
    """The provision that this line opens, and where its own words start."""
    current = drafts[-1]
    # A covering notice lists its attachments before the articles; an annex comes after them.
    if (found := _ANNEX.match(line)) and current.number and len(line) < 60:
        number = _number(found[1]) or (current.number + 1 if current.kind == "annex" else 1)
        return _Draft("annex", number), found.end()
    if (found := _ARTICLE.match(line)) and not (found[0][-1] == "条" and _REFERENCE.match(line, found.end())):
        draft = _Draft("article", _number(found[1]), _number(found[2]))
        articles = [each for each in drafts if each.kind == "article"] if current.kind != "article" else [current]
        if current.kind == "annex" and (articles or draft.number != 1):
            return None  # an annex may quote other laws' articles
        if not articles:
            return (draft, found.end()) if draft.number == 1 or current.number == 0 else None
        follows = _place(current) < _place(draft) and draft.number <= current.number + MAX_SKIPPED_ARTICLES
        return (draft, found.end()) if follows or (draft.number == 1 and _is_contents(drafts)) else None
    if (found := _SECTION.match(line)) and current.kind == "section":
        number = _number(found[1])
        if number == current.number + 1 or (number == 1 and _is_contents(drafts)):
            return _Draft("section", number), found.end()
    return None


def _is_contents(drafts: list[_Draft]) -> bool:
    return not any("。" in line for draft in drafts[1:] for line in draft.lines)


def _place(draft: _Draft) -> tuple[int, int]:
    return draft.number, draft.inserted


def _number(written: str | None) -> int:
    try:
        return integer(written) if written else 0
    except ValueError:
        return 0


def _paragraphs(lines: list[str]) -> tuple[Paragraph, ...]:
    paragraphs: list[tuple[str, list[str]]] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        items = paragraphs[-1][1] if paragraphs else None
        if items is not None and _ITEM.match(fold(line)):
            items.append(line)
        elif items and (_SUBITEM.match(fold(line)) or (_ITEM.match(fold(following)) and following[1] != "一")):
            items[-1] += "\n" + line  # between two items, it belongs to the first
        else:
            paragraphs.append((line, []))
    return tuple(Paragraph(text, tuple(items)) for text, items in paragraphs)
