"""Reads a file of any supported format, told by its content and never by its name."""

from collections.abc import Callable, Iterator

from agents.document_parser.formats.docx import read_docx
from agents.document_parser.formats.package import Package, name_of
from agents.document_parser.formats.pdf import pdf_page, read_pdf
from agents.document_parser.formats.picture import picture_page, read_picture
from agents.document_parser.formats.plain import decoded, read_text
from agents.document_parser.formats.xls import read_xls
from agents.document_parser.formats.xlsx import read_xlsx
from agents.document_parser.vision.engine import Engine
from agents.document_parser.vision.geometry import Picture
from agents.reading import Block, Problem, Reading, Unreadable

_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"GIF8", b"RIFF")


def read(data: bytes, engine: Engine, alive: Callable[[], None] = lambda: None) -> Reading:
    """Never raises. What was read before a fault is kept, beside a problem that names the fault."""
    parts: list[Block | Problem] = []
    try:
        for part in _parts(data, engine):
            parts.append(part)
            alive()
    except Unreadable as refusal:
        parts.append(refusal.problem)
    except Exception as error:  # a damaged file can make a library raise anything
        parts.append(Problem("damaged", detail=f"{type(error).__name__}: {error}"[:200]))
    return Reading.of(parts or [Problem("empty")])


def page_picture(data: bytes, page: int) -> Picture:
    return pdf_page(data, page) if _is_pdf(data) else picture_page(data, page)


def _parts(data: bytes, engine: Engine) -> Iterator[Block | Problem]:
    if data.startswith(b"PK\x03\x04"):
        return _package(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return read_xls(data)
    if data.startswith(_PICTURES):
        return read_picture(data, engine)
    if _is_pdf(data):
        return read_pdf(data, engine)
    text = decoded(data)
    if text is None or "\0" in text:
        raise Unreadable("unsupported")
    return read_text(text)


def _package(data: bytes) -> Iterator[Block | Problem]:
    package = Package(data)
    for main in package.linked("", "officeDocument"):
        match name_of(package.xml(main)):
            case "document":
                return read_docx(package, main)
            case "workbook":
                return read_xlsx(data, package, main)
    raise Unreadable("unsupported")


def _is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]
