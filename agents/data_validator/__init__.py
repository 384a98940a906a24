"""DataValidator: asks the registry, and runs the checks that are arithmetic. It interprets no law."""

from collections import defaultdict
from itertools import islice, product

from agents.data_validator.registry import Registry
from agents.protocol.messages import Dossier, Finding, LegalBasis, Lookup, ReviewContext, Settlement
from agents.shared.run_checks import finding_for

MAX_LOOKUPS_PER_QUERY = 12


def look_up(dossier: Dossier, registry: Registry, context: ReviewContext) -> tuple[Lookup, ...]:
    """Each query runs for every valid value that was claimed for its keys, since any one of them may be misread."""
    candidates: dict[str, dict[str, None]] = defaultdict(dict)
    for action in reversed(context.interventions):
        field = context.pack.fields.get(action.subject) if action.kind == "correct" else None
        if field and (value := field.typed(action.value)) is not None and field.value_type.valid(value):
            candidates[action.subject][str(value)] = None
    for paper in dossier.papers:
        for name, claim in paper.claims.items():
            source = context.matter.facts.get(name)
            if source and source.papers and paper.kind not in context.matter.kinds_named(source.papers):
                continue
            values = [] if claim.value is None else [claim.value, *claim.rivals]
            candidates[name] |= {str(v): None for v in values if context.pack.fields[name].value_type.valid(v)}

    lookups = []
    for name, query in context.pack.queries_of(context.matter).items():
        for chosen in islice(product(*(candidates[key] for key in query.keys)), MAX_LOOKUPS_PER_QUERY):
            types = {key: context.pack.fields[key].value_type for key in query.keys}
            lookups.append(lookup := registry.ask(name, query, dict(zip(query.keys, chosen, strict=True)), types))
            # One query may supply the key to a later one, as an employer's name gives its code.
            for fact, source in context.matter.facts.items():
                if fact in query.columns and any(claim.query == name for claim in source.registry):
                    candidates[fact] |= {str(row[fact]): None for row in lookup.rows if row.get(fact)}
    return tuple(lookups)


def verify(basis: LegalBasis, settlement: Settlement, context: ReviewContext) -> tuple[Finding, ...]:
    rules = (rule for rule in context.matter.checks if rule.by == "data")
    return tuple(finding_for(rule, "DataValidator", settlement, context, basis) for rule in rules)
