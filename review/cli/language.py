"""The terminal's language. Messages are written in English, and looked up in `zh.yaml` where they are printed."""

import locale
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from string import Formatter
from typing import Literal

CATALOGUE = Path(__file__).with_name("zh.yaml")
MAX_CHARS = 2000  # more than any message has, and few enough to match at once
_current: Literal["zh", "en"] = "en"


def choose(*given: object) -> None:
    """Takes the first of these that names a language, or else the system's."""
    global _current
    named = [str(each).lower() for each in given if str(each).lower() in ("zh", "en")]
    # Windows sets none of the variables, and calls its locale "Chinese (Simplified)_China".
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    first = next(iter(named), system or locale.setlocale(locale.LC_CTYPE))
    _current = "zh" if first.lower().startswith(("zh", "chinese")) else "en"


def current() -> Literal["zh", "en"]:
    return _current


def translated(message: str) -> str:
    """The message in the terminal's language, or as it is if it has no entry."""
    return catalogue().chinese(message) if _current == "zh" else message


@dataclass(frozen=True)
class Catalogue:
    entries: tuple[tuple[re.Pattern[str], str], ...]

    @classmethod
    def of(cls, templates: Mapping[str, str]) -> "Catalogue":
        # Where two templates fit, the one that gives the first words is meant, or else the one with more words.
        ordered = sorted(templates, key=lambda text: (text.startswith("{}"), -len(text.replace("{}", ""))))
        return cls(tuple((_pattern(english), templates[english]) for english in ordered))

    def chinese(self, message: str) -> str:
        if len(message) > MAX_CHARS:
            return message
        # A message may follow an indent, a time, or the place that it is about, as in "pack.yaml:3: title: is missing".
        indent = len(message) - len(message.lstrip())
        starts = indent, 0, *(place.end() for place in re.finditer(r"[:; ] (?=\S+ )", message))
        for start, (pattern, chinese) in product(starts, self.entries):
            if found := pattern.fullmatch(message, start):
                return message[:start] + chinese.format(*(_Part(part, self) for part in found.groups()))
        return message


@dataclass(frozen=True)
class _Part:
    """What stood for a {}. It is kept as it is, unless the Chinese has {:zh}, which marks a message."""

    text: str
    catalogue: Catalogue

    def __format__(self, spec: str) -> str:
        return self.catalogue.chinese(self.text) if spec == "zh" else self.text


def _pattern(template: str) -> re.Pattern[str]:
    parts = (re.escape(text) + "(.*?)" * (field is not None) for text, field, _, _ in Formatter().parse(template))
    return re.compile("".join(parts), re.DOTALL)


@cache
def catalogue() -> Catalogue:
    from policy_kb.yaml_file import YamlFile

    sections = YamlFile.read(CATALOGUE).data.values()
    return Catalogue.of({english: chinese for section in sections for english, chinese in section.items()})
