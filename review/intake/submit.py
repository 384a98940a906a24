"""Takes submissions into the record: skips what is unchanged, and has the rest read and reviewed."""

import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Problem
from agents.protocol.review_json import Input
from review.execution.executor import Executor, ParseResult
from review.store import parse_cache
from review.store.case_history import CaseHistory, load_case
from review.store.code_hash import release_hash
from review.store.database import Store
from review.store.history_writer import HistoryWriter, StaleVersion
from review.store.inputs import FileWithReading, Inputs, Setup


@dataclass(frozen=True)
class StoredSubmission:
    """A submission whose files are in the store."""

    name: str
    files: tuple[Input, ...]
    problems: tuple[Problem, ...] = ()

    @classmethod
    def save(cls, store: Store, name: str, parts: Iterable[File | Problem]) -> "StoredSubmission":
        stored = [Input(name=p.name, sha256=store.put(p.data)) if isinstance(p, File) else p for p in parts]
        files = tuple(part for part in stored if isinstance(part, Input))
        return cls(name, files, tuple(part for part in stored if isinstance(part, Problem)))

    def same_files_as(self, inputs: Inputs) -> bool:
        theirs = tuple(Input(name=file.name, sha256=file.sha256) for file in inputs.files)
        return (self.files, self.problems) == (theirs, inputs.problems)


@dataclass(frozen=True)
class Intake:
    writer: HistoryWriter
    executor: Executor
    batch: str = field(default_factory=lambda: uuid.uuid4().hex)  # names the budget for language model requests

    @property
    def store(self) -> Store:
        return self.writer.log.store

    def submit(
        self, submission: StoredSubmission, setup: Setup, as_of: date | None, actor: str
    ) -> tuple[CaseHistory, bool]:
        """Returns the case, and whether it got a new revision. A concurrent run waits, then finds nothing to do."""
        with self.store.locked(submission.name):
            while True:
                case = load_case(self.store, submission.name)
                try:
                    result = self._submit(submission, case, setup, as_of, actor)
                    return result, result is not case
                except StaleVersion:
                    continue  # a reviewer acted meanwhile, and that decision must be carried over too
                except Exception as error:
                    if case and case.stage != "approved":
                        reason = f"{type(error).__name__}: {error}"[:300]
                        with suppress(StaleVersion):
                            self.writer.add_event(case, actor, "failed", reason=reason)
                    raise

    def _submit(
        self, submission: StoredSubmission, case: CaseHistory | None, setup: Setup, as_of: date | None, actor: str
    ) -> CaseHistory:
        earlier = case.latest.read_inputs(self.store) if case else None
        # People's decisions were about these very files, and are not carried over to others.
        same = earlier if earlier and submission.same_files_as(earlier) else None
        if case and same and case.stage == "approved":
            return case
        read = self._read(submission, setup)
        files = (FileWithReading(**dict(file), reading=read[file.sha256].reading) for file in submission.files)
        inputs = Inputs(
            submission=submission.name,
            as_of=as_of or (same.as_of if same else date.today()),
            setup=setup,
            files=tuple(files),
            problems=submission.problems,
            interventions=same.interventions if same else (),
            duplicates=same.duplicates if same else (),
        )
        reusable = same if case and not case.failure else None
        unchanged = reusable and (reusable.without_answers(), reusable.code) == (inputs, release_hash())
        if case and reusable and unchanged and reusable.all_replied and self.executor.answers_unchanged(reusable):
            return case
        reading_seconds = sum(each.seconds for each in read.values())
        inputs, review = self.executor.review(inputs.for_batch(self.batch, same), reading_seconds)
        if case and reusable and inputs.same_as(reusable):
            return case
        return self.writer.revise(case, inputs, review, actor, "changed" if same else "submitted")

    def _read(self, submission: StoredSubmission, setup: Setup) -> dict[str, ParseResult]:
        reader = parse_cache.reader_hash(setup.ocr)
        known = {file.sha256: parse_cache.cached_reading(self.store, file.sha256, reader) for file in submission.files}
        unread = [file for file, reading in known.items() if not reading]
        fresh = dict(zip(unread, self.executor.read(submission.name, unread, reader), strict=True))
        return {file: ParseResult(reading) if reading else fresh[file] for file, reading in known.items()}
