"""What people tend to write in a rule when they mean something else."""

import re

_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
# 2025-10-11 is a sum to the parser, and would pass unnoticed.
_DATE = r"\b(?:19|20)\d\d-\d\d?(?:-\d\d?)?\b"
_ADVICE = {
    _DATE: "write a day as date(2025, 1, 31) and a month as month(2025, 1)",
    r"[≤≥≠×÷]|<>|=[<>]": "the signs are <=, >=, !=, * and /",
    r"[，（）“”‘’＜＞＝]": "it has full-width punctuation; switch the keyboard to English",
    r"(?<![<>=!])=(?!=)": "write == to compare",
    r"&|\||!(?!=)|\b(?:AND|OR|NOT)\b": "write and, or, not in small letters",
    r"\d%(?! ?[\d(])": "write 80% as 0.8",
    r"\d,\d{3}\b": "write numbers without commas",
    r"\w\[": "take an item with first(), or pick some with [x for x in list if …]",
}


def advice(source: str) -> str:
    """A hint to append to a syntax error, or nothing if no common mistake is found."""
    bare = _QUOTED.sub("''", source)
    return next((f"; {text}" for mistake, text in _ADVICE.items() if re.search(mistake, bare)), "")


def has_bare_date(source: str) -> bool:
    return bool(re.search(_DATE, _QUOTED.sub("''", source)))
