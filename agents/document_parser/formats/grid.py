"""A sheet of cells, whichever format it came in."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal

from agents.document_parser.limits import within
from agents.reading import Block, Box, Locator

Position = tuple[int, int]  # row and column, from 0


@dataclass
class Grid:
    name: str | None
    values: dict[Position, object] = field(default_factory=dict)
    spans: dict[Position, Position] = field(default_factory=dict)  # merged cells: from the first to past the last
    decimals: dict[Position, int] = field(default_factory=dict)  # as many as the cell's format shows
    notes: dict[Position, str] = field(default_factory=dict)

    def blocks(self, leaf: int) -> Iterator[Block]:
        within("cells", len(self.values))
        within("rows", len({row for row, _ in self.values}))
        for position in sorted(self.values):
            value = self.values[position]
            if text := shown(value, self.decimals.get(position, 0)):
                yield Block(
                    "cell", text, self.at(position), self._frame(position), numeric=_is_number(value), leaf=leaf
                )
        for position, note in sorted(self.notes.items()):
            yield Block("mark", note.strip(), self.at(position), self._frame(position), leaf=leaf)

    def at(self, position: Position) -> Locator:
        return Locator(sheet=self.name, cell=address(*position))

    def _frame(self, position: Position) -> Box:
        row, column = position
        bottom, right = self.spans.get(position, (row + 1, column + 1))
        return Box(column, row, right, bottom)


def shown(value: object, decimals: int = 0) -> str:
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if abs(value) >= 1e15:
            # A number cell keeps 15 digits. Written out with zeros, it could pass for the ID that it has spoilt.
            return f"{Decimal(f'{value:.14E}').normalize():E}"
        case int() | float():
            number = Decimal(f"{value:.15g}")
            return (
                f"{number:.{decimals}f}" if decimals and number == round(number, min(decimals, 10)) else f"{number:f}"
            )
        case datetime():
            return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "seconds")
        case date():
            return value.isoformat()
    return str(value).strip()


def address(row: int, column: int) -> str:
    letters, column = "", column + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def position_of(cell: str) -> Position:
    letters = cell.rstrip("0123456789")
    column = 0
    for letter in letters.replace("$", "").upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(cell[len(letters) :]) - 1, column - 1


def decimals_of(number_format: str) -> int:
    fraction = number_format.split(";")[0].partition("0.")[2]
    return 0 if "%" in number_format else len(fraction) - len(fraction.lstrip("0"))


def _is_number(value: object) -> bool:
    return type(value) in (int, float)
