"""Reviews an inbox, with one subprocess per core. A failure in one file or submission affects no other."""

import getpass
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from agents.report_composer.batch_summary import BatchRow, index, workbook
from agents.report_composer.render import Style
from review.application import Warn, open_application
from review.execution.process_pool import ProcessCrashed
from review.intake.duplicates import link_duplicates, with_duplicates
from review.intake.inbox import InboxEntry, inbox_entries
from review.intake.namesakes import namesakes
from review.intake.submit import Intake, Submission, save_files
from review.publishing import output_files
from review.publishing.reports import ReportPublisher, style_of
from review.settings import Settings
from review.store.case_history import BATCH
from review.store.inputs import Setup

T = TypeVar("T")


@dataclass(frozen=True)
class Batch:
    settings: Settings
    setup: Setup
    intake: Intake
    publisher: ReportPublisher
    submissions: list[InboxEntry]
    warnings: list[str]
    unchanged: set[str] = field(default_factory=set)

    @classmethod
    @contextmanager
    def open(cls, inbox: Path, settings: Settings, warn: Warn = print) -> Iterator["Batch"]:
        """Raises UsageError for anything wrong with the call, before any work starts."""
        found, loose = inbox_entries(inbox, settings.out)
        if broker := settings.broker:
            from review.workers.remote_executor import check_broker

            check_broker(broker.url)
        with open_application(settings, True, warn) as app:
            # Workers bring their own registry.
            warnings = [app.warning] if app.warning and (app.registry.live or not broker) else []
            if n := len(loose):
                warnings += [f"{n} loose file(s) belong to no submission and were not read, such as {loose[0]}"]
            publisher = ReportPublisher(settings, app.intake.store, app.pool)
            yield cls(settings, app.setup, app.intake, publisher, found, warnings)

    @property
    def style(self) -> Style:
        return style_of(self.settings, self.settings.language)

    def run(self, done: Callable[[BatchRow], None] = lambda _: None) -> list[BatchRow]:
        rows: dict[str, BatchRow] = {}
        for entry, row in self._each(self.submissions, self._submit):
            rows[entry.name] = row
            done(row)
        # Duplicates can be found only once all are reviewed. One may belong to an earlier batch.
        failed = {row.folder for row in rows.values() if row.result == "error"}
        linked = with_duplicates(self.intake.store, (row.folder for row in rows.values() if row.folder not in failed))
        relinked = dict(self._each([name for name in linked if name not in failed], self._link))

        ordered = [relinked.get(row.folder, row) for row in (rows[entry.name] for entry in self.submissions)]
        style = self.style
        report = f"report.{style.formats[0]}" if style.formats else output_files.REVIEW_JSON
        output_files.write(self.settings.out / "index.md", index(ordered, report, style.wording, style.templates))
        output_files.write(self.settings.out / "summary.xlsx", workbook(ordered, style.wording))
        return ordered

    def _submit(self, entry: InboxEntry) -> BatchRow:
        store, actor = self.intake.store, BATCH + os_user()
        try:
            files = save_files(store, entry.files())
            case, result = self.intake.submit(Submission(entry.name, files, self.setup, self.settings.as_of, actor))
        except Exception as error:
            for failed in (case for case in namesakes(store, entry.name) if case.failure):
                output_files.withdraw(self.settings.out / failed.name)  # an old report must not pass for this run's
            return self._error(entry.name, error)
        if result == "unchanged":
            self.unchanged.add(case.name)
        return self._publish(case.name)

    def _link(self, name: str) -> BatchRow:
        try:
            if link_duplicates(name, self.intake.writer, self.intake.executor.review):
                self.unchanged.discard(name)
        except Exception as error:
            output_files.withdraw(self.settings.out / name)
            return self._error(name, error)
        return self._publish(name)

    def _publish(self, name: str) -> BatchRow:
        try:
            review = self.publisher.publish(name).latest.read_review(self.intake.store)
            return BatchRow.of(review, self.style.wording, self.style.mask)
        except Exception as error:
            output_files.withdraw(self.settings.out / name)
            return self._error(name, error)

    def _error(self, name: str, error: Exception) -> BatchRow:
        reason = str(error) if isinstance(error, ProcessCrashed) else f"{type(error).__name__}: {error}"
        return BatchRow(name, self.style.mask(name), "error", reasons=(self.style.mask(reason)[:300],))

    def _each(self, items: list[T], work: Callable[[T], BatchRow]) -> Iterator[tuple[T, BatchRow]]:
        threads = ThreadPoolExecutor(self.settings.at_once)
        try:
            started = {threads.submit(work, item): item for item in items}
            yield from ((started[future], future.result()) for future in as_completed(started))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)


def os_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
