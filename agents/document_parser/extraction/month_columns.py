"""Tables that run the other way: a column for each month, and a row for each item or each person."""

import re
from dataclasses import replace

from agents.document_parser.extraction.labels import Labels
from agents.document_parser.extraction.typed_values import as_guess, claim_in_cell
from agents.document_parser.structure.label_words import is_total
from agents.protocol.blocks import Block
from agents.protocol.messages import Claim
from policy_kb.text import squeeze

Row = list[Block]
HEADER_ROWS = 10
_BARE_MONTH = re.compile(r"(?:1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九])(月份?)?")


def crosswise_rows(pages: list[list[Row]], labels: Labels) -> list[dict[str, Claim]]:
    by_type = {spec.type: name for name, spec in reversed(list(labels.fields.items()))}  # the first of each
    if not {"month", "amount"} <= by_type.keys():
        return []
    month, amount, person = by_type["month"], by_type["amount"], by_type.get("person")
    entries: list[dict[str, Claim]] = []
    for rows in pages:
        for n, header in enumerate(rows[:HEADER_ROWS]):
            year = year_in(rows[:n])
            dated = [(c, claim_in_cell(with_year(c, year * ("月" in c.text)), labels.fields[month])) for c in header]
            months = [(cell, claim) for cell, claim in dated if claim.value is not None]
            if len({claim.value for _, claim in months}) < 2 or 2 * len(months) < len(header):
                continue
            names = next((cell for cell in header if person in labels.ranks(squeeze(cell.text))), None)
            ranked = [(labels.ranks(squeeze(row[0].text)).get(amount), row) for row in rows[n + 1 :]]
            best = min((rank for rank, _ in ranked if rank is not None), default=None)
            for row in (r for rank, r in ranked if rank == best and (best is not None or not is_total(r[0].text))):
                name = _under(names, row) if names and best is None else None
                whose = {person: claim_in_cell(name, labels.fields[person])} if person and name else {}
                for heading, when in months if whose or best is not None else ():
                    if cell := _under(heading, row):
                        # Under a month alone, nothing says which of its figures it is.
                        figure = as_guess(claim_in_cell(cell, labels.fields[amount]), best is None)
                        entries.append({**whose, month: when, amount: figure})
            break
    return entries


def year_in(rows: list[Row]) -> str:
    """The one year that the lines above a table name."""
    text = squeeze("|".join(block.text for row in rows for block in row))
    years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?=年(?!\d\d?月\d))", text))
    return years.pop() if len(years) == 1 else ""


def column_years(rows: list[Row], labels: Labels) -> frozenset[int]:
    """The years that column headings name, as in 2025年工资总额."""
    cells = (squeeze(cell.text) for row in rows[:HEADER_ROWS] if len(row) > 2 for cell in row)
    return frozenset(int(year) for cell in cells for year in re.findall(r"^20\d\d(?=年)", cell) if labels.ranks(cell))


def with_year(cell: Block, year: str) -> Block:
    if not (year and _BARE_MONTH.fullmatch(squeeze(cell.text))):
        return cell
    return replace(cell, text=f"{year}年{cell.text}", glyphs=cell.glyphs[:1] * 5 + cell.glyphs)


def _under(heading: Block, row: Row) -> Block | None:
    return next((cell for cell in row if cell.frame.across(heading.frame) > cell.frame.width / 2), None)
