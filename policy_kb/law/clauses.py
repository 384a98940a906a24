"""Laws and their clauses, in a graph that knows rank, dates in force and what overrides what."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Annotated

import networkx as nx
from pydantic import AfterValidator, BeforeValidator, Field

from policy_kb.law.precedence import Ground, Level, Norm, NoWinner, Won, prevailing
from policy_kb.text import Model, Text


def place_name(written: str) -> str:
    """上海市 and 上海 are one place."""
    return re.sub(r"(?<=..)(省|市|(壮族|回族|维吾尔)?自治区)$", "", written.strip())


def _articles(written: object) -> frozenset[int]:
    """Parses article ranges, such as '10-16, 19'."""
    ranges = ([int(end) for end in part.split("-")] for part in str(written).split(","))
    return frozenset(number for ends in ranges for number in range(ends[0], ends[-1] + 1))


Articles = Annotated[frozenset[int], BeforeValidator(_articles)]


class Law(Model):
    title: str
    english: str = ""  # where the title is not English already
    aliases: tuple[str, ...] = ()
    number: str | None = None
    issuer: str
    level: Level
    region: Annotated[str, AfterValidator(place_name)] = ""  # none: it applies everywhere
    since: date | None = None
    until: date | None = None
    articles: int | None = None
    url: str | None = None
    concerns: dict[str, Articles] | None = None  # by matter; left out where nobody has sorted the articles


class Clause(Model):
    law: str
    article: int | None = None
    gist: Text
    since: date | None = None  # where it differs from its law's
    until: date | None = None
    overrides: tuple[str, ...] = ()  # whatever their rank, because a text says so
    rivals: tuple[str, ...] = ()  # they say something else on the same point, and the rules of precedence decide
    special_to: tuple[str, ...] = ()  # rivals of which this is the special case
    implements: tuple[str, ...] = ()
    interprets: tuple[str, ...] = ()
    verified: bool = Field(True, description="false where the gist was not read in the official text")

    def links(self) -> Iterator[tuple[str, str]]:
        for relation in ("overrides", "rivals", "special_to", "implements", "interprets"):
            yield from ((relation, other) for other in getattr(self, relation))


class Displacement(Model):
    displaced: str
    by: str
    ground: Ground


class ClauseGraph:
    def __init__(self, laws: Mapping[str, Law], clauses: Mapping[str, Clause], region: str = "") -> None:
        self.laws, self.clauses, self.region = laws, clauses, region
        self.graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        for name, clause in clauses.items():
            law = laws[clause.law]
            since, until = clause.since or law.since, clause.until or law.until
            norm = Norm(name, law.level, law.issuer, law.region, since, until, clause.overrides, clause.special_to)
            self.graph.add_node(name, norm=norm)
            for relation, other in clause.links():
                self.graph.add_edge(name, other, relation)

    def norm(self, name: str) -> Norm:
        norm: Norm = self.graph.nodes[name]["norm"]
        return norm

    def in_force(self, name: str, day: date) -> bool:
        return self.norm(name).in_force(day) and self.norm(name).reaches(self.region)

    def rivals(self, name: str, day: date) -> list[str]:
        """The clauses in force here that say something else on the same point."""
        edges = (*self.graph.in_edges(name, keys=True), *self.graph.out_edges(name, keys=True))
        others = (a if b == name else b for a, b, relation in edges if relation not in ("implements", "interprets"))
        return [other for other in dict.fromkeys(others) if self.in_force(other, day)]

    def displacement(self, name: str, day: date) -> Displacement | None:
        """The rival that prevails over this clause, and that no other such rival prevails over in turn."""
        results = (self._prevailing(name, rival, day) for rival in self.rivals(name, day))
        won = {result.winner: result.ground for result in results if result.winner and result.winner != name}
        for rival, ground in won.items():
            if all(self._prevailing(rival, other, day).winner != other for other in won.keys() - {rival}):
                return Displacement(displaced=name, by=rival, ground=ground)
        return None

    def deadlocked(self, name: str, day: date) -> list[str]:
        """Rivals against which the law names no winner."""
        return [rival for rival in self.rivals(name, day) if self._prevailing(name, rival, day).winner is None]

    def _prevailing(self, one: str, other: str, day: date) -> Won | NoWinner:
        return prevailing(self.norm(one), self.norm(other), day, self.region)

    def of_law(self, law: str, article: int | None) -> list[str]:
        """The records of one article, or of the whole law."""
        return [name for name, c in self.clauses.items() if c.law == law and article in (None, c.article)]
