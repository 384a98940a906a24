"""Pairs in a grid of cells, where a value stands beside its label, or under it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile, zip_longest
from typing import Literal

from agents.document_parser.structure.cells import Cell
from agents.document_parser.structure.label_words import LABEL_WORD, PATTERNS, is_heading, is_title
from agents.document_parser.structure.likeness import LABEL, LIKELY, PERHAPS, UNKNOWN, UNLIKELY, VALUE, likeness_after
from agents.document_parser.structure.options import MARK, has_options
from agents.document_parser.structure.pair import Doubt, Pair
from agents.document_parser.structure.values import DATE, value_of
from agents.protocol.passage import Passage

# label: the next cell is its value. blank: an empty cell is. side: it heads the cells to its right.
CellRole = Literal["label", "value", "blank", "side", "alone"]
MAX_VALUE_ROWS = 12


def cell_pairs(rows: list[list[Cell]], taken: set[Cell]) -> Iterator[Pair]:
    """The pairs among the cells that no table has taken."""
    edge = max((cell.frame.right for row in rows for cell in row), default=0)
    roles = {cell: role for row in rows for cell, role in _roles([c for c in row if c not in taken], edge)}
    used = set(taken)
    for n, row in enumerate(rows):
        for k, cell in enumerate(row):
            if cell in used:
                continue
            near = (*row[k + 1 : k + 3], *(other for lower in rows[n + 1 : n + MAX_VALUE_ROWS] for other in lower))
            free = [other for other in near if roles.get(other) == "alone" and other not in used]
            values = _values(cell, row[k + 1 :], free, roles[cell])
            used.update([cell, *values])
            rest = [other for other in row[k + 2 : k + 3] if other in free and other not in used and not other.pairs]
            cut_off = roles[cell] == "label" and any(values[0].touches(o) and o.likeness < UNKNOWN for o in rest)
            yield from _pairs(cell, values, roles[cell], cut_off)


def _values(cell: Cell, following: list[Cell], free: list[Cell], role: CellRole) -> list[Cell]:
    if role == "label":
        in_figures = [c for c in following[1:2] if c in free and PATTERNS["amount_in_figures"].match(c.text)]
        return [following[0], *in_figures, *_further_rows(cell, following[0], free)]
    if inner := cell.pairs:
        waiting = inner[-1].label and not inner[-1].value
        beside = [other for other in following[:1] if other in free and cell.touches(other) and not other.pairs]
        under = [other for other in free if _is_under(other, cell) and len(inner) == 1]
        return [other for other in beside or under if waiting and other.likeness < UNKNOWN][:1]
    heads = cell.likeness >= PERHAPS and role != "side" and not cell.weak_pairs
    return [other for other in free if heads and _is_under(other, cell)][:1]


def _roles(row: list[Cell], edge: float) -> Iterator[tuple[Cell, CellRole]]:
    """The likeliest way to read a row as labels and values."""
    # The best readings of the rest of the row: from the next cell on, and from the one after it.
    best: list[tuple[float, tuple[CellRole, ...]]] = [(0, ()), (0, ())]
    for cell, following in reversed(list(zip_longest(row, row[1:]))):
        ways = ((score, way, best[len(way) - 1]) for score, way in _role_choices(cell, following, edge))
        best = [max(((score + rest[0], way + rest[1]) for score, way, rest in ways), key=lambda way: way[0]), best[0]]
    return zip(row, best[0][1], strict=True)


def _role_choices(cell: Cell, following: Cell | None, edge: float) -> Iterator[tuple[float, tuple[CellRole, ...]]]:
    """Each role that the cell may have, with a score for how well that fits."""
    own = cell.likeness
    yield (0.1 if own == VALUE or cell.weak_pairs else -0.3 - abs(own) / 4), ("alone",)
    if following is None or not _is_beside(cell, following):
        has_room = following or cell.frame.right < edge - 2 * cell.slack
        if own > UNLIKELY and has_room and not MARK.match(cell.text):
            yield own - 0.05, ("blank",)
        return
    if own == VALUE or (cell.weak_pairs and (following.weak_pairs or following.pairs)):
        return
    answer = following.likeness
    if not following.has_colon:
        answer = min(answer, likeness_after(cell.text, following.text))
    taller = cell.frame.height > following.frame.height + 2 * cell.slack
    if answer < LABEL or not (taller or following.has_colon):
        # Whatever its words, a cell before a plain value is its label.
        plain = 0.3 * (own < UNKNOWN and answer <= UNLIKELY)
        yield own - 0.7 * answer + 0.1 + plain - 0.3 * (taller and answer >= UNKNOWN), ("label", "value")
    if following.likeness >= UNKNOWN and own > UNLIKELY:
        yield own / 4 + (0.3 if taller else -0.35), ("side",)


def _is_beside(cell: Cell, following: Cell) -> bool:
    """An empty cell of a table is a blank. In a sheet, a label may merely run over the cells after it."""
    return cell.touches(following) or (cell.in_a_sheet and following.likeness < LIKELY and not following.pairs)


def _further_rows(label: Cell, value: Cell, lower: list[Cell]) -> Iterator[Cell]:
    """The further rows of a value: those beside the same label, and options that go on under the first."""
    last = value
    for cell in lower:
        beside = label.frame.down(cell.frame) > cell.slack and abs(cell.frame.left - value.frame.left) <= cell.slack
        options = has_options(value.text) and MARK.match(cell.text) and _is_under(cell, last)
        if (beside and not (cell.pairs and cell.pairs[0].label)) or options:
            yield (last := cell)


def _is_under(cell: Cell, label: Cell) -> bool:
    aligned = abs(cell.frame.left - label.frame.left) <= cell.slack
    adjacent = abs(cell.frame.top - label.frame.bottom) <= cell.slack
    return aligned and adjacent and cell.likeness < LIKELY and not (cell.pairs and cell.pairs[0].label)


def _pairs(cell: Cell, values: list[Cell], role: CellRole, cut_off: bool) -> Iterator[Pair]:
    """`cut_off`: more is written after the value, under no label."""
    if cell.pairs or (cell.weak_pairs and not values and role != "side"):
        *inner, last = _inner_pairs(cell, cell.pairs or cell.weak_pairs, ())
        yield from (*inner, replace(last, value=values[0].value) if values else last)
    elif not values:
        named = cell.likeness >= LIKELY and not is_title(cell.text)
        doubt: Doubt | None = None if role == "blank" and cell.likeness == LABEL else "place"
        yield Pair(cell.whole, Passage(), cell.frame, doubt) if named else Pair(Passage(), cell.value, cell.frame)
    else:
        first, *others = values
        lead = list(takewhile(lambda pair: not pair.label and not DATE.match(pair.value.text), first.pairs))
        if has_options(first.text) and all(has_options(other.text) for other in others) and (lead or not first.pairs):
            lines = [*(v.option_lines.ended() for v in values[:-1]), values[-1].option_lines]
            value = value_of(lines) if others else first.value
        elif first.pairs:
            value = value_of([pair.value for pair in lead])
        else:
            value = Passage.joined([*(v.value.ended() for v in values[:-1] if not v.pairs), values[-1].value])
        yield Pair(cell.whole, value, cell.frame, _doubt(cell, values, role == "label", cut_off))
        for part in values:
            yield from _inner_pairs(part, part.pairs[len(lead) if part is first else 0 :], (cell.text,))


def _doubt(label: Cell, values: list[Cell], beside: bool, cut_off: bool) -> Doubt | None:
    first = values[0]
    worded = min(first.likeness, likeness_after(label.text, first.text)) >= (LABEL if beside else UNKNOWN)
    stacked = len(first.lines) > 1 and bool(first.weak_pairs)
    # A rule that was not seen leaves the next label in the cell.
    crowded = "  " in first.blocks[0].text and bool(LABEL_WORD.search(first.text[1:-1])) and not first.pairs
    several = any(not other.text.startswith("¥") for other in values[1:])
    if worded or cut_off or ((stacked or crowded or several) and not has_options(first.text)):
        return "place"
    return None if label.likeness >= LIKELY else "label"


def _inner_pairs(cell: Cell, pairs: list[Pair], section: tuple[str, ...]) -> Iterator[Pair]:
    """A cell that opens with a heading, such as 单位意见:, is a section."""
    for pair in pairs:
        yield replace(pair, section=section, frame=cell.frame if len(cell.blocks) == 1 else pair.frame)
        if pair is pairs[0] and is_heading(opening := (pair.label or pair.value).text):
            section += (opening,)
