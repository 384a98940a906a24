"""The claims that a paper makes under labels."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from agents.document_parser.extraction.derived_values import combine_rows, months_covered, sum_claims
from agents.document_parser.extraction.labels import Labels, Match, match
from agents.document_parser.extraction.typed_values import as_guess, claim_in, merge_claims, unclear_claim, with_unit
from agents.document_parser.extraction.value_owners import Owner
from agents.document_parser.structure.label_words import is_subtotal, is_total
from agents.document_parser.structure.likeness import UNLIKELY, likeness
from agents.document_parser.structure.pair import Pair
from agents.protocol.messages import Claim
from policy_kb.pack_format.document_schema import PaperField


@dataclass(frozen=True)
class Concern:
    """The part that counts where a paper gives a figure for each of several, such as one insurance of five."""

    name: str
    field: PaperField
    value: str

    def fits(self, *texts: str) -> bool | None:
        """Whether the first of these texts to name a part names this one. None where none names a part."""
        meanings = (self.field.meaning(text) for text in texts)
        return next((m.value == self.value for m in meanings if m and m.value is not None), None)


@dataclass(frozen=True)
class _Candidate:
    pair: Pair
    match: Match
    unsure: bool  # whether the value is the applicant's
    concerned: bool  # it is expressly about the part that counts


class _Precedence(NamedTuple):
    """Of the places that give one field, the lowest counts."""

    unsure: bool
    is_guess: bool
    in_a_list: bool
    general: bool
    rank: int
    borrowed: bool


@dataclass(frozen=True)
class Form:
    """The pairs of one paper."""

    owners: Mapping[Pair, Owner]
    labels: Labels
    concern: Concern | None = None
    unit: str = ""  # that a note sets for every amount
    pages: int = 1

    def claims(self, names: Sequence[str]) -> dict[str, Claim]:
        claims = {name: claim for name in names if (claim := self._claim(name) or self._derive(name))}
        named = (found.pair for name in list(claims) for found in self._candidates(name) if found.concerned)
        if self.concern and self.concern.name in names and (pair := next(named, None)):
            claims[self.concern.name] = Claim(self.concern.value, pair.label.spot())
        return claims

    def of_others(self, name: str) -> Iterator[Claim]:
        spec = self.labels.fields[name]
        theirs = (pair for pair, owner in self.owners.items() if owner == "other" and pair.value)
        claims = (claim_in(pair.value, spec) for pair in theirs if not spec.value_type.wordy or pair.label)
        return (claim for claim in claims if claim and claim.value is not None)

    def is_blank(self, name: str) -> bool:
        """Whether the paper has a place for the field that was left empty."""
        return any(not found.pair.value and not found.unsure for found in self._candidates(name))

    def _claim(self, name: str) -> Claim | None:
        spec, by_rank = self.labels.fields[name], defaultdict[_Precedence, list[_Candidate]](list)
        for found in self._candidates(name):
            by_rank[self._precedence(found, spec)].append(found)
        vague, blank = None, False
        for _, group in sorted(by_rank.items(), key=lambda item: item[0]):
            # A blank stays blank: no list further down, and nobody else's value, fills it.
            if blank and spec.personal and (group[0].unsure or group[0].pair.row):
                continue
            claim = self._of_group(group, spec)
            if claim and claim.value is not None:
                return claim
            vague, blank = vague or claim, blank or (claim is None and group[0].pair.row is None)
        return vague

    def _precedence(self, found: _Candidate, spec: PaperField) -> _Precedence:
        label = found.pair.label.text
        return _Precedence(
            found.unsure,
            spec.is_guess(found.match.rank),
            self._is_listed(found.pair) and not (found.concerned or spec.adds_up),
            not found.concerned,
            found.match.rank,
            found.match.borrowed and not (is_total(label) or is_subtotal(label)),
        )

    def _of_group(self, group: list[_Candidate], spec: PaperField) -> Claim | None:
        """One claim from candidates of equal precedence."""
        filled = [(found, self._read(found, spec)) for found in group if found.pair.value]
        alone = [claim for found, claim in filled if found.pair.row is None]
        totals = [claim for found, claim in filled if found.pair.row and found.pair.row.kind == "total"]
        entries = [(found, claim) for found, claim in filled if found.pair.row and found.pair.row.kind == "entry"]
        # On a paper of one page, a subtotal that closes the table is its total.
        subtotals = [(found, claim) for found, claim in filled if found.pair.row and found.pair.row.kind == "subtotal"]
        if not totals and self.pages == 1 and len(subtotals) == 1 and subtotals[0][0] is filled[-1][0]:
            totals = [subtotals[0][1]]
        if stated := [claim for claim in alone or totals if claim.value is not None]:
            return merge_claims(stated)
        if not entries:
            return next((claim for _, claim in filled), None)
        # A cell that is merged over several rows counts once.
        claims = list({(claim.evidence, claim.value): claim for _, claim in entries}.values())
        if len({found.pair.row and found.pair.row.key for found, _ in entries}) == 1:
            return merge_claims(claims)
        claim = combine_rows(claims, spec)
        # The table may go on, with no header, on a page where it was not seen.
        seen = len({found.pair.label.block.leaf for found, _ in entries})
        return as_guess(claim) if seen < self.pages else claim

    def _read(self, found: _Candidate, spec: PaperField) -> Claim:
        pair = found.pair
        claim = claim_in(pair.value, spec, with_unit(found.match.text, self.unit)) or unclear_claim(pair.value)
        # In a table with a row for each month, a lone month may also be the last of the period.
        if claim.value is None and spec.type == "month" and self._is_listed(pair) and spec.typed(pair.value.text):
            claim = as_guess(claim_in(pair.value, spec) or claim)
        # The doubt "label" does not count here: words that the pack knows are a label.
        doubts = found.unsure, spec.is_guess(found.match.rank), pair.doubt == "place"
        return as_guess(claim, sum(doubts))

    def _is_listed(self, pair: Pair) -> bool:
        """Whether the pair stands in a table of several rows."""
        return pair.row is not None and pair.row._replace(number=1).key in self._rows

    def _derive(self, name: str) -> Claim | None:
        spec = self.labels.fields[name]
        if spec.sum_of and all(parts := [self._claim(part) for part in spec.sum_of]):
            return sum_claims([part for part in parts if part])
        if spec.months_between:
            ends = ([f.pair for f in self._candidates(end) if _is_entry(f.pair)] for end in spec.months_between)
            firsts, lasts = ({pair.row and pair.row.key: pair.value for pair in end if pair.value} for end in ends)
            spans = [(firsts[row], lasts.get(row)) for row in firsts]
            return as_guess(claim) if spans and (claim := months_covered(spans)) else None
        return None

    def _candidates(self, name: str) -> Iterator[_Candidate]:
        spec = self.labels.fields[name]
        for pair, owner in self.owners.items():
            foreign = (owner == "office" and not spec.by_office) or (owner == "other" and (spec.personal or pair.row))
            if not foreign and (found := match(pair, spec)):
                fits = None if spec.value_type.wordy or spec.personal else self._fits(pair)
                if fits is not False:
                    yield _Candidate(pair, found, owner == "unsure" and spec.personal, bool(fits))

    def _fits(self, pair: Pair) -> bool | None:
        if self.concern is None:
            return None
        row = self._rows[pair.row.key] if pair.row else []
        # A short cell may name the part. An employer's name may hold the same words.
        cells = (other.value.text for other in row if len(other.value) < 16 and likeness(other.value.text) > UNLIKELY)
        return self.concern.fits(pair.label.text, pair.group, *cells, *pair.section[-1:])

    @cached_property
    def _rows(self) -> dict[Hashable, list[Pair]]:
        rows: dict[Hashable, list[Pair]] = {}
        for pair in self.owners:
            if pair.row:
                rows.setdefault(pair.row.key, []).append(pair)
        return rows


def _is_entry(pair: Pair) -> bool:
    return pair.row is None or pair.row.kind == "entry"
