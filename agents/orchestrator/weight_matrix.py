"""The weight matrix, as analysts write it."""

import difflib
import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from policy_kb.pack_format.model import Pack
from policy_kb.text import Language, Model, Text
from policy_kb.yaml_file import Place, YamlFile

DEFAULT = Path(str(files("weights"))) / "default.yaml"
MatrixRow = Literal["policy_vs_data", "data_vs_data", "ocr_vs_data"]
FIXED_BY_LAW = Text(
    zh="以哪个来源为准由法律规定，不能设权重", en="the law fixes which source wins, so it cannot be weighed"
)
_COMPUTED = Text(zh="其计算方法由法律规定，不能设权重", en="the law fixes how it is computed, so it cannot be weighed")
_NO_FACT = Text(zh="政策包中没有这项事实", en="the pack has no such fact")
_NO_STANDING = Text(
    zh="缺少政策包中“{}”这类来源的数值", en="give a number for the pack's standing '{}' in a weight file"
)
_UNKNOWN_KEY = Text(zh="没有这个键", en="unknown key")
_MEANT = Text(zh="（是否想写“{}”？）", en=" (did you mean '{}'?)")
_ALLOWED = Text(zh="；此处可写 {}", en="; here go {}")


def _no_boolean(value: object) -> object:
    """YAML reads `on` and `no` as booleans, which would pass for 1 and 0."""
    if isinstance(value, bool):
        raise ValueError("expected a number in plain figures")
    return value


Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_no_boolean)]
Standings = Annotated[dict[str, Share], Field(min_length=1, description="The `authority` of each kind of source.")]
Days = Annotated[int, Field(gt=0), BeforeValidator(_no_boolean)]


class Weights(Model):
    """Scaled to add up to 1. They cannot all be 0."""

    authority: Share = Field(description="The weight of the source's standing.")
    match: Share = Field(description="The weight of how surely it was read.")
    freshness: Share = Field(description="The weight of its age.")
    integrity: Share = Field(description="The weight of its seal, its check digit, or its being a live row.")

    @model_validator(mode="after")
    def _weighs_something(self) -> Self:
        if not sum(self.model_dump().values()):
            raise ValueError("the weights are all zero")
        return self

    def shares(self) -> dict[str, float]:
        """Scaled to add up to one, so that changing one weight needs no change in the others."""
        weights = self.model_dump()
        total = sum(weights.values())
        return {name: weight / total for name, weight in weights.items()}


class MatrixRows(Model):
    """The weights for each kind of conflict."""

    policy_vs_data: Weights = Field(description="A paper that the policy accepts as proof, against the registry.")
    data_vs_data: Weights = Field(description="Two papers, two registries, or the applicant against either.")
    ocr_vs_data: Weights = Field(description="A scan that shows signs of a misreading, against the rest.")


class FreshnessDays(Model):
    """`freshness` is 1 within these days, and days ÷ age after."""

    registry: Days
    papers: Days


class Discounts(Model):
    undated: Share = Field(description="The `freshness` of a source with no usable date.")
    unsealed: Share = Field(description="The `integrity` of a paper with no seal.")
    snapshot: Share = Field(description="The `integrity` of a row from a snapshot.")


class FactWeights(Model):
    """For one fact, in any conflict that is not about a misreading."""

    weights: Weights | None = None
    freshness_days: FreshnessDays | None = None
    standing: Standings | None = None
    margin: Share | None = None


class Matrix(Model):
    """How rival sources are weighed where the law names no winner."""

    format: Literal[1]
    margin: Share = Field(description="A smaller lead decides nothing, and a person is asked if the findings differ.")
    threshold: Share = Field(
        description="A reading less sure than this scores 0 for `match`, and is not believed alone."
    )
    standing: Standings
    freshness_days: FreshnessDays
    scores: Discounts
    matrix: MatrixRows
    facts: dict[str, FactWeights] = Field(default_factory=dict, description="Other numbers for single facts, by name.")

    def own(self, fact: str, row: MatrixRow) -> FactWeights:
        return self.facts[fact] if fact in self.facts and row != "ocr_vs_data" else FactWeights()

    def scale(self, fact: str, row: MatrixRow) -> "Scale":
        own = self.own(fact, row)
        weights: Weights = own.weights or getattr(self.matrix, row)
        margin = self.margin if own.margin is None else own.margin
        days = own.freshness_days or self.freshness_days
        return Scale(row, weights.shares(), own.standing or self.standing, days, self.scores, self.threshold, margin)


@dataclass(frozen=True)
class Scale:
    """The part of the matrix that weighs one conflict."""

    row: MatrixRow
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
    for place, problem in mismatches(file.data, pack):
        raise file.error(place, problem)
    return WeightFile(file.path.name, file.content, matrix)


def mismatches(written: object, pack: Pack, language: Language = "en") -> Iterator[tuple[Place, str]]:
    """Where a weight file, as YAML gives it, does not fit the pack's facts and standings."""
    facts = _section(written, "facts")
    yield from ((("facts", fact), problem) for fact, problem in _unweighable(list(map(str, facts)), pack, language))
    for above, part in [((), written), *((("facts", fact), own) for fact, own in facts.items())]:
        given = _section(part, "standing")
        missing = [name for name in pack.standings if name not in given]
        for name in (unknown := [name for name in given if name not in pack.standings]):
            yield (*above, "standing", name), unknown_key(closest(str(name), missing), pack.standings, language)
        if given and missing and not unknown:
            yield (*above, "standing"), _NO_STANDING[language].format(missing[0])


def closest(written: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(written.lower(), list(known), n=1)), None)


def unknown_key(meant: str | None, allowed: Iterable[str], language: Language) -> str:
    hint = _MEANT[language].format(meant) if meant else _ALLOWED[language].format(", ".join(allowed))
    return _UNKNOWN_KEY[language] + hint


def _section(written: object, key: str) -> dict[Any, object]:
    return part if isinstance(written, dict) and isinstance(part := written.get(key), dict) else {}


def _unweighable(facts: list[str], pack: Pack, language: Language) -> Iterator[tuple[str, str]]:
    """The facts that the matrix cannot affect, each with the reason."""
    matters = pack.matters.values()
    for fact in facts:
        if fact in _shipped_facts():  # the shipped file serves every pack, and analysts start from a copy of it
            continue
        sources = [matter.facts[fact] for matter in matters if fact in matter.facts]
        if not sources and any(fact in matter.define for matter in matters):
            yield fact, _COMPUTED[language]
        elif not sources:
            meant = closest(fact, (name for matter in matters for name in matter.facts))
            yield fact, _NO_FACT[language] + (_MEANT[language].format(meant) if meant else "")
        elif all(source.prevails and source.prevails.indispensable for source in sources):
            yield fact, FIXED_BY_LAW[language]


@cache
def _shipped_facts() -> frozenset[str]:
    return frozenset(YamlFile.read(DEFAULT).parse(Matrix).facts)
