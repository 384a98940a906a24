"""The files attached to a PDF or pinned to its pages. A portfolio is a cover page with attachments."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from agents.document_parser.containers.ignored_attachments import is_invoice_xml, is_signature_or_settings
from agents.document_parser.containers.member import Member
from agents.document_parser.limits import LIMITS
from agents.protocol.blocks import Locator, Problem

MAX_COVER_CHARS = 500
_COVER = re.compile(r"(?i)PDF\s*(portfolio|package|collection|(文件|文档)?包)")
_READER = re.compile(r"(?i)acrobat|adobe|foxit|福昕|reader")


def pdf_attachments(data: bytes) -> Iterator[Member | Problem]:
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError:
        return  # the reader says what is wrong with it
    with document:
        yield from _members(map(document.get_attachment, range(document.count_attachments())))
        yield from _members(_page_attachments(document))


def is_portfolio_cover(data: bytes) -> bool:
    """A portfolio's one page only tells the reader to open it in another program."""
    with suppress(pdfium.PdfiumError), pdfium.PdfDocument(data) as document:
        if len(document) == 1 and document.count_attachments():
            text = document[0].get_textpage().get_text_bounded()
            return len(text) <= MAX_COVER_CHARS and bool(_COVER.search(text) and _READER.search(text))
    return False


def _members(attachments: Iterator[Any]) -> Iterator[Member | Problem]:
    for attachment in attachments:
        name = re.sub(r"^<\d+>", "", _name(attachment))  # the number of a portfolio's folder
        try:
            content = bytes(attachment.get_data())
        except pdfium.PdfiumError:
            yield Problem("empty", Locator(name))
            continue
        if not is_invoice_xml(content) and not is_signature_or_settings(name):
            yield Member.of(name, content)


def _name(attachment: Any) -> str:
    """PDFium takes a name that is not stated as Unicode for Latin-1, and writers put UTF-16 or GB2312 there."""
    name: str = attachment.get_name()
    with suppress(UnicodeError):
        return name.encode("latin-1").decode("utf-16" if name.startswith("\xfe\xff") else "gb2312")
    return name


def _page_attachments(document: Any) -> Iterator[Any]:
    for index in range(min(len(document), LIMITS["pages"])):
        page = raw.FPDF_LoadPage(document, index)  # one that does not load has no annotations
        for n in range(raw.FPDFPage_GetAnnotCount(page)):
            annotation = raw.FPDFPage_GetAnnot(page, n)
            if attachment := raw.FPDFAnnot_GetFileAttachment(annotation):
                yield pdfium.PdfAttachment(attachment, document)
            raw.FPDFPage_CloseAnnot(annotation)
        raw.FPDF_ClosePage(page)
