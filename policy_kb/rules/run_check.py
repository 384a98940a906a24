"""Runs one check and keeps its working."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from policy_kb.rules.functions import decide, negate
from policy_kb.rules.interpreter import Locals, Trace
from policy_kb.rules.schema import Condition, Rule, Status
from policy_kb.rules.scope import Scope
from policy_kb.rules.syntax import Expression
from policy_kb.rules.unknown import Gap, Unknown, Value, unknown_among


@dataclass(frozen=True)
class Verdict:
    status: Status
    trace: Trace  # of the failing items alone where some fail, so that the evidence is on the spot
    statements: tuple[str, ...] = ()
    gaps: tuple[Gap, ...] = ()
    granted: dict[str, Value] = field(default_factory=dict)


def judge(rule: Rule, scope: Scope) -> Verdict:
    held, failed, undecided = Trace(), Trace(), Trace()
    applies = _truth(rule.applies, scope, {}, held) if rule.applies else True
    if applies is False:
        return Verdict("not_applicable", held)
    if type(applies) is Unknown:
        return Verdict("unknown", held, gaps=applies.gaps)

    defects, unknowns = [], []
    for condition in rule.require:
        for truth, local, trace in outcomes(condition, scope):
            if truth is True:
                held.absorb(trace)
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
    granted = {name: scope.read(name, held) for name in rule.grants}
    if (unknown := unknown_among([*unknowns, *granted.values()])) is not None:
        return Verdict("unknown", undecided, gaps=unknown.gaps)
    return Verdict("pass", held, (scope.say(rule.holds, trace=held),), granted=granted)


def outcomes(condition: Condition, scope: Scope, given: Locals | None = None) -> Iterator[tuple[Value, Locals, Trace]]:
    """True, false or unknown, for each item that it is about."""
    source = Trace()
    items = scope.each(condition.for_each, source) if condition.for_each else [given or {}]
    if isinstance(items, Unknown):
        yield items, {}, source
        return
    if not items:
        yield True, {}, source
    for local in items:
        trace = Trace(names=dict(source.names), weak=source.weak)
        exempt = negate(_truth(condition.where, scope, local, trace)) if condition.where else False
        if exempt is not True:
            exempt = decide([exempt, _truth(condition.that, scope, local, trace)], decisive=True)
        # Nobody fails over a character that may have been misread.
        if exempt is False and trace.doubtful:
            exempt = Unknown.because("doubtful", "", scope.say(condition.defect, local, trace))
        yield exempt, local, trace


def _truth(expression: Expression, scope: Scope, local: Locals, trace: Trace) -> Value:
    truth = scope.value(expression, local, trace)
    if type(truth) in (bool, Unknown):
        return truth
    return Unknown.because("error", "", f"'{expression.source}' is neither true nor false")
