"""Reviews an inbox, one worker process a core. Whatever goes wrong with one file or submission stays with it."""

import getpass
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from agents.report_composer.batch_summary import Entry, index, workbook
from agents.report_composer.render import Style
from review.execution.executor import Crew, LocalCrew
from review.execution.process_pool import Died, Lanes
from review.execution.safe_read import checked_ocr
from review.intake.duplicates import link, linked_to
from review.intake.inbox import Submission, submissions
from review.intake.submit import Clerk, Delivery
from review.pipeline.resources import Office, registry_of, registry_warning
from review.publishing import output_files
from review.publishing.reports import Printer, style_of
from review.settings import Sending, Settings
from review.store.audit import Key, Log
from review.store.database import Store
from review.store.history_writer import Ledger
from review.store.inputs import Setup


@dataclass(frozen=True)
class Batch:
    settings: Settings
    setup: Setup
    clerk: Clerk
    printer: Printer
    submissions: list[Submission]
    warnings: list[str]
    at_once: int  # submissions
    unchanged: set[str] = field(default_factory=set)

    @classmethod
    @contextmanager
    def planned(
        cls, inbox: Path, settings: Settings, sending: Sending | None = None, warn: Callable[[str], None] = print
    ) -> Iterator["Batch"]:
        """Raises UsageError for anything wrong with the call, before any work starts. `warn` tells of waits."""
        found, loose = submissions(inbox, settings.out)
        office, registry = Office.open(settings), registry_of(settings)
        style_of(settings, settings.language)
        checked_ocr(settings.ocr, settings.ocr_models)
        warning = registry_warning(registry, office.pack)
        warnings = [warning] if warning and (registry.live or not sending) else []  # workers bring their own registry
        if loose:
            warnings.append(f"{len(loose)} loose file(s) belong to no submission and were not read, such as {loose[0]}")
        Store(settings.store_url)  # a wrong address is refused before a folder is made
        if sending:
            from review.workers.remote_executor import RemoteCrew, must_answer

            must_answer(sending.broker)
        output_files.prepare(settings.out)
        with Store.open(settings.store_url, create=True) as store, Lanes(settings.jobs) as lanes, ExitStack() as stack:
            ledger = Ledger(Log(store, Key.of(store, settings.audit_key)))
            local = LocalCrew(settings, store, lanes, registry, office.pack)
            crew: Crew = (
                stack.enter_context(RemoteCrew.hired(local, ledger.log.key, sending, warn)) if sending else local
            )
            setup, at_once = office.kept(settings, store), sending.in_flight if sending else settings.jobs
            yield cls(settings, setup, Clerk(ledger, crew), Printer(settings, store, lanes), found, warnings, at_once)

    @property
    def style(self) -> Style:
        return style_of(self.settings, self.settings.language)

    def run(self, done: Callable[[Entry], None] = lambda _: None) -> list[Entry]:
        by_name = {submission.name: submission for submission in self.submissions}
        entries = {}
        for entry in self._each(list(by_name), lambda name: self._take(by_name[name])):
            entries[entry.folder] = entry
            done(entry)
        # Only now are all the claims known. A link may lead to a submission of an earlier batch.
        failed = {name for name, entry in entries.items() if entry.result == "error"}
        linked = linked_to(self.clerk.store, (name for name in by_name if name not in failed))
        entries |= {e.folder: e for e in self._each([name for name in linked if name not in failed], self._link)}

        ordered, style = [entries[name] for name in by_name], self.style
        report = f"report.{style.formats[0]}" if style.formats else output_files.RECORD
        output_files.write(self.settings.out / "index.md", index(ordered, report, style.wording, style.templates))
        output_files.write(self.settings.out / "summary.xlsx", workbook(ordered, style.wording))
        return ordered

    def _take(self, submission: Submission) -> None:
        delivery = Delivery.kept(self.clerk.store, submission.name, submission.files())
        if not self.clerk.take(delivery, self.setup, self.settings.as_of, f"batch:{operator()}")[1]:
            self.unchanged.add(submission.name)

    def _link(self, name: str) -> None:
        if link(name, self.clerk.ledger, self.clerk.crew.review):
            self.unchanged.discard(name)

    def _each(self, names: list[str], work: Callable[[str], None]) -> Iterator[Entry]:
        def attend(name: str) -> Entry:
            try:
                work(name)
                review = self.printer.publish(name).latest.read_review(self.clerk.store)
                return Entry.of(review, self.style.wording, self.style.mask)
            except Exception as error:
                output_files.withdraw(self.settings.out / name)  # an earlier pass must not stand for this run
                reason = str(error) if isinstance(error, Died) else f"{type(error).__name__}: {error}"
                return Entry(name, self.style.mask(name), "error", reasons=(self.style.mask(reason)[:300],))

        threads = ThreadPoolExecutor(self.at_once)
        try:
            yield from (future.result() for future in as_completed([threads.submit(attend, name) for name in names]))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)


def operator() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
