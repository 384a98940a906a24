"""A submission's papers and registry answers, as the records that rules read."""

from collections.abc import Mapping
from dataclasses import replace

from agents.fingerprints import scans
from agents.passage import Spot
from agents.protocol import Basis, Brief, Cell, Cited, Claim, Dossier, Lookup, Paper, Seal
from agents.reading import Problem
from policy_kb.rules.interpreter import Trace
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Known, Record, Unknown, Value
from policy_kb.text import squeeze
from policy_kb.values.names import words
from policy_kb.values.types import TYPES

Corrections = Mapping[tuple[Paper, str], Known]
UNSURE = 0.5


def given(dossier: Dossier, basis: Basis, brief: Brief) -> dict[str, Known]:
    """What does not depend on how the facts are settled."""
    place = brief.wording.place
    marks = [
        Record.of(mark.grounds, text=mark.evidence.text, asks=mark.asks, place=place(mark.evidence.at))
        for mark in dossier.marks
    ]
    problems = [_problem(problem, brief) for problem in dossier.problems if problem.is_failure]
    # That nothing was found rests on the papers that were looked through.
    papers = tuple(paper.heading for paper in dossier.papers)
    return {
        "as_of": Known(brief.as_of),
        "matters": Known([brief.pack.matters[name].title for name in dossier.matters]),
        "problems": Known(problems, () if problems else papers),
        "oddities": Known([_problem(problem, brief) for problem in dossier.problems if not problem.is_failure]),
        "unplaced": Known([Record.of((spot,), title=spot.text, place=place(spot.at)) for spot in dossier.unplaced]),
        "marks": Known(marks, () if marks else papers),
        "citations": Known([_citation(cited, brief) for cited in basis.cited]),
    }


def of_papers(dossier: Dossier, corrections: Corrections, brief: Brief) -> dict[str, Known]:
    records = {paper: paper_record(paper, brief, corrections) for paper in dossier.papers}
    form = form_of(dossier, brief)
    return {
        "papers": Known(list(records.values())),
        "form": Known(records[form] if form else absent([brief.matter.form or ""], dossier)),
    }


def tables(dossier: Dossier, brief: Brief) -> dict[str, Known]:
    found = {}
    for kind in (name for name in brief.matter.kinds if brief.pack.papers[name].columns):
        papers = [paper for paper in dossier.papers if paper.kind == kind]
        # The sealed print of a sheet adds no rows to it.
        papers = [paper for paper in papers if paper.rows and not paper.scanned] or papers
        rows = [_row(row, brief) for paper in papers for row in paper.rows]
        headings = tuple(paper.heading for paper in papers)
        found[kind] = Known(
            rows or (Unknown.because("not_found", kind) if papers else absent([kind], dossier)), headings
        )
    return found


def required_papers(dossier: Dossier, scope: Scope, brief: Brief) -> Known:
    # A paper that is always required is so because of what is applied for.
    form = form_of(dossier, brief)
    records, applied_for = [], tuple(paper.heading for paper in ([form] if form else dossier.papers))
    for paper in brief.matter.required:
        trace = Trace()
        needed = scope.value(paper.when, trace=trace) if paper.when else True
        grounds = tuple(e for name in scope.behind(trace) for e in scope.resolve(name)[1].evidence)
        headings = tuple(found.heading for found in dossier.papers if found.kind == paper.kind)
        # A page that could not be read or placed may be the very paper: that is the office's doubt, not a defect.
        present = True if headings else absent([paper.kind], dossier) if _has_doubts(dossier) else False
        described = Record.of(kind=paper.kind, title=brief.title(paper.kind), standard=scope.say(paper.standard))
        missing = () if headings or needed is False else grounds or applied_for
        records.append(
            Record({**described.fields, "needed": Known(needed, missing), "present": Known(present, headings)})
        )
    return Known(records)


def duplicates(dossier: Dossier, facts: Mapping[str, Known], brief: Brief) -> Known:
    papers, records = scans(dossier, brief), []
    claimant = tuple(evidence for name in brief.matter.claimant[:1] for evidence in facts[name].evidence)
    for duplicate in brief.duplicates:
        paper = papers.get(duplicate.shares)
        text = brief.wording(
            f"duplicate.{duplicate.shares.kind}",
            submission=duplicate.submission,
            paper=brief.title(paper.kind) if paper else "",
        )
        records.append(Record.of((_whole_page(paper.heading),) if paper else claimant, text=text))
    return Known(records)


def form_of(dossier: Dossier, brief: Brief) -> Paper | None:
    """Of several copies, the sealed one, then the latest."""
    forms = [paper for paper in dossier.papers if paper.kind == brief.matter.form]
    return max(forms, key=lambda form: (bool(form.seals), str(form.dated or "")), default=None)


def absent(kinds: list[str], dossier: Dossier) -> Unknown:
    return Unknown.because("unreadable" if _has_doubts(dossier) else "missing_paper", kinds[0] if kinds else "")


def paper_record(paper: Paper, brief: Brief, corrections: Corrections | None = None) -> Record:
    seals = [_seal(seal) for seal in paper.seals]
    described = Record.of(
        kind=paper.kind,
        title=brief.title(paper.kind),
        file=paper.heading.at.file,
        is_form=paper.kind == brief.matter.form,
        states=frozenset(name for name, claim in paper.claims.items() if claim.value is not None),
        seals=seals,
    )
    stated = {
        name: (corrections or {}).get((paper, name)) or known(claim, name) for name, claim in paper.claims.items()
    }
    own = {
        "sealed": Known(bool(seals), tuple(seal.evidence for seal in paper.seals) or (_whole_page(paper.heading),)),
        "text": Known(paper.body.unbroken().text, (paper.heading,), UNSURE if paper.scanned else 1.0),
    }
    return Record({**described.fields, **own, **stated})


def known(claim: Claim, name: str) -> Known:
    if claim.value is None:
        text = claim.evidence.text if isinstance(claim.evidence, Spot) else ""
        return Known(Unknown.because("unclear", name, text), claim.grounds)
    return Known(claim.value, claim.grounds, claim.confidence)


def lookup_rows(lookup: Lookup, brief: Brief) -> Known:
    if not lookup.answered:
        return Known(Unknown.because("registry", lookup.query), (lookup,))
    columns = brief.pack.queries[lookup.query].columns
    rows = [Record.of(**{c: _typed(row[c], kind, c) for c, kind in columns.items() if c in row}) for row in lookup.rows]
    return Known(rows, (lookup,))


def _whole_page(heading: Spot) -> Spot:
    """The evidence that something is not on a page is the page."""
    return replace(heading, at=replace(heading.at, bbox=None))


def _seal(seal: Seal) -> Record:
    kind = seal.kind or Unknown.because("doubtful", "seal", seal.evidence.text)
    return Record.of((seal.evidence,), lettering=seal.lettering, kind=kind, text=seal.evidence.text)


def _typed(cell: Cell, kind: str, column: str) -> Value:
    if cell is None:
        return None
    # The registry's own names are what they are, whatever a paper's would have to look like.
    if TYPES[kind].wordy:
        return words(squeeze(str(cell)))
    found = TYPES[kind].find(squeeze(str(cell).partition(" ")[0]))
    return next((value for value, _, _ in found), Unknown.because("unclear", column, str(cell)))


def _row(row: Mapping[str, Claim], brief: Brief) -> Record:
    fields = {name: known(claim, name) for name, claim in row.items()}
    spot = next(claim.evidence for claim in reversed(list(row.values())))
    assert isinstance(spot, Spot)
    number = (spot.at.cell or "").lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    place = brief.wording("place.row", n=number) if number else brief.wording.place(replace(spot.at, file="")).strip()
    states = frozenset(name for name, claim in row.items() if claim.value is not None)
    return Record({**fields, "place": Known(place), "states": Known(states)})


def _problem(problem: Problem, brief: Brief) -> Record:
    text = brief.wording.problem(problem)
    return Record.of((Spot(problem.at, ""),), kind=problem.kind, text=text, place=brief.wording.place(problem.at))


def _citation(cited: Cited, brief: Brief) -> Record:
    text, found = brief.wording.article(cited.law, cited.article), cited.standing
    sound = Unknown.because("unknown_law", text) if found.status == "unknown_law" else found.is_sound
    advice = brief.wording.advice(found)
    return Record.of((cited.evidence,), text=text, standing=found.fault or found.status, sound=sound, advice=advice)


def _has_doubts(dossier: Dossier) -> bool:
    return bool(dossier.unplaced) or any(p.is_failure or p.kind == "unread_picture" for p in dossier.problems)
