"""Hides the middle of ID numbers, which holds the date of birth."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator

from stdnum import luhn

from policy_kb.text import fold, one_edit_apart
from policy_kb.values.identifiers import valid_id

SHOWN_FIRST, SHOWN_LAST = 6, 4
# Also a number that is spoilt, or written in groups.
_LONG_NUMBER = re.compile(r"\d{6}[ -]\d{4}[ -]?\d{4}[ -]\d{3}[\dXx]|\d[\dA-Za-z]{14,}")
_MASKED_NUMBER = re.compile(r"\d[\dA-Za-z]*\*+[\dA-Za-z]+")
_MONTH_DAY = r"(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])"
# A date of birth in its place, give or take one character; or in the place that it had in 15 digits.
_ID_SHAPE = re.compile(rf"(?=.{{17,19}}$).{{5,7}}(19[2-9]|20[0-2])\d{_MONTH_DAY}.{{3,5}}|\d{{8}}{_MONTH_DAY}\d{{3}}")


def long_numbers(text: str) -> Iterator[re.Match[str]]:
    """Whatever could be an ID number, however badly it was read."""
    for found in _LONG_NUMBER.finditer(text):
        if sum(char.isdigit() for char in found[0]) >= 14 and sum(char.isalpha() for char in found[0][:18]) <= 2:
            yield found


def hidden_spans(text: str, is_id: Callable[[str], bool] = bool) -> Iterator[tuple[int, int]]:
    for found in long_numbers(text):
        if is_id(found[0]):
            yield found.start() + SHOWN_FIRST, min(found.end(), found.start() + 20) - SHOWN_LAST


def masked(text: str, is_id: Callable[[str], bool] = bool) -> str:
    """By default every long number is taken for an ID number."""
    for start, end in hidden_spans(text, is_id):
        text = text[:start] + "*" * (end - start) + text[end:]
    return text


def plain_number(written: str) -> str:
    return re.sub("[ -]", "", fold(written)).upper()


def is_typed_id(written: str, known: Collection[str]) -> bool:
    """Whether a number that a person typed is an ID number, and not an account or a reference.

    `known` are the plain numbers in the case that are ID numbers, or that were read as such.
    """
    number = plain_number(written)
    if number in known or any(valid_id(number[at : at + 18]) for at in range(len(number) - 17)):
        return True
    is_bank_card = len(number) == 19 and luhn.is_valid(number)
    if _ID_SHAPE.fullmatch(number) and not is_bank_card:
        return True
    return any(other in number or one_edit_apart(number, other) is not None for other in known)


def unmasked(edited: str, original: str) -> str:
    """An edit that was made on a masked copy, with the original's numbers in place of their masks.

    Numbers that share a mask are told apart by their order. If one of them was removed, the rest stay masked.
    """
    behind: dict[str, list[str]] = defaultdict(list)
    for found in long_numbers(original):
        behind[masked(found[0])].append(found[0])
    uses = Counter(_MASKED_NUMBER.findall(edited))
    in_order = {mask: iter(numbers) for mask, numbers in behind.items() if len(numbers) == uses[mask]}

    def number(found: re.Match[str]) -> str:
        if (mask := found[0]) in in_order:
            return next(in_order[mask])
        return behind[mask][0] if len(set(behind[mask])) == 1 else mask

    return _MASKED_NUMBER.sub(number, edited)
