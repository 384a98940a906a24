"""Runs the test cases that a pack gives beside its checks."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from policy_kb.law.clauses import place_name
from policy_kb.matching.whole_statements import Leaning
from policy_kb.pack_format.document_schema import PaperField
from policy_kb.pack_format.expiry import CALENDAR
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
    outdated: tuple[Remark, ...]  # a base's cases that fail only because an overlay changes a figure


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
    rules = {
        id(rule.cases or rule): (matter, rule) for matter in pack.matters.values() for rule in matter.checks
    }.values()
    # Matters share a gate as one object, unless an overlay changes it for one of them.
    gates = {id(gate): (matter, gate) for matter in pack.matters.values() for gate in matter.gates}.values()
    wrong, outdated = [], []
    tested: list[tuple[Matter, Rule | Gate]] = [(m, rule) for m in pack.matters.values() for rule in m.checks]
    for matter, rule in (*tested, *gates):
        for n, case in enumerate(rule.cases):
            if case.switched_off or not (found := _failures(pack, matter, rule, case)):
                continue
            label = f"{_name(rule)}: {case.name}"
            if figures := _changed_figures(pack, matter, rule, case):
                text = f"{label}: {'; '.join(found)}, only because this overlay changes {', '.join(figures)}"
                outdated.append(Remark(*_figure_line(pack, figures[0]), f"{text}. {_restating(matter, rule, case)}"))
            else:
                wrong += [_remark(pack, matter, rule, ("cases", n), f"{label}: {mistake}") for mistake in found]
    untested = (
        _remark(pack, matter, rule, (), f"{rule.check}: no {side} case")
        for matter, rule in rules
        for side in _untested_sides(rule)
    )
    counted = (*(rule.cases for _, rule in rules), *{gate.gate: gate.cases for _, gate in gates}.values())
    count = sum(not case.switched_off for listed in counted for case in listed)
    return CaseResults(len(rules), count, tuple(dict.fromkeys(wrong)), tuple(untested), tuple(dict.fromkeys(outdated)))


def _name(rule: Rule | Gate) -> str:
    return rule.gate if isinstance(rule, Gate) else rule.check


def _remark(pack: Pack, matter: Matter, rule: Rule | Gate, within: YamlPath, text: str) -> Remark:
    file, place = pack.origins[matter.matter, f"gates.{rule.gate}" if isinstance(rule, Gate) else rule.check]
    return Remark(*file.locate((*place, *within)), text)


def _failures(pack: Pack, matter: Matter, rule: Rule | Gate, case: RuleCase) -> list[str]:
    """A base's case was written for the figures of the base's region, and is run there."""
    if not case.region and (versions := _versions(pack, matter, rule, case)):
        case = case.model_copy(update={"region": versions[0][0].about.region})
    if isinstance(rule, Rule):
        return mistakes(pack, matter, rule, case)
    truth, _, _ = next(outcomes(rule, scope_of(pack, matter, case)))
    status = "unknown" if type(truth) is Unknown else "pass" if truth else "fail"
    errors = [gap.detail for gap in truth.gaps if gap.kind == "error"] if status == "unknown" else []
    return errors or [f"{status}, expected {case.expect}"] * (status != case.expect)


def _versions(pack: Pack, matter: Matter, rule: Rule | Gate, case: RuleCase) -> list[tuple[Pack, RuleCase]]:
    """The case of this name in each pack that this one extends, the first base first."""
    if (base := pack.base) is None:
        return []
    # A matter of the overlay's own has the base's cases too, with the shared policy that it uses.
    matters = [base.matters[matter.matter]] if matter.matter in base.matters else []
    lists = (each.gates if isinstance(rule, Gate) else each.checks for each in (*matters, *base.matters.values()))
    others = (other for listed in lists for other in listed)
    same = [(base, c) for other in others if _name(other) == _name(rule) for c in other.cases if c.name == case.name]
    return [*_versions(base, matter, rule, case), *same[:1]]


def _changed_figures(pack: Pack, matter: Matter, rule: Rule | Gate, case: RuleCase) -> list[str]:
    """The figures that explain why a base's case fails: with the base's in their place, it holds."""
    base = next((base for base, version in _versions(pack, matter, rule, case) if version == case), None)
    if base is None:
        return []

    def holds_with(names: list[str]) -> bool:
        parameters = pack.parameters | {name: base.parameters[name] for name in names if name != CALENDAR}
        calendar = base.calendar if CALENDAR in names else pack.calendar
        return not _failures(replace(pack, parameters=parameters, calendar=calendar), matter, rule, case)

    needed = [name for name, figure in base.parameters.items() if pack.parameters.get(name) != figure]
    needed += [CALENDAR] * (pack.calendar != base.calendar)
    gaps = judge(rule, scope_of(pack, matter, case)).gaps if isinstance(rule, Rule) else ()
    if any(gap.kind == "error" for gap in gaps) or not holds_with(needed):
        return []
    for name in list(needed):
        if holds_with(rest := [other for other in needed if other != name]):
            needed = rest
    return needed


def _figure_line(pack: Pack, name: str) -> tuple[Path, int]:
    file, place = pack.origins[(CALENDAR, str(max(pack.calendar))) if name == CALENDAR else ("parameters", name)]
    return file.locate(place)


def _restating(matter: Matter, rule: Rule | Gate, case: RuleCase) -> str:
    key, name = "gate" if isinstance(rule, Gate) else "check", json.dumps(case.name, ensure_ascii=False)
    entry = f"{{{key}: {_name(rule)}, cases: [{{name: {name}, …}}]}}"
    return f"Restate its 'given' or 'expect' under matters.{matter.matter}.{key}s, as {entry}"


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
    expected = {case.expect for case in rule.cases if not case.switched_off}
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
