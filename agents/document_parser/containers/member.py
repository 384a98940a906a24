"""A file inside another, and what all such files add up to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from agents.document_parser.limits import within
from agents.protocol.blocks import Locator, Problem, Unreadable


class Member(NamedTuple):
    """A file in a container. Its size is known before it is read, so that the caps come first."""

    name: str
    size: int
    read: Callable[[], bytes]

    @classmethod
    def of(cls, name: str, data: bytes) -> "Member":
        return cls(name, len(data), lambda: data)

    def content(self) -> bytes | Problem:
        try:
            within("file_megabytes", self.size / 1e6)
            return self.read()
        except Unreadable as refusal:
            return refusal.problem


def unsupported(name: str, detail: str = "") -> Problem:
    return Problem("unsupported", Locator(name), detail)


@dataclass
class Totals:
    """How much has been unpacked from one file of a submission, through every level of nesting."""

    members: int = 0
    megabytes: float = 0

    def add(self, members: int, size: int) -> None:
        self.members += members
        self.megabytes += size / 1e6
        within("archive_members", self.members)
        within("unpacked_megabytes", self.megabytes)
