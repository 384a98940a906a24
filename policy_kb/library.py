"""All the law that an office has: its pack's clause records, and the official texts if it has imported them."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import networkx as nx

from policy_kb.law.law_names import LawNames, title_key
from policy_kb.law.precedence import Norm
from policy_kb.pack_format.model import Pack
from policy_kb.statutes.cross_references import Link
from policy_kb.statutes.database import KnowledgeBase, names_of
from policy_kb.statutes.statute import Provision, Statute


@dataclass(frozen=True)
class Library:
    pack: Pack
    base: KnowledgeBase | None = None

    @cached_property
    def names(self) -> LawNames:
        names = names_of(self.base.statutes.values() if self.base else (), LawNames())
        for law in self.pack.laws.values():
            if law.level != "practice":
                names.add(law.title, [*law.aliases, law.number or ""], local=bool(law.region))
        for repeals in self.base.repeals.values() if self.base else ():
            names.add(repeals[0][1].title, [], local=True)
        return names

    def laws(self, title: str) -> list[str]:
        """The pack's records of a text, this title's own first."""
        held = [key for key, law in self.pack.laws.items() if self.names.holder(law.title) == self.names.holder(title)]
        return sorted(held, key=lambda key: title_key(self.pack.laws[key].title) != title_key(title))

    def wording(self, title: str, day: date) -> Statute | None:
        return self.base.wording_on(title, day) if self.base else None

    def provision(self, node: str, day: date) -> tuple[Statute, Provision] | None:
        law, _, key = node.partition("#")
        statute = self.wording(law, day)
        found = self.base.provision(statute, key) if self.base and statute and key else None
        return (statute, found) if statute and found else None

    def node(self, clause: str) -> str:
        record = self.pack.clauses[clause]
        law = self.names.holder(self.pack.laws[record.law].title)
        return f"{law}#{record.article}" if record.article else law

    def repeals(self, node: str, day: date) -> list[tuple[Statute, Link]]:
        """The repeals, full or partial, of a node or of its whole text that have taken effect by the day."""
        found = self.base.repeals if self.base else {}
        known = (each for target in dict.fromkeys([node, node.partition("#")[0]]) for each in found.get(target, ()))
        return [(statute, link) for statute, link in known if (statute.since or date.min) <= day]

    def repeal(self, node: str, day: date) -> Statute | None:
        """The statute that has repealed the node in full."""
        return next((statute for statute, link in self.repeals(node, day) if not link.extent), None)

    def interpretations(self, node: str, day: date) -> list[tuple[Statute, Provision]]:
        """The provisions that interpret a node and are in force on the day."""
        edges = self.graph.in_edges(node, keys=True) if node in self.graph else ()
        found = (self.provision(source, day) for source, _, relation in edges if relation == "interprets")
        return [(s, p) for s, p in filter(None, found) if self.norm_of(s, f"{s.key}#{p.key}").in_force(day)]

    def norm_of(self, statute: Statute, name: str = "") -> Norm:
        assert self.base
        since = min(filter(None, (wording.since for wording in self.base.wordings(statute.title))), default=None)
        ends = [by.since for by, link in self.repeals(name or statute.key, date.max) if by.since and not link.extent]
        until = min([*(date.fromordinal(end.toordinal() - 1) for end in ends), statute.expires or date.max])
        last_day = None if until == date.max else until
        return Norm(name or statute.key, statute.level, statute.issuer, statute.region, since, last_day)

    @cached_property
    def graph(self) -> "nx.MultiDiGraph[str]":
        """Articles, whole texts and concepts. A pack's clause is the node of its article."""
        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        for _, link in self.base.links() if self.base else ():
            graph.add_edge(link.source, link.target, link.relation, extent=link.extent)
        for name, clause in self.pack.clauses.items():
            graph.add_node(self.node(name))
            for relation, other in clause.links():
                graph.add_edge(self.node(name), self.node(other), relation)
        for name, concept in self.pack.concepts.items():
            graph.add_node(name)
            for related in concept.related:
                graph.add_edge(name, related, "related")
            for record in concept.clauses:
                graph.add_edge(name, self.node(record), "concerns")
        return graph
