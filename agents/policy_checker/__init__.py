"""PolicyChecker: which clauses apply, whether the applicant's citations hold, and what the clauses require."""

from collections.abc import Iterator
from datetime import date

from agents.protocol.messages import Basis, Brief, Cited, Dossier, Finding, OfficialText, Settlement
from agents.shared.run_checks import finding
from policy_kb.citation_status import Reference, standing
from policy_kb.law.citation_parser import Citation, find_citations
from policy_kb.library import Library
from policy_kb.rules.schema import Judgement, Rule
from policy_kb.statutes.cross_references import node_of


def find_basis(dossier: Dossier, library: Library, brief: Brief) -> Basis:
    rules: list[Rule | Judgement] = [*brief.matter.checks, *brief.matter.judgements]
    clauses = sorted({clause for rule in rules for clause in rule.clauses})
    graph, day = brief.pack.graph, brief.as_of
    lapsed = [c for c in clauses if not graph.in_force(c, day) or library.repeal(library.node(c), day)]
    return Basis(
        lapsed=tuple(lapsed),
        cited=tuple(_cited(dossier, library, brief)),
        deadlocked={clause: rivals[0] for clause in clauses if (rivals := graph.deadlocked(clause, day))},
        texts={clause: text for clause in brief.pack.clauses if (text := _official(clause, library, day))},
    )


def judge(basis: Basis, settlement: Settlement, brief: Brief) -> tuple[Finding, ...]:
    rules = (rule for rule in brief.matter.checks if rule.by == "policy")
    return tuple(finding(rule, "PolicyChecker", settlement, brief, basis) for rule in rules)


def _cited(dossier: Dossier, library: Library, brief: Brief) -> Iterator[Cited]:
    for paper in dossier.papers:
        if brief.pack.papers[paper.kind].cites:
            # A citation wraps like any other words, also where the lines around it do not.
            body = paper.body.unbroken()
            for citation in find_citations(body.text, library.names):
                found = standing(citation, body.text, library, brief.as_of, brief.matter.matter)
                spot = body[citation.start : citation.end].spot()
                yield Cited(citation.title, citation.article, found, spot, *_content(citation, library, brief.as_of))


def _content(citation: Citation, library: Library, day: date) -> tuple[str | None, str]:
    """The pack's record of the article, or else its official wording."""
    if not (citation.known and citation.article):
        return None, ""
    node = node_of(citation, library.names)
    clause = next((name for name in library.pack.clauses if library.node(name) == node), None)
    official = None if clause else library.provision(node, day)
    return clause, official[1].text if official else ""


def _official(clause: str, library: Library, day: date) -> OfficialText | None:
    if not (found := library.provision(node := library.node(clause), day)):
        return None
    statute, provision = found
    readings = (Reference(s.title, p.number) for s, p in library.interpretations(node, day))
    return OfficialText(f"{statute.id}#{provision.key}", provision.text, statute.url, tuple(readings))
