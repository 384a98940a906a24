"""Ends a subprocess that hangs, even inside a library where no Python code can interrupt it."""

import faulthandler
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

HANG_SECONDS = 120  # without a sign of progress


@contextmanager
def watchdog() -> Iterator[Callable[[], None]]:
    """Yields a function that the work must call to show progress."""
    reset = time.monotonic()

    def alive() -> None:
        nonlocal reset
        if time.monotonic() - reset > 1:  # a reset starts a thread, which is too slow for every cell of a roster
            reset = time.monotonic()
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=nowhere)

    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=nowhere)
        try:
            yield alive
        finally:
            faulthandler.cancel_dump_traceback_later()
