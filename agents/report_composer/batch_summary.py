"""A batch at a glance: index.md and summary.xlsx."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Literal, NamedTuple

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from agents.protocol.messages import Outcome
from agents.protocol.review_json import Review
from agents.protocol.wording import Wording
from agents.report_composer.llm_advice_view import model_notes
from agents.report_composer.templates import Templates
from agents.report_composer.view_model import cautions, reasons

BatchResult = Outcome | Literal["error", "withdrawn"]
ORDER: tuple[BatchResult, ...] = ("error", "manual", "reject", "supplement", "pass", "withdrawn")
_FILLS = dict(zip(ORDER, ("D9D9D9", "DDE6FA", "F9DCDA", "FCEBCB", "DCF0E0", "F2F2F2"), strict=True))


class EarlierBatch(NamedTuple):
    when: str
    page: str
    workbook: str


@dataclass(frozen=True)
class BatchRow:
    """One submission's line. Only `folder` is left unmasked, since links need it."""

    folder: str
    name: str
    result: BatchResult
    matter: str = ""
    applicant: str = ""
    reasons: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    findings: tuple[tuple[str, str, str, str], ...] = ()  # check, result, statement, suggestion
    unadvised: tuple[str, ...] = ()  # why the language model gave no answer
    remarks: tuple[str, ...] = ()  # about the case and not its papers, such as why it has this name

    @classmethod
    def of(cls, review: Review, wording: Wording, mask: Callable[[str], str]) -> "BatchRow":
        findings = tuple(
            (f.title, wording(f.result_key), mask(statement), mask(f.suggestion))
            for f in review.findings
            if f.status in ("fail", "unknown")
            for statement in f.statements
        )
        why = tuple(mask(reason.text) for reason in reasons(review, wording))
        notes = tuple(map(mask, cautions(review, wording)))
        name, applicant = mask(review.submission), mask(review.applicant)
        no_model = tuple(model_notes(review, wording))
        return cls(
            review.submission, name, review.outcome, review.matter_title, applicant, why, notes, findings, no_model
        )


def index(
    entries: Sequence[BatchRow],
    earlier: Sequence[EarlierBatch],
    notes: Sequence[str],
    report: str,
    wording: Wording,
    templates: Templates,
) -> bytes:
    """index.md, with the submissions that need a person first."""
    counts = Counter(entry.result for entry in entries)
    data = {
        "label": wording.section("label"),
        "outcomes": wording.section("outcome"),
        "counts": [(result, counts[result]) for result in ORDER if counts[result]],
        "notes": [*notes, *dict.fromkeys(note for entry in entries for note in entry.notes)],
        "entries": [asdict(entry) for entry in sorted(entries, key=lambda entry: ORDER.index(entry.result))],
        "earlier": earlier,
        "report": report,
    }
    return templates.markdown("index", data)


def workbook(entries: Sequence[BatchRow], wording: Wording) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    rows = [
        (e.name, e.matter, e.applicant, wording(f"outcome.{e.result}"), "\n".join(e.remarks + e.reasons))
        for e in entries
    ]
    widths = {"submission": 18, "matter": 20, "applicant": 28, "outcome": 16, "reasons": 90}
    _add_sheet(book, "batch", widths, zip((entry.result for entry in entries), rows, strict=True), wording)
    findings = ((None, (entry.name, *finding)) for entry in entries for finding in entry.findings)
    widths = {"submission": 18, "check": 28, "result": 12, "reasons": 70, "suggestion": 50}
    _add_sheet(book, "findings", widths, findings, wording)
    book.save(out := io.BytesIO())
    return out.getvalue()


def _add_sheet(
    book: Workbook,
    title: str,
    widths: dict[str, int],
    rows: Iterable[tuple[BatchResult | None, Sequence[str]]],
    wording: Wording,
) -> None:
    sheet = book.create_sheet(wording(f"label.{title}"))
    for column, (label, width) in enumerate(widths.items(), 1):
        sheet.cell(1, column, wording(f"label.{label}")).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = width
    wrapped = Alignment(wrap_text=True, vertical="top")
    for row, (result, texts) in enumerate(rows, 2):
        for column, (label, text) in enumerate(zip(widths, texts, strict=True), 1):
            cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub(" ", text))
            cell.data_type = "s"  # or a text that starts with = would be stored as a formula
            cell.number_format, cell.alignment = "@" if len(text) < 255 else "General", wrapped
            if result and label == "outcome":
                cell.fill = PatternFill("solid", fgColor=_FILLS[result])
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
