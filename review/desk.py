"""What a worker process does: read one file, or review one submission whose files have been read."""

import hashlib
import time
from functools import cache

from agents.document_parser.formats.archive import File
from agents.document_parser.reader import page_picture
from agents.document_parser.vision.geometry import Picture
from agents.reading import Locator, Reading
from agents.report_composer.record import Input
from agents.report_composer.summary import Entry
from review.graph import Case, review_case
from review.office import Office
from review.output import publish
from review.readings import Readings
from review.settings import Settings
from review.watch import read_watched


class Desk:
    def __init__(self, settings: Settings) -> None:
        self.office = Office.open(settings)
        self.kept = Readings(settings.out / ".readings", self.office.ocr)
        self.in_hand: dict[str, Reading] = {}  # read for the submission that comes next

    def reading(self, file: File) -> Reading:
        digest = hashlib.sha256(file.data).hexdigest()
        if (reading := self.in_hand.get(digest) or self.kept.get(digest)) is None:
            self.kept.put(digest, reading := read_watched(file.data, self.office.ocr))
        self.in_hand[digest] = reading
        return reading


@cache
def _desk(settings: Settings) -> Desk:
    return Desk(settings)


def read_file(settings: Settings, file: File) -> float:
    """The seconds that it took."""
    desk, started = _desk(settings), time.perf_counter()
    desk.reading(file)
    return time.perf_counter() - started


def review_submission(settings: Settings, name: str, files: list[File], spoilt: list[Reading], seconds: float) -> Entry:
    """`spoilt` is all that is known of the files that could not be read in the usual way."""
    desk, data = _desk(settings), {file.name: file.data for file in files}
    # The same file twice is one paper.
    distinct = {file.data: file for file in reversed(files)}
    readings = [desk.reading(file).named(file.name) for file in files if distinct[file.data] is file]
    desk.in_hand.clear()
    legible = {block.at.file for reading in readings for block in reading.blocks if block.glyphs}
    legible |= {problem.at.file for reading in readings for problem in reading.problems if problem.kind == "illegible"}

    def pages(at: Locator) -> Picture | None:
        # A page that broke its reader is not drawn again for a picture.
        return page_picture(data[at.file], at) if at.file in legible else None

    inputs = [Input(name=file.name, sha256=hashlib.sha256(file.data).hexdigest()) for file in files]
    review, reports = review_case(Case(name, inputs, [*readings, *spoilt], pages, seconds), desk.office)
    publish(settings.out / name, reports, review.to_json().encode())
    return Entry.of(review, desk.office.style.wording, desk.office.style.mask)
