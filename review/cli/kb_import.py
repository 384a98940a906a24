"""Reads statutes from Markdown, text, Word and PDF files, with metadata from a SOURCES.tsv beside them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from statistics import median

import yaml

from agents.document_parser.formats.csv_text import decoded, read_text
from agents.document_parser.formats.named_file import File, is_litter
from agents.document_parser.layout import rows_of
from agents.document_parser.limits import LIMITS
from agents.document_parser.ocr.model_files import Ocr
from agents.protocol.blocks import Block, Box
from agents.protocol.wording import Wording
from policy_kb.errors import UsageError
from policy_kb.statutes.article_splitter import plain_lines, split
from policy_kb.statutes.metadata import described
from policy_kb.statutes.statute import Provision, Statute
from policy_kb.text import squeeze
from review.execution.process_pool import WorkerProcess
from review.execution.safe_read import read_safely

TEXT, PAGED = {".md", ".mdx", ".markdown", ".txt"}, {".docx", ".doc", ".wps", ".pdf", ".ofd"}
_INDEXES = ("sources.tsv", "sources.csv")
_PAGE_NUMBER = re.compile(r"[-—–]*(第?\d+页?([/,]?共?\d+页?)?)[-—–]*")


def read_statutes(path: Path) -> tuple[dict[str, tuple[Statute, list[Provision]]], list[str]]:
    """Returns the statutes by file name, and an error for each file that could not be read."""
    texts: dict[str, tuple[Statute, list[Provision]]] = {}
    first_with: dict[str, str] = {}
    faults, index = [], cache(_index)
    with WorkerProcess() as process:
        for file in _paths(path):
            name, indexed = str(file.relative_to(path)) if path.is_dir() else file.name, index(file.parent)
            try:
                statute, provisions = _statute(file, indexed.get(file.name, {}), process)
                if (first := first_with.setdefault(statute.id, name)) != name:
                    raise UsageError(f"it has the title and date of {first}; give each wording its date in SOURCES.tsv")
                texts[name] = statute, provisions
            except (UsageError, OSError) as error:
                faults.append(f"{name}: {getattr(error, 'strerror', None) or error}")
    return texts, faults


def _paths(path: Path) -> list[Path]:
    if not path.exists():
        raise UsageError(f"{path}: no such file or folder")
    inside = (p for p in sorted(path.rglob("*")) if not is_litter(p.relative_to(path).as_posix()))
    inside = (p for p in inside if p.stem.lower() != "readme")
    paths = [p for p in (inside if path.is_dir() else [path]) if p.suffix.lower() in TEXT | PAGED and p.is_file()]
    if not paths:
        raise UsageError(f"{path}: no statutes; they are read from {', '.join(sorted(TEXT | PAGED))}")
    return paths


def _index(folder: Path) -> dict[str, dict[str, str]]:
    """The rows of the folder's index, by file name. Its header is the first row with a cell that says `file`."""
    for path in (p for p in sorted(folder.iterdir()) if p.name.lower() in _INDEXES):
        cells = (b for b in read_text(decoded(path.read_bytes()) or "") if isinstance(b, Block))
        rows = [{b.frame.left: b.text for b in row} for _, row in groupby(cells, key=lambda b: b.frame.top)]
        for n, header in enumerate(rows):
            names = {column: re.sub("[ -]", "_", squeeze(text).lower()) for column, text in header.items()}
            if "file" in names.values():
                named = ({names[c]: text for c, text in row.items() if c in names} for row in rows[n + 1 :])
                return {row["file"]: row for row in named if "file" in row}
        raise UsageError(f"{path}: no column headed 'file'")
    return {}


def _statute(path: Path, indexed: dict[str, str], process: WorkerProcess) -> tuple[Statute, list[Provision]]:
    if path.stat().st_size > LIMITS["xml_megabytes"] * 1e6:
        raise UsageError(f"larger than {LIMITS['xml_megabytes']} MB")
    given, lines = _read_text_file(path) if path.suffix.lower() in TEXT else ({}, _read_paged_file(path, process))
    provisions = split(lines)
    if not any(provision.number for provision in provisions):
        raise UsageError("no 第X条 article and no 一、 section was found")
    front = provisions[0].text.split("\n") if provisions[0].number == 0 else []
    return described(front, provisions, given | indexed, path.stem), provisions


def _read_text_file(path: Path) -> tuple[dict[str, str], list[str]]:
    if (text := decoded(path.read_bytes())) is None:
        raise UsageError("not text in UTF-8, GB18030 or UTF-16")
    if not (matter := re.match(r"(?s)\s*---\s*\n(.*?)\n---\s*\n", text)):
        return {}, _join_wrapped(plain_lines(text))
    try:
        front = yaml.load(matter[1], yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise UsageError("its front matter is not YAML") from error
    values = front.items() if isinstance(front, dict) else ()
    given = {key: str(value[0] if isinstance(value, list) else value) for key, value in values if value}
    return given, _join_wrapped(plain_lines(text[matter.end() :]))


def _join_wrapped(lines: list[str]) -> list[str]:
    """Text copied from a page breaks its lines at one width, in the middle of sentences."""
    width = sorted(map(len, lines))[len(lines) * 9 // 10] if lines else 0
    full = [0.85 * width <= len(line) <= 1.15 * width and line[-1] not in "。；：;:|" for line in lines]
    if sum(full) < 0.2 * len(lines):
        return lines
    return "".join(line + ("" if runs_on else "\n") for line, runs_on in zip(lines, full, strict=True)).splitlines()


def _read_paged_file(path: Path, process: WorkerProcess) -> list[str]:
    reading = read_safely(File(path.name, path.read_bytes()), Ocr.chosen(), process)
    if failure := next((problem for problem in reading.problems if problem.is_failure), None):
        raise UsageError(Wording.load("en").problem(failure))
    printed = (block for block in reading.blocks if block.type in ("text", "cell"))
    rows = [row for _, page in groupby(printed, key=lambda block: block.leaf) for row in rows_of(page)]
    rows = [row for row in rows if not _PAGE_NUMBER.fullmatch(squeeze("".join(block.text for block in row)))]
    return list(_paragraphs(rows)) if rows and rows[0][0].at.page else [" ".join(b.text for b in row) for row in rows]


def _paragraphs(rows: list[list[Block]]) -> Iterator[str]:
    """On a page, a line runs on where it reaches the right margin and the next is not indented."""
    frames = [Box.around(block.frame for block in row) for row in rows]
    size = median(frame.height for frame in frames)
    left = sorted(frame.left for frame in frames)[len(frames) // 20]
    right = sorted(frame.right for frame in frames)[len(frames) * 9 // 10]
    text = ""
    for row, frame, following in zip(rows, frames, [*frames[1:], None], strict=True):
        text += " ".join(block.text for block in row)
        opens = following is not None and following.left > left + size
        ends = frame.right < right - 2 * size or (text[-1] in "。；：" and frame.right < right - size)
        if following is None or opens or ends:
            yield text
            text = ""
