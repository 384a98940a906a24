"""Turns the lists of plain words in a pack into the patterns that papers are matched with."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from policy_kb.text import fold, has_han
from policy_kb.values.types import TYPES

PLACEHOLDER = re.compile(r"<([a-z_]+)>")
_EMPTY = re.compile(r"\^?(?:\(\?:)?\(\?!\)\)?\$?")  # the pattern of a list with no entries
WIDEST_GAP = 14  # characters that … stands for
# Compiling is most of what loading a pack costs, and one pack has more patterns than the 512 that `re` caches.
_compile = lru_cache(maxsize=4096)(lambda source: re.compile(source, re.IGNORECASE))


def _entry(written: str) -> str:
    entry = " ".join(fold(written).replace("...", "…").split())
    if not entry.strip("…"):
        raise ValueError("an entry needs a word")
    if mark := re.search(r"[|^$\\{}\[\]*]", entry):
        raise ValueError(f"'{written}' has a {mark[0]}; these are plain words, so give each as an entry of its own")
    if re.fullmatch(r"\w+(,\w+)+", entry):
        raise ValueError(f"'{written}': a full-width comma does not part two entries")
    return entry.replace(" ", "") if has_han(entry) else entry


Word = Annotated[str, AfterValidator(_entry)]
Words = tuple[Word, ...]
# Each is one word, or a list of words that count alike.
Groups = tuple[Annotated[Words, BeforeValidator(lambda one: [one] if isinstance(one, str) else one)], ...]


@dataclass(frozen=True)
class Lexicon:
    """A word that heads a group of synonyms stands for the whole group, wherever an entry has it."""

    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    linking_words: Sequence[str] = ()  # may stand between a phrase's words and its value

    def any_of(self, entries: Iterable[str], before: str = "", after: str = "") -> re.Pattern[str]:
        """A pattern for any of the entries. With no entries it matches nothing."""
        gap = f"[^,;。\\n]{{0,{WIDEST_GAP}}}?"
        sources = [self._source(entry, gap) for entry in sorted(entries, key=len, reverse=True)]
        typed = PLACEHOLDER.sub(_of_type, "|".join(sources) or "(?!)")
        return _compile(f"{before}(?:{typed}){after}")

    def whole(self, entries: Iterable[str]) -> re.Pattern[str]:
        return self.any_of(entries, "^", "$")

    def phrase(self, entry: str) -> re.Pattern[str]:
        """A pattern that keeps the entry's <placeholders>. A gap holds no digits, or the wrong figure is taken."""
        link = f"(?:{self.any_of(self.linking_words).pattern}|[:\\n ])*"
        source = self._source(entry, f"[^,;。\\n\\d]{{0,{WIDEST_GAP}}}?")
        source = re.sub(r"(?<=.)<(?=[a-z_]+>)", lambda _: f"{link}<", source)
        return _compile(re.sub(r"(<[a-z_]+>)(?=.)", lambda found: f"{found[1]}{link}", source))

    def _source(self, entry: str, gap: str) -> str:
        pieces = []
        for piece in filter(None, self._splitter.split(entry)):
            if piece == "…" or PLACEHOLDER.fullmatch(piece):
                pieces.append(gap if piece == "…" else piece)
            else:
                words = sorted({piece, *self.synonyms.get(piece, ())}, key=lambda word: (-len(word), word))
                pieces.append(f"(?:{'|'.join(map(self._word, words))})")
        latin = not has_han(entry)
        before, after = "(?<![a-z])" * (latin and entry[0].isalpha()), "(?![a-z])" * (latin and entry[-1].isalpha())
        return before + "".join(pieces) + after

    def _word(self, word: str) -> str:
        """The longer word wins: 申请人 is not found in 被申请人, where that belongs to another group."""
        before = (prefix for prefix, group in self._prefixes.get(word, ()) if word not in group)
        return "".join(f"(?<!{re.escape(prefix)})" for prefix in before) + re.escape(word).replace("\\ ", " ?")

    @cached_property
    def _prefixes(self) -> dict[str, list[tuple[str, tuple[str, ...]]]]:
        """For each synonym's endings of three characters or more: what stands before it, and that synonym's group."""
        prefixes: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
        for group in ((head, *others) for head, others in self.synonyms.items()):
            for word in group:
                for n in range(1, len(word) - 2):
                    prefixes.setdefault(word[n:], []).append((word[:n], group))
        return prefixes

    @cached_property
    def _splitter(self) -> re.Pattern[str]:
        heads = map(re.escape, sorted(self.synonyms, key=len, reverse=True))
        return re.compile(f"({'|'.join(['…', '<[a-z_]+>', *heads])})")


def _of_type(placeholder: re.Match[str]) -> str:
    if placeholder[1] not in TYPES:
        raise ValueError(f"no type '{placeholder[1]}'; there are {', '.join(TYPES)}")
    return f"(?:{TYPES[placeholder[1]].pattern})"


def either(pattern: re.Pattern[str] | None, other: re.Pattern[str]) -> re.Pattern[str]:
    """A pattern that matches either. One side often has no entries, and then nothing needs compiling."""
    if pattern is None or _EMPTY.fullmatch(pattern.pattern):
        return other
    if _EMPTY.fullmatch(other.pattern):
        return pattern
    return _compile(f"{pattern.pattern}|{other.pattern}")
