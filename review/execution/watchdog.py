"""Reads a file in a worker process under a watchdog."""

import faulthandler
import os
import time
from collections.abc import Callable
from functools import cache

from agents.document_parser.ocr.factory import OnDemand
from agents.document_parser.ocr.model_files import Ocr
from agents.document_parser.reader import read, read_degraded
from agents.protocol.blocks import ParsedFile, Problem

HANG_SECONDS = 120  # seconds without a sign of progress, after which a reader counts as hung


def read_watched(data: bytes, ocr: Ocr, degraded: bool = False) -> ParsedFile:
    """`degraded` is for a file on which a reader has already hung or crashed."""
    try:
        still_alive()
        return read_degraded(data, Problem("stopped")) if degraded else read(data, _engine(ocr), _throttled())
    finally:
        faulthandler.cancel_dump_traceback_later()


def still_alive() -> None:
    """The watchdog ends the process even when it hangs inside a library, where no Python can interrupt."""
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=_nowhere())


def _throttled() -> Callable[[], None]:
    """Winding the watchdog starts a thread, which is too dear for every cell of a roster."""
    wound = time.monotonic()

    def alive() -> None:
        nonlocal wound
        if time.monotonic() - wound > 1:
            wound = time.monotonic()
            still_alive()

    return alive


@cache
def _engine(ocr: Ocr) -> OnDemand:
    return OnDemand(ocr)


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)
