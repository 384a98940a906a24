"""Who says what about one fact."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date

from agents.orchestrator.paper_inputs import paper_record
from agents.orchestrator.rule_inputs import lookup_rows
from agents.protocol.messages import Claim, Evidence, Lookup, Paper, ReviewContext
from policy_kb.matching.whole_statements import Leaning
from policy_kb.pack_format.document_schema import REGISTRY
from policy_kb.pack_format.fact_schema import FactSource
from policy_kb.registry_rows import staleness
from policy_kb.rules.unknown import Gap, Known, Unknown
from policy_kb.text import one_edit_apart
from policy_kb.values.types import Scalar, to_json

# Digits that a blot, a thin stroke or a poor scan turns into each other.
_CONFUSABLE = ("0689", "3589", "147", "27", "23", "56", "49", "18", "19", "28", "68", "79", "07")


@dataclass(frozen=True, eq=False)
class SourcedClaim:
    claim: Claim
    source: str  # a kind of paper, or the registry's tables: copies share it
    title: str
    standing: str
    dated: date | None
    paper: Paper | None = None
    in_order: bool = True  # sealed, in effect, or whatever else its kind needs
    credible: bool = True  # the value passes its check digit and is possible
    weak: Gap | None = None  # why nobody may be refused on its word alone
    own_word: bool = False  # the applicant says it

    @property
    def value(self) -> Scalar:
        assert self.claim.value is not None
        return self.claim.value

    def may_be_misread(self, truth: Scalar) -> bool:
        """Whether a scan of the true value could have been read as this one."""
        if not self.claim.scanned or isinstance(truth, bool):
            return False
        if truth in self.claim.rivals:
            return True
        read, true = str(to_json(self.value)), str(to_json(truth))
        if (at := one_edit_apart(read, true)) is None:
            return False
        pair = {read[at : at + 1], true[at : at + 1]}
        if len(read) == len(true) and all(char.isdigit() for char in pair):
            return self.claim.doubtful or any(pair <= set(group) for group in _CONFUSABLE)
        return True


def grounds(sourced_claims: list[SourcedClaim]) -> tuple[Evidence, ...]:
    return tuple(dict.fromkeys(evidence for sourced in sourced_claims for evidence in sourced.claim.grounds))


def in_order(paper: Paper, context: ReviewContext) -> bool:
    test = context.pack.papers[paper.kind].in_order_when
    scope = context.scope({"as_of": Known(context.as_of)})
    return not paper.flaws and (test is None or scope.value(test, {"paper": paper_record(paper, context)}) is True)


def admitted(
    source: FactSource, papers: list[Paper], inputs: Mapping[str, Known], context: ReviewContext
) -> list[Paper]:
    kinds = [kind_named(kind, context) for kind in source.papers or context.matter.kinds]
    scope = context.scope(inputs)
    return [
        paper
        for paper in papers
        if paper.kind in kinds
        and (paper.kind == context.matter.form or all(flaw.asks != "subject" for flaw in paper.failed))
        and (source.admits is None or scope.value(source.admits, {"paper": paper_record(paper, context)}) is not False)
    ]


def kind_named(kind: str, context: ReviewContext) -> str | None:
    return context.matter.form if kind == "form" else kind


def from_papers(
    fact: str, papers: list[Paper], inputs: Mapping[str, Known], context: ReviewContext
) -> Iterator[SourcedClaim]:
    plausible, scope = context.matter.facts[fact].plausible, context.scope(inputs)
    for paper in papers:
        if claim := paper.claims.get(fact):
            credible = claim.value is None or context.pack.fields[fact].value_type.valid(claim.value)
            if credible and plausible and claim.value is not None:
                credible = (
                    scope.value(plausible, {"value": claim.value, "paper": paper_record(paper, context)}) is not False
                )
            standing = context.pack.papers[paper.kind].standing
            yield SourcedClaim(
                claim,
                paper.kind,
                context.title(paper.kind),
                standing,
                paper.dated,
                paper,
                # What is applied for stands on the form, whatever is wrong with that.
                in_order(replace(paper, flaws=()) if paper.kind == context.matter.form else paper, context),
                credible,
                own_word=context.pack.standings[standing].own_word,
            )


def from_registry(
    fact: str, lookups: tuple[Lookup, ...], inputs: Mapping[str, Known], context: ReviewContext
) -> tuple[list[SourcedClaim], list[Gap]]:
    """Its claims, and why it could make none. A key that is settled rules out the answers for its rivals."""
    sourced_claims, gaps = [], list[Gap]()
    field = context.pack.fields[fact]
    for spec in context.matter.facts[fact].registry:
        query = context.pack.queries[spec.query]
        if type(answer := inputs.get(spec.query, Known(None)).value) is Unknown:
            gaps += answer.gaps
            continue
        for lookup in (lookup for lookup in lookups if lookup.query == spec.query and fits(lookup, inputs)):
            scope = context.scope({**inputs, spec.query: lookup_rows(lookup, context)})
            speaks = scope.value(spec.when) if spec.when else True
            value = scope.value(spec.value) if speaks is True else speaks
            if type(value) is Unknown:
                gaps += value.gaps
            elif speaks and value is not None:
                value = field.meant(value) if field.meanings and isinstance(value, str) else value
                claim = Claim(None, lookup, leaning=value) if isinstance(value, Leaning) else Claim(value, lookup)
                source, title = "+".join(query.tables), context.title(spec.query)
                weak = _weakness(lookup, context)
                sourced_claims.append(SourcedClaim(claim, source, title, REGISTRY, lookup.synchronised, weak=weak))
    return sourced_claims, gaps


def _weakness(lookup: Lookup, context: ReviewContext) -> Gap | None:
    """That no row was found does not show that there is nothing, and old rows do not show the present."""
    stale = [staleness(row, context.pack.queries[lookup.query], context.as_of) for row in lookup.rows]
    return Gap("no_record", lookup.query) if not stale else stale[-1] if all(stale) else None


def fits(lookup: Lookup, inputs: Mapping[str, Known]) -> bool:
    return all(key not in inputs or str(inputs[key].value) == value for key, value in lookup.parameters.items())
