"""Laws and their clauses, in a graph that knows rank, dates in force and what overrides what."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Literal, get_args

import networkx as nx
from pydantic import BeforeValidator, Field

from policy_kb.text import Model, Text

# Highest first. The order of the first four is that of 立法法 99, 100 and 102.
Level = Literal["law", "regulation", "local_regulation", "rule", "notice", "practice"]
LEVELS: tuple[Level, ...] = get_args(Level)
Ground = Literal["repealed", "outranked", "superseded"]


def _articles(written: object) -> frozenset[int]:
    """'10-16, 19'."""
    ranges = ([int(end) for end in part.split("-")] for part in str(written).split(","))
    return frozenset(number for ends in ranges for number in range(ends[0], ends[-1] + 1))


Articles = Annotated[frozenset[int], BeforeValidator(_articles)]


class Law(Model):
    title: str
    english: str
    aliases: tuple[str, ...] = ()
    number: str | None = None
    issuer: str
    level: Level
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
    overrides: tuple[str, ...] = ()
    implements: tuple[str, ...] = ()
    verified: bool = Field(True, description="false where the gist was not read in the official text")


class Displacement(Model):
    displaced: str
    by: str
    ground: Ground


class ClauseGraph:
    def __init__(self, laws: Mapping[str, Law], clauses: Mapping[str, Clause]) -> None:
        self.laws, self.clauses = laws, clauses
        self.graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        for name, clause in clauses.items():
            law = laws[clause.law]
            since, until = clause.since or law.since or date.min, clause.until or law.until or date.max
            self.graph.add_node(name, rank=LEVELS.index(law.level), since=since, until=until)
            for relation, others in (("overrides", clause.overrides), ("implements", clause.implements)):
                for other in others:
                    self.graph.add_edge(name, other, relation)

    def in_force(self, name: str, day: date) -> bool:
        node = self.graph.nodes[name]
        return bool(node["since"] <= day <= node["until"])

    def displacement(self, name: str, day: date) -> Displacement | None:
        """The highest, then latest, clause in force that overrides this one."""
        nodes = self.graph.nodes
        edges = self.graph.in_edges(name, keys=True)
        rivals = [rival for rival, _, relation in edges if relation == "overrides" and self.in_force(rival, day)]
        if not rivals:
            return None
        winner = max(rivals, key=lambda rival: (-nodes[rival]["rank"], nodes[rival]["since"]))
        ground: Ground = "outranked" if nodes[winner]["rank"] < nodes[name]["rank"] else "superseded"
        return Displacement(displaced=name, by=winner, ground=ground if self.in_force(name, day) else "repealed")

    def of_law(self, law: str, article: int | None) -> list[str]:
        """The records of one article, or of the whole law."""
        return [name for name, c in self.clauses.items() if c.law == law and article in (None, c.article)]
