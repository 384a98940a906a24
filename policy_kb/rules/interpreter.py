"""Evaluates expressions, and notes what each answer rested on."""

import ast
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from policy_kb.rules.functions import CALENDAR_PARTS, OPERATORS, combine, items_of, negate, truth_of
from policy_kb.rules.syntax import Expression
from policy_kb.rules.unknown import SURE, Gap, Known, Record, Unknown, Value, unknown_among
from policy_kb.values.month import Month

STEP_BUDGET = 5_000_000  # for one expression: ample for a roster of the largest size that is read
_RULE_ERRORS = (TypeError, ValueError, ArithmeticError, AttributeError, LookupError)

Locals = Mapping[str, Value]


@dataclass
class Trace:
    """The names, evidence and clauses that were read, each once and in order."""

    names: dict[str, None] = field(default_factory=dict)
    evidence: dict[Hashable, None] = field(default_factory=dict)
    clauses: dict[str, None] = field(default_factory=dict)
    confidence: float = 1.0  # of the least sure reading
    weak: Gap | None = None  # why one of its inputs cannot support a refusal

    @property
    def doubtful(self) -> bool:
        return self.confidence < SURE

    def note(self, known: Known) -> Value:
        for evidence in known.evidence:
            self.evidence[evidence] = None
        self.confidence = min(self.confidence, known.confidence)
        self.weak = self.weak or known.weak
        return known.value

    def absorb(self, other: "Trace") -> None:
        self.names |= other.names
        self.evidence |= other.evidence
        self.clauses |= other.clauses
        self.confidence = min(self.confidence, other.confidence)
        self.weak = self.weak or other.weak


class NameSource(Protocol):
    def read(self, name: str, trace: Trace) -> Value: ...

    def function(self, name: str, trace: Trace) -> Callable[..., Value]: ...


def evaluate(expression: Expression, names: NameSource, trace: Trace, local: Locals | None = None) -> Value:
    """Never raises: what cannot be computed is unknown."""
    try:
        return _Evaluator(names, trace).value(expression.tree, local or {})
    except _OutOfSteps:
        return Unknown.because("error", "", f"'{expression.source}' took more than {STEP_BUDGET} steps")
    except RecursionError:
        return Unknown.because("error", "", "definitions rest on each other too deeply")


def _as_unknown(error: Exception) -> Unknown:
    return Unknown.because("error", "", "division by zero" if isinstance(error, ZeroDivisionError) else str(error))


class _OutOfSteps(Exception):
    pass


class _Undecided(Exception):
    """A comprehension cannot tell which items it has."""

    def __init__(self, unknown: Unknown) -> None:
        self.unknown = unknown


class _Evaluator:
    def __init__(self, names: NameSource, trace: Trace) -> None:
        self.names, self.trace, self.steps = names, trace, 0

    def value(self, node: ast.expr, local: Locals) -> Value:
        self.spend(1)
        try:
            return self._value(node, local)
        except _Undecided as undecided:
            return undecided.unknown
        except _RULE_ERRORS as error:
            return _as_unknown(error)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > STEP_BUDGET:
            raise _OutOfSteps

    def charge(self, value: Value) -> Value:
        """Charges a step for every item, so that a list which holds another many times cannot outgrow the budget."""
        if type(value) is list:
            self.spend(len(value))
            for item in value:
                if type(item) is list:
                    self.charge(item)
        return value

    def _value(self, node: ast.expr, local: Locals) -> Value:
        match node:
            case ast.Name(id=name):
                return local[name] if name in local else self.names.read(name, self.trace)
            case ast.Attribute():
                return self.attribute(self.value(node.value, local), node.attr)
            case ast.Constant():
                return node.value
            case ast.Compare():
                return combine(self.comparisons(node, local), decisive=False)
            case ast.Call(func=ast.Name(id=name)):
                function = self.names.function(name, self.trace)
                return self.apply(function, *(self.value(argument, local) for argument in node.args))
            case ast.BinOp():
                return self.apply(OPERATORS[type(node.op)], self.value(node.left, local), self.value(node.right, local))
            case ast.BoolOp():
                return combine((self.value(part, local) for part in node.values), isinstance(node.op, ast.Or))
            case ast.UnaryOp(op=ast.Not()):
                return negate(self.value(node.operand, local))
            case ast.UnaryOp():
                return self.apply(OPERATORS[ast.Sub], 0, self.value(node.operand, local))
            case ast.IfExp():
                test = self.value(node.test, local)
                if type(test) is Unknown:
                    return test
                return self.value(node.body if truth_of(test) else node.orelse, local)
            case ast.List():
                return [self.charge(self.value(item, local)) for item in node.elts]
            case ast.ListComp() | ast.GeneratorExp():
                bindings = self.bindings(node.generators, local)
                return [self.charge(self.value(node.elt, inner)) for inner in bindings]
        raise TypeError(f"{ast.unparse(node)} is not part of the language")

    def apply(self, function: Callable[..., Value], *arguments: Value) -> Value:
        if (unknown := unknown_among(arguments)) is not None:
            return unknown
        try:
            return self.charge(function(*map(self.charge, arguments)))
        except _RULE_ERRORS as error:
            return _as_unknown(error)

    def attribute(self, owner: Value, name: str) -> Value:
        if isinstance(owner, Record):
            return self.trace.note(owner[name])
        if type(owner) is Unknown:
            return owner
        if isinstance(owner, Month | date) and name in CALENDAR_PARTS:
            return getattr(owner, name)
        raise TypeError(f"{owner} has no {name}")

    def comparisons(self, node: ast.Compare, local: Locals) -> Iterator[Value]:
        left = self.value(node.left, local)
        for operator, operand in zip(node.ops, node.comparators, strict=True):
            right = self.value(operand, local)
            yield self.apply(OPERATORS[type(operator)], left, right)
            left = right

    def bindings(self, clauses: list[ast.comprehension], local: Locals) -> Iterator[Locals]:
        if not clauses:
            yield local
            return
        clause = clauses[0]
        assert isinstance(clause.target, ast.Name)
        for item in items_of(self.require_known(self.value(clause.iter, local))):
            self.spend(1)
            inner = {**local, clause.target.id: item}
            if self.require_known(combine((self.value(test, inner) for test in clause.ifs), decisive=False)):
                yield from self.bindings(clauses[1:], inner)

    @staticmethod
    def require_known(value: Value) -> Value:
        if type(value) is Unknown:
            raise _Undecided(value)
        return value
