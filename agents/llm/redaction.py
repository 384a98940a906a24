"""Puts placeholders for names and numbers into a request, and the originals back into its reply."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from agents.llm.grounding import Ungrounded
from agents.protocol.messages import Dossier, Intervention, Lookup
from agents.protocol.passage import Spot
from policy_kb.pack_format.model import Pack
from policy_kb.text import fold

_LABELS = {
    "person": "NAME",
    "organisation": "ORG",
    "id_number": "NUMBER",
    "credit_code": "NUMBER",
    "reference": "NUMBER",
}
# Whoever's they are: e-mail addresses, codes, and nine digits or more, also in groups or over a line's end.
_NUMBERS = re.compile(
    r"(?a)[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?=[A-Za-z]{0,14}\d)[0-9A-Za-z]{15,}|\d(?:[\s-]?\d){8,}[Xx]?|(?<![\d.])\d{7,8}(?![\d.元])"
)
_PLACEHOLDER = re.compile(r"<?(?<![A-Za-z])((?:NAME|ORG|NUMBER|PRIVATE)_\d+)>?")


@dataclass(frozen=True)
class Redactor:
    words: Mapping[str, str] = field(default_factory=dict)  # each with its label
    patterns: tuple[re.Pattern[str], ...] = ()

    @classmethod
    def of(cls, dossier: Dossier, lookups: Iterable[Lookup], pack: Pack) -> "Redactor":
        """All that the papers or the registry gave as a name or a number, in any reading."""
        return cls(_labelled((*_read(dossier, pack), *_registered(lookups, pack))), pack.conventions.private)

    def corrected(self, interventions: Iterable[Intervention], pack: Pack) -> "Redactor":
        """With those that reviewers typed."""
        return replace(self, words={**_labelled(_typed(interventions, pack)), **self.words})

    def spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Those that overlap are one, so that no end of either shows."""
        plain = fold(text)
        letters = _letters(plain)
        found = [
            (*match.span(), label)
            for word, bare, label in self._bare
            if bare in letters
            for match in re.finditer(r"\s*".join(map(re.escape, "".join(word.split()))), plain, re.IGNORECASE)
        ]
        found += [(*match.span(), "NUMBER") for match in _NUMBERS.finditer(plain)]
        found += [(*m.span(m.lastindex or 0), "PRIVATE") for p in self.patterns for m in p.finditer(plain) if m[0]]
        merged: list[tuple[int, int, str]] = []
        for start, end, label in sorted(found, key=lambda span: (span[0], -span[1], span[2])):
            if merged and start < merged[-1][1]:
                merged[-1] = merged[-1][0], max(end, merged[-1][1]), merged[-1][2]
            else:
                merged.append((start, end, label))
        return iter(merged)

    @cached_property
    def _bare(self) -> list[tuple[str, str, str]]:
        """A roster has thousands of names, and a request few of them."""
        return [(word, _letters(word), label) for word, label in self.words.items()]


@dataclass(frozen=True)
class Placeholders:
    """Of one request. They are numbered as they come, so they tell nothing and link no two requests."""

    secrets: Redactor
    given: dict[str, str] = field(default_factory=dict)  # by what they stand for

    def hidden(self, data: object) -> object:
        match data:
            case str():
                return self._hidden(data)
            case Mapping():
                return {key: self.hidden(value) for key, value in data.items()}
            case list() | tuple():
                return [self.hidden(item) for item in data]
        return data

    def restored(self, text: str) -> str:
        originals = {placeholder: original for original, placeholder in self.given.items()}
        if not originals.keys() >= set(_PLACEHOLDER.findall(text)):
            raise Ungrounded("a placeholder that it was not given")
        return _PLACEHOLDER.sub(lambda found: originals[found[1]], text)

    def _hidden(self, text: str) -> str:
        parts, done = [], 0
        for start, end, label in self.secrets.spans(text):
            placeholder = self.given.setdefault(text[start:end].replace("\n", ""), f"{label}_{len(self.given) + 1}")
            parts += [text[done:start], f"<{placeholder}>"]
            done = end
        return "".join([*parts, text[done:]])


def _labelled(found: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {fold(word): _LABELS[kind] for word, kind in found if kind in _LABELS and len(word.strip()) > 1}


def _read(dossier: Dossier, pack: Pack) -> Iterator[tuple[str, str]]:
    for paper in dossier.papers:
        yield from ((str(seal.lettering), "organisation") for seal in paper.seals)
        for name, claim in (item for claims in (paper.claims, *paper.rows) for item in claims.items()):
            kind = pack.fields[name].type
            yield from ((str(value), kind) for value in (claim.value, *claim.rivals) if value is not None)
            if claim.value is None and isinstance(claim.evidence, Spot):
                yield claim.evidence.text, kind  # it stands where a name should


def _registered(lookups: Iterable[Lookup], pack: Pack) -> Iterator[tuple[str, str]]:
    for lookup in lookups:
        for column, kind in pack.queries[lookup.query].columns.items():
            kind = pack.fields[column].type if kind == "text" and column in pack.fields else kind
            yield from ((str(row[column]), kind) for row in lookup.rows if row.get(column))


def _typed(interventions: Iterable[Intervention], pack: Pack) -> Iterator[tuple[str, str]]:
    for made in interventions:
        if made.kind == "correct" and (spec := pack.fields.get(made.subject)):
            yield str(spec.typed(made.value) or made.value), spec.type


def _letters(text: str) -> str:
    return "".join(text.lower().split())
