"""Writes a batch's index.md and summary.xlsx, and keeps the ones that they replace."""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from agents.report_composer.batch_summary import EarlierBatch
from review.publishing.output_files import INDEX, SUMMARY, write

_KEPT_INDEX, _KEPT_SUMMARY = "index-%Y%m%d-%H%M%S.md", "summary-%Y%m%d-%H%M%S.xlsx"
_ANY_KEPT_INDEX = f"index-{'[0-9]' * 8}-{'[0-9]' * 6}.md"


def write_summaries(out: Path, index: Callable[[list[EarlierBatch]], bytes], workbook: bytes) -> None:
    """A run that would say just what the last one said is no new batch."""
    if (out / INDEX).is_file() and (out / INDEX).read_bytes() != index(_earlier(out)):
        _keep(out)
    replace_summaries(out, index, workbook)


def replace_summaries(out: Path, index: Callable[[list[EarlierBatch]], bytes], workbook: bytes) -> None:
    """For a batch that has gone on since they were written."""
    write(out / INDEX, index(_earlier(out)))
    write(out / SUMMARY, workbook)


def _keep(out: Path) -> None:
    """In the same folder, so that the links in it still lead to the reports."""
    at = datetime.fromtimestamp((out / INDEX).stat().st_mtime).astimezone()
    while (out / at.strftime(_KEPT_INDEX)).exists():
        at += timedelta(seconds=1)
    for name, kept in ((SUMMARY, _KEPT_SUMMARY), (INDEX, _KEPT_INDEX)):
        if (out / name).is_file():
            write(out / at.strftime(kept), (out / name).read_bytes())


def _earlier(out: Path) -> list[EarlierBatch]:
    """The newest first."""
    found = []
    for path in sorted(filter(Path.is_file, out.glob(_ANY_KEPT_INDEX)), reverse=True):
        at = datetime.strptime(path.name, _KEPT_INDEX).astimezone()
        summary = out / at.strftime(_KEPT_SUMMARY)
        found.append(EarlierBatch(f"{at:%Y-%m-%d %H:%M:%S}", path.name, summary.name if summary.is_file() else ""))
    return found
