"""Runs one check and keeps its working."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from policy_kb.rules.functions import combine, negate
from policy_kb.rules.interpreter import Locals, Trace
from policy_kb.rules.schema import Condition, Rule, Status
from policy_kb.rules.scope import Scope
from policy_kb.rules.syntax import Expression
from policy_kb.rules.unknown import Gap, Unknown, Value, unknown_among


@dataclass(frozen=True)
class Verdict:
    status: Status
    trace: Trace  # only of the failing items if any fail, so that the evidence points at them
    statements: tuple[str, ...] = ()
    gaps: tuple[Gap, ...] = ()
    granted: dict[str, Value] = field(default_factory=dict)


def judge(rule: Rule, scope: Scope) -> Verdict:
    passed, failed, undecided = Trace(), Trace(), Trace()
    applies = _truth(rule.applies, scope, {}, passed) if rule.applies else True
    if applies is False:
        return Verdict("not_applicable", passed)
    if type(applies) is Unknown:
        return Verdict("unknown", passed, gaps=applies.gaps)

    defects, unknowns = [], []
    for condition in rule.require:
        for truth, local, trace in outcomes(condition, scope):
            if truth is True:
                passed.absorb(trace)
                continue
            if truth is False and rule.otherwise == "reject" and trace.weak:
                truth = Unknown((trace.weak,))
            if truth is False:
                defects.append(scope.say(condition.defect, local, trace))
                failed.absorb(trace)
            else:
                unknowns.append(truth)
                undecided.absorb(trace)
    if defects:
        return Verdict("fail", failed, tuple(dict.fromkeys(defects)))
    granted = {name: scope.read(name, passed) for name in rule.grants}
    if (unknown := unknown_among([*unknowns, *granted.values()])) is not None:
        return Verdict("unknown", undecided, gaps=unknown.gaps)
    return Verdict("pass", passed, (scope.say(rule.holds, trace=passed),), granted=granted)


def outlook(rule: Rule, scope: Scope) -> str:
    """When a failed check will be met. Nothing is said if any part of that is unknown, or may have been misread."""
    for each in rule.outlook:
        trace = Trace()
        if (applies := _truth(each.when, scope, {}, trace) if each.when else True) is False:
            continue
        values = [applies, *(scope.value(expression, trace=trace) for expression in each.says.expressions())]
        is_sure = unknown_among(values) is None and not (trace.weak or trace.doubtful)
        return scope.say(each.says) if is_sure else ""
    return ""


def outcomes(condition: Condition, scope: Scope, given: Locals | None = None) -> Iterator[tuple[Value, Locals, Trace]]:
    """Whether a condition is true, false or unknown for each item that it covers."""
    source = Trace()
    items = scope.each(condition.for_each, source) if condition.for_each else [given or {}]
    if isinstance(items, Unknown):
        yield items, {}, source
        return
    if not items:
        yield True, {}, source
    for local in items:
        trace = Trace(names=dict(source.names), weak=source.weak)
        holds = negate(_truth(condition.where, scope, local, trace)) if condition.where else False
        if holds is not True:
            holds = combine([holds, _truth(condition.that, scope, local, trace)], decisive=True)
        # Nobody fails over a character that may have been misread.
        if holds is False and trace.doubtful:
            holds = Unknown.because("doubtful", "", scope.say(condition.defect, local, trace))
        yield holds, local, trace


def _truth(expression: Expression, scope: Scope, local: Locals, trace: Trace) -> Value:
    truth = scope.value(expression, local, trace)
    if type(truth) in (bool, Unknown):
        return truth
    return Unknown.because("error", "", f"'{expression.source}' is neither true nor false")
