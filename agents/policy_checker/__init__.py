"""PolicyChecker: which clauses apply, whether the applicant's citations hold, and what the clauses require."""

from collections.abc import Iterator
from datetime import date

from agents.protocol.messages import Cited, Dossier, Finding, LegalBasis, OfficialText, ReviewContext, Settlement
from agents.shared.run_checks import finding_for
from policy_kb.citation_status import Reference, citation_status
from policy_kb.law.citation_parser import Citation, find_citations
from policy_kb.library import Library
from policy_kb.rules.schema import Judgement, Rule
from policy_kb.statutes.cross_references import node_of


def find_basis(dossier: Dossier, library: Library, context: ReviewContext) -> LegalBasis:
    rules: list[Rule | Judgement] = [*context.matter.checks, *context.matter.judgements]
    clauses = sorted({clause for rule in rules for clause in rule.clauses})
    graph, day = context.pack.graph, context.as_of
    lapsed = [c for c in clauses if not graph.in_force(c, day) or library.repeal(library.node(c), day)]
    return LegalBasis(
        lapsed=tuple(lapsed),
        cited=tuple(_citations(dossier, library, context)),
        deadlocked={clause: rivals[0] for clause in clauses if (rivals := graph.deadlocked(clause, day))},
        texts={clause: text for clause in context.pack.clauses if (text := _official_text(clause, library, day))},
    )


def judge(basis: LegalBasis, settlement: Settlement, context: ReviewContext) -> tuple[Finding, ...]:
    rules = (rule for rule in context.matter.checks if rule.by == "policy")
    return tuple(finding_for(rule, "PolicyChecker", settlement, context, basis) for rule in rules)


def _citations(dossier: Dossier, library: Library, context: ReviewContext) -> Iterator[Cited]:
    for paper in dossier.papers:
        if context.pack.papers[paper.kind].cites:
            # A citation may be split across lines, even where the lines around it are separate.
            body = paper.body.unbroken()
            for citation in find_citations(body.text, library.names):
                found = citation_status(citation, body.text, library, context.as_of, context.matter.matter)
                spot = body[citation.start : citation.end].spot()
                yield Cited(citation.title, citation.article, found, spot, *_content(citation, library, context.as_of))


def _content(citation: Citation, library: Library, day: date) -> tuple[str | None, str]:
    """The pack's record of the article, or else its official wording."""
    if not (citation.known and citation.article):
        return None, ""
    node = node_of(citation, library.names)
    clause = next((name for name in library.pack.clauses if library.node(name) == node), None)
    official = None if clause else library.provision(node, day)
    return clause, official[1].text if official else ""


def _official_text(clause: str, library: Library, day: date) -> OfficialText | None:
    if not (found := library.provision(node := library.node(clause), day)):
        return None
    statute, provision = found
    references = (Reference(s.title, p.number) for s, p in library.interpretations(node, day))
    return OfficialText(f"{statute.id}#{provision.key}", provision.text, statute.url, tuple(references))
