"""Reads a statement as a whole: it has a meaning only if every word of it is known, and the known ones agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from policy_kb.matching.negation import may_reverse

MAX_STATEMENT_CHARS = 600  # a longer text is not a statement of one thing


class Phrases(NamedTuple):
    """Words with one meaning. A value of None means that they settle nothing."""

    words: re.Pattern[str]
    value: bool | str | None
    name: str = ""
    yields_to: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Leaning:
    """What can be said of a statement that was not understood."""

    likely: bool | str | None  # what its known words mean, if they agree
    may_turn: bool  # the unknown words hold a denial or a 'but'

    def leaves_standing(self, value: object) -> bool:
        return self.likely == value and not self.may_turn


def understand(text: str, meanings: Sequence[Phrases], neutral: re.Pattern[str]) -> bool | str | Leaning | None:
    """The statement's meaning: a Leaning if it was not understood, and None if it was but settles nothing."""
    if len(text) > MAX_STATEMENT_CHARS:
        return Leaning(None, may_turn=True)
    found, left_over = _best_split(text, meanings, neutral)
    names = {phrases.name for phrases in found}
    values = {phrases.value for phrases in found if names.isdisjoint(phrases.yields_to)}
    if len(values - {None}) > 1:
        return Leaning(None, may_turn=True)
    likely = next(iter(values - {None}), None)
    if left_over:
        return Leaning(likely, may_reverse(left_over))
    return None if None in values else likely


def _best_split(text: str, meanings: Sequence[Phrases], neutral: re.Pattern[str]) -> tuple[list[Phrases], str]:
    """The split that leaves the least over, and then has the fewest pieces: 不能胜任 is not 不 and 能胜任."""
    best: list[tuple[str, int, list[Phrases]]] = [("", 0, [])] * (len(text) + 1)
    for at in reversed(range(len(text))):
        left_over, pieces, found = best[at + 1]
        splits = [(text[at] * (text[at].isalnum() or text[at] == "?") + left_over, pieces, found)]
        for phrases in (*meanings, None):
            for end in _match_ends(phrases.words if phrases else neutral, text, at):
                left_over, pieces, found = best[end]
                splits.append((left_over, pieces + 1, [phrases, *found] if phrases else found))
        best[at] = min(splits, key=lambda split: (len(split[0]), split[1], -len(split[2])))
    return best[0][2], best[0][0]


def _match_ends(words: re.Pattern[str], text: str, start: int) -> list[int]:
    """The end of every entry that matches from `start`."""
    if not words.match(text, start):
        return []
    return [end for end in range(start + 1, min(len(text), start + 40) + 1) if words.fullmatch(text, start, end)]
