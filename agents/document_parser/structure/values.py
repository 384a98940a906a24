"""What was filled in, apart from what the form prints around it."""

import re

from agents.document_parser.structure.label_words import PATTERNS, is_unfilled
from agents.document_parser.structure.options import chosen_options
from agents.protocol.passage import Passage

DATE = re.compile(r"(?:\d{4}|[一二][〇○九]..)?年|\d{4}[-./]\d\d?[-./]\d")  # how one starts, filled in or not


def value_of(parts: list[Passage]) -> Passage:
    """The chosen options, and nothing where only 年 月 日 or (盖章) is printed."""
    while parts and PATTERNS["remark"].fullmatch(parts[0].text):
        parts = parts[1:]
    joined: list[Passage] = []
    for part in (part for part in parts if part and not PATTERNS["sign_here"].fullmatch(part.text)):
        if joined and joined[-1].text[-1].isdigit() and part.text[0].isdigit() and _is_complete(joined[-1]):
            joined.append(joined.pop().ended())
        joined.append(part)
    value = chosen_options(Passage.joined(joined))
    if seal := PATTERNS["seal_here"].search(value.text):
        value = value[: seal.start()]
    return Passage() if is_unfilled(value.text) else value


def _is_complete(number: Passage) -> bool:
    """Two numbers with a space between them are two numbers, unless they are the groups of one long one."""
    return len(number) >= 18 or not (number.text.isalnum() or number.text.startswith(("+", "(")))
