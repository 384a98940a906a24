"""OFD (GB/T 33190): its pages, templates, annotations and signatures. Signatures are drawn, never verified."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from agents.document_parser.formats.image import on_page, open_image
from agents.document_parser.formats.ofd_drawing import Canvas, Resources, area, numbers
from agents.document_parser.formats.zip_xml import Element, Package, attribute, resolve
from agents.document_parser.geometry import Picture, corners, fractions
from agents.document_parser.limits import within
from agents.document_parser.ocr.engine import Engine
from agents.document_parser.vision.scanned_page import Page
from agents.document_parser.vision.seal_ocr import read_seal
from agents.document_parser.vision.text_layer_page import TextLayerReader
from agents.protocol.blocks import Block, Box, Locator, Problem
from policy_kb.values.seal_text import SealText

ROOT = "OFD.xml"
SEAL_PIXELS = 420
_PICTURE_START = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|PK\x03\x04|BM.{4}\0\0\0\0", re.DOTALL)


@dataclass(frozen=True)
class _Stamp:
    """One place where a signature shows its seal. A 骑缝章 shows a slice on each of several pages."""

    signature: str
    page: str
    box: Box
    clip: Box | None
    picture: Image.Image | None


@dataclass(frozen=True)
class _PageEntry:
    id: str
    part: str
    document: str
    root: Element
    stamps: tuple[_Stamp, ...]


def read_ofd(package: Package, engine: Engine) -> Iterator[Block | Problem]:
    entries, reader = _page_entries(package), TextLayerReader(engine)
    within("pages", len(entries))
    for number, entry in enumerate(entries, 1):
        canvas = _draw_page(package, entry)
        yield from on_page(reader.read(np.asarray(canvas.image), canvas.letters), number)
        yield from on_page(_remarks(package, entry, canvas), number)
        yield from on_page((Problem("unread_picture") for _ in canvas.unread[:1]), number)
        stamps = (stamp for stamp in entry.stamps if stamp.page == entry.id and _is_counted(stamp, entry))
        yield from on_page((_seal(stamp, canvas, engine) for stamp in stamps), number)


def ofd_page(package: Package, page: int) -> Picture:
    entry = _page_entries(package)[page - 1]
    canvas = _draw_page(package, entry)
    for stamp in (stamp for stamp in entry.stamps if stamp.page == entry.id and stamp.picture):
        canvas.stamp(stamp.picture, stamp.box, stamp.clip)
    return np.asarray(canvas.image)


def _page_entries(package: Package, signed: bool = True) -> list[_PageEntry]:
    entries = []
    for body in package.xml(ROOT).iterfind("{*}DocBody"):
        document = resolve(ROOT, body.findtext("{*}DocRoot") or "")
        stamps = tuple(_stamps(package, resolve(ROOT, body.findtext("{*}Signatures") or ""))) if signed else ()
        root = package.xml(document)
        for page in root.iterfind("{*}Pages/{*}Page"):
            part = resolve(document, attribute(page, "BaseLoc"))
            entries.append(_PageEntry(attribute(page, "ID"), part, document, root, stamps))
    return entries


def _draw_page(package: Package, entry: _PageEntry, pixels: int | None = None) -> Canvas:
    page = package.xml(entry.part)
    size = page.findtext("{*}Area/{*}PhysicalBox") or entry.root.findtext("{*}CommonData/{*}PageArea/{*}PhysicalBox")
    common = [*entry.root.iterfind("{*}CommonData/{*}PublicRes"), *entry.root.iterfind("{*}CommonData/{*}DocumentRes")]
    listed = [resolve(entry.document, element.text or "") for element in common]
    listed += [resolve(entry.part, element.text or "") for element in page.iterfind("{*}PageRes")]
    canvas = Canvas(area(size or "0 0 210 297"), Resources(package, listed), pixels)
    declared = entry.root.iterfind("{*}CommonData/{*}TemplatePage")
    templates = {attribute(template, "ID"): attribute(template, "BaseLoc") for template in declared}
    for used in page.iterfind("{*}Template"):
        if (part := resolve(entry.document, templates.get(attribute(used, "TemplateID"), ""))) in package:
            canvas.draw(package.xml(part))
    canvas.draw(page)
    for annotation in _annotations(package, entry):
        if attribute(annotation, "Visible") != "false" and attribute(annotation, "Type") != "Watermark":
            canvas.draw(annotation)
    return canvas


def _annotations(package: Package, entry: _PageEntry) -> Iterator[Element]:
    index = resolve(entry.document, entry.root.findtext("{*}Annotations") or "")
    for page in package.xml(index).iterfind("{*}Page") if index in package else ():
        part = resolve(index, page.findtext("{*}FileLoc") or "")
        if attribute(page, "PageID") == entry.id and part in package:
            yield from package.xml(part).iterfind("{*}Annot")


def _remarks(package: Package, entry: _PageEntry, canvas: Canvas) -> Iterator[Block]:
    for annotation in _annotations(package, entry):
        if remark := (annotation.findtext("{*}Remark") or "").strip():
            box = area(attribute(annotation.find("{*}Appearance"), "Boundary", "0 0 0 0"))
            yield Block("mark", remark, _place(box, canvas))


def _stamps(package: Package, index: str) -> Iterator[_Stamp]:
    for entry in package.xml(index).iterfind("{*}Signature") if index in package else ():
        if (part := resolve(index, attribute(entry, "BaseLoc"))) not in package:
            continue
        signature = package.xml(part)
        holders = (resolve(part, signature.findtext(p) or "") for p in (".//{*}Seal/{*}BaseLoc", "{*}SignedValue"))
        picture = next(filter(None, (_embedded_picture(package.read(h)) for h in holders if h in package)), None)
        for shown in signature.iterfind(".//{*}StampAnnot"):
            clip = area(attribute(shown, "Clip")) if len(numbers(attribute(shown, "Clip"))) == 4 else None
            yield _Stamp(part, attribute(shown, "PageRef"), area(attribute(shown, "Boundary")), clip, picture)


def _embedded_picture(der: bytes) -> Image.Image | None:
    """The picture is an octet string in ASN.1 that differs by version, so it is found by its own first bytes."""
    for found in _PICTURE_START.finditer(der):
        start = found.start()
        for size in (2, 3, 1, 4):
            if der[max(0, start - size - 2) : start - size] == struct.pack("BB", 4, 0x80 + size):
                content = der[start : start + int.from_bytes(der[start - size : start])]
                if not content.startswith(b"PK"):
                    return open_image(content)
                inner = Package(content)  # the picture is itself an OFD
                return _draw_page(inner, _page_entries(inner, signed=False)[0], SEAL_PIXELS).image
    return None


def _is_counted(stamp: _Stamp, entry: _PageEntry) -> bool:
    """The slices of one seal count once, on the first of them."""
    slices = [other for other in entry.stamps if other.signature == stamp.signature and _is_slice(other)]
    return not _is_slice(stamp) or stamp is slices[0]


def _is_slice(stamp: _Stamp) -> bool:
    return stamp.clip is not None and stamp.clip.width * stamp.clip.height < 0.9 * stamp.box.width * stamp.box.height


def _seal(stamp: _Stamp, canvas: Canvas, engine: Engine) -> Block:
    """Reads a seal from its own picture, with no text behind it. An unreadable picture still counts as a seal."""
    block = Block("seal", "", _place(stamp.box, canvas), lettering=SealText(()))
    if stamp.picture is None:
        return block
    margin = 0.15 * stamp.box.width
    sheet = Box(0, 0, stamp.box.width + 2 * margin, stamp.box.height + 2 * margin)
    alone = Canvas(sheet, canvas.resources, SEAL_PIXELS)
    alone.stamp(stamp.picture, Box(margin, margin, margin + stamp.box.width, margin + stamp.box.height), None)
    page = Page.of(np.asarray(alone.image))
    if not page.rims:
        return block
    seal = read_seal(page.image.picture, max(page.rims, key=lambda rim: min(rim.radii)), engine)
    return replace(block, text=seal.text, lettering=seal.lettering)


def _place(box: Box, canvas: Canvas) -> Locator:
    return Locator(bbox=fractions(corners(box) * canvas.scale, canvas.image.size)[0])
