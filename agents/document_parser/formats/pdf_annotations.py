"""What lies on top of a PDF's page: remarks, and the values of form fields."""

import ctypes
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pypdfium2.raw as raw

from agents.document_parser.geometry import Picture, Points, Transform, bounds, corners, fractions, moved
from agents.document_parser.vision.chars_to_lines import LayerChar
from agents.protocol.blocks import Block, Box, Locator

_NOT_REMARKS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_WIDGET)
_WRITTEN = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW


def remarks(page: Any, to_pixels: Transform, picture: Picture) -> Iterator[Block]:
    for annotation, quad in _annotations(page, to_pixels):
        remark = _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
        if remark and raw.FPDFAnnot_GetSubtype(annotation) not in _NOT_REMARKS:
            yield Block("mark", remark, Locator(bbox=fractions(quad, (picture.shape[1], picture.shape[0]))[0]))


def field_letters(document: Any, page: Any, to_pixels: Transform) -> Iterator[LayerChar]:
    for n, (annotation, quad) in enumerate(_annotations(page, to_pixels) if document.formenv else ()):
        kind, box = raw.FPDFAnnot_GetFormFieldType(document.formenv, annotation), bounds(quad)
        if raw.FPDFAnnot_GetFlags(annotation) & _NOT_SHOWN:
            continue
        if kind in _TICKED:
            ticked = raw.FPDFAnnot_IsChecked(document.formenv, annotation)
            yield LayerChar("☑" if ticked else "☐", corners(box), f"field {n}", "field", box)
        elif kind in _WRITTEN and (value := _value(document.formenv, annotation)):
            # The value has no positions of its own: it is spread over the field as print of a usual size would be.
            height = min(box.height, 12 * float(np.hypot(*to_pixels[:2, 0])))
            edges = np.cumsum([0, *(1 if unicodedata.east_asian_width(char) in "WF" else 0.55 for char in value)])
            edges = box.left + edges * min(height, box.width / edges[-1])
            top = box.centre[1] - height / 2
            for char, left, right in zip(value, edges, edges[1:], strict=False):
                yield LayerChar(char, corners(Box(left, top, right, top + height)), f"field {n}", "field", box)


def _value(form: Any, field: Any) -> str:
    """Of a list with several choices, the value holds only the first."""
    options = range(raw.FPDFAnnot_GetOptionCount(form, field))
    further = [n for n in options if raw.FPDFAnnot_IsOptionSelected(form, field, n)][1:]
    labels = (_string(raw.FPDFAnnot_GetOptionLabel, form, field, n) for n in further)
    return " ".join([*_string(raw.FPDFAnnot_GetFormFieldValue, form, field).split(), *labels])


def _annotations(page: Any, to_pixels: Transform) -> Iterator[tuple[Any, Points]]:
    for n in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rect = raw.FPDFPage_GetAnnot(page, n), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, rect)
        yield annotation, moved(corners(Box(rect.left, rect.top, rect.right, rect.bottom)), to_pixels)
        raw.FPDFPage_CloseAnnot(annotation)


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    buffer = ctypes.create_string_buffer(getter(*arguments, None, 0))
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), len(buffer))
    return buffer.raw[:-2].decode("utf-16-le", "replace").strip()
