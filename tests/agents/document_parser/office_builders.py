"""Builds small office files, and reads them with no OCR engine."""

import io
import zipfile
from pathlib import Path

import openpyxl

from agents.document_parser.reader import read

FILES = Path(__file__).with_name("files")  # written by LibreOffice from invented text
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def seen(data):
    return read(data, None)


def texts(data):
    return [block.text for block in seen(data).blocks if block.type in ("text", "cell")]


def cells(data):
    return {block.at.cell: block.text for block in seen(data).blocks if block.type == "cell"}


def problems(data):
    return [problem.kind for problem in seen(data).problems]


def saved(document):
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(data, part, old, new):
    parts = parts_of(data)
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode())})


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}</w:p>"


def word(body, prologue="", **parts):
    """Each further part is named after the kind of link that leads to it."""
    links = "".join(f'<Relationship Id="{kind}" Type="office/{kind}" Target="{kind}.xml"/>' for kind in parts)
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"{prologue}<w:document {W}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"word/{kind}.xml": content for kind, content in parts.items()},
        }
    )


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book
