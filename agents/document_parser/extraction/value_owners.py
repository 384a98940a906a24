"""Whose each value on a paper is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from agents.document_parser.layout import level
from agents.document_parser.structure.label_words import BRACKETED
from agents.document_parser.structure.pair import Pair
from policy_kb.pack_format.document_schema import Conventions

# unsure: it follows someone else's name, and nothing says that their part has ended.
Owner = Literal["applicant", "unsure", "other", "office"]


@dataclass(frozen=True)
class OwnerWords:
    applicant: re.Pattern[str]
    others: re.Pattern[str]
    relation: re.Pattern[str]
    office: re.Pattern[str]
    conventions: Conventions

    @classmethod
    def of(cls, conventions: Conventions) -> "OwnerWords":
        whose = conventions.whose
        lists = whose.applicant, whose.others, whose.relation, whose.office
        applicant, others, relation, office = map(conventions.lexicon.any_of, lists)
        return cls(applicant, others, relation, office, conventions)

    def named(self, text: str) -> Owner | None:
        """The last person whom the text names: 申请人配偶 is not the applicant."""
        outside = BRACKETED.sub("", text)
        if outside != text and (owner := self.named(outside)):
            return owner
        own, other = ([found.end() for found in words.finditer(text)] for words in (self.applicant, self.others))
        if own and other:
            either = self.conventions.and_or_patterns.search(text, *sorted((own[-1], other[-1])))
            return "unsure" if either else "other" if other[-1] >= own[-1] else "applicant"
        return "other" if other else "applicant" if own else None


def owners(pairs: Sequence[Pair], words: OwnerWords) -> dict[Pair, Owner]:
    """The owner of each pair on a page: by its label, else its row, its sections, or the last person named before."""
    named = cache(words.named)
    relations = (pair for pair in pairs if pair.value and words.relation.search(pair.label.text))
    relatives = [pair for pair in relations if named(pair.value.text) != "applicant"]
    found: dict[Pair, Owner] = {}
    last: Pair | None = None  # the last that named someone else
    for pair in pairs:
        own = None if words.relation.search(pair.label.text) else named(pair.label.text)
        headings = [*pair.section, pair.group, *([pair.row.heading] if pair.row else [])]
        above = next(filter(None, map(named, reversed(headings))), None)
        new_name = not own and words.conventions.name_patterns.search(pair.label.text)
        if last and (own == "applicant" or last.section != pair.section or new_name):
            last = None
        if any(map(words.office.search, (*pair.section, pair.label.text))) and own != "applicant":
            found[pair] = "office"
        elif own is None and any(_in_one_row(pair, relative) for relative in relatives):
            found[pair] = "other"
        elif own or above:
            found[pair] = own or above or "applicant"
        elif last:
            found[pair] = "other" if level(last.frame, pair.frame) and not pair.row else "unsure"
        else:
            found[pair] = "applicant"
        last = pair if own == "other" else last
    return found


def _in_one_row(pair: Pair, other: Pair) -> bool:
    if pair.row and other.row:
        return pair.row.key == other.row.key
    return not (pair.row or other.row) and level(pair.frame, other.frame)
