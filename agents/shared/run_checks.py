"""Runs checks on the settled facts and writes out their working. PolicyChecker and DataValidator each run their own."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from agents.protocol.messages import Agent, Evidence, Finding, LegalBasis, ReviewContext, Settlement, WorkingStep
from agents.protocol.passage import Spot, spot_around
from policy_kb.rules.interpreter import Trace
from policy_kb.rules.run_check import Verdict, judge
from policy_kb.rules.schema import Rule
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Gap, Unknown

MOST_SPOTS = 6  # more than this on one sheet or page are cited as one range


def finding(rule: Rule, agent: Agent, settlement: Settlement, context: ReviewContext, basis: LegalBasis) -> Finding:
    """Where the facts leave a choice, the check runs under each, and stands only if they all agree."""
    scope = settlement.scopes[0]
    verdict, *others = (judge(rule, each) for each in settlement.scopes)
    if any((other.status, other.granted) != (verdict.status, verdict.granted) for other in others):
        read = {
            name for each, v in zip(settlement.scopes, (verdict, *others), strict=True) for name in each.behind(v.trace)
        }
        at_stake = [name for name in settlement.open_facts if name in read] or settlement.open_facts
        verdict = Verdict("unknown", verdict.trace, gaps=tuple(Gap("contested", name) for name in at_stake))
    if verdict.status != "not_applicable" and (gap := _doubt_about_the_law(rule, basis, context)):
        verdict = Verdict("unknown", Trace(), gaps=(gap,))

    names = [] if verdict.status == "not_applicable" else list(scope.behind(verdict.trace))
    behind = [scope.resolve(name)[1] for name in names]
    own = only_evidence(verdict.trace.evidence)
    inherited = [evidence for trace in behind for evidence in condensed(only_evidence(trace.evidence))]
    failed = verdict.status == "fail"
    own = own if failed else condensed(own)
    # What the check compared comes before what that was computed from.
    compared = [n for n in verdict.trace.names if n in context.matter.facts or n in context.pack.queries]
    compared += [
        conflict.fact
        for conflict in settlement.conflicts
        if conflict.fact in names and conflict.fact in context.matter.facts
    ]
    at_issue = [gap.subject for gap in verdict.gaps if gap.subject in context.matter.facts] or compared
    direct = dict.fromkeys([*own, *(e for name in at_issue for e in only_evidence(scope.resolve(name)[1].evidence))])
    return Finding(
        check=rule.check,
        title=rule.title[scope.language],
        agent=agent,
        status=verdict.status,
        severity=rule.otherwise,
        statements=verdict.statements or tuple(dict.fromkeys(explained(gap, context) for gap in verdict.gaps)),
        remedy=scope.say(rule.remedy) if failed else "",
        working=tuple(_steps(names, scope, context)),
        clauses=tuple(
            dict.fromkeys([*rule.clauses, *(c for trace in (verdict.trace, *behind) for c in trace.clauses)])
        ),
        evidence=tuple(dict.fromkeys([*direct, *inherited])),
        on_the_spot=len(own) if own and failed else len(direct) or len(inherited),
        gaps=verdict.gaps,
        match_score=0 if verdict.status == "unknown" else _match_score([verdict.trace, *behind]),
    )


def _doubt_about_the_law(rule: Rule, basis: LegalBasis, context: ReviewContext) -> Gap | None:
    """The pack does not hold the law of that day and place, or holds two rules of which neither prevails."""
    graph, name = context.pack.graph, context.wording.clause
    if rule.clauses[0] in basis.lapsed or graph.displacement(rule.clauses[0], context.as_of):
        return Gap("not_in_force", name(rule.clauses[0], graph))
    rivals = (
        Gap("no_winner", name(c, graph), name(basis.deadlocked[c], graph))
        for c in rule.clauses
        if c in basis.deadlocked
    )
    return next(rivals, None)


def explained(gap: Gap, context: ReviewContext) -> str:
    sentence = context.wording(
        f"gap.{gap.kind}", subject=context.title(gap.subject) if gap.subject else context.wording("gap.value")
    )
    sentence = context.wording("gap.with_detail", sentence=sentence, detail=gap.detail) if gap.detail else sentence
    if gap.likely is None:
        return sentence
    return context.wording("gap.with_likely", sentence=sentence, likely=context.scope({}).show(gap.likely))


def condensed(evidence: list[Evidence]) -> list[Evidence]:
    """Many cells of one sheet, or boxes of one page, become the range that holds them."""
    groups: dict[Hashable, list[Evidence]] = defaultdict(list)
    for item in evidence:
        groups[
            (item.at.file, item.at.page, item.at.picture, item.at.sheet, item.at.table)
            if isinstance(item, Spot)
            else item
        ].append(item)
    kept: list[Evidence] = []
    for group in groups.values():
        spots = [item for item in group if isinstance(item, Spot)]
        kept += [spot_around(spots)] if len(spots) > MOST_SPOTS else group
    return kept


def _steps(names: list[str], scope: Scope, context: ReviewContext) -> Iterator[WorkingStep]:
    for name in names:
        definition = context.matter.define.get(name)
        if not (definition.title if definition else name in context.matter.facts):
            continue
        value, trace = scope.resolve(name)
        evidence = tuple(condensed(only_evidence(trace.evidence)))
        known = type(value) is not Unknown
        how = scope.say(definition.working) if definition and definition.working and known else ""
        if definition and definition.columns and known:
            header = tuple(column.title[scope.language] for column in definition.columns.values())
            rows = (tuple(scope.show(row[column].value) for column in definition.columns) for row in value)
            yield WorkingStep(name, context.title(name), "", how, (header, *rows), evidence)
        else:
            yield WorkingStep(name, context.title(name), scope.show(value), how, (), evidence)


def only_evidence(cited: Iterable[Hashable]) -> list[Evidence]:
    return [item for item in cited if isinstance(item, Evidence)]


def _match_score(traces: list[Trace]) -> int:
    return round(100 * min(trace.confidence for trace in traces))
