"""Tells what kind of paper each page is from what it says, and where one paper ends and the next begins."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from agents.document_parser.layout import rows_of
from agents.passage import Passage, Spot
from agents.reading import Block
from policy_kb.pack import Pack
from policy_kb.papers import PaperKind
from policy_kb.text import is_latin, squeeze

TOP_ROWS = 4
HEADER_ROWS = 10
ROWS_READ = 80
LONGEST_HEADING = 40
MOST_WORDS = 12  # in a heading in Latin letters
HEADED, CAPTIONED, MOST_CUES, ENOUGH = 5, 2, 4, 3
_CONTINUED = re.compile(r"[(]续|续[表页]|[接续]上[表页]|(?i:\bcont(?:inued|.d)\b)")


@dataclass
class Sheaf:
    """The leaves of one paper. No kind: nothing in the pack fits."""

    kind: str | None
    heading: Spot
    leaves: list[list[list[Block]]] = field(default_factory=list)
    seals: list[Block] = field(default_factory=list)
    titles: list[Block] = field(default_factory=list)


def sheaves(blocks: list[Block], pack: Pack) -> Iterator[Sheaf]:
    """Of one file."""
    current: Sheaf | None = None
    for _, group in groupby(sorted(blocks, key=lambda block: block.leaf), key=lambda block: block.leaf):
        leaf = list(group)
        rows = rows_of(
            block for block in leaf if block.type in ("text", "cell") and not block.hidden and squeeze(block.text)
        )
        if rows:
            opened = _opened(rows, pack, current.kind if current else None, first=current is None)
            if opened and current:
                yield current
            current = opened or current
        if current:
            current.leaves += [rows] if rows else []
            # A seal with no print around it is a pasted picture of one, which anybody could have put there.
            current.seals += [b if rows else replace(b, lettering=None) for b in leaf if b.type == "seal"]
    if current:
        yield current


def _opened(rows: list[list[Block]], pack: Pack, before: str | None, first: bool) -> Sheaf | None:
    """The paper that this leaf starts, unless it continues the one before."""
    lines = [Passage.joined(map(Passage.of, row)) for row in rows[:ROWS_READ]]
    sheet = rows[0][0].at.sheet
    headings = [(n, line) for n, line in enumerate(lines) if _may_be_heading(line.text, rows[n])]
    body = "\n".join(line.text for line in lines)
    scored = sorted(
        (
            (score + _columns_headed(kind, rows, pack), heading, name)
            for name, kind in pack.papers.items()
            for score, heading in [_score(kind, headings, body, sheet)]
        ),
        key=lambda scores: -scores[0],
    )
    (score, heading, name), runner_up = scored[0], scored[1][0] if len(scored) > 1 else 0
    kind = name if score >= ENOUGH and score > runner_up else None
    titles = [line for n, line in headings if n < 2 and pack.conventions.titles.search(_bare(line.text))]
    headed = heading is not None and score >= HEADED
    alone = kind is not None and pack.papers[kind].one_page
    if not (first or sheet or headed or titles or alone) and kind in (None, before):
        return None
    title = (heading if kind else None) or next(iter(titles), None)
    if before and not sheet and title and _CONTINUED.search(title.text):
        return None
    return Sheaf(kind, (title or lines[0][:LONGEST_HEADING]).spot(), titles=[title.block] if title else [])


def _columns_headed(kind: PaperKind, rows: list[list[Block]], pack: Pack) -> int:
    """A table's columns say more about a paper than its title does, where one row heads them all."""
    for row in rows[:HEADER_ROWS] if kind.columns else ():
        cells = [squeeze(block.text) for block in row if block.text[-1] not in ":："]
        headed = (any(pack.fields[name].rank(cell) is not None for cell in cells) for name in kind.columns)
        if len(cells) >= len(kind.columns) and all(headed):
            return len(kind.columns)
    return 0


def _score(
    kind: PaperKind, headings: list[tuple[int, Passage]], body: str, sheet: str | None
) -> tuple[int, Passage | None]:
    cues = min(MOST_CUES, sum(bool(cue.search(body)) for cue in kind.cues))
    for n, line in headings:
        if _heads(kind, line.text):
            return cues + (HEADED if n < TOP_ROWS else CAPTIONED if cues else 0), line
    return cues + (CAPTIONED if sheet and _heads(kind, squeeze(sheet)) else 0), None


def _heads(kind: PaperKind, text: str) -> bool:
    return any(heading.search(_bare(text)) for heading in kind.headings) and not (
        kind.unless and kind.unless.search(text)
    )


def _bare(heading: str) -> str:
    """Without the (样本) or (2026年度) after it."""
    return re.sub(r"(?: ?\([^()]*\))+$", "", heading)


def _may_be_heading(text: str, row: list[Block]) -> bool:
    if is_latin(text):
        return len(text.split()) <= MOST_WORDS and not re.search(r"[:;]|\.$", text) and len(row) <= 2
    spaced_out = all(len(block.text) == 1 for block in row)
    return len(text) <= LONGEST_HEADING and not re.search("[。:;,]", text) and (len(row) <= 2 or spaced_out)
