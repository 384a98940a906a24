"""Cuts a row of a form into phrases, and tells the labels from the rest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from agents.document_parser.extraction.claims import claim_in
from agents.passage import Passage
from agents.reading import Block
from policy_kb.papers import Conventions, PaperField
from policy_kb.text import HAN, fold, is_latin

LONGEST_LABEL = 16
MOST_WORDS = 6  # of a label in Latin letters
_BRACKETED = re.compile(r"\([^()]*\)")
_NUMBERING = re.compile(r"^(?:[*※]|\(?[\d一二三四五六七八九十]{1,2}[).、]|第[一二三四五六七八九十\d]{1,3}条)")
_WORDS = re.compile(rf"(?:[{HAN}A-Za-z/、]|\([^()]*\))+")
_ONE_CHARACTER = re.compile(f"[{HAN}]")
# Words up to a colon, a wide space, a blank to fill in or a row of dots. The colon of 14:32 ends nothing.
_STRETCH = re.compile(r"((?:(?!\s\s|\t|\.{3})[^:_|]|(?<=\d):(?=\d\d\b))+)(\s*:)?|\.{3,}")
_LIST_MARK = re.compile(r"(?:[*•]|\(?\d{1,2}[).](?= )) ?")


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
        whole = _NUMBERING.sub("", label).strip()
        spellings = {whole, _BRACKETED.sub("", whole).strip(), *(inner[1:-1] for inner in _BRACKETED.findall(whole))}
        found = {}
        for name, spec in self.fields.items():
            ranks = [rank for spelling in spellings if (rank := spec.rank(spelling)) is not None]
            if ranks and not (spec.unless and spec.unless.search(whole)):
                found[name] = min(ranks)
        return found

    def is_other(self, text: str) -> bool:
        return bool(self.conventions.other_labels.search(_BRACKETED.sub("", text).strip()))

    def phrases(self, row: list[Block]) -> list[Phrase]:
        if is_latin(" ".join(block.text for block in row)):
            return [phrase for block in row for phrase in self._worded(block)]
        phrases: list[Phrase] = []
        for passage, colon in _gathered([piece for block in row for piece in self._pieces(block)]):
            # Straight after a colon and before the next stand a value and a label: 姓名:张三性别:男.
            pinched = bool(phrases) and phrases[-1].colon and _adjoins(phrases[-1].passage, passage)
            phrases += self._before_colon(passage, pinched) if colon else self._bare(passage)
        return phrases

    def _worded(self, block: Block) -> Iterator[Phrase]:
        """In Latin letters a space parts the words of one label or value, so only the words tell where it ends."""
        after_colon = False
        for found in _STRETCH.finditer(fold(block.text)):
            if not (found[1] and (passage := Passage.of(block, *found.span(1)))):
                continue
            if not after_colon and (mark := _LIST_MARK.match(passage.text)):
                passage = passage[mark.end() :] or passage
            if found[2]:
                start = self._first_word_of_label(passage.text) if after_colon else 0
                yield from [Phrase(passage[:start].stripped())] if start else []
                label = passage[start:]
                yield Phrase(label, True, True, self.ranks(label.text) if _short(label.text) else {})
            else:
                yield from [Phrase(passage)] if after_colon else self._bare_words(passage)
            after_colon = bool(found[2])

    def _first_word_of_label(self, text: str) -> int:
        """Between two colons, as in Name: Jane Doe Staff number: 7. With no known label there, no value is guessed."""
        patterns = [self.conventions.other_labels, *(words for spec in self.fields.values() for words in spec.labels)]
        starts = [0, *(space.end() for space in re.finditer(" ", text))]
        starts = [start for start in starts if not re.search(r"\d", _BRACKETED.sub("", text[start:]))] or [0]
        return next((start for start in starts if any(words.match(text[start:]) for words in patterns)), starts[0])

    def _bare_words(self, passage: Passage) -> Iterator[Phrase]:
        """With no colon, a label is the longest start that ends in a key word and has nothing or a value after it."""
        cuts = [found.start() for found in re.finditer(r" |$|(?<=[A-Za-z])[\d£$€]", passage.text)][: MOST_WORDS + 1]
        for cut in reversed(cuts):
            label, rest = passage[:cut], passage[cut:].stripped()
            if re.search(r"\d", _BRACKETED.sub("", label.text)):
                continue
            ranks = {n: r for n, r in self.ranks(label.text).items() if self._parts(label.text, rest, self.fields[n])}
            if ranks or (not rest and self.is_other(label.text)):
                yield Phrase(label, True, False, ranks)
                yield from [Phrase(rest)] if rest else []
                return
        yield Phrase(passage)

    def _parts(self, label: str, rest: Passage, spec: PaperField) -> bool:
        """Whether these are the field's label and, if anything follows it, the field's value."""
        endings = re.compile(rf"(?i)(?:[ .#*?]|{self.conventions.label_endings.pattern}|{_BRACKETED.pattern})*")
        spellings = (label, _BRACKETED.sub("", label).strip())
        keys = ((text, found) for text in spellings for words in spec.labels for found in words.finditer(text))
        if not any(endings.fullmatch(text, found.end()) for text, found in keys):
            return False
        if not rest:
            return True
        if spec.value_type.wordy:
            return not (rest.text[0].islower() or self.is_other(rest.text)) and claim_in(rest, spec) is not None
        # Figures that cannot be read are still this field's, so that it is reported as unclear.
        return bool(re.match(r"\W*(?:[A-Z]{3} ?)?\d", rest.text)) or any(
            found.start == 0 for found in spec.value_type.find(rest.text)
        )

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
    bare = _BRACKETED.sub("", label)
    return len(bare.split()) <= MOST_WORDS if is_latin(label) else len(bare) <= LONGEST_LABEL
