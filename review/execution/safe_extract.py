"""Opens containers in a worker process: one that hangs or crashes its library costs that file and no more."""

import faulthandler
import os
from pathlib import Path

from agents.document_parser.containers.member import Totals
from agents.document_parser.containers.unpack import Contents
from agents.protocol.blocks import Problem
from review.execution.process_pool import ProcessCrashed, ProcessPool

TIMEOUT_SECONDS = 120
_POOL = ProcessPool(2)  # a process starts only once a container needs it, and ends with this one


def extract_safely(data: bytes, totals: Totals) -> tuple[Contents, Totals]:
    try:
        return _POOL.call(_extract, data, totals)
    except ProcessCrashed:
        return [("", Problem("stopped"))], totals


def _extract(data: bytes, totals: Totals) -> tuple[Contents, Totals]:
    """Runs in the worker, so that only it loads the libraries."""
    from agents.document_parser.containers.extract import extract

    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(TIMEOUT_SECONDS, exit=True, file=nowhere)
        try:
            return extract(data, totals)
        finally:
            faulthandler.cancel_dump_traceback_later()
