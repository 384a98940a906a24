"""Reading from the outside: a file that hangs or crashes its reader costs that file and no more."""

from contextlib import suppress
from pathlib import Path

from agents.document_parser.formats.named_file import File
from agents.document_parser.ocr.model_files import Ocr
from agents.protocol.blocks import ParsedFile, Problem
from policy_kb.errors import UsageError
from review.execution.process_pool import ProcessCrashed, WorkerProcess


def read_guarded(file: File, ocr: Ocr, process: WorkerProcess) -> ParsedFile:
    """Failing that its plain text, if it has any and if that much can be got."""
    for degraded in (False, True):
        with suppress(ProcessCrashed):
            return process.call(_read, file.data, ocr, degraded).named(file.name)
    return ParsedFile.of([Problem("stopped")]).named(file.name)


def checked_ocr(engine: str, folder: Path | None) -> Ocr:
    """Any but the bundled engine and models is tried first, so that a wrong choice gets one line."""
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


# These run in a worker, so that only workers pay for loading the readers.


def _read(data: bytes, ocr: Ocr, degraded: bool) -> ParsedFile:
    from review.execution.watchdog import read_watched

    return read_watched(data, ocr, degraded)


def _start(ocr: Ocr) -> str | None:
    from agents.document_parser.ocr.factory import EngineFailed, OnDemand

    try:
        OnDemand(ocr).started  # noqa: B018 - starting it is the point
    except EngineFailed as error:
        return str(error)[:300]
    return None
