"""A letter as a Word file, laid out like its PDF, for an office that finishes its letters in Word or WPS."""

import io
import re
from collections.abc import Mapping
from typing import Any

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH as Align
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from policy_kb.text import Language

BODY_POINTS, RED = 12, "C00000"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def word_letter(letter: Mapping[str, Any], language: Language) -> bytes:
    document = _blank_page(language)

    def add(text: str, align: Align = Align.LEFT, before: int = 0, keep: bool = False) -> Paragraph:
        paragraph = document.add_paragraph(_NOT_IN_XML.sub(" ", text))
        layout = paragraph.paragraph_format
        layout.alignment, layout.space_before, layout.keep_with_next = align, Pt(before), keep
        return paragraph

    if letter["letterhead"]:
        head = _as_heading(add(letter["letterhead"], Align.CENTER), 22)
        head.runs[0].font.color.rgb = RGBColor.from_string(RED)
        _add_border(head, "bottom", RED, points=1.5)
    _as_heading(add(letter["title"], Align.CENTER, before=18), 19)
    add(letter["reference"], Align.CENTER).paragraph_format.space_after = Pt(16)
    if letter["salutation"]:
        add(letter["salutation"])
    for n, text in enumerate(letter["paragraphs"], 1):
        # A seal must not stand on a page that has none of the text.
        paragraph = add(text, keep=n == len(letter["paragraphs"]))
        paragraph.paragraph_format.first_line_indent = Pt(2 * BODY_POINTS if language == "zh" else 0)
    for n, text in enumerate(letter["signature"]):
        add(text, Align.RIGHT, before=0 if n else 30, keep=True)
    _add_border(add(letter["officer"], before=24, keep=True), "top", "000000", points=0.5)
    add(letter["receipt"], before=6)

    properties = document.core_properties
    properties.title, properties.author, properties.comments = _NOT_IN_XML.sub(" ", letter["title"]), "", ""
    document.save(out := io.BytesIO())
    return out.getvalue()


def _blank_page(language: Language) -> Document:
    document = docx.Document()
    page, normal = document.sections[0], document.styles["Normal"]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin, page.right_margin, page.top_margin, page.bottom_margin = Mm(28), Mm(26), Mm(28), Mm(26)
    normal.font.name, normal.font.size = "Times New Roman", Pt(BODY_POINTS)
    normal.paragraph_format.line_spacing, normal.paragraph_format.space_after = 1.25, Pt(6)
    normal.element.rPr.rFonts.set(qn("w:eastAsia"), "仿宋")
    normal.element.rPr.append(OxmlElement("w:lang", {qn("w:val"): language, qn("w:eastAsia"): "zh-CN"}))
    footer = page.footer.paragraphs[0]
    footer.alignment = Align.CENTER
    footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
    return document


def _as_heading(paragraph: Paragraph, points: int) -> Paragraph:
    for run in paragraph.runs:
        run.font.bold, run.font.size = True, Pt(points)
        run.element.get_or_add_rPr().get_or_add_rFonts().set(qn("w:eastAsia"), "宋体")
    return paragraph


def _add_border(paragraph: Paragraph, side: str, colour: str, points: float) -> None:
    """python-docx has no call for it."""
    line = {"val": "single", "sz": str(round(8 * points)), "space": "8", "color": colour}
    borders = OxmlElement("w:pBdr")
    borders.append(OxmlElement(f"w:{side}", {qn(f"w:{name}"): value for name, value in line.items()}))
    paragraph._p.get_or_add_pPr().insert(1, borders)  # Word wants it between keepNext and spacing
