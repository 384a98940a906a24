"""The separate things on one sheet: the two pages of a spread, or several cards."""

from agents.document_parser.layout import rows_of
from agents.protocol.blocks import Block, Box

CARD_ASPECT = 85.6 / 54  # ISO/IEC 7810 ID-1
MIN_GUTTER = 30  # of the sheet's 1000


def regions(blocks: list[Block], frames: list[Box], sheet: Box) -> list[list[Block]]:
    """The regions in reading order. `frames` are the outlines that stand alone on the sheet."""
    return [region for page in _pages(blocks, sheet) for region in _cards(page, frames)]


def _pages(blocks: list[Block], sheet: Box) -> list[list[Block]]:
    if not 1.25 < sheet.width / sheet.height < 1.65:
        return [blocks]
    left = [block for block in blocks if block.frame.centre[0] < sheet.centre[0]]
    right = [block for block in blocks if block.frame.centre[0] >= sheet.centre[0]]
    if any(len(half) < 3 or Box.around(b.frame for b in half).width < 0.15 * sheet.width for half in (left, right)):
        return [blocks]
    gutter = min(block.frame.left for block in right) - max(block.frame.right for block in left)
    # A wide table without rules has a gap in its middle too, but its rows run on across the gap.
    rows = rows_of(blocks)
    tabular = sum(len(row) >= 4 and row[0] in left and row[-1] in right for row in rows if row[0].type == "text")
    return [left, right] if gutter > MIN_GUTTER and tabular < 0.5 * len(rows) else [blocks]


def _cards(blocks: list[Block], frames: list[Box]) -> list[list[Block]]:
    """A caption or a note goes with the card that it is nearest to."""
    card_shaped = (frame for frame in frames if abs(frame.width / frame.height - CARD_ASPECT) < 0.1)
    cards = [frame for frame in card_shaped if sum(frame.holds(*b.frame.centre) for b in blocks) >= 2]
    inside = sum(any(card.holds(*block.frame.centre) for card in cards) for block in blocks)
    if len(cards) < 2 or inside < 0.6 * len(blocks):
        return [blocks]
    found: dict[Box, list[Block]] = {card: [] for card in sorted(cards, key=lambda card: card.top + card.left / 4)}
    for block in blocks:
        found[min(cards, key=lambda card: -min(card.across(block.frame), card.down(block.frame)))].append(block)
    return list(found.values())
