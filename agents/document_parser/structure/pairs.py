"""All the pairs of a page, each with the sections that it stands in."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from agents.document_parser.layout import rows_of
from agents.document_parser.structure.cell_pairs import cell_pairs
from agents.document_parser.structure.cell_rows import rows_of_cells
from agents.document_parser.structure.cells import Cell
from agents.document_parser.structure.merge_blocks import join_split_labels
from agents.document_parser.structure.pair import Pair
from agents.document_parser.structure.sections import with_sections
from agents.document_parser.structure.table_pairs import Table, tables_in
from agents.document_parser.structure.text_pairs import text_pairs
from agents.document_parser.structure.words import Span
from agents.protocol.blocks import Block
from policy_kb.text import squeeze


def pages(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    """One file's blocks by page and region, since frames can be compared only within those."""

    def page(block: Block) -> tuple[int, int]:
        return block.leaf, block.region

    return (list(own) for _, own in groupby(sorted(blocks, key=page), key=page))


def visible_text(page: Iterable[Block]) -> list[Block]:
    return [block for block in page if block.type in ("text", "cell") and not block.hidden and squeeze(block.text)]


def labelled_pairs(blocks: Iterable[Block]) -> list[Pair]:
    """The pairs of one file that have a label."""
    return [pair for page in pages(blocks) for pair in pairs_of(page) if pair.label]


def pairs_of(page: list[Block]) -> list[Pair]:
    """A page's pairs in the reading order of their labels, so a table comes column by column."""
    blocks = visible_text(page)
    grid = rows_of_cells(blocks)
    in_grid = {block.frame for row in grid for cell in row for block in cell.blocks if block.type == "text"}
    lines = join_split_labels(rows_of(b for b in blocks if b.type == "text" and b.frame not in in_grid))
    unruled = [[Cell(block.frame, (block,)) for block in line] for line in lines if line[0].glyphs]
    tables = [*tables_in(grid), *(table for table in tables_in(unruled) if table.rows and not _has_colons(table))]
    taken = {cell for table in tables for cell in table.cells}
    in_tables = {id(block) for cell in taken for block in cell.blocks}
    spans = [[Span(block, 0, len(block.text)) for block in line if id(block) not in in_tables] for line in lines]

    pairs = [*cell_pairs(grid, taken), *(pair for table in tables for pair in table.pairs())]
    pairs += text_pairs([line for line in spans if line])
    return list(with_sections([pair for pair in pairs if pair.label or pair.value], grid))


def _has_colons(table: Table) -> bool:
    return any(colon in block.text for cell in table.header for block in cell.blocks for colon in ":：")
