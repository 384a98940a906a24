"""Reads a file of any supported format, told by its content and never by its name."""

from collections.abc import Callable, Iterable, Iterator

from agents.document_parser.containers.extract import holds_files
from agents.document_parser.containers.pdf_attachments import is_portfolio_cover
from agents.document_parser.formats import doc, docx, image, ofd, pdf
from agents.document_parser.formats.csv_text import read_text, text_of
from agents.document_parser.formats.html_xml import is_markup, read_markup, strip_tags
from agents.document_parser.formats.mail import is_eml, parse_eml
from agents.document_parser.formats.mail_body import as_marks, read_mail
from agents.document_parser.formats.msg import is_msg, parse_msg
from agents.document_parser.formats.ole import OLE, ole_kind, ole_pictures, ole_plain_text
from agents.document_parser.formats.opendocument import is_opendocument, opendocument_pictures, read_opendocument
from agents.document_parser.formats.rtf import RTF, read_rtf
from agents.document_parser.formats.word_model import paragraphs
from agents.document_parser.formats.xls import BARE_WORKBOOK, read_xls
from agents.document_parser.formats.xlsx import read_xlsx, xlsx_pictures
from agents.document_parser.formats.zip_xml import ZIP, Package, name_of, parse_xml
from agents.document_parser.geometry import Picture
from agents.document_parser.limits import within
from agents.document_parser.ocr.engine import Engine
from agents.document_parser.ocr.factory import EngineFailed
from agents.protocol.blocks import Block, Locator, ParsedFile, Problem, Unreadable

Parts = Iterator[Block | Problem]
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*")


def read(data: bytes, engine: Engine, alive: Callable[[], None] = lambda: None) -> ParsedFile:
    """Raises nothing for a bad file. What was read before a fault is kept, beside a problem that names the fault."""
    parts: list[Block | Problem] = []
    try:
        for part in _parts(data, engine):
            parts.append(part)
            within("cells", len(parts))
            alive()
    except Unreadable as refusal:
        parts.append(refusal.problem)
    except EngineFailed:
        raise
    except Exception as error:  # a damaged file can make a library raise anything
        fault = Problem("damaged", detail=f"{type(error).__name__}: {error}"[:200])
        return ParsedFile.of([*parts, fault]) if parts else read_degraded(data, fault)
    return ParsedFile.of(parts if parts or holds_files(data) else [Problem("empty")])


def read_degraded(data: bytes, fault: Problem) -> ParsedFile:
    """A file's plain text, if it has any, for when its reader has failed."""
    try:
        blocks = [block for block in _plain_text(data) if isinstance(block, Block)]
    except Exception:  # it is known to be a bad file
        blocks = []
    return ParsedFile.of([*blocks, fault, *([Problem("degraded")] if blocks else [])])


def page_picture(data: bytes, at: Locator) -> Picture | None:
    """The page or pasted picture that a locator's box lies on."""
    if at.picture:
        picture = image.open_image(_pasted_pictures(data)[at.picture - 1])
    elif data.startswith(ZIP):
        return ofd.ofd_page(Package(data), at.page or 1)
    elif _is_pdf(data):
        return pdf.pdf_page(data, at.page or 1)
    else:
        picture = image.open_image(data)
    return image.to_rgb(picture, at.page or 1) if picture else None


def _parts(data: bytes, engine: Engine) -> Parts:
    if data.startswith(ZIP):
        return _read_zipped(data, engine)
    if is_eml(data):
        return read_mail(parse_eml(data), engine)
    if is_msg(data):
        return read_mail(parse_msg(data), engine)
    if data.startswith(BARE_WORKBOOK):
        return read_xls(data, engine)
    if data.startswith(OLE):
        return doc.read_doc(data, engine) if ole_kind(data) == "doc" else read_xls(data, engine)
    if data.startswith(RTF):
        return read_rtf(data)
    if picture := image.open_image(data):
        return image.read_picture(picture, engine)
    if data.startswith(_PICTURES):
        raise Unreadable("damaged")
    if _is_pdf(data):
        parts = pdf.read_pdf(data, engine)
        return as_marks(parts) if is_portfolio_cover(data) else parts
    text = text_of(data)
    if docx.is_word_xml(text):
        return docx.read_word_xml(parse_xml(text.encode(), "utf-8"), engine)
    return read_markup(text) if is_markup(text) else read_text(text)


def _read_zipped(data: bytes, engine: Engine) -> Parts:
    package = Package(data)
    if ofd.ROOT in package:
        return ofd.read_ofd(package, engine)
    if is_opendocument(package):
        return read_opendocument(package, engine)
    match _main_part(package):
        case "document", main:
            return docx.read_docx(package, main, engine)
        case "workbook", main:
            return read_xlsx(package, main, engine)
    raise Unreadable("unsupported")


def _main_part(package: Package) -> tuple[str, str]:
    """The usual names serve where the package's own pointer is wrong."""
    parts = [*package.linked("", "officeDocument"), "word/document.xml", "xl/workbook.xml"]
    found = (part for part in parts if part in package and part.endswith(".xml"))
    return next(((name_of(package.xml(part)), part) for part in found), ("", ""))


def _pasted_pictures(data: bytes) -> list[bytes]:
    if is_eml(data):
        return parse_eml(data).pictures
    if is_msg(data):
        return parse_msg(data).pictures
    if data.startswith(OLE):
        return ole_pictures(data)
    if not data.startswith(ZIP):
        return docx.word_xml_pictures(parse_xml(text_of(data).encode(), "utf-8"))
    if is_opendocument(package := Package(data)):
        return opendocument_pictures(package)
    kind, main = _main_part(package)
    return docx.docx_pictures(package, main) if kind == "document" else xlsx_pictures(package)


def _plain_text(data: bytes) -> Iterable[Block | Problem]:
    if _is_pdf(data):
        return pdf.pdf_plain_text(data)
    if data.startswith(OLE):
        return paragraphs(ole_plain_text(data).splitlines())
    if data.startswith(ZIP):
        return paragraphs(Package(data).plain_text())
    text = text_of(data)
    return paragraphs(strip_tags(text) if text.lstrip().startswith("<") else text.splitlines())


def _is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not data.startswith((ZIP, OLE))
