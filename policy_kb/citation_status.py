"""Whether a citation can be relied on, and if not, which article was meant."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from policy_kb.law.citation_parser import Citation
from policy_kb.law.clauses import Displacement, Law
from policy_kb.library import Library
from policy_kb.matching.negation import around
from policy_kb.statutes.cross_references import node_of
from policy_kb.statutes.similarity import best_fit, is_quoted
from policy_kb.statutes.statute import Provision, provision_key

Validity = Literal["in_force", "repealed", "not_yet_in_force", "no_such_article", "unknown_law"]
# What may be wrong with citing an article that is in force.
CitationFault = Literal["displaced", "no_such_part", "misquoted", "elsewhere", "other_subject"]


class Reference(NamedTuple):
    law: str
    article: int | None = None


@dataclass(frozen=True)
class CitationStatus:
    status: Validity
    fault: CitationFault | None = None
    suggestion: Reference | None = None
    displacement: Displacement | None = None
    repealed_in_part: str = ""  # the paragraphs, or the subject, that no longer apply

    @property
    def is_sound(self) -> bool:
        return self.status == "in_force" and self.fault is None


def citation_status(
    citation: Citation, text: str, library: Library, day: date, matter: str | None = None
) -> CitationStatus:
    """`text` is where the citation was found. Given a matter, the law's region and subject are checked too."""
    if not citation.known:
        return CitationStatus("unknown_law")
    keys, statute = library.laws(citation.title), library.wording(citation.title, day)
    law = library.pack.laws[keys[0]] if keys else None
    node = node_of(citation, library.names)
    provisions = library.base.provisions(statute) if library.base and statute else []
    articles = [provision for provision in provisions if provision.kind == "article"]
    if lapsed := _displaced(citation, keys, library, day) or _lapsed(citation, node, law, library, day):
        return lapsed
    if not (law or statute):
        return CitationStatus("unknown_law")

    on_subject = _on_subject(law, matter)
    eligible = [article for article in articles if on_subject is None or article.number in on_subject]
    about = citation.quotation or (",".join(_sentence(citation, text)) if _is_alone(citation, text) else "")
    cited = next((p for p in provisions if p.key in _keys(citation, bool(articles))), None)
    fit = best_fit(about, eligible, cited if cited in eligible else None)
    meant = Reference(citation.title, fit.number) if fit else None
    if citation.article is not None and (cited is None if statute else not _may_have(law, citation.article)):
        return CitationStatus("no_such_article", suggestion=meant or _usual_article(library, matter, keys))
    if cited and not all(cited.has(*part) for part in citation.parts):
        return CitationStatus("in_force", "no_such_part", meant)
    if cited and citation.quotation and not is_quoted(citation.quotation, cited):
        return CitationStatus("in_force", "misquoted", _quote_source(citation, articles, library, day) or meant)
    region = statute.region if statute else law.region if law else ""
    if matter and region and not library.pack.about.region.startswith(region):
        return CitationStatus("in_force", "elsewhere", _usual_article(library, matter, []))
    if on_subject is not None and (citation.article not in on_subject if citation.article else not on_subject):
        return CitationStatus("in_force", "other_subject", meant or _usual_article(library, matter, keys))
    if on_subject is None and cited and meant and not citation.quotation:
        return CitationStatus("in_force", "other_subject", meant)
    return CitationStatus("in_force", repealed_in_part=", ".join(link.extent for _, link in library.repeals(node, day)))


def _displaced(citation: Citation, keys: list[str], library: Library, day: date) -> CitationStatus | None:
    """A whole law counts as displaced only if every clause that the pack has from it is displaced."""
    graph = library.pack.graph
    displacements = [graph.displacement(name, day) for key in keys for name in graph.of_law(key, citation.article)]
    by = displacements[0] if displacements and all(displacements) else None
    if by is None or by.ground in ("not_yet_in_force", "elsewhere"):
        return None
    winner = graph.clauses[by.by]
    status: Validity = "repealed" if by.ground == "repealed" and citation.article else "in_force"
    return CitationStatus(status, "displaced", Reference(graph.laws[winner.law].title, winner.article), by)


def _lapsed(citation: Citation, node: str, law: Law | None, library: Library, day: date) -> CitationStatus | None:
    parts = [{f"{paragraph or 1}", f"{paragraph or 1}.{item}"} for paragraph, item in citation.parts]
    for by, link in library.repeals(node, day):
        if not link.extent or (parts and all(part & set(link.extent.split(",")) for part in parts)):
            return CitationStatus("repealed", suggestion=Reference(by.title))
    statute = library.wording(citation.title, day)
    periods = [period for period in (library.norm_of(statute) if statute else None, law) if period]
    if any(day > (period.until or date.max) for period in periods):
        return CitationStatus("repealed")
    return CitationStatus("not_yet_in_force") if periods and day < (periods[0].since or date.min) else None


def _keys(citation: Citation, has_articles: bool) -> list[str]:
    """People call a notice's 一、 sections articles too."""
    kind: Literal["article", "section"] = "article" if has_articles else "section"
    return [provision_key(citation.article, citation.inserted, kind)] if citation.article else []


def _may_have(law: Law | None, article: int) -> bool:
    return law is None or law.articles is None or 1 <= article <= law.articles


def _on_subject(law: Law | None, matter: str | None) -> frozenset[int] | None:
    """The law's articles that concern the matter, or None if the pack does not say."""
    if law is None or law.concerns is None or matter is None:
        return None
    return law.concerns.get(matter, frozenset()) | law.concerns.get("any", frozenset())


def _usual_article(library: Library, matter: str | None, laws: list[str]) -> Reference | None:
    """The article that most of the matter's own checks rest on, from the law cited if they use it."""
    pack = library.pack
    elsewhere = {rule.check for name, other in pack.matters.items() if name != matter for rule in other.checks}
    own = [rule for rule in pack.matters[matter].checks if rule.check not in elsewhere] if matter else []
    clauses = [pack.clauses[name] for rule in own for name in rule.clauses if pack.clauses[name].article]
    best = max(clauses, key=lambda clause: (clause.law in laws, clauses.count(clause)), default=None)
    return Reference(pack.laws[best.law].title, best.article) if best else None


def _quote_source(citation: Citation, articles: list[Provision], library: Library, day: date) -> Reference | None:
    """Where the quoted words really stand: in this law, or under the same number in another."""
    for article in articles:
        if is_quoted(citation.quotation, article):
            return Reference(citation.title, article.number)
    for title in dict.fromkeys(statute.title for statute in library.base.statutes.values()) if library.base else ():
        found = library.provision(f"{title}#{citation.article}", day)
        if found and is_quoted(citation.quotation, found[1]):
            return Reference(title, citation.article)
    return None


def _sentence(citation: Citation, text: str) -> tuple[str, str]:
    return around(text, citation.start, citation.end, "。;")


def _is_alone(citation: Citation, text: str) -> bool:
    """Whether the sentence cites just one article. Otherwise its words cannot be compared with any one of them."""
    before, after = _sentence(citation, text)
    return len(re.findall(r"[\d一二三四五六七八九十百]条", before + text[citation.start : citation.end] + after)) == 1
