"""What a worker process does: read one file, or review one submission whose files have been read."""

import faulthandler
import hashlib
import os
import time
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from agents.document_parser.formats.archive import File
from agents.document_parser.reader import page_picture, read
from agents.document_parser.vision.engine import Engine
from agents.document_parser.vision.rapid import RapidEngine
from agents.reading import Problem, Reading
from agents.report_composer.record import Input
from agents.report_composer.summary import Entry
from review.graph import Case, review_case
from review.office import Office
from review.output import publish
from review.readings import Readings
from review.settings import Settings

PATIENCE = 120  # seconds without a sign of progress, after which a reader counts as hung


@dataclass
class Desk:
    settings: Settings
    in_hand: dict[str, Reading] = field(default_factory=dict)  # read for the submission that comes next

    @cached_property
    def office(self) -> Office:
        return Office.open(self.settings)

    @cached_property
    def engine(self) -> Engine:
        return RapidEngine()

    def reading(self, file: File) -> Reading:
        digest, kept = hashlib.sha256(file.data).hexdigest(), Readings(self.settings.out / ".readings")
        if (reading := self.in_hand.get(digest) or kept.get(digest)) is None:
            try:
                _still_alive()
                reading = read(file.data, self.engine, _still_alive)
            finally:
                faulthandler.cancel_dump_traceback_later()
            kept.put(digest, reading)
        self.in_hand[digest] = reading
        return reading


@cache
def _desk(settings: Settings) -> Desk:
    return Desk(settings)


def read_file(settings: Settings, file: File) -> float:
    """The seconds that it took."""
    started = time.perf_counter()
    _desk(settings).reading(file)
    return time.perf_counter() - started


def review_submission(
    settings: Settings, name: str, files: list[File], problems: list[Problem], seconds: float
) -> Entry:
    desk, data = _desk(settings), {file.name: file.data for file in files}
    # The same file twice is one paper.
    distinct = {file.data: file for file in reversed(files)}
    readings = [desk.reading(file).named(file.name) for file in files if distinct[file.data] is file]
    desk.in_hand.clear()

    def pages(file: str, page: int) -> NDArray[np.uint8] | None:
        return page_picture(data[file], page) if file in data else None

    inputs = [Input(name=file.name, sha256=hashlib.sha256(file.data).hexdigest()) for file in files]
    case = Case(name, inputs, [*readings, Reading(problems=tuple(problems))], pages, seconds)
    review, reports = review_case(case, desk.office)
    publish(settings.out / name, reports, review.to_json().encode())
    return Entry.of(review, desk.office.style.wording, desk.office.style.mask)


def _still_alive() -> None:
    """A watchdog that ends the process even when it hangs inside a library, where no Python can interrupt."""
    faulthandler.dump_traceback_later(PATIENCE, exit=True, file=_nowhere())


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)
