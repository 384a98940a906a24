"""Values that a paper gives only in parts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from agents.document_parser.extraction.typed_values import merged
from agents.protocol.messages import Claim
from agents.protocol.passage import Passage, Spot, spot_around
from policy_kb.pack_format.document_schema import PaperField
from policy_kb.values.month import Month
from policy_kb.values.types import TYPES

_MONTHS_OF_ONE_YEAR = re.compile(r"(1[0-2]|0?[1-9])月?份?(?:[-—~至到]+(1[0-2]|0?[1-9])月?份?)?")


def of_rows(claims: list[Claim], spec: PaperField) -> Claim:
    """What a table's rows say together. No one of them speaks for the whole."""
    if spec.adds_up:
        return added(claims)
    if spec.of_range and all(claim.value is not None for claim in claims):
        return (min if spec.of_range == "first" else max)(claims, key=lambda claim: str(claim.value))
    return merged(claims) if len({claim.value for claim in claims}) == 1 else _together(None, claims)


def added(claims: list[Claim]) -> Claim:
    figures = [claim.value for claim in claims if isinstance(claim.value, int | Decimal)]
    return _together(sum(figures[1:], figures[0]) if len(figures) == len(claims) else None, claims)


def months_covered(spans: Sequence[tuple[Passage, Passage | None]]) -> Claim:
    """From each first month to its last, both counted. A month in two spans counts once."""
    covered = [_months(first.text, last.text if last else "") for first, last in spans]
    read = [
        Claim(None, end.spot(), min((g.confidence for _, g in end.glyphs()), default=1), scanned=end.block.scanned)
        for span in spans
        for end in span
        if end
    ]
    return _together(len(set().union(*covered)) if all(covered) else None, read)


def _months(first: str, last: str) -> set[int]:
    dated = [[found.value for found in TYPES["month"].find(text)] for text in (first, last)]
    if all(dated) and isinstance(start := dated[0][0], Month) and isinstance(end := dated[1][-1], Month):
        return set(range(12 * start.year + start.month, 12 * end.year + end.month + 1))
    one, other = _MONTHS_OF_ONE_YEAR.fullmatch(first), _MONTHS_OF_ONE_YEAR.fullmatch(last)
    return set(range(int(one[1]), int(other[2] or other[1]) + 1)) if one and other else set()


def _together(value: int | Decimal | None, claims: list[Claim]) -> Claim:
    spots = list(dict.fromkeys(claim.evidence for claim in claims if isinstance(claim.evidence, Spot)))
    evidence = spot_around([spot for spot in spots if spot.at.page == spots[0].at.page])
    return replace(claims[0], value=value, evidence=evidence, confidence=min(c.confidence for c in claims), rivals=())
