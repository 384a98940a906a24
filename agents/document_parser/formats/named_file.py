"""A named file of a submission, and the names in folders and archives that are no such file."""

from dataclasses import dataclass

_JUNK_NAMES = {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r"}


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


def is_litter(path: str) -> bool:
    """What an operating system or an open Office window leaves in a folder."""
    return any(p.lower() in _JUNK_NAMES or (p.startswith((".", "~$")) and p.strip(".")) for p in path.split("/"))
