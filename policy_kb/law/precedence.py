"""Which of two rules wins: by date, place and rank, then special over general and new over old for one issuer.

The ranks, and the cases with no winner, are those of 立法法 99 to 106 (2023).
"""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple, get_args

Level = Literal["law", "interpretation", "regulation", "local_regulation", "rule", "notice", "practice"]
LEVELS: tuple[Level, ...] = get_args(Level)
# Why the loser lost.
Ground = Literal["repealed", "not_yet_in_force", "elsewhere", "overridden", "outranked", "general", "superseded"]
Deadlock = Literal["neither_applies", "rank_unknown", "unranked", "two_issuers", "old_special", "same_age"]


@dataclass(frozen=True)
class Norm:
    name: str
    level: Level | None
    issuer: str
    region: str = ""
    since: date | None = None
    until: date | None = None
    overrides: tuple[str, ...] = ()
    special_to: tuple[str, ...] = ()

    def in_force(self, day: date) -> bool:
        return (self.since or date.min) <= day <= (self.until or date.max)

    def reaches(self, region: str) -> bool:
        return not self.region or region.startswith(self.region)


class Won(NamedTuple):
    winner: str
    ground: Ground


class NoWinner(NamedTuple):
    ground: Deadlock
    winner: None = None


def prevailing(one: Norm, other: Norm, day: date, region: str) -> Won | NoWinner:
    absent = _why_inapplicable(one, day, region), _why_inapplicable(other, day, region)
    if all(absent):
        return NoWinner("neither_applies")
    for rival, ground in zip((other, one), absent, strict=True):
        if ground:
            return Won(rival.name, ground)
    pairs = (one, other), (other, one)
    for first, second in pairs:
        if second.name in first.overrides:
            return Won(first.name, "outranked" if _outranks(first, second) else "overridden")
    for first, second in pairs:
        if _outranks(first, second):
            return Won(first.name, "outranked")
    if not (one.level and other.level):
        return NoWinner("rank_unknown")
    if one.level != other.level:
        return NoWinner("unranked")
    if not one.issuer or one.issuer != other.issuer:
        return NoWinner("two_issuers")
    for special, general in pairs:
        if general.name in special.special_to:
            older = not (special.since and general.since) or special.since < general.since
            return NoWinner("old_special") if older else Won(special.name, "general")
    if one.since and other.since and one.since != other.since:
        return Won((one if one.since > other.since else other).name, "superseded")
    return NoWinner("same_age")


def _why_inapplicable(norm: Norm, day: date, region: str) -> Ground | None:
    if not norm.in_force(day):
        return "repealed" if day > (norm.until or date.max) else "not_yet_in_force"
    return None if norm.reaches(region) else "elsewhere"


def _outranks(one: Norm, other: Norm) -> bool:
    if not (one.level and other.level) or LEVELS.index(one.level) >= LEVELS.index(other.level):
        return False
    if one.level == "interpretation":
        return other.level in ("notice", "practice")  # the statute on legislation gives it no rank
    # A local regulation is above its own government's rules, and not above a ministry's.
    return (one.level, other.level) != ("local_regulation", "rule") or bool(other.region)
