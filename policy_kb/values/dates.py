"""Dates and months as Chinese offices write them: always the year first."""

import re
from datetime import date

from policy_kb.values.month import Month
from policy_kb.values.numbers import integer

_YEAR_DIGITS = str.maketrans("〇○零OoΟ一二三四五六七八九", "000000123456789")
_SPREADSHEET_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

# A scan often loses the thin 〇 of 二〇二六, and the other three numerals leave no doubt.
YEAR = r"(?:(?<!\d)(?:19|20)\d\d|[一二][〇○零OoΟ0一二三四五六七八九]{3}|二[一二三][一二三四五六七八九](?=年))"
_PART = r"(?:\d{1,2}(?!\d)|[一二三四五六七八九十元]{1,3})"
DATE = rf"(?:{YEAR}[-/.年—–]{_PART}[-/.月—–]{_PART}[日号]?|{YEAR}[01]\d[0-3]\d(?!\d))"
# Excel rewrites 2025-07 as Jul-25 when it saves a CSV.
MONTH = rf"(?:{DATE}|{YEAR}[-/.年—–]{_PART}月?份?|{YEAR}[01]\d(?!\d)|(?i:{'|'.join(_SPREADSHEET_MONTHS)})-\d\d(?!\d))"


def year(text: str) -> int:
    digits = text[:4].removesuffix("年").translate(_YEAR_DIGITS)
    return int(digits if len(digits) == 4 else f"20{digits[1:]}")


def day(text: str) -> date:
    return date(year(text), *_parts(text)[:2])


def month(text: str) -> Month:
    if text[:3].lower() in _SPREADSHEET_MONTHS:
        short = int(text[-2:])
        # The same pivot as Excel's own.
        return Month(short + (2000 if short < 30 else 1900), _SPREADSHEET_MONTHS.index(text[:3].lower()) + 1)
    return Month(year(text), _parts(text)[0])


def _parts(text: str) -> list[int]:
    rest = text[4:].replace("元", "一")
    return [integer(part) for part in re.findall(r"\d\d" if rest.isdigit() else _PART, rest)]
