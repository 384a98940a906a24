"""The claims that reviewers gave to a paper: by typing a value, or by saying which label or place holds a field."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from agents.document_parser.extraction.classify import DocumentPages
from agents.document_parser.extraction.typed_values import claim_in, merge_claims, unclear_claim, with_unit
from agents.document_parser.structure.label_words import NUMBERING
from agents.document_parser.structure.pair import Pair
from agents.protocol.blocks import Block, Locator
from agents.protocol.messages import SEAL, Claim, Intervention
from agents.protocol.passage import Passage, Spot
from policy_kb.pack_format.document_schema import PaperField, PaperKind
from policy_kb.pack_format.model import Pack
from policy_kb.text import squeeze


def fields_of(kind: PaperKind) -> list[str]:
    """All that a reviewer may give for a paper of this kind."""
    return list(dict.fromkeys([*kind.stated(), *kind.columns, *kind.more_columns]))


def field_decisions(document: DocumentPages, interventions: Iterable[Intervention], pack: Pack) -> list[Intervention]:
    """The last word on each of the paper's fields."""
    if document.kind is None:
        return []
    fields, pages = {*fields_of(pack.papers[document.kind]), SEAL}, document.covers
    said = (a for a in interventions if a.kind in ("name_field", "type_in") and a.against in ("", document.kind))
    return list(
        {a.subject: a for a in said if a.subject in fields and a.place and a.place.whole_page in pages}.values()
    )


def with_named_labels(pack: Pack, decisions: Iterable[Intervention]) -> Pack:
    """The pack with each named label as its field's surest, so that a column under it is read like any other."""
    fields = dict(pack.fields)
    for action in (a for a in decisions if a.kind == "name_field" and a.value and a.subject in fields):
        spec, label = fields[action.subject], re.compile(f"^{re.escape(bare_label(action.value))}:?$", re.I)
        unless = None if spec.rules_out(bare_label(action.value)) else spec.unless
        fields[action.subject] = spec.model_copy(update={"labels": (label, *spec.labels), "unless": unless})
    return replace(pack, fields=fields)


def given_claim(
    action: Intervention, spec: PaperField, pairs: Sequence[Pair], rows: Sequence[list[Block]], unit: str
) -> Claim | None:
    assert action.place
    if action.kind == "type_in":
        value = spec.typed(action.value)
        return None if value is None else Claim(value, Spot(action.place, action.value), corrected=action)
    label = with_unit(action.value, unit)
    values = values_at(action.place, action.value, pairs, rows)
    claims = [claim_in(value, spec, label) or unclear_claim(value) for value in values]
    return replace(merge_claims(claims), corrected=action) if claims else None


def values_at(place: Locator, label: str, pairs: Sequence[Pair], rows: Sequence[list[Block]]) -> list[Passage]:
    """What is written at the place, under the label if one is given. A whole page stands for the whole paper."""
    anywhere, wanted = place == place.whole_page, bare_label(label).lower()
    labelled = (pair for pair in pairs if not wanted or bare_label(pair.label.text).lower() == wanted)
    if found := [p.value for p in labelled if p.value and (anywhere or len(_within(p.value, place)) == len(p.value))]:
        return found
    if anywhere:
        return list(_after(wanted, rows))
    return list(filter(None, [_within(Passage.joined(Passage.of(block) for row in rows for block in row), place)]))


def bare_label(label: str) -> str:
    return NUMBERING.sub("", squeeze(label)).strip(":* ")


def _within(passage: Passage, place: Locator) -> Passage:
    def is_inside(block: Block, n: int) -> bool:
        if place.bbox and block.glyphs:
            return block.at.whole_page == place.whole_page and place.bbox.holds(*block.glyphs[n].box.centre)
        return (replace(block.at, paragraph=None) if place.cell else block.at) == place

    return passage.only(k for k, (block, n) in enumerate(passage.places) if is_inside(block, n))


def _after(label: str, rows: Sequence[list[Block]]) -> Iterator[Passage]:
    """For words that were not taken for a label: the rest of their line or cell, or else what stands next to them."""
    for row in rows if label else ():
        for text, following in zip(map(Passage.of, row), [*map(Passage.of, row[1:]), Passage()], strict=True):
            opening = re.match(f"{re.escape(label)}[: ]*", text.text, re.I)
            if opening and (value := text[opening.end() :] or following):
                yield value
