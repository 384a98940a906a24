"""Reads a time as a person types it."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, time, timedelta

_DAYS_AGO = {"today": 0, "今天": 0, "yesterday": 1, "昨天": 1}
_HOURS_IN = {"h": 1, "小时": 1, "d": 24, "天": 24}
_AGO = re.compile(r"(\d{1,5}) ?(h|d|小时|天)前?")
_DAY = r"(\d{4})[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})(?!\d)[日号]?"
_CLOCK = r"(\d{1,2})(?:[:点时](?:(\d{1,2})(?:[:分](?:(\d{1,2})秒?)?)?)?)"
_WRITTEN = re.compile(rf"(?:{_DAY}|({'|'.join(_DAYS_AGO)}))(?: ?{_CLOCK})?")


def typed_time(written: str, now: datetime) -> datetime | None:
    """A day is its first moment, and a time with no zone is local. None if it is no time."""
    text = " ".join(unicodedata.normalize("NFKC", written).lower().split())
    with suppress(ValueError, OverflowError, OSError):
        if ago := _AGO.fullmatch(text):
            return now - timedelta(hours=int(ago[1]) * _HOURS_IN[ago[2]])
        if found := _WRITTEN.fullmatch(text):
            year, month, day, word, *clock = found.groups()
            date = now - timedelta(_DAYS_AGO[word]) if word else datetime(int(year), int(month), int(day))
            hour, minute, second = (int(part or 0) for part in clock)
            return datetime.combine(date, time(hour, minute, second)).astimezone()
        return datetime.fromisoformat(text.upper()).astimezone()
    return None
