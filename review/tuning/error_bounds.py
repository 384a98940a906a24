"""What can be promised from counts: exact binomial bounds, and a choice of margin that does not spoil them."""

from collections.abc import Mapping
from itertools import takewhile
from math import ceil, log

from scipy.special import betaincinv

from review.tuning.labels import LabelCounts

CONFIDENCE = 0.95
RETREAT = 0.8  # weights do worse on new cases, so testing starts at a margin that decides only this share as many


def upper_bound(events: float, trials: float, confidence: float = CONFIDENCE) -> float:
    """Clopper–Pearson, one-sided."""
    return float(betaincinv(events + 1, trials - events, confidence)) if events < trials else 1.0


def interval(events: int, trials: int) -> tuple[float, float]:
    each = (1 + CONFIDENCE) / 2
    return round(1 - upper_bound(trials - events, trials, each), 4), round(upper_bound(events, trials, each), 4)


def fewest_trials(tolerance: float) -> int:
    """That can show a rate to be within the tolerance, if not one of them is wrong."""
    return ceil(log(1 - CONFIDENCE) / log(1 - tolerance))


def certified(seen: Mapping[float, LabelCounts], unseen: Mapping[float, LabelCounts], tolerance: float) -> list[float]:
    """The margins at which the error among decided cases is within the tolerance, all of them with one confidence.

    Taking any margin whose bound happens to pass would be many tests at the price of one. This is fixed-sequence
    testing: the cases that the weights have seen choose where to start, the unseen ones test each narrower margin in
    turn, and the first that fails ends it.
    """
    scale = next(iter(unseen.values())).total / next(iter(seen.values())).total
    widest_first = sorted(seen, reverse=True)
    best = min(widest_first, key=lambda m: upper_bound(scale * seen[m].wrong, scale * seen[m].decided))
    enough = min(seen[best].decided, max(RETREAT * seen[best].decided, 2 * fewest_trials(tolerance) / scale))
    start = next(margin for margin in widest_first if seen[margin].decided >= enough)
    tried = (margin for margin in widest_first if margin <= start)
    return list(takewhile(lambda m: upper_bound(unseen[m].wrong, unseen[m].decided) <= tolerance, tried))
