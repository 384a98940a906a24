"""Reviews an inbox, one worker process a core. Whatever goes wrong with one file or submission stays with it."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue

from agents.document_parser.formats.archive import File
from agents.reading import Problem, Reading
from agents.report_composer.summary import Entry, index, workbook
from review import output
from review.guard import checked_ocr, salvaged
from review.inbox import Submission, submissions
from review.lane import Died, Lane
from review.office import Office
from review.settings import Settings


@dataclass(frozen=True)
class Batch:
    settings: Settings
    office: Office
    submissions: list[Submission]
    warnings: list[str]

    @classmethod
    def plan(cls, inbox: Path, settings: Settings) -> "Batch":
        """Raises UsageError for anything wrong with the call, before any work starts."""
        found, loose = submissions(inbox, settings.out)
        office = Office.open(settings)
        checked_ocr(settings.ocr, settings.ocr_models)
        warnings = list(filter(None, [office.registry_warning()]))
        if loose:
            warnings.append(f"{len(loose)} loose file(s) belong to no submission and were not read, such as {loose[0]}")
        output.prepare(settings.out)
        return cls(settings, office, found, warnings)

    def run(self, done: Callable[[Entry], None] = lambda _: None) -> list[Entry]:
        entries = {}
        for entry in self._reviewed():
            entries[entry.folder] = entry
            done(entry)
        ordered = [entries[submission.name] for submission in self.submissions]
        style = self.office.style
        report = f"report.{style.formats[0]}" if style.formats else output.RECORD
        output.write(self.settings.out / "index.md", index(ordered, report, style.wording, style.templates))
        output.write(self.settings.out / "summary.xlsx", workbook(ordered, style.wording))
        return ordered

    def _reviewed(self) -> Iterator[Entry]:
        lanes = [Lane() for _ in range(min(self.settings.jobs, len(self.submissions)))]
        idle: SimpleQueue[Lane] = SimpleQueue()
        for lane in lanes:
            idle.put(lane)

        def attend(submission: Submission) -> Entry:
            lane = idle.get()
            try:
                return self._review(submission, lane)
            except Exception as error:
                mask = self.office.style.mask
                reason = str(error) if isinstance(error, Died) else f"{type(error).__name__}: {error}"
                return Entry(submission.name, mask(submission.name), "error", reasons=(mask(reason)[:300],))
            finally:
                idle.put(lane)

        threads = ThreadPoolExecutor(len(lanes))
        try:
            for future in as_completed([threads.submit(attend, submission) for submission in self.submissions]):
                if (entry := future.result()).result == "error":
                    output.withdraw(self.settings.out / entry.folder)  # an earlier pass must not stand for this run
                yield entry
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            for lane in lanes:
                lane.close()

    def _review(self, submission: Submission, lane: Lane) -> Entry:
        files, spoilt, seconds = list[File](), list[Reading](), 0.0
        for part in submission.files():
            if isinstance(part, Problem):
                spoilt.append(Reading.of([part]))
                continue
            try:
                seconds += lane.call(_read, self.settings, part)
                files.append(part)
            except Died:
                spoilt.append(salvaged(part, self.office.ocr, lane))
        return lane.call(_review, self.settings, submission.name, files, spoilt, seconds)


# These two run in a worker, so that only workers pay for loading the OCR engine and the graph.


def _read(settings: Settings, file: File) -> float:
    from review.desk import read_file

    return read_file(settings, file)


def _review(settings: Settings, name: str, files: list[File], spoilt: list[Reading], seconds: float) -> Entry:
    from review.desk import review_submission

    return review_submission(settings, name, files, spoilt, seconds)
