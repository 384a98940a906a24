"""Counts periods: the first day is skipped, and working days follow China's official calendar."""

from bisect import bisect_left, bisect_right
from calendar import monthrange
from datetime import date, timedelta
from functools import cache

import chinese_calendar

from policy_kb.rules.unknown import Unknown
from policy_kb.values.month import Month


def add_months(day: date, months: int) -> date:
    """The matching day, or the month's last where it has none."""
    month = Month.of(_day(day)) + months
    return date(month.year, month.month, min(day.day, monthrange(month.year, month.month)[1]))


def add_working_days(day: date, count: int) -> date | Unknown:
    """The last day of a period of so many working days that starts the day after."""
    if type(count) is not int or count < 1:
        raise ValueError(f"{count} is not a number of working days")
    return _working_day(_day(day) + timedelta(1), skipping=count - 1)


def next_working_day(day: date) -> date | Unknown:
    """The day itself, or the next working day if it is a day off. A deadline on a holiday moves there."""
    return _working_day(_day(day), skipping=0)


def working_days(after: date, until: date) -> int | Unknown:
    """How many there are after the one day, up to and including the other."""
    if _day(until) <= _day(after):
        return 0
    for day in (after + timedelta(1), until):
        if day.year not in _years():
            return _unpublished(day.year)
    return bisect_right(_calendar(), until) - bisect_right(_calendar(), after)


def _working_day(start: date, skipping: int) -> date | Unknown:
    if start.year not in _years():
        return _unpublished(start.year)
    at = bisect_left(_calendar(), start) + skipping
    return _calendar()[at] if at < len(_calendar()) else _unpublished(_years().stop)


def _unpublished(year: int) -> Unknown:
    """Holidays, and the weekends worked in exchange, are fixed a year at a time. Nothing predicts them."""
    return Unknown.because("no_calendar", "", str(year))


def _day(value: object) -> date:
    if not isinstance(value, date):
        raise TypeError(f"{value} is not a date")
    return value


@cache
def _years() -> range:
    return range(min(chinese_calendar.holidays).year, max(chinese_calendar.holidays).year + 1)


@cache
def _calendar() -> list[date]:
    first, last = date(_years()[0], 1, 1), date(_years()[-1], 12, 31)
    days = map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))
    worked, off = chinese_calendar.workdays, chinese_calendar.holidays
    return [day for day in days if day in worked or (day.weekday() < 5 and day not in off)]
