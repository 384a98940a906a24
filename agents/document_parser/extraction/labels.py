"""Which of the pack's fields a label names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from agents.document_parser.structure.label_words import BRACKETED, NUMBERING, core, is_subtotal, is_total
from agents.document_parser.structure.pair import Pair
from policy_kb.pack_format.document_schema import Conventions, PaperField
from policy_kb.pack_format.model import Pack

MAX_LABEL_LENGTH = 24
SHORT_LABEL_CHARS = 3  # characters: a label like 起 or 月数 takes its sense from the heading above it


class Match(NamedTuple):
    """How well a label fits a field. The lower match is the better one."""

    rank: int
    borrowed: bool  # it needs the words of a heading
    text: str


@dataclass(frozen=True)
class Labels:
    """The labels of one kind of paper."""

    fields: Mapping[str, PaperField]
    conventions: Conventions

    @classmethod
    def of(cls, names: Iterable[str], pack: Pack) -> "Labels":
        """The labels of the named fields, and of the fields that those can be worked out from."""
        wanted = [part for name in names for part in (name, *pack.fields[name].parts)]
        return cls({name: pack.fields[name] for name in wanted}, pack.conventions)

    def ranks(self, label: str) -> dict[str, int]:
        return {name: rank for name, spec in self.fields.items() if (rank := rank_of(label, spec)) is not None}


def rank_of(label: str, spec: PaperField) -> int | None:
    """A label is tried whole and without its brackets; the words that rule it out are sought in the whole."""
    whole = NUMBERING.sub("", label).strip()
    spellings = {whole, BRACKETED.sub("", whole).strip(" *"), *(inner[1:-1] for inner in BRACKETED.findall(whole))}
    ranks = [rank for spelling in spellings if (rank := spec.rank(spelling)) is not None]
    return min(ranks) if ranks and not spec.rules_out(whole) else None


def match(pair: Pair, spec: PaperField) -> Match | None:
    """Matches a pair's label alone, or together with the headings that it stands under or beside."""
    label, short = pair.label.text, len(core(pair.label.text)) <= SHORT_LABEL_CHARS
    heading = pair.group or (pair.section[-1] if pair.section and short else "")
    if not label or len(core(label).split() if " " in label else core(label)) > MAX_LABEL_LENGTH:
        return None
    rank = rank_of(label, spec)
    leans = pair.group or is_total(label) or is_subtotal(label) or (rank or 0) >= len(spec.label_has) > 0
    if leans and heading and spec.rules_out(heading + label):
        return None
    found = [] if rank is None else [Match(rank, False, label)]
    if heading and (rank := rank_of(heading + label, spec)) is not None:
        adds = rank_of(heading, spec) != rank or is_total(label) or is_subtotal(label) or bool(pair.group)
        found += [Match(rank, True, heading + label)] if adds else []
    if pair.row and pair.row.heading and not found and (rank := rank_of(pair.row.heading + label, spec)) is not None:
        found.append(Match(rank, True, pair.row.heading + label))
    return min(found, default=None)
