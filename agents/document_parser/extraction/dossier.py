"""Puts a submission's readings together: its papers, what each claims, and the matter that they point to."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from agents.document_parser.extraction.forms import labelled_claims, ruled_out
from agents.document_parser.extraction.joining import with_labels_whole
from agents.document_parser.extraction.phrases import Labels
from agents.document_parser.extraction.prose import running_text, sentence_claims, unlabelled_claim
from agents.document_parser.extraction.sorting import Sheaf, sheaves
from agents.document_parser.extraction.tables import table_rows
from agents.passage import Passage, Spot
from agents.protocol import Claim, Dossier, Mark, Paper, Seal
from agents.reading import Block, Locator, Reading
from policy_kb.pack import Pack
from policy_kb.text import HAN, squeeze
from policy_kb.values.lettering import Lettering


def assemble(readings: Iterable[Reading], pack: Pack, placed: Mapping[Spot, str] | None = None) -> Dossier:
    """`placed` gives a kind to papers that fit none, by their headings."""
    readings = list(readings)
    blocks = [block for reading in readings for block in reading.blocks]
    found = [replace(s, kind=s.kind or (placed or {}).get(s.heading)) for s in _sheaves(blocks, pack)]
    papers = tuple(_paper(sheaf, sheaf.kind, pack) for sheaf in found if sheaf.kind)
    return Dossier(
        matters=_matters({paper.kind for paper in papers}, pack),
        papers=papers,
        unplaced=tuple(sheaf.heading for sheaf in found if sheaf.kind is None),
        marks=tuple(_mark(block, papers, pack) for block in blocks if block.type == "mark"),
        problems=tuple(problem for reading in readings for problem in reading.problems),
    )


def strays(readings: Iterable[Reading], pack: Pack) -> Iterator[tuple[Spot, Passage]]:
    """The heading and the text of each paper that fits no kind."""
    for sheaf in _sheaves([block for reading in readings for block in reading.blocks], pack):
        if sheaf.kind is None:
            yield sheaf.heading, Passage.joined(map(running_text, sheaf.leaves))


def _sheaves(blocks: list[Block], pack: Pack) -> Iterator[Sheaf]:
    return (sheaf for _, file in groupby(blocks, key=lambda b: b.at.file) for sheaf in sheaves(list(file), pack))


def _paper(sheaf: Sheaf, name: str, pack: Pack) -> Paper:
    kind = pack.papers[name]
    rows: list[dict[str, Claim]] = []
    leaves = sheaf.leaves
    if kind.columns:
        rows, leaves = table_rows(leaves, Labels({c: pack.fields[c] for c in kind.columns}, pack.conventions))
    body = Passage.joined(map(running_text, leaves))
    labels = Labels({f: pack.fields[f] for f in kind.fields}, pack.conventions)
    # A title is full of key words, and is no label.
    leaves = [with_labels_whole([row for row in rows if row[0] not in sheaf.titles]) for rows in leaves]
    claims = labelled_claims(leaves, labels)
    for field, claim in sentence_claims(body, kind, pack.fields).items():
        if field not in claims or claims[field].value is None:
            claims[field] = claim
    for field, spec in labels.fields.items():
        wanted = spec.unlabelled and (field not in claims or claims[field].value is None)
        if wanted and (found := unlabelled_claim(body, spec, [*claims.values(), *ruled_out(leaves, labels, spec)])):
            claims[field] = found
    # A payroll for one month or one person says so once, above its table.
    shared = {column: claims[column] for column in kind.columns if column in claims}
    return Paper(
        kind=name,
        heading=sheaf.heading,
        claims=claims,
        rows=tuple(shared | row for row in rows),
        seals=tuple(_seal(block, pack) for block in sheaf.seals),
        body=body,
        dated_by=kind.dated_by or pack.conventions.date_field,
        scanned=sheaf.leaves[0][0][0].scanned,
    )


def _seal(block: Block, pack: Pack) -> Seal:
    kinds = (str(kind.value) for kind in pack.conventions.seal_kinds if kind.words.search(squeeze(block.text)))
    lettering = block.lettering or Lettering(())
    # An official seal has nothing across it but, at most, a serial number.
    plain = not re.search(f"[{HAN}□]", block.text.removeprefix(str(lettering)))
    return Seal(lettering, next(kinds, "official" if plain else None), Spot.of(block))


def _mark(block: Block, papers: tuple[Paper, ...], pack: Pack) -> Mark:
    claims = (item for paper in papers for claims in (paper.claims, *paper.rows) for item in claims.items())
    about = (name for name, claim in claims if isinstance(claim.evidence, Spot) and _touch(block.at, claim.evidence.at))
    return Mark(Spot.of(block), bool(pack.conventions.review_marks.search(squeeze(block.text))), next(about, None))


def _touch(one: Locator, other: Locator) -> bool:
    if one.bbox and other.bbox and (one.file, one.page) == (other.file, other.page):
        return one.bbox.across(other.bbox) > -0.02 and one.bbox.down(other.bbox) > 0
    return one == other


def _matters(kinds: set[str], pack: Pack) -> tuple[str, ...]:
    """By its form; with no form, the matter that needs the most of these papers, if it needs one that no other does."""
    if by_form := tuple(name for name, matter in pack.matters.items() if matter.form in kinds):
        return by_form
    fits = {name: kinds & set(matter.kinds) for name, matter in pack.matters.items()}
    return tuple(
        name for name, fit in fits.items() if fit and all(fit > fits[other] for other in fits if other != name)
    )
