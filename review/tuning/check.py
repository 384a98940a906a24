"""Everything that is wrong with a weight file, and what is allowed but seldom meant."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from agents.orchestrator.weight_matrix import FIXED_BY_LAW, Matrix, closest, mismatches, unknown_key
from agents.protocol.wording import Wording
from policy_kb.errors import UsageError
from policy_kb.pack_format.load import defaults
from policy_kb.pack_format.model import Pack
from policy_kb.text import Language
from policy_kb.yaml_file import Place, YamlFile
from policy_kb.yaml_hints import shape_hint
from review.i18n import with_shipped_wording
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


def check(
    path: Path, pack: Pack, content: bytes | None = None, language: Language = "en"
) -> tuple[list[str], list[str]]:
    """Errors and warnings, each with its line. There is no error exactly when a run would take the file."""
    t = _words(language)
    try:
        file = YamlFile.read(path) if content is None else YamlFile.of(path, content)
    except UsageError as error:
        return [t("mistake.syntax", detail=error)], []
    errors = list(mismatches(file.data, pack, language))
    warnings: list[Mistake] = []
    try:
        warnings += _warnings(Matrix.model_validate(file.data), pack, t)
    except ValidationError as invalid:
        errors += _mistakes(invalid.errors(), t)

    def lines(mistakes: list[Mistake]) -> list[str]:
        return [str(file.error(*mistake)) for mistake in sorted(mistakes, key=lambda mistake: file.line(mistake[0]))]

    return lines(errors), [] if errors else lines(warnings)


@cache
def _words(language: Language) -> Wording:
    return with_shipped_wording([Path(__file__).with_name("wording.yaml")], language)


def _mistakes(errors: list[ErrorDetails], t: Wording) -> Iterator[Mistake]:
    extra = (error["loc"] for error in errors if error["type"] == "extra_forbidden")
    meant = {place: closest(str(place[-1]), _allowed_keys(place)) for place in extra}
    misspelt = {(*place[:-1], key) for place, key in meant.items()}
    for error in errors:
        place, hint = shape_hint(error)
        if error["type"] == "missing":
            if place not in misspelt:
                yield place, t("mistake.missing")
        elif hint == "unknown key" and place[-1] in _LEGAL_KEYS:
            yield place, t("mistake.legal", fixed=FIXED_BY_LAW[t.language])
        elif hint == "unknown key":
            yield place, unknown_key(meant[place], _allowed_keys(place), t.language)
        elif error["type"] in ("less_than_equal", "greater_than_equal"):
            yield place, t("mistake.range", written=error["input"]) + _as_percent(error["input"], t)
        elif error["type"] in ("float_parsing", "float_type"):
            yield place, t("mistake.number") + _as_percent(error["input"], t)
        else:
            yield place, t("mistake.shape", detail=hint)


def _allowed_keys(place: Place) -> list[str]:
    """The keys that the schema allows beside this one."""
    part = whole = schema()
    for step in place[:-1]:
        part = part["properties"][step] if "properties" in part else part["additionalProperties"]
        part = part.get("anyOf", [part])[0]
        part = whole["$defs"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part
    return list(part["properties"])


def _as_percent(written: object, t: Wording) -> str:
    number = str(written).removesuffix("%")
    is_percent = number.isdecimal() and int(number) <= 100
    return t("mistake.percent", number=number, share=f"{int(number) / 100:g}") if is_percent else ""


def _warnings(matrix: Matrix, pack: Pack, t: Wording) -> Iterator[Mistake]:
    numbers = parameters_of(matrix)
    for name, value in numbers.items():
        if name.endswith("margin") and value in (0, 1):
            yield name.split("."), t("doubt.no_lead" if value else "doubt.any_lead")
    if matrix.threshold in (0, 1):
        yield ["threshold"], t("doubt.no_scan" if matrix.threshold else "doubt.any_scan")
    ranks = {name: standing.rank for name, standing in pack.standings.items()}
    own = [(("facts", fact), weights.standing or {}) for fact, weights in matrix.facts.items()]
    for above, given in [((), matrix.standing), *own]:
        for higher, lower in permutations([name for name in ranks if name in given], 2):
            if ranks[lower] == ranks[higher] + 1 and given[lower] > given[higher]:
                yield [*above, "standing", lower], t("doubt.above", higher=higher)
    for fact in matrix.facts:
        rules = (source.prevails for matter in pack.matters.values() if (source := matter.facts.get(fact)))
        if fixed := next((rule for rule in rules if rule and rule.indispensable), None):
            yield ["facts", fact], t("doubt.by_law", paper=fixed.paper)
