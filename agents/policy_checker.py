"""PolicyChecker: which clauses apply, whether the applicant's citations hold, and what the clauses require."""

from collections.abc import Iterator

from agents.judging import finding
from agents.protocol import Basis, Brief, Cited, Dossier, Finding, Settlement
from policy_kb.citations import find_citations, standing


def find_basis(dossier: Dossier, brief: Brief) -> Basis:
    clauses = {clause for rule in brief.matter.checks for clause in rule.clauses}
    lapsed = tuple(clause for clause in sorted(clauses) if not brief.pack.graph.in_force(clause, brief.as_of))
    return Basis(lapsed, tuple(_cited(dossier, brief)))


def judge(basis: Basis, settlement: Settlement, brief: Brief) -> tuple[Finding, ...]:
    rules = (rule for rule in brief.matter.checks if rule.by == "policy")
    return tuple(finding(rule, "PolicyChecker", settlement, brief, basis.lapsed) for rule in rules)


def _cited(dossier: Dossier, brief: Brief) -> Iterator[Cited]:
    for paper in dossier.papers:
        if brief.pack.papers[paper.kind].cites:
            # A citation wraps like any other words, also where the lines around it do not.
            body = paper.body.unbroken()
            for citation in find_citations(body.text, brief.pack.graph):
                found, displacement = standing(citation, brief.matter.matter, brief.as_of, brief.pack.graph)
                yield Cited(
                    citation.title, citation.article, found, displacement, body[citation.start : citation.end].spot()
                )
