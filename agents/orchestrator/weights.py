"""The weight matrix, as analysts write it."""

import hashlib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from policy_kb.pack import Pack
from policy_kb.text import Model
from policy_kb.yaml_files import YamlFile, did_you_mean

DEFAULT = Path(str(files("weights"))) / "default.yaml"
Row = Literal["policy_vs_data", "data_vs_data", "ocr_vs_data"]
Share = Annotated[float, Field(ge=0, le=1)]


class Weights(Model):
    authority: Share
    match: Share
    freshness: Share
    integrity: Share

    @model_validator(mode="after")
    def _weighs_something(self) -> Self:
        if not sum(self.model_dump().values()):
            raise ValueError("the weights are all zero")
        return self

    def shares(self) -> dict[str, float]:
        """Scaled to add up to one, so that changing one weight needs no change in the others."""
        weights = self.model_dump()
        return {name: weight / sum(weights.values()) for name, weight in weights.items()}


class Rows(Model):
    policy_vs_data: Weights
    data_vs_data: Weights
    ocr_vs_data: Weights


class Standings(Model):
    award: Share
    agency: Share
    registry: Share
    employer: Share
    applicant: Share


class FreshnessDays(Model):
    registry: int = Field(gt=0)
    papers: int = Field(gt=0)


class Discounts(Model):
    undated: Share
    unsealed: Share
    snapshot: Share


class FactWeights(Model):
    """For one fact, in any conflict that is not about a misreading."""

    weights: Weights | None = None
    freshness_days: FreshnessDays | None = None
    standing: Standings | None = None
    margin: Share | None = None


class Matrix(Model):
    format: Literal[1]
    margin: Share
    threshold: Share
    standing: Standings
    freshness_days: FreshnessDays
    scores: Discounts
    matrix: Rows
    facts: dict[str, FactWeights] = Field(default_factory=dict)

    def scale(self, fact: str, row: Row) -> "Scale":
        own = self.facts.get(fact, FactWeights()) if row != "ocr_vs_data" else FactWeights()
        weights: Weights = own.weights or getattr(self.matrix, row)
        margin = self.margin if own.margin is None else own.margin
        days = own.freshness_days or self.freshness_days
        return Scale(row, weights.shares(), own.standing or self.standing, days, self.scores, self.threshold, margin)


@dataclass(frozen=True)
class Scale:
    """The part of the matrix that weighs one conflict."""

    row: Row
    weights: dict[str, float]
    standing: Standings
    freshness_days: FreshnessDays
    scores: Discounts
    threshold: float
    margin: float


@dataclass(frozen=True)
class WeightFile:
    name: str
    content: bytes
    matrix: Matrix

    @classmethod
    def of(cls, name: str, content: bytes) -> "WeightFile":
        return cls(name, content, YamlFile.of(Path(name), content).parse(Matrix))

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


def load_weights(path: Path | None, pack: Pack) -> WeightFile:
    file = YamlFile.read(path or DEFAULT)
    matrix = file.parse(Matrix)
    # The shipped file serves every pack, so only a user's own must keep to this one's facts.
    for fact in matrix.facts if path else ():
        sources = [matter.facts[fact] for matter in pack.matters.values() if fact in matter.facts]
        if not sources:
            known = [name for matter in pack.matters.values() for name in matter.facts]
            raise file.error(("facts", fact), "the pack has no such fact" + did_you_mean(fact, known))
        if all(source.prevails and source.prevails.indispensable for source in sources):
            raise file.error(("facts", fact), "the law fixes which source wins, so it cannot be weighed")
    return WeightFile(file.path.name, file.content, matrix)
