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
# Always hidden: e-mail addresses, codes, and nine digits or more, also in groups or across a line break.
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
        """Hides every name and number that the papers or the registry gave, in any reading."""
        return cls(_labelled((*_from_papers(dossier, pack), *_from_registry(lookups, pack))), pack.conventions.private)

    def corrected(self, interventions: Iterable[Intervention], pack: Pack) -> "Redactor":
        """Also hides the names and numbers that reviewers typed."""
        return replace(self, words={**_labelled(_from_reviewers(interventions, pack)), **self.words})

    def spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The spans to hide, with their labels. Overlapping spans are merged, so that no part of either shows."""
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
        """Each word's bare letters, for a quick first test: a roster has thousands of names, and a request few."""
        return [(word, _letters(word), label) for word, label in self.words.items()]


@dataclass(frozen=True)
class Placeholders:
    """The placeholders of one request. They are numbered in order, so they reveal nothing and link no requests."""

    redactor: Redactor
    given: dict[str, str] = field(default_factory=dict)  # by the original text

    def redact(self, data: object) -> object:
        match data:
            case str():
                return self._redact_text(data)
            case Mapping():
                return {key: self.redact(value) for key, value in data.items()}
            case list() | tuple():
                return [self.redact(item) for item in data]
        return data

    def restore(self, text: str) -> str:
        originals = {placeholder: original for original, placeholder in self.given.items()}
        if not originals.keys() >= set(_PLACEHOLDER.findall(text)):
            raise Ungrounded("a placeholder that it was not given")
        return _PLACEHOLDER.sub(lambda found: originals[found[1]], text)

    def _redact_text(self, text: str) -> str:
        parts, done = [], 0
        for start, end, label in self.redactor.spans(text):
            placeholder = self.given.setdefault(text[start:end].replace("\n", ""), f"{label}_{len(self.given) + 1}")
            parts += [text[done:start], f"<{placeholder}>"]
            done = end
        return "".join([*parts, text[done:]])


def _labelled(found: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {fold(word): _LABELS[kind] for word, kind in found if kind in _LABELS and len(word.strip()) > 1}


def _from_papers(dossier: Dossier, pack: Pack) -> Iterator[tuple[str, str]]:
    for paper in dossier.papers:
        yield from ((str(seal.lettering), "organisation") for seal in paper.seals)
        for name, claim in (item for claims in (paper.claims, *paper.rows) for item in claims.items()):
            kind = pack.fields[name].type
            yield from ((str(value), kind) for value in (claim.value, *claim.rivals) if value is not None)
            if claim.value is None and isinstance(claim.evidence, Spot):
                yield claim.evidence.text, kind  # not understood, but written where a name should be


def _from_registry(lookups: Iterable[Lookup], pack: Pack) -> Iterator[tuple[str, str]]:
    for lookup in lookups:
        for column, kind in pack.queries[lookup.query].columns.items():
            kind = pack.fields[column].type if kind == "text" and column in pack.fields else kind
            yield from ((str(row[column]), kind) for row in lookup.rows if row.get(column))


def _from_reviewers(interventions: Iterable[Intervention], pack: Pack) -> Iterator[tuple[str, str]]:
    for action in interventions:
        if action.kind in ("correct", "type_in") and (spec := pack.fields.get(action.subject)):
            yield str(spec.typed(action.value) or action.value), spec.type


def _letters(text: str) -> str:
    return "".join(text.lower().split())
