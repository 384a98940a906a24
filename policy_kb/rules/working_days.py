"""Counts periods: the first day is skipped, and working days follow China's official calendar and the pack's."""

from bisect import bisect_left, bisect_right
from calendar import monthrange
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import Self

import chinese_calendar
from pydantic import model_validator

from policy_kb.rules.unknown import Unknown
from policy_kb.text import Model
from policy_kb.values.month import Month


class CalendarYear(Model):
    """A year that the official calendar lacks, or local days in a year that it has."""

    holidays: tuple[date, ...] = ()
    working_days: tuple[date, ...] = ()  # weekends that are worked in exchange

    @model_validator(mode="after")
    def _each_day_is_one_or_the_other(self) -> Self:
        if not (self.holidays or self.working_days):
            raise ValueError("give 'holidays' or 'working_days'")
        if both := set(self.holidays) & set(self.working_days):
            raise ValueError(f"{min(both)} is both a holiday and a working day")
        return self


@dataclass(frozen=True, eq=False)
class Calendar:
    added: Mapping[int, CalendarYear] = field(default_factory=dict)

    @cached_property
    def years(self) -> frozenset[int]:
        """Those whose working days are known."""
        return frozenset({day.year for day in chinese_calendar.holidays} | self.added.keys())

    def first_unknown_year(self, since: int) -> int:
        return next(year for year in range(since, since + len(self.years) + 1) if year not in self.years)

    def add_working_days(self, day: date, count: int) -> date | Unknown:
        """The last day of a period of so many working days that starts the day after."""
        if type(count) is not int or count < 1:
            raise ValueError(f"{count} is not a number of working days")
        return self._working_day(_day(day) + timedelta(1), skipping=count - 1)

    def next_working_day(self, day: date) -> date | Unknown:
        """The day itself, or the next working day if it is a day off. A deadline on a holiday moves there."""
        return self._working_day(_day(day), skipping=0)

    def working_days(self, after: date, until: date) -> int | Unknown:
        """How many there are after the one day, up to and including the other."""
        if _day(until) <= _day(after):
            return 0
        if (unknown := self.first_unknown_year((after + timedelta(1)).year)) <= until.year:
            return _unpublished(unknown)
        return bisect_right(self._days, until) - bisect_right(self._days, after)

    def _working_day(self, start: date, skipping: int) -> date | Unknown:
        at, unknown = bisect_left(self._days, start) + skipping, self.first_unknown_year(start.year)
        return self._days[at] if at < len(self._days) and self._days[at].year < unknown else _unpublished(unknown)

    @cached_property
    def _days(self) -> list[date]:
        worked = dict.fromkeys(chinese_calendar.holidays, False) | dict.fromkeys(chinese_calendar.workdays, True)
        for year in self.added.values():
            worked |= dict.fromkeys(year.holidays, False) | dict.fromkeys(year.working_days, True)
        spans = (range(date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal() + 1) for year in sorted(self.years))
        days = (date.fromordinal(ordinal) for span in spans for ordinal in span)
        return [day for day in days if worked.get(day, day.weekday() < 5)]


OFFICIAL = Calendar()


def add_months(day: date, months: int) -> date:
    """The matching day, or the month's last where it has none."""
    month = Month.of(_day(day)) + months
    return date(month.year, month.month, min(day.day, monthrange(month.year, month.month)[1]))


def _unpublished(year: int) -> Unknown:
    """Holidays, and the weekends worked in exchange, are fixed a year at a time. Nothing predicts them."""
    return Unknown.because("no_calendar", "", str(year))


def _day(value: object) -> date:
    if not isinstance(value, date):
        raise TypeError(f"{value} is not a date")
    return value
