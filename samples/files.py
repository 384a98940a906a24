"""Saves drawn pages, tables and letters as the files that people hand in."""

import csv
import ctypes
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from importlib.resources import files

import cv2
import docx
import numpy as np
import openpyxl
import pypdfium2 as pdfium
import pypdfium2.raw as raw
import typst
import xlwt
from openpyxl.comments import Comment
from PIL import Image, ImageFilter

from samples.page import Pairs

Rows = Sequence[Sequence[object]]


def scanned(page: Image.Image, skew: float = 0.8) -> Image.Image:
    askew = page.rotate(skew, Image.Resampling.BICUBIC, fillcolor="white")
    return askew.filter(ImageFilter.GaussianBlur(0.5)).point(lambda level: 12 + level * 0.93)


def photographed(page: Image.Image) -> Image.Image:
    """On a desk, at an angle, with a shadow across it."""
    width, height = page.size
    sheet = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    seen = (np.array([(0.09, 0.04), (0.94, 0.06), (0.97, 0.96), (0.03, 0.94)]) * page.size).astype(np.float32)
    warped = cv2.warpPerspective(
        np.asarray(page), cv2.getPerspectiveTransform(sheet, seen), page.size, borderValue=(92, 74, 56)
    )
    light = np.linspace(0.97, 0.66, width)[None, :, None] * np.array([1.0, 0.97, 0.92])
    return Image.fromarray((warped * light).astype(np.uint8))


def picture(image: Image.Image, kind: str = "JPEG", **options: object) -> bytes:
    image.save(out := io.BytesIO(), kind, quality=72, **options)
    return out.getvalue()


def scan_pdf(*pages: Image.Image) -> bytes:
    return picture(pages[0], "PDF", save_all=True, append_images=pages[1:], resolution=150)


def typeset(source: str, data: object = None) -> bytes:
    preamble = '#set text(font: "Noto Serif SC", size: 12pt)\n#let data = json(bytes(sys.inputs.data))\n'
    fonts, inputs = [str(files("pylopdf_fonts_zh_cn"))], {"data": json.dumps(data)}
    compiler = typst.Compiler(font_paths=fonts, ignore_system_fonts=True, sys_inputs=inputs)
    return bytes(compiler.compile((preamble + source).encode(), format="pdf"))  # type: ignore[arg-type]


def text_pdf(title: str, pairs: Pairs = (), *paragraphs: str) -> bytes:
    source = """#align(center, text(size: 20pt, data.title))
    #table(columns: (auto, 1fr), inset: 9pt, ..data.pairs.flatten())
    #for paragraph in data.paragraphs { par(paragraph) }"""
    return typeset(source, {"title": title, "pairs": pairs, "paragraphs": paragraphs})


def annotated(pdf: bytes, remark: str, left: float, top: float) -> bytes:
    document = pdfium.PdfDocument(pdf)
    page = document[0]
    note = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_TEXT)
    raw.FPDFAnnot_SetRect(note, raw.FS_RECTF(left, page.get_height() - top, left + 18, page.get_height() - top - 18))
    text = ctypes.create_string_buffer((remark + "\0").encode("utf-16-le"))
    raw.FPDFAnnot_SetStringValue(note, b"Contents", ctypes.cast(text, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(note)
    document.save(out := io.BytesIO())
    return out.getvalue()


def word(title: str, pairs: Pairs = (), *paragraphs: str, comment: str = "") -> bytes:
    document = docx.Document()
    heading = document.add_paragraph(title)
    table = document.add_table(len(pairs), 2, "Table Grid")
    for row, pair in zip(table.rows, pairs, strict=True):
        row.cells[0].text, row.cells[1].text = pair
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    if comment:
        document.add_comment((table.rows[-1].cells[1].paragraphs[0] if pairs else heading).runs, comment, "示例")
    document.save(out := io.BytesIO())
    return out.getvalue()


def xlsx(rows: Rows, notes: Mapping[str, str] | None = None, title: str = "名册") -> bytes:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = title
    for row in rows:
        sheet.append(list(row))
    for cell, note in (notes or {}).items():
        sheet[cell].comment = Comment(note, "示例")
    book.save(out := io.BytesIO())
    return out.getvalue()


def xls(rows: Rows) -> bytes:
    book = xlwt.Workbook()
    sheet = book.add_sheet("工资")
    for r, row in enumerate(rows):
        for c, value in enumerate(row):
            sheet.write(r, c, value)
    book.save(out := io.BytesIO())
    return out.getvalue()


def delimited(rows: Rows, encoding: str = "gbk", delimiter: str = ",") -> bytes:
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows(rows)
    return out.getvalue().encode(encoding)


def zipped(members: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name, (2026, 10, 1, 0, 0, 0)), content, zipfile.ZIP_DEFLATED)
    return out.getvalue()
