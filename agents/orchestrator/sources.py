"""Collects the claims about one fact from the papers and the registry."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from agents.orchestrator.paper_inputs import excuse_form, paper_record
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
    origin: str  # a kind of paper, or the registry's tables; copies share it, and so count once
    title: str
    standing: str
    dated: date | None
    paper: Paper | None = None
    in_order: bool = True  # sealed, in effect, or whatever else its kind needs
    credible: bool = True  # the value passes its check digit and is possible
    weak: Gap | None = None  # why this source alone cannot support a refusal
    own_word: bool = False  # the source is the applicant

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


def grounds(sources: list[SourcedClaim]) -> tuple[Evidence, ...]:
    return tuple(dict.fromkeys(evidence for source in sources for evidence in source.claim.grounds))


def in_order(paper: Paper, context: ReviewContext) -> bool:
    paper, test = excuse_form(paper, context), context.pack.papers[paper.kind].in_order_when
    scope = context.scope({"as_of": Known(context.as_of)})
    return not paper.flaws and (test is None or scope.value(test, {"paper": paper_record(paper, context)}) is True)


def admitted_papers(
    source: FactSource, papers: list[Paper], inputs: Mapping[str, Known], context: ReviewContext
) -> list[Paper]:
    kinds = context.matter.kinds_named(source.papers or context.matter.kinds)
    scope = context.scope(inputs)
    return [
        paper
        for paper in papers
        if paper.kind in kinds
        and all(flaw.asks != "subject" for flaw in excuse_form(paper, context).failed)
        and (source.admits is None or scope.value(source.admits, {"paper": paper_record(paper, context)}) is not False)
    ]


def from_papers(
    fact: str, papers: list[Paper], inputs: Mapping[str, Known], context: ReviewContext
) -> Iterator[SourcedClaim]:
    plausible, scope = context.matter.facts[fact].plausible, context.scope(inputs)
    for paper in papers:
        if claim := paper.claims.get(fact):
            credible = claim.value is None or context.pack.fields[fact].value_type.valid(claim.value)
            if credible and plausible and claim.value is not None:
                local = {"value": claim.value, "paper": paper_record(paper, context)}
                credible = scope.value(plausible, local) is not False
            kind, standing = paper.kind, context.pack.papers[paper.kind].standing
            valid, own_word = in_order(paper, context), context.pack.standings[standing].own_word
            yield SourcedClaim(
                claim, kind, context.title(kind), standing, paper.dated, paper, valid, credible, own_word=own_word
            )


def from_registry(
    fact: str, lookups: tuple[Lookup, ...], inputs: Mapping[str, Known], context: ReviewContext
) -> tuple[list[SourcedClaim], list[Gap]]:
    """The registry's claims, and the gaps where it gave none. Lookups for a key's rejected values are skipped."""
    sources, gaps = [], list[Gap]()
    field = context.pack.fields[fact]
    for spec in context.matter.facts[fact].registry:
        query = context.pack.queries[spec.query]
        if type(answer := inputs.get(spec.query, Known(None)).value) is Unknown:
            gaps += answer.gaps
            continue
        for lookup in (lookup for lookup in lookups if lookup.query == spec.query and matches_keys(lookup, inputs)):
            scope = context.scope({**inputs, spec.query: lookup_rows(lookup, context)})
            applies = scope.value(spec.when) if spec.when else True
            value = scope.value(spec.value) if applies is True else applies
            if type(value) is Unknown:
                gaps += value.gaps
            elif applies and value is not None:
                value = field.meant(value) if field.meanings and isinstance(value, str) else value
                claim = Claim(None, lookup, leaning=value) if isinstance(value, Leaning) else Claim(value, lookup)
                origin, title = "+".join(query.tables), context.title(spec.query)
                weak = _weakness(lookup, context)
                sources.append(SourcedClaim(claim, origin, title, REGISTRY, lookup.synchronised, weak=weak))
    return sources, gaps


def _weakness(lookup: Lookup, context: ReviewContext) -> Gap | None:
    """Why a lookup cannot support a refusal: a missing row proves nothing, and old rows may be out of date."""
    stale = [staleness(row, context.pack.queries[lookup.query], context.as_of) for row in lookup.rows]
    return Gap("no_record", lookup.query) if not stale else stale[-1] if all(stale) else None


def matches_keys(lookup: Lookup, inputs: Mapping[str, Known]) -> bool:
    return all(key not in inputs or str(inputs[key].value) == value for key, value in lookup.parameters.items())
