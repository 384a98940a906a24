"""Pairs each label with its value, whether that stands after it, beside it or under it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from agents.document_parser.extraction.claims import claim_in, merged, unclear, unit_in, with_unit
from agents.document_parser.extraction.phrases import Labels, Phrase
from agents.document_parser.layout import level
from agents.passage import Passage
from agents.protocol import Claim
from agents.reading import Block
from policy_kb.papers import PaperField
from policy_kb.text import is_latin

FURTHEST_BELOW = 2.5  # in heights of the label
_OPEN_DATE = re.compile(r"(?:[\d〇一二三四五六七八九十][年月]|至)$")


@dataclass(frozen=True)
class _Slot:
    """A label, and the text that might be its value."""

    label: Phrase
    beside: Passage
    below: Passage


def labelled_claims(leaves: list[list[list[Block]]], labels: Labels) -> dict[str, Claim]:
    found: dict[str, dict[int, list[Claim]]] = defaultdict(lambda: defaultdict(list))
    for rows in leaves:
        slots = list(_slots([labels.phrases(row) for row in rows]))
        downward = _runs_downward(slots, labels)
        unit = next(filter(None, map(unit_in, rows)), "")
        for slot in slots:
            for name, rank in slot.label.ranks.items():
                if claim := _claim(slot, labels.fields[name], downward, unit):
                    # Any label with a value goes before any label with something unclear beside it.
                    found[name][rank + 100 * (claim.value is None)].append(claim)
    return {name: merged(by_rank[min(by_rank)]) for name, by_rank in found.items()}


def ruled_out(leaves: list[list[list[Block]]], labels: Labels, spec: PaperField) -> Iterator[Claim]:
    """Values of a field's type whose own label says that they are something else."""
    for rows in leaves:
        slots = list(_slots([labels.phrases(row) for row in rows]))
        downward = _runs_downward(slots, labels)
        foreign = (slot for slot in slots if spec.unless and spec.unless.search(slot.label.passage.text))
        yield from filter(None, (_claim(slot, spec, downward) for slot in foreign))


def _slots(rows: list[list[Phrase]]) -> Iterator[_Slot]:
    for n, row in enumerate(rows):
        for k, phrase in enumerate(row):
            if phrase.is_label:
                yield _Slot(
                    phrase, _beside(phrase, row[k + 1 :], rows[n + 1 : n + 2]), _below(phrase, rows[n + 1 : n + 4])
                )


def _beside(label: Phrase, following: list[Phrase], next_rows: list[list[Phrase]]) -> Passage:
    frame = label.passage.frame
    # A label broken over two lines has its value half a line away.
    lower = [
        p for row in next_rows for p in row if p.passage.frame.left >= frame.right and level(p.passage.frame, frame)
    ]
    return _run(following or lower)


def _below(label: Phrase, rows: list[list[Phrase]]) -> Passage:
    frame = label.passage.frame
    for row in rows:
        under = [
            k
            for k, p in enumerate(row)
            if p.passage.frame.across(frame) > 0.2 * min(frame.width, p.passage.frame.width)
        ]
        if under and (first := row[under[0]].passage).frame.top >= frame.centre[1]:
            start = under[0]
            while start and row[start - 1].passage.block is first.block:
                start -= 1
            near = first.frame.top - frame.bottom < FURTHEST_BELOW * frame.height
            taken = start > 0 and row[start - 1].is_label and row[start - 1].colon
            return _run(row[start:]) if near and not taken else Passage()
    return Passage()


def _run(phrases: list[Phrase]) -> Passage:
    """One value: the phrases up to the next label, cell or wide gap."""
    parts: list[Passage] = []
    for phrase in phrases:
        passage = phrase.passage
        if phrase.is_label or (parts and not _continues(parts[-1], passage)):
            break
        # Two numbers with a space between them are two numbers, unless they are the groups of one long one.
        apart = parts and parts[-1].text[-1].isdigit() and passage.text[0].isdigit() and _is_complete(parts[-1])
        parts += [parts.pop().ended(), passage] if apart else [passage]
    return Passage.joined(parts)


def _is_complete(passage: Passage) -> bool:
    return len(passage) >= 15 or not passage.text.isalnum()


def _continues(last: Passage, passage: Passage) -> bool:
    if last.places[-1][0] is passage.block:
        return not is_latin(passage.block.text)  # there a phrase has all its words already
    in_a_date = bool(_OPEN_DATE.search(last.text)) or passage.text[0] in "年月日至"
    return in_a_date and passage.frame.left - last.frame.right < 4 * passage.frame.height


def _runs_downward(slots: list[_Slot], labels: Labels) -> bool:
    """Dates, numbers and amounts show by their shape on which side of its label a form puts a value."""
    beside = below = 0
    for slot in slots:
        specs = [labels.fields[name] for name in slot.label.ranks if not labels.fields[name].value_type.wordy]
        if any(claim_in(slot.beside, spec) for spec in specs):
            beside += not slot.label.colon
        elif any(claim_in(slot.below, spec) for spec in specs):
            below += 1
    return below > 0 and below >= beside


def _claim(slot: _Slot, spec: PaperField, downward: bool, unit: str = "") -> Claim | None:
    inline = bool(slot.beside) and (slot.label.colon or slot.beside.block is slot.label.passage.places[-1][0])
    if inline:
        places = [slot.beside]
    elif downward:
        places = [slot.below, slot.beside] if slot.below or not spec.value_type.wordy else [slot.beside]
    else:
        places = [slot.beside] if spec.value_type.wordy and not spec.meanings else [slot.beside, slot.below]
    for place in filter(None, places):
        if claim := claim_in(place, spec, with_unit(slot.label.passage.text, unit)):
            return claim
    written = places[0] and places[0].text.strip("年月日元人个/-—()盖章签字名")
    return unclear(places[0]) if written else None
