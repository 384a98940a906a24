"""Runs the cases that stand beside a pack's checks."""

import re
from collections.abc import Iterator

from policy_kb.pack import Matter, Pack
from policy_kb.rules.definitions import Case, Rule
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Known, Record, Unknown, Value
from policy_kb.rules.verdict import judge
from policy_kb.values.lettering import Lettering
from policy_kb.values.month import Month


def cases(pack: Pack) -> Iterator[tuple[Matter, Rule, Case]]:
    for matter in pack.matters.values():
        for rule in matter.checks:
            for case in rule.cases:
                yield matter, rule, case


def mistakes(pack: Pack, matter: Matter, rule: Rule, case: Case) -> list[str]:
    """How the check's answer differs from the case's. Whatever a case does not give is unknown."""
    scope = Scope(pack.vocabulary(matter), {name: Known(_typed(value)) for name, value in case.given.items()})
    verdict = judge(rule, scope)
    found = [gap.detail for gap in verdict.gaps if gap.kind == "error"]
    if verdict.status != case.expect:
        found.append(f"{verdict.status}, expected {case.expect}")
    for name, written in case.values.items():
        if (value := scope.resolve(name)[0]) != _typed(written):
            found.append(f"{name} is {scope.show(value)}, expected {written}")
    return found


def _typed(written: object) -> Value:
    match written:
        case "unknown":
            return Unknown.because("not_found", "")
        case str() if re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", written):
            return Month(int(written[:4]), int(written[5:]))
        case list():
            return [_typed(item) for item in written]
        case {"lettering": list() as looks, **rest}:
            return Record.of(lettering=Lettering.of(*looks), **{str(key): _typed(v) for key, v in rest.items()})
        case dict():
            return Record.of(**{name: _typed(value) for name, value in written.items()})
    return written
