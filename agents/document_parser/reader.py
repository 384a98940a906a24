"""Reads a file of any supported format, told by its content and never by its name."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator

import olefile
from striprtf.striprtf import rtf_to_text

from agents.document_parser.formats import doc, docx, ofd, pdf, picture
from agents.document_parser.formats.flow import paragraphs
from agents.document_parser.formats.markup import is_markup, read_markup
from agents.document_parser.formats.package import Package, name_of
from agents.document_parser.formats.plain import decoded, read_text
from agents.document_parser.formats.xls import read_xls
from agents.document_parser.formats.xlsx import read_xlsx, xlsx_pictures
from agents.document_parser.vision.engine import Engine
from agents.document_parser.vision.engines import EngineFailed
from agents.document_parser.vision.geometry import Picture
from agents.reading import Block, Locator, Problem, Reading, Unreadable

Parts = Iterator[Block | Problem]
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*")


def read(data: bytes, engine: Engine, alive: Callable[[], None] = lambda: None) -> Reading:
    """Raises nothing for a bad file. What was read before a fault is kept, beside a problem that names the fault."""
    parts: list[Block | Problem] = []
    try:
        for part in _parts(data, engine):
            parts.append(part)
            alive()
    except Unreadable as refusal:
        parts.append(refusal.problem)
    except EngineFailed:
        raise
    except Exception as error:  # a damaged file can make a library raise anything
        fault = Problem("damaged", detail=f"{type(error).__name__}: {error}"[:200])
        return Reading.of([*parts, fault]) if parts else read_degraded(data, fault)
    return Reading.of(parts or [Problem("empty")])


def read_degraded(data: bytes, fault: Problem) -> Reading:
    """A file's plain text, if it has any, for when its reader has failed."""
    try:
        blocks = [block for block in _plain_text(data) if isinstance(block, Block)]
    except Exception:  # it is known to be a bad file
        blocks = []
    return Reading.of([*blocks, fault, *([Problem("degraded")] if blocks else [])])


def page_picture(data: bytes, at: Locator) -> Picture | None:
    """The page or pasted picture that a locator's box lies on."""
    if at.picture:
        image = picture.opened(_pasted(data)[at.picture - 1])
    elif data.startswith(_ZIP):
        return ofd.ofd_page(Package(data), at.page or 1)
    elif _is_pdf(data):
        return pdf.pdf_page(data, at.page or 1)
    else:
        image = picture.opened(data)
    return picture.as_shown(image, at.page or 1) if image else None


def _parts(data: bytes, engine: Engine) -> Parts:
    if data.startswith(_ZIP):
        return _zipped(data, engine)
    if data.startswith(_OLE):
        return _compound(data, engine)
    if image := picture.opened(data):
        return picture.read_picture(image, engine)
    if data.startswith(_PICTURES):
        raise Unreadable("damaged")
    if _is_pdf(data):
        return pdf.read_pdf(data, engine)
    text = decoded(data)
    if text is None or re.search("[\0-\x08]", text):
        raise Unreadable("unsupported")
    if text.startswith("{\\rtf"):
        return paragraphs(rtf_to_text(text, errors="replace").splitlines())  # type: ignore[no-untyped-call]
    return read_markup(text) if is_markup(text) else read_text(text)


def _zipped(data: bytes, engine: Engine) -> Parts:
    try:
        package = Package(data)
    except zipfile.BadZipFile as error:
        raise Unreadable("truncated") from error  # its directory is at the end
    if ofd.ROOT in package:
        return ofd.read_ofd(package, engine)
    match _main_part(package):
        case "document", main:
            return docx.read_docx(package, main, engine)
        case "workbook", main:
            return read_xlsx(package, main, engine)
    raise Unreadable("unsupported")


def _main_part(package: Package) -> tuple[str, str]:
    """The usual names serve where the package's own pointer is wrong."""
    parts = [*package.linked("", "officeDocument"), "word/document.xml", "xl/workbook.xml"]
    return next(
        ((name_of(package.xml(part)), part) for part in parts if part in package and part.endswith(".xml")), ("", "")
    )


def _compound(data: bytes, engine: Engine) -> Parts:
    try:
        container = olefile.OleFileIO(io.BytesIO(data))
    except (OSError, ValueError) as error:
        raise Unreadable("truncated" if len(data) % 512 or "incomplete" in str(error) else "damaged") from error
    if container.exists("EncryptedPackage"):
        raise Unreadable("password")
    if container.exists("WordDocument"):
        # The lowest bit of the header's twelfth byte says that the text is encrypted.
        if container.openstream("WordDocument").read(12)[11] & 1:
            raise Unreadable("password")
        return doc.read_doc(data, engine)
    if container.exists("Workbook") or container.exists("Book"):
        return read_xls(data)
    raise Unreadable("unsupported")


def _pasted(data: bytes) -> list[bytes]:
    if data.startswith(_OLE):
        return doc.doc_pictures(data)
    kind, main = _main_part(package := Package(data))
    return docx.docx_pictures(package, main) if kind == "document" else xlsx_pictures(package)


def _plain_text(data: bytes) -> Iterable[Block | Problem]:
    if _is_pdf(data):
        return pdf.pdf_plain_text(data)
    if data.startswith(_OLE):
        return paragraphs(doc.ole_plain_text(data).splitlines())
    return paragraphs(Package(data).plain_text() if data.startswith(_ZIP) else ())


def _is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not data.startswith((_ZIP, _OLE))
