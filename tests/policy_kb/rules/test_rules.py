from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policy_kb.rules import interpreter
from policy_kb.rules.scope import Scope, Vocabulary
from policy_kb.rules.syntax import Expression
from policy_kb.rules.unknown import Known, Record, Unknown
from policy_kb.values.month import Month


def value(source, **inputs):
    scope = Scope(Vocabulary({}, {}, {}, ""), {name: Known(given) for name, given in inputs.items()})
    return scope.value(Expression.parse(source))


def kind_of_gap(source, **inputs):
    return value(source, **inputs).gaps[0].kind


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("0.1 + 0.2", Decimal("0.3")),
        ("round(2.675, 2)", Decimal("2.68")),
        ("round(0.125, 2)", Decimal("0.13")),
        ("1 / 4", Decimal("0.25")),
        ("month(2025, 11) + 3", Month(2026, 2)),
        ("month(2026, 2) - month(2025, 11)", 3),
        ("month(2024, 3).first_day - 1", date(2024, 2, 29)),
        ("sum(n * n for n in [1, 2, 3] if n > 1)", 13),
        ("1 < 2 <= 2", True),
        ("missing > 1 or true", True),
        ("missing > 1 and false", False),
        ("any([missing, true])", True),
        ("1 in [missing, 1]", True),
    ],
)
def test_known_answers(source, expected):
    assert value(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "missing != 1",
        "not missing",
        "missing * 0",
        "1 if missing else 1",
        "2 in [missing, 1]",
        "sum([missing, 1])",
        "len([n for n in [1] if missing])",
        "missing is none",
        "all([missing, true])",
        "[missing] != [1]",
    ],
)
def test_a_missing_input_never_becomes_zero_false_or_true(source):
    assert kind_of_gap(source) == "not_found"


@pytest.mark.parametrize(
    "source",
    [
        "1 / 0",
        "'a' * 99",
        "1 and 2",
        "month(2026, 1) == month(2026, 1).first_day",
        "none < 1",
        "'a'.upper",
        "month(2026, 1).__class__",
        "months(month(1, 1), month(9999, 1))",
    ],
)
def test_what_cannot_be_computed_is_unknown(source):
    assert kind_of_gap(source) == "error"


@pytest.mark.parametrize(
    "source",
    ["x.f()", "lambda: 1", "2 ** 99", "x[0]", "f'{x}'", "(y := 1)", "f(*x)", "f(a=1)", "b'x'", "1 +", "-" * 60 + "1"],
)
def test_anything_outside_the_language_is_refused_at_load(source):
    with pytest.raises(ValueError, match=r"not allowed|cannot read|too deeply"):
        Expression.parse(source)


def test_a_runaway_comprehension_ends(monkeypatch):
    monkeypatch.setattr(interpreter, "STEP_BUDGET", 10_000)
    assert "steps" in value("len([1 for a in n for b in n for c in n])", n=list(range(100))).gaps[0].detail


def test_an_answer_notes_only_the_evidence_that_it_read():
    row = Record({"a": Known(1, ("cell A",)), "b": Known(2, ("cell B",))})
    scope, trace = Scope(Vocabulary({}, {}, {}, ""), {"row": Known(row)}), interpreter.Trace()
    assert scope.value(Expression.parse("row.a == 1 or row.b == 1"), trace=trace) is True
    assert list(trace.evidence) == ["cell A"]


numbers = st.recursive(
    st.sampled_from(["a", "b", "c", "0", "2"]),
    lambda inner: st.builds(
        str.format, st.sampled_from(["({} + {})", "({} * {})", "min({}, {})", "sum([{}, {}])"]), inner, inner
    ),
    max_leaves=4,
)
truths = st.recursive(
    st.builds(str.format, st.sampled_from(["{} < {}", "{} != {}", "{} in [{}, 2]"]), numbers, numbers),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["({} and {})", "({} or not {})", "any([{}, {}])", "({} if a > 0 else {})"]),
        inner,
        inner,
    ),
    max_leaves=5,
)


@given(truths, st.tuples(*[st.integers(-2, 2)] * 3))
def test_supplying_a_missing_input_never_overturns_a_known_answer(source, inputs):
    a, b, c = inputs
    partial, whole = value(source, a=a, b=b), value(source, a=a, b=b, c=c)
    assert whole is eval(source, {"a": a, "b": b, "c": c})
    assert isinstance(partial, Unknown) or partial is whole
