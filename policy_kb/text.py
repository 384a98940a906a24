"""Text in two languages, and the plain form in which papers are matched."""

import re
import unicodedata
from typing import Literal

from pydantic import BaseModel, ConfigDict

Language = Literal["zh", "en"]
HAN = "\u3007\u3400-\u9fff"


class Model(BaseModel):
    """A record that people write by hand: a misspelt key is an error, never a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", arbitrary_types_allowed=True)


class Text(Model):
    zh: str
    en: str

    def __getitem__(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        char = chr(code)
        plain = " " if unicodedata.category(char) == "Cf" else unicodedata.normalize("NFKC", char)
        self[code] = plain if len(plain) == 1 else char
        return self[code]


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Full-width and look-alike forms made plain, one character for one, so that positions still hold."""
    return text.translate(_FOLDING)


def squeeze(text: str) -> str:
    """Folded and without white space: 姓　名 is 姓名."""
    return "".join(fold(text).split())


def folded_pattern(source: str) -> re.Pattern[str]:
    """A pattern for folded text. A full-width bracket in it stays a literal bracket."""
    return re.compile("".join(c if fold(c) == c else re.escape(fold(c)) for c in source), re.IGNORECASE)


def one_edit_apart(one: str, other: str) -> int | None:
    """Where two strings differ, if they differ by one changed, added or lost character."""
    if one == other or abs(len(one) - len(other)) > 1:
        return None
    short, long = sorted((one, other), key=len)
    at = next((i for i, char in enumerate(short) if char != long[i]), len(short))
    return at if short[at + (len(short) == len(long)) :] == long[at + 1 :] else None
