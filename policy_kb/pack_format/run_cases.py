"""Runs the test cases that a pack gives beside its checks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from policy_kb.law.clauses import place_name
from policy_kb.matching.whole_statements import Leaning
from policy_kb.pack_format.document_schema import PaperField
from policy_kb.pack_format.gate_schema import Gate
from policy_kb.pack_format.model import Matter, Pack, YamlPath
from policy_kb.rules.interpreter import Locals, Trace
from policy_kb.rules.run_check import judge, outcomes, outlook
from policy_kb.rules.schema import Rule, RuleCase
from policy_kb.rules.scope import Scope
from policy_kb.rules.syntax import Sentence
from policy_kb.rules.unknown import Known, Record, Unknown, Value
from policy_kb.text import squeeze
from policy_kb.values.month import Month
from policy_kb.values.seal_text import SealText


@dataclass(frozen=True)
class Remark:
    file: Path
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.text}"


@dataclass(frozen=True)
class CaseResults:
    """What came of a pack's cases. A check that several matters share counts once."""

    checks: int
    cases: int
    mistakes: tuple[Remark, ...]
    untested: tuple[Remark, ...]  # checks with no passing case, or no failing one


@dataclass
class _TestScope(Scope):
    """Collects the errors in a sentence's expressions. A report would print "unknown", but a test case must fail."""

    errors: list[str] = field(default_factory=list)

    def say(self, sentence: Sentence, local: Locals | None = None, trace: Trace | None = None) -> str:
        for expression in sentence.expressions():
            if type(value := self.value(expression, local)) is Unknown:
                self.errors += [f"{{{expression.source}}}: {gap.detail}" for gap in value.gaps if gap.kind == "error"]
        return super().say(sentence, local, trace)


def try_cases(pack: Pack) -> CaseResults:
    def remark(matter: Matter, rule: Rule, within: YamlPath, text: str) -> Remark:
        file, place = pack.origins[matter.matter, rule.check]
        return Remark(file.path, file.line((*place, *within)), f"{rule.check}: {text}")

    rules = {
        id(rule.cases or rule): (matter, rule) for matter in pack.matters.values() for rule in matter.checks
    }.values()
    wrong = (
        remark(matter, rule, ("cases", rule.cases.index(case)), f"{case.name}: {mistake}")
        for matter, rule, case in cases(pack)
        for mistake in mistakes(pack, matter, rule, case)
    )
    untested = (remark(matter, rule, (), f"no {side} case") for matter, rule in rules for side in _untested_sides(rule))
    gates = {gate.gate: (matter, gate) for matter in pack.matters.values() for gate in matter.gates}.values()
    gate_errors = (remark for matter, gate in gates for remark in _gate_mistakes(pack, matter, gate))
    count = sum(len(rule.cases) for _, rule in rules) + sum(len(gate.cases) for _, gate in gates)
    return CaseResults(len(rules), count, tuple(dict.fromkeys([*wrong, *gate_errors])), tuple(untested))


def _gate_mistakes(pack: Pack, matter: Matter, gate: Gate) -> Iterator[Remark]:
    file, place = pack.origins[matter.matter, f"gates.{gate.gate}"]
    for n, case in enumerate(gate.cases):
        scope = scope_of(pack, matter, case)
        truth, _, _ = next(outcomes(gate, scope))
        status = "unknown" if type(truth) is Unknown else "pass" if truth else "fail"
        errors = [gap.detail for gap in truth.gaps if gap.kind == "error"] if status == "unknown" else []
        for mistake in errors or [f"{status}, expected {case.expect}"] * (status != case.expect):
            yield Remark(file.path, file.line((*place, "cases", n)), f"{gate.gate}: {case.name}: {mistake}")


def cases(pack: Pack) -> Iterator[tuple[Matter, Rule, RuleCase]]:
    for matter in pack.matters.values():
        for rule in matter.checks:
            for case in rule.cases:
                yield matter, rule, case


def mistakes(pack: Pack, matter: Matter, rule: Rule, case: RuleCase) -> list[str]:
    """How the check's answer differs from the case's."""
    scope = scope_of(pack, matter, case)
    verdict = judge(rule, scope)
    found = [gap.detail for gap in verdict.gaps if gap.kind == "error"]
    if verdict.status == "fail":
        scope.say(rule.remedy)
    if case.outlook is not None and (said := outlook(rule, scope) if verdict.status == "fail" else "") != case.outlook:
        found.append(f"the outlook is '{said}', expected '{case.outlook}'")
    for name in scope.behind(verdict.trace) if not found else ():
        if name in matter.define and (working := matter.define[name].working):
            scope.say(working)
    found += dict.fromkeys(scope.errors)
    if verdict.status != case.expect:
        lacking = ", ".join(dict.fromkeys(gap.subject for gap in verdict.gaps if gap.subject and gap.kind != "error"))
        found.append(f"{verdict.status}, expected {case.expect}" + (f" (not known: {lacking})" if lacking else ""))
    for name, written in case.values.items():
        value, expected = scope.resolve(name)[0], _typed(name, written, pack)
        if value != expected and not type(value) is type(expected) is Unknown:
            found.append(f"{name} is {scope.show(value)}, expected {written}")
    return found


def scope_of(pack: Pack, matter: Matter, case: RuleCase) -> _TestScope:
    """Whatever a case does not give is unknown."""
    vocabulary = replace(pack.vocabulary(matter), region=place_name(case.region or pack.about.region))
    given = {name: Known(_typed(name, value, pack)) for name, value in case.given.items()}
    return _TestScope(vocabulary, given, "en")


def _untested_sides(rule: Rule) -> Iterator[str]:
    expected = {case.expect for case in rule.cases}
    # A check that only ever raises something is clear when it does not apply.
    only_raises = all(condition.that.source == "false" for condition in rule.require)
    if "pass" not in expected and not (only_raises and "not_applicable" in expected):
        yield "passing"
    if "fail" not in expected:
        yield "failing"


def _typed(name: str, written: object, pack: Pack) -> Value:
    match written:
        case "unknown":
            return Unknown.because("not_found", name)
        case str() if re.fullmatch(r"[1-9]\d{3}-(0[1-9]|1[0-2])", written):
            return Month(int(written[:4]), int(written[5:]))
        case str() if name in pack.fields and not pack.fields[name].meanings:
            # '1,800.00' and 2025/2/3 are text to YAML, and an amount and a date to whoever wrote them.
            read = _read(name, squeeze(written), pack.fields[name])
            return written if isinstance(read, str | Unknown) else read
        case list() if name == "lettering":
            return SealText.of(*map(str, written))
        case list():
            return [_typed(name, item, pack) for item in written]
        case {"written": text} if name in pack.fields:
            return _read(name, squeeze(str(text)), pack.fields[name])
        case dict():
            fields = {str(key): _typed(str(key), value, pack) for key, value in written.items()}
            defaults = {**dict.fromkeys(pack.signs), "passes_gates": True}
            return Record.of(**{"states": frozenset(fields), **defaults, **fields})
    return written


def _read(name: str, text: str, spec: PaperField) -> Value:
    """The value as it would be read from a paper."""
    value: Value
    if spec.meanings:
        value = None if isinstance(meant := spec.meant(text), Leaning) else meant
    else:
        value = next((found.value for found in spec.value_type.find(text)), None)
    return Unknown.because("unclear", name, text) if value is None else value
