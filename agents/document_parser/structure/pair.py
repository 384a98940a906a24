"""A label with its value."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from agents.protocol.blocks import UNREAD, Box
from agents.protocol.passage import Passage

MIN_CONFIDENCE = 0.7  # that every character of a value needs, for the pair to be sure

# label: the words are no known label. place: the value stands where it might belong to something else.
Doubt = Literal["label", "place"]


class PairRow(NamedTuple):
    """One row of a table within a form."""

    table: Passage  # its first heading, which tells it from every other table
    number: int
    kind: Literal["entry", "subtotal", "total"] = "entry"
    heading: str = ""  # a label among its first cells, which says what the row's figures are

    @property
    def key(self) -> tuple[int, int]:
        return id(self.table), self.number


@dataclass(frozen=True, eq=False)
class Pair:
    label: Passage  # empty for text that stands under no label
    value: Passage  # empty for a blank; of a group of tick boxes, the ticked options
    frame: Box  # where the label stands, or else the value
    doubt: Doubt | None = None
    section: tuple[str, ...] = ()  # the outermost first
    row: PairRow | None = None
    group: str = ""  # in a table, the headings above its own

    @property
    def sure(self) -> bool:
        legible = all(g.confidence >= MIN_CONFIDENCE for n, g in self.value.glyphs() if self.value.text[n].isalnum())
        return self.doubt is None and legible and UNREAD not in self.value.text

    @property
    def headings(self) -> list[str]:
        return [*self.section, *filter(None, [self.group])]

    def __str__(self) -> str:
        value = self.value.text.replace("\n", "; ")
        return f"{' › '.join([*self.headings, self.label.text])} {'=' if self.sure else '≈'} {value}".rstrip()
