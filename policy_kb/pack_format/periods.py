"""Makes room among a parameter's periods for those of an overlay."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from policy_kb.rules.schema import Period


def outside(periods: Iterable[Period], taken: Iterable[Period]) -> list[Period]:
    """What is left of the periods on the days that are not taken."""
    left = list(periods)
    for other in taken:
        left = [part for period in left for part in _around(period, other)]
    return left


def _around(period: Period, other: Period) -> Iterator[Period]:
    end, other_end = period.until or date.max, other.until or date.max
    if period.since < other.since:
        yield period.model_copy(update={"until": min(end, other.since - timedelta(1))})
    if other_end < end:
        yield period.model_copy(update={"since": max(period.since, other_end + timedelta(1))})
