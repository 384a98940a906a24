"""Finds a table's header by the pack's labels, and reads each row under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from agents.document_parser.extraction.claims import claim_in_cell, merged
from agents.document_parser.extraction.phrases import Labels
from agents.passage import Passage
from agents.protocol import Claim
from agents.reading import Block, Box
from policy_kb.text import squeeze

Row = list[Block]
_UNIT = re.compile(r"单位:(?:人民币)?([万千]元)")


@dataclass(frozen=True)
class _Column:
    frame: Box
    label: str
    fields: tuple[str, ...] = ()


def table_rows(leaves: list[list[Row]], labels: Labels) -> tuple[list[dict[str, Claim]], list[list[Row]]]:
    """The entries, and the rows of each leaf that are no part of a table. A header holds until the next one."""
    entries: list[dict[str, Claim]] = []
    outside: list[list[Row]] = []
    columns: list[_Column] = []
    unit = ""
    for rows in leaves:
        outside.append([])
        spanning: Row = []
        n = 0
        while n < len(rows):
            if depth := _header_depth(rows[n : n + 3], labels):
                columns = _columns([block for row in rows[n : n + depth] for block in _split(row)], labels, unit)
                n += depth
                continue
            row = rows[n]
            spanning = [block for block in spanning if block.frame.bottom > min(b.frame.centre[1] for b in row)]
            if entry := _entry([*spanning, *row], columns, labels):
                entries.append(entry)
                spanning += [block for block in row if block.type == "cell"]
            elif not (columns and _is_total(row, labels)):
                outside[-1].append(row)
                unit = next(iter(_UNIT.findall(squeeze("".join(block.text for block in row)))), unit)
            n += 1
    return entries, outside


def _header_depth(rows: list[Row], labels: Labels) -> int:
    """How many of these rows, from the first, are a header."""
    if len(rows[0]) < 2 and len(rows[0][0].text.split()) < 2:
        return 0
    depth = next((n for n, row in enumerate(rows) if not _all_words(row)), len(rows))
    named = {name for row in rows[:depth] for block in _split(row) for name in labels.ranks(squeeze(block.text))}
    typed = any(not labels.fields[name].value_type.wordy for name in named)
    return depth if len(named) >= 2 and typed else 0


def _all_words(row: Row) -> bool:
    return not any(
        re.search(r"^\s*[\d¥￥]+(?![\d年])|\d{5}|\d[-/.]\d|\d月$|[:：]\s*\S", _without_brackets(b.text)) for b in row
    )


def _without_brackets(text: str) -> str:
    return re.sub(r"[(（].*?[)）]", "", text, flags=re.DOTALL)


def _columns(header: Row, labels: Labels, unit: str) -> list[_Column]:
    """One for each heading with none under it, labelled with those above it too."""
    columns, ranks = [], []
    for block in header:
        stack = [
            other
            for other in header
            if other.frame.across(block.frame) > 0.5 * min(block.frame.width, other.frame.width)
        ]
        if not any(other.frame.top >= block.frame.centre[1] for other in stack):
            label = squeeze("".join(other.text for other in stack))
            own = labels.ranks(squeeze(block.text))
            # A heading that names a field alone goes before one that needs the words above it.
            ranks.append(
                {name: (rank, name not in own) for name, rank in labels.ranks(label).items()}
                or {n: (r, True) for n, r in own.items()}
            )
            columns.append(_Column(block.frame, label if "元" in label else label + unit))
    best = {name: min(found[name] for found in ranks if name in found) for found in ranks for name in found}
    return [
        replace(column, fields=tuple(name for name in found if found[name] == best[name]))
        for column, found in zip(columns, ranks, strict=True)
    ]


def _entry(row: Row, columns: list[_Column], labels: Labels) -> dict[str, Claim]:
    if not columns or _is_total(row, labels):
        return {}
    entry: dict[str, Claim] = {}
    for column, block in _placed(_split(row), columns):
        for name in column.fields:
            claim = claim_in_cell(block, labels.fields[name], column.label)
            entry[name] = merged([entry[name], claim]) if name in entry else claim
    stated = [name for name, claim in entry.items() if claim.value is not None]
    shaped = any(not labels.fields[name].value_type.wordy for name in stated)
    footer = any(re.search("[:：]", block.text) for block in row[:2])
    return entry if shaped and len(entry) >= 2 and not footer else {}


def _placed(row: Row, columns: list[_Column]) -> Iterator[tuple[_Column, Block]]:
    """Each block under the heading that it overlaps most; the pieces of one cell, as in 张 三, are joined."""
    placed: dict[int, Block] = {}
    for block in row:
        overlaps = [column.frame.across(block.frame) for column in columns]
        n = overlaps.index(max(overlaps))
        if overlaps[n] > 0 or block.type == "text":
            placed[n] = _joined(placed[n], block) if n in placed else block
    return ((columns[n], block) for n, block in placed.items())


def _joined(one: Block, other: Block) -> Block:
    if not (one.at.bbox and other.at.bbox):
        return one
    at = replace(one.at, bbox=Box.around([one.at.bbox, other.at.bbox]))
    return replace(one, text=one.text + other.text, glyphs=one.glyphs + other.glyphs, at=at)


def _split(row: Row) -> Row:
    """In a table without rules, a space may be all that parts two columns."""
    if all(block.type == "cell" or not block.glyphs for block in row):
        return row
    pieces: Row = []
    for block in row:
        spans = re.finditer(r"(?s).+" if block.type == "cell" else r"\S(?: \S(?!\S))+|\S+", block.text)
        for start, end in (span.span() for span in spans):
            passage = Passage.of(block, start, end)
            text, glyphs = block.text[start:end], block.glyphs[start:end]
            piece = replace(block, text=text, glyphs=glyphs, frame=passage.frame, at=passage.spot().at)
            if pieces and block.type == "text" and len(text) == len(pieces[-1].text) == 1 and not text.isascii():
                piece = replace(_joined(pieces[-1], piece), frame=Box.around([pieces.pop().frame, piece.frame]))
            pieces.append(piece)
    return pieces


def _is_total(row: Row, labels: Labels) -> bool:
    return any(labels.conventions.totals.search(squeeze(block.text)) for block in row[:3])
