"""The conflicts that no score decides, and the summary of any conflict."""

from collections.abc import Iterator

from agents.protocol.messages import Candidate, Conflict, Dossier, Evidence, LegalBasis, ReviewContext, ScoredSource
from policy_kb.rules.interpreter import Trace
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Unknown, Value
from policy_kb.text import one_edit_apart

MAX_SUMMARY_CHARS = 300


def policy_conflicts(basis: LegalBasis, scope: Scope, context: ReviewContext) -> Iterator[Conflict]:
    """Conflicts where the applicant relies on a displaced rule, by citing it or by following it."""
    for fact, definition in context.matter.define.items():
        old = definition.displaces
        if old is None or (displacement := context.pack.graph.displacement(old.clause, context.as_of)) is None:
            continue
        value, under_old, trace = scope.resolve(fact)[0], scope.value(old.value), Trace()
        cited: list[Evidence] = [
            c.evidence for c in basis.cited if (by := c.standing.displacement) and by.displaced == old.clause
        ]
        if old.betrayed_by and scope.value(old.betrayed_by, {"value": under_old}, trace) is True:
            sources = (scope.resolve(name)[1] for name in trace.names if name in context.matter.facts)
            cited += [e for source in sources for e in source.evidence if isinstance(e, Evidence)]
        if cited:
            sides = ((value, displacement.by, ()), (under_old, old.clause, tuple(dict.fromkeys(cited))))
            rivals = (
                Candidate(_value_or_none(v), (ScoredSource(context.wording.clause(c, context.pack.graph), None, e),))
                for v, c, e in sides
            )
            yield Conflict(fact, "policy", "law", tuple(rivals), clause=displacement.by, ground=displacement.ground)


def mark_conflicts(dossier: Dossier, context: ReviewContext) -> Iterator[Conflict]:
    for mark in dossier.marks:
        if mark.asks:
            backing = ScoredSource(context.wording.place(mark.evidence.at), None, mark.grounds)
            yield Conflict(mark.about or "mark", "mark", "person", (Candidate(mark.evidence.text, (backing,)),))


def summary(conflict: Conflict, scope: Scope, context: ReviewContext) -> str:
    """The sides and the verdict. If that is too long the sides are cut, never the verdict."""
    wording, winner = context.wording, scope.show(conflict.candidates[0].value)
    sides = [
        wording("conflict.side", sources=wording.listed([b.source for b in c.backing]), value=scope.show(c.value))
        for c in conflict.candidates
    ]
    if conflict.decided:
        verdict = wording(
            f"conflict.{'cleared' if conflict.kind == 'mark' else 'decided'}", winner=winner, by=conflict.decided.by
        )
    elif conflict.kind == "mark":
        verdict = wording("conflict.mark")
    elif conflict.kind == "policy":
        verdict = wording(f"conflict.{conflict.ground}", winner=winner)
    else:
        clause = wording.clause(conflict.clause, context.pack.graph) if conflict.clause else ""
        verdict = wording(
            f"conflict.{conflict.settled_by}", winner=winner, clause=clause, lead=f"{conflict.lead or 0:.2f}"
        )
    if conflict.kind == "ocr" and (at := one_edit_apart(*(str(c.value) for c in conflict.candidates[:2]))) is not None:
        verdict = wording("conflict.one_character", n=at + 1) + verdict
    account, room = wording("join.sides").join(sides) + wording("join.end"), MAX_SUMMARY_CHARS - len(verdict)
    return ((account if len(account) <= room else account[: max(room - 1, 0)] + "…") + verdict)[:MAX_SUMMARY_CHARS]


def _value_or_none(value: Value) -> Value:
    return None if type(value) is Unknown else value
