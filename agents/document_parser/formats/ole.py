"""The container of Word 97 and Excel 97 files, and of any Office file that has a password."""

import base64
import io
from collections.abc import Iterator
from typing import Any, Literal

import office_oxide
import olefile

from agents.protocol.blocks import Unreadable

OLE = b"\xd0\xcf\x11\xe0"
Node = dict[str, Any]
_STREAMS = ("WordDocument", "0Table", "1Table", "Data", "Workbook", "Book")


def ole_streams(data: bytes) -> dict[str, bytes]:
    try:
        container = olefile.OleFileIO(io.BytesIO(data))
        streams = {name: container.openstream(name).read() for name in _STREAMS if container.exists(name)}
    except (OSError, ValueError, IndexError) as error:
        raise Unreadable("truncated") from error  # a table of sectors, or the directory, lies past the end
    if container.exists("EncryptedPackage"):
        raise Unreadable("password")
    if any(len(stream) < container.get_size(name) for name, stream in streams.items()):
        raise Unreadable("truncated")
    if not streams.keys() & {"WordDocument", "Workbook", "Book"}:
        cut = any("incomplete" in issue or "out of range" in issue for _, issue in container.parsing_issues)
        raise Unreadable("truncated" if cut else "unsupported")
    return streams


def ole_kind(data: bytes) -> Literal["doc", "xls"]:
    word = ole_streams(data).get("WordDocument")
    # The lowest bit of the header's twelfth byte says that the text is encrypted.
    if word and word[11] & 1:
        raise Unreadable("password")
    return "doc" if word else "xls"


def ole_tree(data: bytes) -> Node:
    return {"content": office_oxide.Document.from_bytes(data, ole_kind(data)).to_ir()["sections"]}


def ole_plain_text(data: bytes) -> str:
    return office_oxide.Document.from_bytes(data, ole_kind(data)).plain_text()


def ole_pictures(data: bytes) -> list[bytes]:
    return list(_pictures(ole_tree(data)))


def object_storages(container: olefile.OleFileIO) -> list[list[str]]:
    """Word 97 keeps each embedded object under ObjectPool, and Excel 97 under a name that begins with MBD."""
    paths = container.listdir(streams=False, storages=True)
    return [path for path in paths if path[:-1] == ["ObjectPool"] or (len(path) == 1 and path[0].startswith("MBD"))]


def count_objects(data: bytes) -> int:
    return len(object_storages(olefile.OleFileIO(io.BytesIO(data))))


def children(node: Node) -> Iterator[Node]:
    for value in node.values():
        yield from (child for child in (value if isinstance(value, list) else [value]) if isinstance(child, dict))


def _pictures(node: Node) -> Iterator[bytes]:
    if node.get("type") == "image" and (data := node.get("data")):
        yield base64.b64decode(data) if isinstance(data, str) else bytes(data)
    else:
        for child in children(node):
            yield from _pictures(child)
