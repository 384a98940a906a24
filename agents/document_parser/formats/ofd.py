"""OFD (GB/T 33190): its pages, templates, annotations and signatures. Signatures are drawn, never verified."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from agents.document_parser.formats.image import on_page, opened
from agents.document_parser.formats.ofd_drawing import Canvas, Resources, area, numbers
from agents.document_parser.formats.zip_xml import Element, Package, attribute, beside
from agents.document_parser.geometry import Picture, corners, fractions
from agents.document_parser.limits import within
from agents.document_parser.ocr.engine import Engine
from agents.document_parser.vision.scanned_page import Page
from agents.document_parser.vision.seal_ocr import read_seal
from agents.document_parser.vision.text_layer_page import PrintedPages
from agents.protocol.blocks import Block, Box, Locator, Problem
from policy_kb.values.seal_text import SealText

ROOT = "OFD.xml"
SEAL_PIXELS = 420
_CARRIED = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|PK\x03\x04|BM.{4}\0\0\0\0", re.DOTALL)


@dataclass(frozen=True)
class _Stamp:
    """One place where a signature shows its seal. A 骑缝章 shows a slice on each of several pages."""

    signature: str
    page: str
    box: Box
    clip: Box | None
    picture: Image.Image | None


@dataclass(frozen=True)
class _Leaf:
    id: str
    part: str
    document: str
    root: Element
    stamps: tuple[_Stamp, ...]


def read_ofd(package: Package, engine: Engine) -> Iterator[Block | Problem]:
    leaves, reader = _leaves(package), PrintedPages(engine)
    within("pages", len(leaves))
    for number, leaf in enumerate(leaves, 1):
        canvas = _drawn(package, leaf)
        yield from on_page(reader.read(np.asarray(canvas.image), canvas.letters), number)
        yield from on_page(_remarks(package, leaf, canvas), number)
        yield from on_page((Problem("unread_picture") for _ in canvas.unread[:1]), number)
        stamps = (stamp for stamp in leaf.stamps if stamp.page == leaf.id and _counts(stamp, leaf))
        yield from on_page((_seal(stamp, canvas, engine) for stamp in stamps), number)


def ofd_page(package: Package, page: int) -> Picture:
    leaf = _leaves(package)[page - 1]
    canvas = _drawn(package, leaf)
    for stamp in (stamp for stamp in leaf.stamps if stamp.page == leaf.id and stamp.picture):
        canvas.stamp(stamp.picture, stamp.box, stamp.clip)
    return np.asarray(canvas.image)


def _leaves(package: Package, signed: bool = True) -> list[_Leaf]:
    leaves = []
    for body in package.xml(ROOT).iterfind("{*}DocBody"):
        document = beside(ROOT, body.findtext("{*}DocRoot") or "")
        stamps = tuple(_stamps(package, beside(ROOT, body.findtext("{*}Signatures") or ""))) if signed else ()
        root = package.xml(document)
        for page in root.iterfind("{*}Pages/{*}Page"):
            part = beside(document, attribute(page, "BaseLoc"))
            leaves.append(_Leaf(attribute(page, "ID"), part, document, root, stamps))
    return leaves


def _drawn(package: Package, leaf: _Leaf, pixels: int | None = None) -> Canvas:
    page = package.xml(leaf.part)
    size = page.findtext("{*}Area/{*}PhysicalBox") or leaf.root.findtext("{*}CommonData/{*}PageArea/{*}PhysicalBox")
    common = [*leaf.root.iterfind("{*}CommonData/{*}PublicRes"), *leaf.root.iterfind("{*}CommonData/{*}DocumentRes")]
    listed = [beside(leaf.document, element.text or "") for element in common]
    listed += [beside(leaf.part, element.text or "") for element in page.iterfind("{*}PageRes")]
    canvas = Canvas(area(size or "0 0 210 297"), Resources(package, listed), pixels)
    declared = leaf.root.iterfind("{*}CommonData/{*}TemplatePage")
    templates = {attribute(template, "ID"): attribute(template, "BaseLoc") for template in declared}
    for used in page.iterfind("{*}Template"):
        if (part := beside(leaf.document, templates.get(attribute(used, "TemplateID"), ""))) in package:
            canvas.draw(package.xml(part))
    canvas.draw(page)
    for annotation in _annotations(package, leaf):
        if attribute(annotation, "Visible") != "false" and attribute(annotation, "Type") != "Watermark":
            canvas.draw(annotation)
    return canvas


def _annotations(package: Package, leaf: _Leaf) -> Iterator[Element]:
    index = beside(leaf.document, leaf.root.findtext("{*}Annotations") or "")
    for page in package.xml(index).iterfind("{*}Page") if index in package else ():
        part = beside(index, page.findtext("{*}FileLoc") or "")
        if attribute(page, "PageID") == leaf.id and part in package:
            yield from package.xml(part).iterfind("{*}Annot")


def _remarks(package: Package, leaf: _Leaf, canvas: Canvas) -> Iterator[Block]:
    for annotation in _annotations(package, leaf):
        if remark := (annotation.findtext("{*}Remark") or "").strip():
            box = area(attribute(annotation.find("{*}Appearance"), "Boundary", "0 0 0 0"))
            yield Block("mark", remark, _place(box, canvas))


def _stamps(package: Package, index: str) -> Iterator[_Stamp]:
    for entry in package.xml(index).iterfind("{*}Signature") if index in package else ():
        if (part := beside(index, attribute(entry, "BaseLoc"))) not in package:
            continue
        signature = package.xml(part)
        holders = (beside(part, signature.findtext(path) or "") for path in (".//{*}Seal/{*}BaseLoc", "{*}SignedValue"))
        picture = next(filter(None, (_carried_picture(package.read(h)) for h in holders if h in package)), None)
        for shown in signature.iterfind(".//{*}StampAnnot"):
            clip = area(attribute(shown, "Clip")) if len(numbers(attribute(shown, "Clip"))) == 4 else None
            yield _Stamp(part, attribute(shown, "PageRef"), area(attribute(shown, "Boundary")), clip, picture)


def _carried_picture(der: bytes) -> Image.Image | None:
    """The picture is an octet string in ASN.1 that differs by version, so it is found by its own first bytes."""
    for found in _CARRIED.finditer(der):
        start = found.start()
        for size in (2, 3, 1, 4):
            if der[max(0, start - size - 2) : start - size] == struct.pack("BB", 4, 0x80 + size):
                content = der[start : start + int.from_bytes(der[start - size : start])]
                if not content.startswith(b"PK"):
                    return opened(content)
                inner = Package(content)  # the picture is itself an OFD
                return _drawn(inner, _leaves(inner, signed=False)[0], SEAL_PIXELS).image
    return None


def _counts(stamp: _Stamp, leaf: _Leaf) -> bool:
    """The slices of one seal are one seal."""
    slices = [other for other in leaf.stamps if other.signature == stamp.signature and _is_slice(other)]
    return not _is_slice(stamp) or stamp is slices[0]


def _is_slice(stamp: _Stamp) -> bool:
    return stamp.clip is not None and stamp.clip.width * stamp.clip.height < 0.9 * stamp.box.width * stamp.box.height


def _seal(stamp: _Stamp, canvas: Canvas, engine: Engine) -> Block:
    """Read from its own picture, with no print behind it. A seal whose picture cannot be read is still there."""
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
    seal = read_seal(page.paper.picture, max(page.rims, key=lambda rim: min(rim.radii)), engine)
    return replace(block, text=seal.text, lettering=seal.lettering)


def _place(box: Box, canvas: Canvas) -> Locator:
    return Locator(bbox=fractions(corners(box) * canvas.scale, canvas.image.size)[0])
