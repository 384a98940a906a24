"""Joins blocks of text that belong together and were read apart."""

from dataclasses import replace

from agents.document_parser.layout import rows_of
from agents.document_parser.scripts import script_of
from agents.document_parser.structure.likeness import UNKNOWN, likeness
from agents.protocol.blocks import Block, Box
from policy_kb.text import squeeze

MAX_HALF_CHARS = 10  # characters on one line of a broken label


def join_blocks(one: Block, other: Block) -> Block:
    if not (one.at.bbox and other.at.bbox):
        return one
    at = replace(one.at, bbox=Box.around([one.at.bbox, other.at.bbox]))
    frame = Box.around([one.frame, other.frame])
    space = script_of(f"{one.text} {other.text}").space
    glyphs = one.glyphs + one.glyphs[-1:] * len(space) + other.glyphs
    return replace(one, text=one.text + space + other.text, glyphs=glyphs, at=at, frame=frame)


def join_split_labels(rows: list[list[Block]]) -> list[list[Block]]:
    """With no rules around it, a label on two lines shows by its value, which stands halfway between them."""
    blocks = [block for row in rows for block in row]
    halves = [block for block in blocks if block.type == "text" and block.glyphs and len(block.text) <= MAX_HALF_CHARS]
    whole: list[Block] = []
    used: set[int] = set()
    for upper in halves:
        for lower in halves:
            unused = used.isdisjoint((id(upper), id(lower)))
            if unused and _straddle_a_value(upper.frame, lower.frame, blocks) and _is_one_label(upper, lower):
                whole.append(join_blocks(upper, lower))
                used |= {id(upper), id(lower)}
    return rows_of([*whole, *(block for block in blocks if id(block) not in used)]) if whole else rows


def _is_one_label(upper: Block, lower: Block) -> bool:
    return likeness(squeeze(upper.text + lower.text)) >= UNKNOWN and likeness(squeeze(upper.text)) >= UNKNOWN


def _straddle_a_value(upper: Box, lower: Box, blocks: list[Block]) -> bool:
    step, middle = lower.centre[1] - upper.centre[1], (upper.centre[1] + lower.centre[1]) / 2
    return (
        0.5 * upper.height < step < 1.6 * upper.height
        and upper.across(lower) > 0.5 * min(upper.width, lower.width)
        and any(b.frame.left > upper.right and abs(b.frame.centre[1] - middle) < step / 4 for b in blocks)
    )
