"""Checks a value that a reviewer has typed."""

from datetime import date
from decimal import Decimal

from agents.protocol.review_json import Review
from policy_kb.pack_format.document_schema import PaperField
from policy_kb.values.month import Month
from policy_kb.values.types import Scalar
from review.errors import Refused

MAX_YEARS_AHEAD = 50  # for a date that may lie in the future, such as the end of a contract


def checked_value(text: str, spec: PaperField, review: Review, is_fact: bool = False) -> Scalar:
    if (value := spec.typed(text)) is None:
        raise Refused("invalid", "no_value", value=text, title=spec.title)
    day = value.first_day if isinstance(value, Month) else value
    if isinstance(day, date) and spec.never_future and day > review.as_of:
        raise Refused("invalid", "in_future", value=text, title=spec.title, day=review.as_of)
    year = day.year if isinstance(day, date) else value if spec.type == "year" else None
    too_late = isinstance(year, int) and year > review.as_of.year + MAX_YEARS_AHEAD
    # A paper may really show a number that fails its check digit, but a fact cannot be one.
    if too_late or (isinstance(value, Decimal) and value < 0) or (is_fact and not spec.value_type.valid(value)):
        raise Refused("invalid", "impossible", value=text, title=spec.title)
    return value
