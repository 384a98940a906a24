"""Opens and reads files in subprocesses, so that one that hangs or crashes its library costs that file and no more."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from agents.document_parser.containers.member import Totals
from agents.document_parser.containers.unpack import Contents
from agents.document_parser.formats.named_file import File
from agents.document_parser.ocr.model_files import Ocr
from agents.protocol.blocks import ParsedFile, Problem
from policy_kb.errors import UsageError
from review.execution.process_pool import ProcessCrashed, ProcessPool, WorkerProcess
from review.execution.watchdog import watchdog

T = TypeVar("T")
STOPPED = ParsedFile.of([Problem("stopped")])
_POOL = ProcessPool(2)  # a process starts only once a container needs it, and ends with this one


def read_with_retry(attempt: Callable[[bool], T]) -> T | None:
    """After a crash, `attempt` is told to take the file's plain text alone. None if that crashes too."""
    for degraded in (False, True):
        with suppress(ProcessCrashed):
            return attempt(degraded)
    return None


def read_safely(file: File, ocr: Ocr, process: WorkerProcess) -> ParsedFile:
    return (read_with_retry(partial(process.call, read_watched, file.data, ocr)) or STOPPED).named(file.name)


def extract_safely(data: bytes, totals: Totals) -> tuple[Contents, Totals]:
    try:
        return _POOL.call(_extract, data, totals)
    except ProcessCrashed:
        return [("", Problem("stopped"))], totals


def checked_ocr(engine: str, folder: Path | None) -> Ocr:
    """Any but the bundled engine and models is started once as a test, so that a wrong choice gets one line."""
    ocr = Ocr.chosen(engine, folder)
    if folder or ocr.engine != "rapidocr":
        with WorkerProcess() as process:
            try:
                fault = process.call(_start, ocr)
            except ProcessCrashed:
                fault = f"{ocr.engine} crashed as it loaded its models"
        if fault:
            raise UsageError(f"--ocr: {fault}")
    return ocr


# These run in a subprocess, and import there, so that only subprocesses load the readers' libraries.


def read_watched(data: bytes, ocr: Ocr, degraded: bool = False) -> ParsedFile:
    from agents.document_parser.ocr.factory import engine_of
    from agents.document_parser.reader import read, read_degraded

    with watchdog() as alive:
        return read_degraded(data, Problem("stopped")) if degraded else read(data, engine_of(ocr), alive)


def _extract(data: bytes, totals: Totals) -> tuple[Contents, Totals]:
    from agents.document_parser.containers.extract import extract

    with watchdog():
        return extract(data, totals)


def _start(ocr: Ocr) -> str | None:
    from agents.document_parser.ocr.factory import EngineFailed, LazyEngine

    try:
        LazyEngine(ocr).started  # noqa: B018 - starting it is the point
    except EngineFailed as error:
        return str(error)[:300]
    return None
