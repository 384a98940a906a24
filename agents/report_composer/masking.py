"""Hides the middle of ID numbers, which holds the date of birth."""

import re
from collections.abc import Iterator

SHOWN_FIRST, SHOWN_LAST = 6, 4
# Also a number that is spoilt, or written in groups.
_LONG_NUMBER = re.compile(r"\d{6}[ -]\d{4}[ -]?\d{4}[ -]\d{3}[\dXx]|\d[\dA-Za-z]{14,}")


def hidden_spans(text: str) -> Iterator[tuple[int, int]]:
    for found in _LONG_NUMBER.finditer(text):
        if sum(char.isdigit() for char in found[0]) >= 14 and sum(char.isalpha() for char in found[0][:18]) <= 2:
            yield found.start() + SHOWN_FIRST, min(found.end(), found.start() + 20) - SHOWN_LAST


def masked(text: str) -> str:
    for start, end in hidden_spans(text):
        text = text[:start] + "*" * (end - start) + text[end:]
    return text
