"""Reads, changes and writes back the numbers of a matrix by dotted name, such as `standing.agency`."""

import io
import json
from collections.abc import Iterator, Mapping
from typing import Any

from agents.orchestrator.weight_matrix import Matrix, MatrixRow, Weights
from agents.protocol.review_json import JsonRecord

DIMENSIONS = tuple(Weights.model_fields)


class ParameterChange(JsonRecord):
    """A value is None where the parameter is a fact's own, and one of the two matrices lacks it."""

    knob: str
    before: float | None
    after: float | None


def parameters_of(matrix: Matrix) -> dict[str, float]:
    def leaves(tree: Mapping[str, Any], above: str) -> Iterator[tuple[str, float]]:
        for key, value in tree.items():
            yield from leaves(value, f"{above}{key}.") if isinstance(value, dict) else [(above + key, value)]

    return dict(leaves(matrix.model_dump(exclude={"format"}, exclude_none=True), ""))


def changed_parameters(old: Matrix, new: Matrix) -> list[ParameterChange]:
    before, after = parameters_of(old), parameters_of(new)
    changed = (name for name in after | before if before.get(name) != after.get(name))
    return [ParameterChange(knob=name, before=before.get(name), after=after.get(name)) for name in changed]


def weight_parameters(matrix: Matrix, fact: str, row: MatrixRow) -> list[str]:
    above = f"facts.{fact}.weights" if matrix.own(fact, row).weights else f"matrix.{row}"
    return [f"{above}.{name}" for name in DIMENSIONS]


def standing_parameter(matrix: Matrix, fact: str, row: MatrixRow, standing: str) -> str:
    return f"facts.{fact}.standing.{standing}" if matrix.own(fact, row).standing else f"standing.{standing}"


def margin_parameter(matrix: Matrix, fact: str, row: MatrixRow) -> str:
    return "margin" if matrix.own(fact, row).margin is None else f"facts.{fact}.margin"


def with_parameters(matrix: Matrix, values: Mapping[str, float]) -> Matrix:
    return Matrix.model_validate(_set(matrix.model_dump(), values))


def rewritten(content: bytes, values: Mapping[str, float]) -> bytes:
    """The YAML file with the new values, and its comments and layout unchanged."""
    from ruamel.yaml import YAML

    # The loader that checked the file takes a tab for a space, and this one does not.
    text = content.decode(json.detect_encoding(content)).expandtabs(4)  # YAML allows the same encodings
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 1000, True
    yaml.dump(_set(yaml.load(text), values), written := io.BytesIO())
    return written.getvalue()


def _set(tree: Any, values: Mapping[str, float]) -> Any:
    for parameter, value in values.items():
        *above, key = parameter.split(".")
        branch = tree
        for step in above:
            if getattr(getattr(branch[step], "anchor", None), "value", None):
                branch[step] = _unshared(branch[step])
            branch = branch[step]
        branch[key] = value
    return tree


def _unshared(anchored: Any) -> Any:
    """Copies a row that shares a YAML anchor, so that the other rows do not change with it."""
    own = type(anchored)(anchored.items())
    own.fa.set_flow_style()
    return own
