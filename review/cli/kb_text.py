"""What `kb show` and `kb graph` say about an article, a text or a concept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

from agents.protocol.wording import Wording
from policy_kb.errors import UsageError
from policy_kb.law.citation_parser import find_citations
from policy_kb.law.precedence import Norm, prevailing
from policy_kb.library import Library
from policy_kb.pack_format.concepts import mentioned
from policy_kb.search import Search
from policy_kb.statutes.cross_references import node_of
from policy_kb.text import has_han, squeeze
from policy_kb.yaml_file import did_you_mean

MAX_BOXES = 14  # on each side
_INVERSE = {
    "repeals": "repealed by", "overrides": "overridden by", "rivals": "rivals", "special_to": "general to",
    "interprets": "interpreted by", "implements": "implemented by", "cites": "cited by", "concerns": "concept",
    "related": "related", "mentioned in": "mentions",
}  # fmt: skip
_WHY = {
    "repealed": "the other is no longer in force",
    "not_yet_in_force": "the other is not yet in force",
    "elsewhere": "the other does not apply in this region",
    "overridden": "the pack records that it sets the other aside",
    "outranked": "it has the higher rank",
    "general": "it is the same issuer's special rule",
    "superseded": "it is the same issuer's later rule",
    "neither_applies": "neither applies here on that day",
    "rank_unknown": "the rank of one is not known",
    "unranked": "the law ranks neither kind of text above the other",
    "two_issuers": "they have equal rank and different issuers",
    "old_special": "a newer general rule meets an older special one",
    "same_age": "they have one issuer, and neither is known to be later or special",
}


@dataclass(frozen=True)
class Explainer:
    library: Library
    day: date

    def account(self, what: str) -> Iterator[str]:
        node, pack = self.node(what), self.library.pack
        yield self.name(node)
        if node in pack.concepts:
            yield f"In statutes: {pack.concepts[node].terms}"
        else:
            yield from self._particulars(node)
        for name in self._clauses(node):
            clause = pack.clauses[name]
            label = self._wording("label.gist")
            yield from ("", f"{name}{'' if clause.verified else ' (unverified)'} {label}: {clause.gist.zh}")
            yield from [f"  {clause.gist.en}"] if clause.gist.en != clause.gist.zh else []
            checks = [rule.check for matter in pack.matters.values() for rule in matter.checks if name in rule.clauses]
            yield from [f"  Checks: {', '.join(dict.fromkeys(checks))}"] if checks else []
            for rival in pack.graph.rivals(name, self.day):
                yield from (f"  {line}" for line in self.contest(name, rival))
        links = [*self._links(node, inwards=True), *self._links(node, inwards=False)]
        yield from [""] * bool(links)
        yield from (f"{relation:15} {self.name(other)}{self._state(other)}" for relation, other in links)

    def contest(self, one: str, other: str) -> Iterator[str]:
        first, second = self._norm(one), self._norm(other)
        resolution = prevailing(first, second, self.day, self.library.pack.about.region)
        names = {first.name: self.name(self.node(one)), second.name: self.name(self.node(other))}
        if resolution.winner:
            loser = second.name if resolution.winner == first.name else first.name
            yield f"{names[resolution.winner]} prevails over {names[loser]}: {_WHY[resolution.ground]}."
        else:
            yield f"A person must decide between {' and '.join(names.values())}: {_WHY[resolution.ground]}."

    def neighbourhood(self, what: str) -> dict[str, Any]:
        def box(relation: str, node: str) -> dict[str, str]:
            return {"relation": relation, "name": self.name(node), "state": self._state(node).strip()}

        def side(inwards: bool) -> list[dict[str, str]]:
            links = self._links(node, inwards)
            drawn = [box(relation, other) for relation, other in links[:MAX_BOXES]]
            more = [{"relation": "", "name": f"{len(links) - MAX_BOXES} more; see kb show", "state": ""}]
            return drawn + more * (len(links) > MAX_BOXES)

        node = self.node(what)
        return {"centre": box("", node), "left": side(True), "right": side(False), "day": str(self.day)}

    def node(self, what: str) -> str:
        library, pack, text = self.library, self.library.pack, squeeze(what)
        if clause := next((name for name in pack.clauses if name.lower() == text.lower()), None):
            return library.node(clause)
        if text in pack.concepts:
            return text
        law, _, key = re.sub("@[^#]*", "", text).partition("#")
        cited = [node_of(citation, library.names) for citation in find_citations(text, library.names) if citation.known]
        title, article = library.names.title(law), f"#{key.split('.')[0]}" if key else ""
        titled = [library.names.holder(title) + article] if title else []
        if not (found := titled or cited or mentioned(text, pack.concepts)):
            hint = did_you_mean(text, [*pack.clauses, *pack.concepts])
            raise UsageError(f"'{what}' is no article, text, clause or concept that is known{hint}")
        law, is_article, _ = found[0].partition("#")
        if is_article and library.wording(law, self.day) and not library.provision(found[0], self.day):
            raise UsageError(f"{self.name(found[0])} does not exist on {self.day}")
        return found[0]

    def name(self, node: str) -> str:
        law, _, key = node.partition("#")
        if node in self.library.pack.concepts:
            return node
        statute = self.library.wording(law, self.day)
        carried = statute.carries[:1] if statute and key[:1].isdigit() else ()
        title = carried[0] if carried else self.library.names.title(law) or law
        return self._wording.provision(title.removeprefix("中华人民共和国"), key)

    @cached_property
    def _wording(self) -> Wording:
        return Wording.load("zh" if has_han(self.library.pack.about.title.zh) else "en")

    def _particulars(self, node: str) -> Iterator[str]:
        statute, norm = self.library.wording(node.partition("#")[0], self.day), self._known_norm(node)
        if norm:
            period = f"{norm.since or 'an unknown day'}" + (f" to {norm.until}" if norm.until else "")
            yield " · ".join(filter(None, [norm.level, norm.issuer, norm.region, f"from {period}"])) + self._state(node)
        if statute:
            yield " ".join(filter(None, [statute.id, statute.number, statute.url]))
        if found := self.library.provision(node, self.day):
            yield from ("", *(f"#{key:8} {text}" for key, text in found[1].parts()))

    def _links(self, node: str, inwards: bool) -> list[tuple[str, str]]:
        """The most important relations first. The repeal of a whole text counts for each of its articles."""
        graph, law = self.library.graph, node.partition("#")[0]
        edges_of = graph.in_edges if inwards else graph.out_edges
        edges = edges_of([n for n in {node, law} if n in graph], keys=True, data=True)
        found = {
            (relation, source if inwards else target): data.get("extent")
            for source, target, relation, data in edges
            if node == (target if inwards else source) or (inwards and relation == "repeals")
        }
        if not inwards and node in self.library.pack.concepts and self.library.base:
            hits = Search(self.library, self.library.base).find(node, self.day)
            nodes = [f"{hit.statute.key}#{hit.provision.key}" for hit in hits]
            found |= {("mentioned in", other): None for other in nodes if ("concerns", other) not in found}
        ordered = sorted(found, key=lambda link: list(_INVERSE).index(link[0]))
        extents = {link: f" (part: {extent})" if extent else "" for link, extent in found.items()}
        return [((_INVERSE[r] if inwards else r) + extents[r, n], n) for r, n in ordered]

    def _clauses(self, node: str) -> list[str]:
        return [name for name in self.library.pack.clauses if self.library.node(name) == node]

    def _norm(self, what: str) -> Norm:
        graph = self.library.pack.graph
        if norm := graph.norm(what) if what in graph.clauses else self._known_norm(self.node(what)):
            return norm
        raise UsageError(f"'{what}' is no text or article whose rank and dates are known")

    def _known_norm(self, node: str) -> Norm | None:
        """The pack knows what a clause overrides; an imported text knows its dates best."""
        library, law = self.library, node.partition("#")[0]
        statute, records = library.wording(law, self.day), self._clauses(node)
        imported = library.norm_of(statute, node) if statute else None
        if records:
            norm = library.pack.graph.norm(records[0])
            dates = imported or norm
            return replace(norm, since=norm.since or dates.since, until=norm.until or dates.until)
        laws = (library.pack.laws[key] for key in library.laws(law))
        return imported or next((Norm(node, n.level, n.issuer, n.region, n.since, n.until) for n in laws), None)

    def _state(self, node: str) -> str:
        norm = self._known_norm(node)
        if self.library.repeal(node, self.day) or (norm and self.day > (norm.until or date.max)):
            return "  [no longer in force]"
        if norm and not norm.in_force(self.day):
            return "  [not yet in force]"
        return "  [another region]" if norm and not norm.reaches(self.library.pack.about.region) else ""
