"""A statute's title, issuer, rank and dates: as its importer gives them, or else as the text itself does."""

import re
from collections.abc import Mapping
from datetime import date

from policy_kb.errors import UsageError
from policy_kb.law.clauses import place_name
from policy_kb.law.law_names import DOCUMENT_NUMBER, LAW_LIKE, title_key
from policy_kb.law.precedence import LEVELS, Level
from policy_kb.statutes.statute import Provision, Statute
from policy_kb.text import HAN, squeeze
from policy_kb.values.dates import DATE
from policy_kb.values.types import TYPES

# The names under which an index or a Markdown file's front matter may give each field.
_KEYS = {
    "title": ("title", "标题", "名称"),
    "number": ("document_number", "number", "文号"),
    "issuer": ("issuer", "author", "制定机关", "发布机关"),
    "level": ("level", "group", "效力级别"),
    "region": ("region", "地区"),
    "promulgated": ("promulgated", "publication_date", "date", "公布日期"),
    "effective": ("effective", "effective_date", "施行日期"),
    "expires": ("expires", "失效日期"),
    "url": ("official_url", "url", "urls", "链接"),
}
_LEVELS: dict[str, Level] = {
    "规章": "rule", "司法解释": "interpretation", "行政法规": "regulation", "地方": "local_regulation",
    "规范性文件": "notice", "法律": "law",
}  # fmt: skip
_PLACE = re.compile(rf"(?!全国|国务院|最高|中华|关于|中共|实施)(?:[{HAN}]{{2,3}}?[省市]|[{HAN}]{{2,5}}?自治区)")


def described(front: list[str], provisions: list[Provision], given: Mapping[str, str], stem: str) -> Statute:
    """`front` is the lines before the first provision."""
    known = {name: next(filter(None, map(given.get, keys)), "").strip() for name, keys in _KEYS.items()}
    title = known["title"] or _title(front) or re.sub(r"[(（]\d{4}.*", "", stem)
    head, body = squeeze("|".join(front)), squeeze("".join(p.text for p in provisions if p.kind != "annex"))
    number = known["number"] or next(iter(re.findall(DOCUMENT_NUMBER, re.sub(DATE, "|", head[:300]))), "")
    issuer = known["issuer"] or _issuer(title, head, number)
    place = _PLACE.match(issuer) or _PLACE.match(title)
    commenced = _day(rf"本.{{1,4}}自({DATE})起[施执实]", body)
    signed = [day for line in front if "。" not in line for day in _days(squeeze(line))]
    return Statute(
        title=title,
        number=number,
        issuer=issuer,
        level=_level(known["level"]) if known["level"] else _level_by_issuer(title, issuer, number, bool(place)),
        region=place_name(known["region"] or (place[0] if place else "")),
        promulgated=_given_day(known, "promulgated") or max((d for d in signed if d != commenced), default=None),
        effective=_given_day(known, "effective") or commenced,
        commenced=commenced,
        expires=_given_day(known, "expires") or _day(rf"有效期(?:限?截?至|到)({DATE})", body[-400:]),
        url=known["url"] if re.match("https?://", known["url"]) else "",
        carries=_carried(title, front, provisions),
    )


def _title(front: list[str]) -> str:
    """The title, which may run over several lines."""
    for end in range(1, min(len(front), 3) + 1):
        if LAW_LIKE.search(squeeze(title := "".join(front[:end]))) and len(title) < 120 and "。" not in title:
            return title
    return next((line for line in front if LAW_LIKE.search(squeeze(line)) and len(line) < 80), "")


def _carried(title: str, front: list[str], provisions: list[Provision]) -> tuple[str, ...]:
    """A title that is named in 《》, and then stands alone on a line before the articles."""
    before = [*front, *(line for p in provisions if p.kind == "section" for line in p.text.split("\n"))]
    named = {title_key(name) for line in before for name in re.findall("《([^《》]+)》", line)} - {title_key(title)}
    return tuple(dict.fromkeys(line for line in before if title_key(line) in named and "《" not in line))


def _issuer(title: str, head: str, number: str) -> str:
    if found := re.search(rf"(全国|[{HAN}]{{2,5}}?(?:省|市|自治区))第.{{1,3}}届(人民代表大会(?:常务委员会)?)", head):
        return found[1].lstrip("日") + found[2]
    if found := re.search(r"第.{1,3}届(全国人民代表大会(?:常务委员会)?)", head):
        return "国务院" if title.startswith("国务院") else found[1]
    named = re.match(r"(.+?)(?:关于|令)", title) or re.match(r"(?:中华人民共和国)?(.+?)令", number)
    return named[1] if named else "国务院" if "国务院" in head[:200] else ""


def _level(written: str) -> Level:
    for words, level in (*_LEVELS.items(), *zip(LEVELS, LEVELS, strict=True)):
        if words == written.lower() or (words in written and not words.isascii()):
            return level
    raise UsageError(f"no level '{written}'; there are {'、'.join(_LEVELS)}")


def _level_by_issuer(title: str, issuer: str, number: str, local: bool) -> Level | None:
    if "人民代表大会" in issuer:
        return "local_regulation" if local else "law"
    if issuer.startswith("最高人民"):
        return "interpretation"
    if title.endswith(("通知", "意见")):
        return "notice"
    return "regulation" if issuer == "国务院" else "rule" if "令" in number else "notice" if number else None


def _days(text: str) -> list[date]:
    return [found.value for found in TYPES["date"].find(text) if isinstance(found.value, date)]


def _day(pattern: str, text: str) -> date | None:
    return next((day for written in reversed(re.findall(pattern, text)) for day in _days(written)), None)


def _given_day(known: Mapping[str, str], name: str) -> date | None:
    days = _days(squeeze(known[name].partition(" ")[0]))
    if known[name] and not days:
        raise UsageError(f"{name}: '{known[name]}' is not a date; write the year first, as in 2026-03-05")
    return days[0] if days else None
