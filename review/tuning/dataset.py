"""The record as tuning sees it: each submission's latest revision, and its outcome under any matrix."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from agents.orchestrator.weight_matrix import Matrix, WeightFile
from agents.protocol.messages import Outcome
from agents.protocol.review_json import Input
from agents.report_composer.masking import masked
from policy_kb.errors import UsageError
from policy_kb.yaml_file import did_you_mean
from review.store.case_history import Docket, dockets
from review.store.database import Store
from review.store.inputs import Inputs
from review.tuning.prefilter import Exposure
from review.tuning.what_if import Rehearsal, Run, rehearsal


@dataclass(frozen=True)
class Subject:
    store: Store
    docket: Docket

    @property
    def name(self) -> str:
        return self.docket.name

    @property
    def exposure(self) -> Exposure:
        return _exposure(self.store, self.docket.latest.review)

    @property
    def weights(self) -> WeightFile:
        """Those that it was reviewed with."""
        return stored(self.store, self.exposure.weights)

    @property
    def as_it_stands(self) -> Rehearsal:
        return rehearsal(self.store, self.docket.latest)

    @property
    def unaided(self) -> Rehearsal:
        """People's decisions are what a matrix is judged against, so it must not be told them."""
        if not self.exposure.aided:
            return self.as_it_stands
        return rehearsal(self.store, self.docket.latest, tuple(self.docket.revisions[:-1]))

    def rescored(self, matrix: Matrix) -> Run | None:
        """None where it cannot differ from the record."""
        return self.as_it_stands.under(matrix) if self.exposure.may_move(self.weights.matrix, matrix) else None

    def outcome_unaided(self, matrix: Matrix) -> Outcome:
        run = self.unaided.under(matrix) if self.exposure.aided else self.rescored(matrix)
        return run.outcome if run else self.docket.latest.outcome


class Names:
    """Submissions' names are printed with their ID numbers masked, and people copy them from there."""

    def __init__(self, names: Iterable[str]) -> None:
        self._alike: dict[str, list[str]] = defaultdict(list)
        for name in names:
            self._alike[masked(name)].append(name)

    def meant_by(self, written: str, where: str = "") -> str:
        if written in self._alike.get(masked(written), ()):
            return written
        match self._alike.get(written):
            case None:
                hint = did_you_mean(masked(written), list(self._alike))
                raise UsageError(f"{where}the store has no submission '{written}'{hint}")
            case [name]:
                return name
        raise UsageError(f"{where}'{written}' stands for several submissions; write it in full")


def subjects(store: Store) -> list[Subject]:
    return [Subject(store, docket) for docket in dockets(store)]


def newest(among: list[Subject]) -> Inputs:
    """Its pack and its matrix are taken for the office's."""
    if not among:
        raise UsageError("the store holds no review yet")
    subject = max(among, key=lambda subject: subject.docket.latest.at)
    return subject.docket.latest.read_inputs(subject.store)


@lru_cache(maxsize=64)
def stored(store: Store, weights: Input) -> WeightFile:
    return WeightFile.of(weights.name, store.get(weights.sha256))


@lru_cache(maxsize=50_000)
def _exposure(store: Store, review: str) -> Exposure:
    return Exposure.of(store.get(review))
