"""The name on a seal, as several OCR passes read it."""

from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

from policy_kb.text import squeeze

# One pass. Each item is the character read at that position, then any others that OCR thought possible.
Look = tuple[str, ...]


@dataclass(frozen=True)
class SealText:
    looks: tuple[Look, ...]  # the surest first; none where the seal could not be read

    @classmethod
    def of(cls, *readings: str) -> "SealText":
        return cls(tuple(tuple(reading) for reading in readings))

    def __str__(self) -> str:
        return _best(self.looks[0]) if self.looks else ""

    @property
    def readings(self) -> list[str]:
        return list(map(_best, self.looks))

    def reads_as(self, name: str) -> bool | None:
        """Whether the seal bears this name. A near miss is neither yes nor no, and gives None."""
        name = squeeze(name)
        whole = [look for look in self.looks if len(look) == len(name)]
        if whole and all(any(char in look[at] for look in whole) for at, char in enumerate(name)):
            return True
        agreed = [text for text, count in Counter(self.readings).items() if count > 1]
        return False if agreed and all(_another_name(reading, name) for reading in self.readings) else None


def _best(look: Look) -> str:
    return "".join(place[0] for place in look)


def _another_name(read: str, name: str) -> bool:
    """Poor ink changes a character or loses a few. It does not add a word or shuffle the same characters."""
    if len(read) == len(name) and sorted(read) == sorted(name):
        return read != name
    edits = [edit for edit in SequenceMatcher(None, name, read, autojunk=False).get_opcodes() if edit[0] != "equal"]
    strange = sum(end - start for _, _, _, start, end in edits)
    lost_inside = any(kind == "delete" and 0 < start < end - 1 < len(name) - 1 for kind, start, end, _, _ in edits)
    return strange >= 2 or lost_inside
