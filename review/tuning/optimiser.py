"""Weights and standings under which the right sides lead."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from agents.orchestrator.weight_matrix import Matrix
from review.tuning.parameters import parameters_of

SHARPNESS = 10  # a lead of 0.2 is taken for odds of e² to 1
PRIOR_STRENGTH = 1  # the pull towards the analyst's numbers, which stay where the labels say little
MIN_VALUE = 0.1  # what never differed among the labelled cases may differ in the next, so it is not switched off


@dataclass(frozen=True)
class SourceScores:
    """One independent source behind a side."""

    standing: str  # the parameter that gives its authority
    dimensions: tuple[float, ...]  # the other dimensions, which fitting does not change


@dataclass(frozen=True)
class Side:
    sources: tuple[SourceScores, ...]
    right: bool  # whether its winning can lead to the labelled outcome


@dataclass(frozen=True)
class TrainingConflict:
    """A conflict with a right side and a wrong one."""

    weights: tuple[str, ...]  # the parameters of its matrix row
    sides: tuple[Side, ...]


def optimise(examples: Sequence[TrainingConflict], start: Matrix) -> dict[str, float]:
    """Penalised maximum likelihood, with the winner drawn by a softmax of the scores. Unused parameters stay."""
    sides = [(n, side) for n, example in enumerate(examples) for side in example.sides]
    sources = [(k, examples[n].weights, source) for k, (n, side) in enumerate(sides) for source in side.sources]
    if not sources:
        return {}
    rows = list(dict.fromkeys(row for _, row, _ in sources))
    names = [*(key for row in rows for key in row), *dict.fromkeys(source.standing for *_, source in sources)]
    numbers = parameters_of(start)
    prior = np.array(list(_shares({name: numbers[name] for name in names}, rows).values()))

    example_of, right = np.array([n for n, _ in sides]), np.array([side.right for _, side in sides])
    side_of = np.array([k for k, _, _ in sources])
    row_of = np.array([[names.index(key) for key in row] for _, row, _ in sources])
    standing_of = np.array([names.index(source.standing) for *_, source in sources])
    fixed = np.array([source.dimensions for *_, source in sources])

    def loss(theta: NDArray[np.float64]) -> float:
        weights = theta[row_of] + 1e-9
        scores = (weights * np.column_stack([theta[standing_of], fixed])).sum(1) / weights.sum(1)
        doubt = np.exp(np.bincount(side_of, np.log1p(-scores * (1 - 1e-9)), len(sides)))
        odds = np.exp(-SHARPNESS * doubt)
        chance = np.bincount(example_of, odds * right) / np.bincount(example_of, odds)
        return float(PRIOR_STRENGTH * np.square(theta - prior).sum() - np.log(chance).sum())

    # A weight of 0 hides its dimension's standings from the gradient, so start from the middle too.
    starts = prior, np.full_like(prior, 0.5)
    bounds = [(min(value, MIN_VALUE), 1) for value in prior]
    best = min((minimize(loss, theta, bounds=bounds) for theta in starts), key=lambda found: found.fun)
    fitted = _shares(dict(zip(names, best.x.tolist(), strict=True)), rows)
    return {name: round(value, 2) for name, value in fitted.items()}


def _shares(numbers: dict[str, float], rows: Sequence[tuple[str, ...]]) -> dict[str, float]:
    totals = {key: sum(numbers[each] for each in row) for row in rows for key in row}
    return {key: value / (totals.get(key) or 1) for key, value in numbers.items()}
