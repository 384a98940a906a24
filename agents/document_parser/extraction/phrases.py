"""Cuts a row of a form into phrases, and tells the labels from the rest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from agents.document_parser.extraction.claims import claim_in
from agents.passage import Passage
from agents.reading import Block
from policy_kb.papers import Conventions, PaperField
from policy_kb.text import HAN, fold

LONGEST_LABEL = 16
_BRACKETED = re.compile(r"\([^()]*\)")
_NUMBERING = re.compile(r"^(?:[*※]|\(?[\d一二三四五六七八九十]{1,2}[).、]|第[一二三四五六七八九十\d]{1,3}条)")
_WORDS = re.compile(rf"(?:[{HAN}A-Za-z/、]|\([^()]*\))+")
_ONE_CHARACTER = re.compile(f"[{HAN}]")


@dataclass(frozen=True)
class Phrase:
    passage: Passage
    is_label: bool = False
    colon: bool = False
    ranks: Mapping[str, int] = field(default_factory=dict)  # the fields whose label it may be


@dataclass(frozen=True)
class Labels:
    """The labels of one kind of paper."""

    fields: Mapping[str, PaperField]
    conventions: Conventions

    def ranks(self, label: str) -> dict[str, int]:
        """A label is tried whole and without its brackets; `unless` always sees the whole."""
        whole = _NUMBERING.sub("", label)
        spellings = {whole, _BRACKETED.sub("", whole), *(inner[1:-1] for inner in _BRACKETED.findall(whole))}
        found = {}
        for name, spec in self.fields.items():
            ranks = [rank for spelling in spellings if (rank := spec.rank(spelling)) is not None]
            if ranks and not (spec.unless and spec.unless.search(whole)):
                found[name] = min(ranks)
        return found

    def is_other(self, text: str) -> bool:
        return bool(self.conventions.other_labels.search(_BRACKETED.sub("", text)))

    def phrases(self, row: list[Block]) -> list[Phrase]:
        phrases: list[Phrase] = []
        for passage, colon in _gathered([piece for block in row for piece in self._pieces(block)]):
            # Straight after a colon and before the next stand a value and a label: 姓名:张三性别:男.
            pinched = bool(phrases) and phrases[-1].colon and _adjoins(phrases[-1].passage, passage)
            phrases += self._before_colon(passage, pinched) if colon else self._bare(passage)
        return phrases

    def _pieces(self, block: Block) -> Iterator[tuple[Passage, bool]]:
        text = fold(block.text)
        if block.type == "cell" and ":" not in text.rstrip(": "):
            # A cell is one label or one value, however it is spaced or broken over lines.
            whole = Passage.of(block, 0, len(text.rstrip(": ")))
            if whole and (
                text.rstrip().endswith(":") or len(list(self._bare(whole))) == 1 or not self._spaced_pair(text)
            ):
                yield whole, text.rstrip().endswith(":")
                return
        for found in re.finditer(r"([^\s:_|]+)(\s*:)?", text):
            yield Passage.of(block, *found.span(1)), bool(found[2])

    @staticmethod
    def _spaced_pair(text: str) -> bool:
        return "\n" not in text and len(text.split()) > 1

    def _before_colon(self, passage: Passage, pinched: bool) -> Iterator[Phrase]:
        """Whatever stands before a colon is a label, but the end of a value or a sentence may be stuck to it."""
        start = len(passage) - len(next(iter(re.findall(_WORDS.pattern + "$", passage.text)), ""))
        if start and _NUMBERING.fullmatch(passage.text[: start + 1]):
            start = 0
        elif start and passage.text[start - 1].isdigit():
            start = len(passage) - len(re.sub("^(个月|[年月日元人])", "", passage.text[start:]))
        elif pinched and not start:
            start = self._label_start(passage.text)
        if start:
            yield Phrase(passage[:start])
        if label := passage[start:]:
            yield Phrase(label, True, True, self.ranks(label.text) if _short(label.text) else {})

    def _label_start(self, text: str) -> int:
        patterns = [self.conventions.other_labels, *(words for spec in self.fields.values() for words in spec.labels)]
        starts = [found.start() for words in patterns if (found := words.search(text))]
        return min(starts) if starts and min(starts) >= 2 else 0

    def _bare(self, passage: Passage) -> Iterator[Phrase]:
        """With no colon, a label may have its value stuck to it, as in 姓名张三 or 出生1971年."""
        numbering = _NUMBERING.match(passage.text)
        words = _WORDS.match(passage.text, numbering.end() if numbering else 0)
        if words is None:
            yield Phrase(passage)
            return
        for end in self._label_ends(words[0], words.start()):
            label, rest = passage[:end], passage[end:]
            ranks = self.ranks(label.text) if _short(label.text) else {}
            if rest:
                ranks = {name: rank for name, rank in ranks.items() if self._opens_with(rest, self.fields[name])}
            else:
                # 管理岗位 has a label's key word in it, and is a value.
                ranks = {n: r for n, r in ranks.items() if not self.fields[n].meaning(_BRACKETED.sub("", label.text))}
            if ranks or (not rest and _short(label.text) and self.is_other(label.text)):
                yield Phrase(label, True, False, ranks)
                yield from [Phrase(rest)] if rest else []
                return
        yield Phrase(passage)

    def _label_ends(self, words: str, offset: int) -> list[int]:
        """After a key word and the usual endings; failing that, after all the words."""
        ends = set()
        for spec in self.fields.values():
            for found in filter(None, (pattern.search(words) for pattern in spec.labels)):
                ending = re.compile(f"(?:{self.conventions.label_endings.pattern}|{_BRACKETED.pattern})*")
                ends.add(ending.match(words, found.end()).end())  # type: ignore[union-attr]
        return [offset + end for end in (*sorted(ends, reverse=True), len(words))]

    def _opens_with(self, rest: Passage, spec: PaperField) -> bool:
        if not spec.value_type.wordy:
            return bool(re.match(r"(?:自|从|人民币)?[\d¥〇一二三四五六七八九十壹贰叁肆伍陆柒捌玖拾]", rest.text)) and (
                rest.text[0].isdigit() or claim_in(rest, spec) is not None
            )
        claim = claim_in(rest, spec)
        whole = claim is not None and (bool(spec.meanings) or str(claim.value) == re.sub(r"^\W+", "", rest.text))
        return whole and not self.is_other(rest.text if not spec.meanings else "")


def _gathered(pieces: list[tuple[Passage, bool]]) -> list[tuple[Passage, bool]]:
    """Joins 姓 and 名, and a label and the unit in brackets after it."""
    gathered: list[tuple[Passage, bool]] = []
    spelling = False  # whether the last piece was a lone character
    for passage, colon in pieces:
        lone = bool(_ONE_CHARACTER.match(passage.text)) and len(_BRACKETED.sub("", passage.text)) == 1
        if gathered and not gathered[-1][1] and _may_join(gathered[-1][0], passage):
            last = gathered[-1][0]
            unit = _BRACKETED.fullmatch(passage.text) and last.block is passage.block
            glued = (
                spelling and len(last) == 1 and _ONE_CHARACTER.match(passage.text) and passage.text[0] not in "年月日"
            )
            if unit or (spelling and lone) or (glued and last.text not in "男女年月日人元"):
                gathered[-1] = Passage.joined([last, passage]), colon
                spelling = lone
                continue
        gathered.append((passage, colon))
        spelling = lone and passage.text not in "男女"
    return gathered


def _may_join(one: Passage, other: Passage) -> bool:
    return one.block is other.block or (
        one.block.type == other.block.type == "text" and other.frame.left - one.frame.right < 5 * other.frame.height
    )


def _adjoins(label: Passage, passage: Passage) -> bool:
    block, last = label.places[-1]
    return block is passage.block and passage.places[0][1] - last <= 3


def _short(label: str) -> bool:
    return len(_BRACKETED.sub("", label)) <= LONGEST_LABEL
