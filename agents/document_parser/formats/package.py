"""A zip of XML parts, as Word, Excel and OFD files are."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import IO, NamedTuple

from lxml import etree

from agents.document_parser.limits import within

Element = etree._Element


class Link(NamedTuple):
    kind: str
    part: str


class Package:
    """Parts are found whatever their case or slashes, and elements whatever their namespace: writers differ."""

    def __init__(self, data: bytes) -> None:
        self.zip = zipfile.ZipFile(io.BytesIO(data))
        within("unpacked_megabytes", sum(member.file_size for member in self.zip.infolist()) / 1e6)
        self._names = {_key(name): name for name in self.zip.namelist()}

    def __contains__(self, part: str) -> bool:
        return _key(part) in self._names

    def open(self, part: str) -> IO[bytes]:
        return self.zip.open(self._names[_key(part)])

    def read(self, part: str) -> bytes:
        return self.zip.read(self._names[_key(part)])

    def xml(self, part: str) -> Element:
        # Some writers put a blank line before the declaration.
        return etree.fromstring(
            self.read(part).lstrip(b" \r\n"), etree.XMLParser(resolve_entities=False, no_network=True)
        )

    def stream(self, part: str, *names: str) -> Iterator[Element]:
        """The elements with these names, one at a time, for a part too large to hold."""
        tags = [f"{{*}}{name}" for name in names]
        for _, element in etree.iterparse(self.open(part), tag=tags, resolve_entities=False, no_network=True):
            yield element
            element.clear()

    def plain_text(self) -> Iterator[str]:
        """Whatever text can be got out of the parts, however broken their XML."""
        parser = etree.XMLParser(resolve_entities=False, no_network=True, recover=True)
        for part in (name for name in self._names if name.endswith(("document.xml", "strings.xml", "content.xml"))):
            root = etree.fromstring(self.read(part), parser)
            for line in root.iter("{*}p", "{*}si", "{*}TextObject") if root is not None else ():
                yield "".join(piece.text or "" for piece in line.iter("{*}t", "{*}TextCode"))

    def links(self, part: str) -> dict[str, Link]:
        """The parts that one refers to. A link to a part that is not there is dropped."""
        folder, name = posixpath.split(part)
        index = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {
            link.get("Id", ""): Link(link.get("Type", "").rpartition("/")[2], beside(part, link.get("Target", "")))
            for link in (self.xml(index).iterfind("{*}Relationship") if index in self else ())
        }
        return {key: link for key, link in links.items() if link.part in self}

    def linked(self, part: str, *kinds: str) -> list[str]:
        return [link.part for link in self.links(part).values() if link.kind in kinds]


def beside(part: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(part), path.strip().replace("\\", "/"))).lstrip("/")


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str, default: str = "") -> str:
    pairs = element.items() if element is not None else ()
    return next((str(value) for key, value in pairs if str(key).rpartition("}")[2] == name), default)


def _key(part: str) -> str:
    return part.replace("\\", "/").lstrip("/").lower()
