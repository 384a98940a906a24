"""Finds the provisions that bear on a question put in everyday words."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from policy_kb.law.citation_parser import find_citations
from policy_kb.library import Library
from policy_kb.pack_format.concepts import mentioned
from policy_kb.statutes.cross_references import node_of
from policy_kb.statutes.database import KnowledgeBase
from policy_kb.statutes.index import Index
from policy_kb.statutes.statute import Provision, Statute
from policy_kb.statutes.vectors import Vectors
from policy_kb.text import squeeze

# The weight of each part of a provision's score. The question's own words count 1.
CONCEPTS, RELATED, VECTORS = 1.0, 0.2, 0.5
CITED_SHARE = 0.25  # the share of a good match's score that goes to the article it cites, implements or interprets
SHARING_MATCHES = 30  # how many matches pass that share on
# A question is more often answered by the rule that binds everyone than by one that repeats it for a province.
_LEVEL_BOOST = {"law": 1.0, "interpretation": 0.92, "regulation": 0.92, "rule": 0.85}
_OTHER_BOOST, _ELSEWHERE, _NAMED = 0.8, 0.6, 1.3


@dataclass(frozen=True)
class Hit:
    statute: Statute
    provision: Provision
    score: float

    def to_json(self) -> dict[str, object]:
        statute, provision = self.statute, self.provision
        return {
            "law": statute.title,
            "article": provision.number if provision.kind == "article" else None,
            "id": f"{statute.id}#{provision.key}",
            "text": provision.text,
            "url": statute.url or None,
            "score": self.score,
        }


class Search:
    def __init__(self, library: Library, base: KnowledgeBase, vectors: Vectors | None = None) -> None:
        self.library, self.base, self.vectors, self.index = library, base, vectors, Index.of(base)
        self._statutes = list(base.statutes.values())
        numbers = {statute.id: n for n, statute in enumerate(self._statutes)}
        self._statute_of = np.array([numbers[statute] for statute, _ in self.index.entries], int)
        self._in_force: dict[date, dict[str, Statute]] = {}

    def find(self, question: str, day: date, most: int = 10) -> list[Hit]:
        """The best matches among the versions in force on the day."""
        current, cited = self._current(day), list(find_citations(squeeze(question), self.library.names))
        named = {self.library.names.holder(citation.title) for citation in cited}
        boost = np.array([self._boost(s, question, named) * (current.get(s.key) is s) for s in self._statutes])
        scores = self._matches(question) * boost[self._statute_of]
        passed: dict[int, float] = {}
        for row in _top_rows(scores, SHARING_MATCHES):
            statute, key = self.index.entries[row]
            for target in self._rows(self._targets.get(f"{self.base.statutes[statute].key}#{key}", []), current):
                passed[target] = max(passed.get(target, 0), CITED_SHARE * scores[row])
        scores[list(passed)] += list(passed.values())
        # An article that is asked for by its number comes first.
        scores[self._rows([node_of(c, self.library.names) for c in cited], current)] = scores.max(initial=0) + 1
        hits = []
        for row in _top_rows(scores, 2 * most):
            statute, key = self.index.entries[row]
            provision = self.base.provision(self.base.statutes[statute], key)
            if provision and not self.library.repeal(f"{self.base.statutes[statute].key}#{key}", day):
                hits.append(Hit(self.base.statutes[statute], provision, round(float(scores[row]), 4)))
            if len(hits) == most:
                break
        return hits

    def _matches(self, question: str) -> NDArray[Any]:
        concepts = self.library.pack.concepts
        meant = mentioned(question, concepts)
        related = [name for concept in meant for name in concepts[concept].related if name not in meant]
        scores = _scaled(self.index.scores(question))
        for names, share in ((meant, CONCEPTS), (related, RELATED)):
            scores += share * _scaled(self.index.scores(" ".join(concepts[name].terms for name in names)))
        if self.vectors:
            nearness = self.vectors.scores(question)
            scores += VECTORS * _scaled(np.maximum(nearness - np.median(nearness), 0))
        return scores

    def _boost(self, statute: Statute, question: str, named: set[str]) -> float:
        if statute.key in named or (statute.region and statute.region in question):
            return _NAMED
        if statute.region and not self.library.pack.about.region.startswith(statute.region):
            return _ELSEWHERE
        return _LEVEL_BOOST.get(statute.level or "", _OTHER_BOOST)

    def _current(self, day: date) -> dict[str, Statute]:
        if day not in self._in_force:
            wordings = (self.base.wording_on(statute.title, day) for statute in self._statutes)
            self._in_force[day] = {s.key: s for s in wordings if s and self.library.norm_of(s).in_force(day)}
        return self._in_force[day]

    def _rows(self, nodes: list[str], current: dict[str, Statute]) -> list[int]:
        places = ((current[law].id, key) for law, _, key in (node.partition("#") for node in nodes) if law in current)
        return [self._row_of[place] for place in places if place in self._row_of]

    @cached_property
    def _row_of(self) -> dict[tuple[str, str], int]:
        return {entry: row for row, entry in enumerate(self.index.entries)}

    @cached_property
    def _targets(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for _, link in self.base.links():
            found.setdefault(link.source, []).extend([link.target] if link.relation != "repeals" else [])
        return found


def _scaled(scores: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(scores / (scores.max(initial=0) or 1), float)


def _top_rows(scores: NDArray[Any], most: int) -> list[int]:
    rows = np.argpartition(-scores, most)[:most] if len(scores) > most else np.arange(len(scores))
    return sorted((int(row) for row in rows if scores[row] > 0), key=lambda row: (-scores[row], row))
