"""Everything that is wrong with a weight file, and what is allowed but seldom meant."""

import difflib
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from agents.orchestrator.weight_matrix import FIXED_BY_LAW, Matrix, mismatches
from policy_kb.errors import UsageError
from policy_kb.pack_format.load import defaults
from policy_kb.pack_format.model import Pack
from policy_kb.yaml_file import Place, YamlFile
from policy_kb.yaml_hints import shape_hint
from review.tuning.parameters import parameters_of

# What people call the things that precedence settles.
_LEGAL_KEYS = {"policy", "policy_vs_policy", "law", "level", "rank", "repeal", "precedence", "prevails", "hierarchy"}
Mistake = tuple[Place, str]


def schema() -> dict[str, Any]:
    """As it is published in `weights/schema.json`."""
    about = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "policy-review weight matrix"}
    whole, usual = Matrix.model_json_schema(), list(defaults().standings)
    numbers = whole["properties"]["standing"]  # a pack may add to these
    numbers |= {"required": usual, "properties": dict.fromkeys(usual, numbers["additionalProperties"])}
    return about | whole | about


def check(path: Path, pack: Pack, content: bytes | None = None) -> tuple[list[str], list[str]]:
    """Errors and warnings, each with its line. There is no error exactly when a run would take the file."""
    try:
        file = YamlFile.read(path) if content is None else YamlFile.of(path, content)
    except UsageError as error:
        return [str(error)], []
    errors = list(mismatches(file.data, pack))
    warnings: list[Mistake] = []
    try:
        warnings += _warnings(Matrix.model_validate(file.data), pack)
    except ValidationError as invalid:
        errors += _mistakes(invalid.errors())

    def lines(mistakes: list[Mistake]) -> list[str]:
        return [str(file.error(*mistake)) for mistake in sorted(mistakes, key=lambda mistake: file.line(mistake[0]))]

    return lines(errors), [] if errors else lines(warnings)


def _mistakes(errors: list[ErrorDetails]) -> Iterator[Mistake]:
    meant = {error["loc"]: _closest_key(error["loc"]) for error in errors if error["type"] == "extra_forbidden"}
    misspelt = {(*place[:-1], key) for place, key in meant.items()}
    for error in errors:
        place, problem = shape_hint(error)
        if error["type"] == "missing" and place in misspelt:
            continue
        if problem == "unknown key" and place[-1] in _LEGAL_KEYS:
            problem = f"{FIXED_BY_LAW}; rank, repeal and precedence are in the pack"
        elif problem == "unknown key":
            hint = meant[place] and f" (did you mean '{meant[place]}'?)"
            problem += hint or f"; here go {', '.join(_allowed_keys(place))}"
        elif error["type"] in ("less_than_equal", "greater_than_equal"):
            problem = f"{error['input']} is not between 0 and 1{_as_percent(error['input'])}"
        elif error["type"] in ("float_parsing", "float_type"):
            problem = f"expected a number from 0 to 1, such as 0.4{_as_percent(error['input'])}"
        yield place, problem


def _closest_key(place: Place) -> str | None:
    return next(iter(difflib.get_close_matches(str(place[-1]).lower(), _allowed_keys(place), n=1)), None)


def _allowed_keys(place: Place) -> list[str]:
    """The keys that the schema allows beside this one."""
    part = whole = schema()
    for step in place[:-1]:
        part = part["properties"][step] if "properties" in part else part["additionalProperties"]
        part = part.get("anyOf", [part])[0]
        part = whole["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part
    return list(part["properties"])


def _as_percent(written: object) -> str:
    number = str(written).removesuffix("%")
    return f"; for {number}% write {int(number) / 100:g}" if number.isdecimal() and int(number) <= 100 else ""


def _warnings(matrix: Matrix, pack: Pack) -> Iterator[Mistake]:
    numbers = parameters_of(matrix)
    for name, value in numbers.items():
        if name.endswith("margin") and value in (0, 1):
            yield name.split("."), "no lead can decide" if value else "the slightest lead decides, with nobody asked"
    if matrix.threshold in (0, 1):
        yield ["threshold"], "no scan is believed on its own" if matrix.threshold else "every reading is believed"
    ranks = {name: standing.rank for name, standing in pack.standings.items()}
    own = [(("facts", fact), weights.standing or {}) for fact, weights in matrix.facts.items()]
    for above, given in [((), matrix.standing), *own]:
        for higher, lower in permutations([name for name in ranks if name in given], 2):
            if ranks[lower] == ranks[higher] + 1 and given[lower] > given[higher]:
                yield [*above, "standing", lower], f"it stands above '{higher}'"
    for fact in matrix.facts:
        rules = (source.prevails for matter in pack.matters.values() if (source := matter.facts.get(fact)))
        if fixed := next((rule for rule in rules if rule and rule.indispensable), None):
            yield ["facts", fact], f"in some matters '{fixed.paper}' settles it by law, whatever the weights"
