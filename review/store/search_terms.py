"""The words by which a submission is found, and the words of a search, in one plain form."""

import re

from agents.protocol.review_json import Review
from agents.report_composer.masking import masked
from agents.report_composer.view_model import Reason
from policy_kb.text import fold, squeeze
from policy_kb.values.identifiers import id_number

MAX_CHARS, MAX_LISTED = 200, 10
_GAP = r"[\s\-‐-―−]"
# An ID number or a credit code, which may be typed in groups: 18 characters, or the 15 digits of an old ID.
_NUMBER = rf"(?<![0-9a-z])[0-9]{{2}}(?:(?:{_GAP}*[0-9a-z]){{16}}|(?:{_GAP}*[0-9]){{13}})(?![0-9a-z])"


def partial_terms(name: str, review: Review, why: list[Reason]) -> str:
    """Any part of this text finds the submission. It is masked, or a search would spell out what the mask hides."""
    headline = [review.facts[fact].shown for fact in review.headline if review.facts[fact].value]
    organisations = review.parties.get("organisation", [])[:MAX_LISTED]
    texts = name, review.matter_title, *headline, *people(review), *organisations, *(r.text for r in why[:MAX_LISTED])
    return " ".join(dict.fromkeys(term(masked(text)) for text in texts))


def whole_terms(name: str, review: Review) -> set[str]:
    """Each finds the submission only when it is typed whole. A Latin name is found by any of its words."""
    texts = name, review.claimant or "", *(value for values in review.parties.values() for value in values)
    return {word[:MAX_CHARS] for text in texts for word in term(text).split()}


def people(review: Review) -> list[str]:
    """The names of those whose submission it is. Where the papers disagree, each candidate counts."""
    values = [review.facts[fact].value for fact in review.headline]
    values += [side.value for c in review.conflicts if c.fact in review.headline for side in c.candidates]
    return [str(value) for value in dict.fromkeys(values) if value in review.parties.get("person", ())]


def words_of(search: str) -> list[str]:
    """A number in groups stays together as one word."""
    return re.findall(rf"{_NUMBER}|\S+", printable(fold(search)).lower())


def with_whole_numbers(text: str) -> str:
    """Lower-case text, with each number in groups joined up, and an old ID in its 18 digits."""

    def whole(found: re.Match[str]) -> str:
        joined = re.sub(_GAP, "", found[0])
        return id_number(joined).lower() if joined.isdigit() else joined

    return re.sub(_NUMBER, whole, text)


def term(text: str) -> str:
    return printable(squeeze(text)).lower()


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)
