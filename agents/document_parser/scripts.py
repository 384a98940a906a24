"""How Chinese and Latin text differ on a form: one profile for each script."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median

from agents.protocol.blocks import Block
from policy_kb.text import has_han, is_latin

WORD_RUN = re.compile(r"\S+(?: \S+)*")  # words with single spaces between them
MAX_WORD_SPACE = 1.5  # in widths of a letter
_INNER_COLON = r"(?<=\d):(?=\d\d(?!\d))|:(?=//)"  # the colons of 14:32 and http:// end no label


@dataclass(frozen=True)
class Script:
    space: str  # between two words; where there is none, a space is mere spacing, as in 姓 名
    phrase: re.Pattern[str]  # text up to a colon, a gap or a blank to fill in; then the colon, if any
    code_joiners: str  # characters that tie a figure to the word before it, as in E-7
    odd_amount: re.Pattern[str]  # an amount that is not what its digits say
    length: Callable[[str], int]  # the unit of the next two limits
    max_label_length: int
    max_title_length: int
    max_likely_label_chars: float  # of a label known only by an ending that answers have too
    max_stuck_label_chars: int  # of a label with its value straight after it
    max_heading_chars: int  # of a section's heading
    not_in_title: re.Pattern[str]
    titles_spread: bool  # a title may be spaced out letter by letter, or run over two rows
    split_cells: Callable[[Block], Iterator[re.Match[str]]]  # of printed text in a table without rules
    typed_columns: bool  # plain text may set its columns with spaces
    cells_wrap: bool  # in a table without rules, a cell may run on in the next line
    not_in_header: re.Pattern[str]
    min_header_labels: int  # in a header's first row, which a title just above the table would otherwise pass for
    reads_total_row: bool  # the row of totals under a table states the paper's total
    entries_resemble_totals: bool  # as Total Fuels and Taxi: airport do

    def may_be_title(self, text: str, row: list[Block]) -> bool:
        in_one_piece = len(row) <= 2 or (self.titles_spread and all(len(block.text) == 1 for block in row))
        return in_one_piece and self.length(text) <= self.max_title_length and not self.not_in_title.search(text)


def _split_at_wide_spaces(block: Block) -> Iterator[re.Match[str]]:
    boxes = [glyph.box for glyph in block.glyphs]
    widest = MAX_WORD_SPACE * median(box.width for box in boxes) if boxes else 0
    wide = {n for n in range(1, len(boxes) - 1) if -boxes[n - 1].across(boxes[n + 1]) > widest}
    return WORD_RUN.finditer("".join("\t" if char == " " and n in wide else char for n, char in enumerate(block.text)))


HAN = Script(
    space="",
    phrase=re.compile(rf"((?:[^\s:?_|]|{_INNER_COLON}|(?<=[A-Za-z.,]) (?=[A-Za-z]))+\??)(\s*:)?"),
    code_joiners="",
    odd_amount=re.compile("(?!)"),
    length=len,
    max_label_length=26,
    max_title_length=40,
    max_likely_label_chars=10,
    max_stuck_label_chars=10,
    max_heading_chars=20,
    not_in_title=re.compile("[。:;,]"),
    titles_spread=True,
    split_cells=lambda block: re.finditer(r"\S(?: \S(?!\S))+|\S+", block.text),  # 张 三 stays whole
    typed_columns=False,
    cells_wrap=False,
    not_in_header=re.compile(r"^\s*[\d¥￥]+(?![\d年])|\d{5}|\d[-/.]\d|\d月$|[:：]\s*\S"),
    min_header_labels=0,
    reads_total_row=False,
    entries_resemble_totals=False,
)
LATIN = Script(
    space=" ",
    phrase=re.compile(rf"((?:(?!\s\s|\t|\.{{3}})[^:_|]|{_INNER_COLON})+)(\s*:)?|\.{{3,}}"),
    code_joiners="-",
    # (84.00) and 84.00 CR may be refunds, and 1.2k is not 1.20.
    odd_amount=re.compile(r"(?i)^\W?\([^a-z]*\)$|\d(?:-$| ?(?:cr|k|m|bn|thousand|million)\b)|^-[a-z]|[$£€]-"),
    length=lambda text: len(text.split()),
    max_label_length=8,
    max_title_length=12,
    max_likely_label_chars=float("inf"),
    max_stuck_label_chars=20,
    max_heading_chars=40,
    not_in_title=re.compile(r"[:;]|\.$"),
    titles_spread=False,
    split_cells=_split_at_wide_spaces,
    typed_columns=True,
    cells_wrap=True,
    not_in_header=re.compile(r"\d|:\s*\S"),
    min_header_labels=2,
    reads_total_row=True,
    entries_resemble_totals=True,
)


def script_of(text: str, default: Script = HAN) -> Script:
    """Mixed text is Chinese. `default` is for text with no words of either script, such as a number."""
    return HAN if has_han(text) else LATIN if is_latin(text) else default


def may_translate(english: str, chinese: str, default: Script = LATIN) -> bool:
    """By their scripts alone, as Name may translate 姓名. `default` is passed to `script_of` for `chinese`."""
    return is_latin(english) and script_of(chinese, default) is HAN
