"""What a statute's own words say about other texts. A node is a text, `社会保险法`, or an article, `社会保险法#16`."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from policy_kb.law.citation_parser import Citation, find_citations
from policy_kb.law.law_names import LawNames, title_key
from policy_kb.statutes.statute import Provision, Statute, provision_key
from policy_kb.text import squeeze

Relation = Literal["cites", "implements", "interprets", "repeals"]
_MAY_CITE = re.compile("《|第.{1,7}条|制定本")
_REPEAL = re.compile(r"(同时|予以|即行|一并)(废止|失效)|不再[施执]行|停止执行")


class Link(NamedTuple):
    source: str
    relation: Relation
    target: str
    title: str  # the target law's title; that law need not have been imported
    extent: str = ""  # what a partial repeal covers: a paragraph's number, or a subject


def links(statute: Statute, provisions: list[Provision], names: LawNames) -> Iterator[Link]:
    short: dict[str, str] = {}
    for provision in provisions:
        source = f"{statute.key}#{provision.key}"
        for sentence in filter(_MAY_CITE.search, squeeze(provision.text).split("。")):
            cited = list(find_citations(sentence, names, statute.title, short))
            for citation in cited:
                relation = _relation(statute, citation, sentence)
                # A text that repeals its namesake repeals an earlier wording, which the dates already tell.
                if (target := node_of(citation, names)) not in (source, statute.key):
                    extent = _extent(citation, sentence) if relation == "repeals" else ""
                    yield Link(source, relation, target, citation.title, extent)
            if "制定本" in sentence and not cited:
                yield from (Link(source, "implements", title_key(title), title) for title in names.within(sentence))


def node_of(citation: Citation, names: LawNames) -> str:
    law = names.holder(citation.title)
    return f"{law}#{provision_key(citation.article, citation.inserted)}" if citation.article else law


def _relation(statute: Statute, citation: Citation, sentence: str) -> Relation:
    # The repeal is of what its own clause names: 依照《甲》的规定, 《乙》同时废止 leaves 甲 alone.
    clause = re.split(r";|,(?![^《]*《)", sentence[citation.end :])[0]
    if _REPEAL.search(clause) and not re.search("(依照|按照|根据|依据)$", sentence[: citation.start]):
        return "repeals"
    if title_key(citation.title) == statute.key:
        return "cites"
    if statute.level == "interpretation":
        return "interprets"
    defines = re.match("[^,]{0,30}(是指|是:|包括)|(所称|规定的)", sentence[citation.end :]) and citation.start == 0
    return "implements" if "制定本" in sentence or defines or title_key(citation.title) in statute.key else "cites"


def _extent(citation: Citation, sentence: str) -> str:
    if citation.parts:
        return ",".join(f"{paragraph or 1}" + (f".{item}" if item else "") for paragraph, item in citation.parts)
    subject = re.match(
        r"(?:[和及、]《[^》]*》)*[中里的]*(?:有关|关于|涉及|与)(.+?)的(?:规定|内容|条款)", sentence[citation.end :]
    )
    return subject[1] if subject else ""
