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
    def kept(cls, store: Store, name: str, parts: Iterable[File | Problem]) -> "StoredSubmission":
        stored = [Input(name=p.name, sha256=store.put(p.data)) if isinstance(p, File) else p for p in parts]
        files = tuple(part for part in stored if isinstance(part, Input))
        return cls(name, files, tuple(part for part in stored if isinstance(part, Problem)))

    def is_in(self, inputs: Inputs) -> bool:
        theirs = tuple(Input(name=file.name, sha256=file.sha256) for file in inputs.files)
        return (self.files, self.problems) == (theirs, inputs.problems)


@dataclass(frozen=True)
class Intake:
    writer: HistoryWriter
    executor: Executor
    batch: str = field(default_factory=lambda: uuid.uuid4().hex)  # whose limits a model's use counts against

    @property
    def store(self) -> Store:
        return self.writer.log.store

    def take(
        self, delivery: StoredSubmission, setup: Setup, as_of: date | None, actor: str
    ) -> tuple[CaseHistory, bool]:
        """The docket, and whether it has a new revision. A second run waits here, and then finds nothing to do."""
        with self.store.locked(delivery.name):
            while True:
                seen = load_case(self.store, delivery.name)
                try:
                    taken = self._take(delivery, seen, setup, as_of, actor)
                    return taken, taken is not seen
                except StaleVersion:
                    continue  # a reviewer acted meanwhile, and that decision must be carried over too
                except Exception as error:
                    if seen and seen.stage != "approved":
                        with suppress(StaleVersion):
                            self.writer.act(seen, actor, "failed", reason=f"{type(error).__name__}: {error}"[:300])
                    raise

    def _take(
        self, delivery: StoredSubmission, seen: CaseHistory | None, setup: Setup, as_of: date | None, actor: str
    ) -> CaseHistory:
        earlier = seen.latest.read_inputs(self.store) if seen else None
        # People's decisions were about these very files, and are not carried over to others.
        same = earlier if earlier and delivery.is_in(earlier) else None
        if seen and same and seen.stage == "approved":
            return seen
        read = self._read(delivery, setup)
        files = (FileWithReading(name=f.name, sha256=f.sha256, reading=read[f.sha256].reading) for f in delivery.files)
        inputs = Inputs(
            submission=delivery.name,
            as_of=as_of or (same.as_of if same else date.today()),
            setup=setup,
            files=tuple(files),
            problems=delivery.problems,
            interventions=same.interventions if same else (),
            duplicates=same.duplicates if same else (),
        )
        reusable = same if seen and not seen.failure else None
        unchanged = reusable and (reusable.unanswered(), reusable.code) == (inputs, release_hash())
        if seen and reusable and unchanged and reusable.all_heard and self.executor.answers_stand(reusable):
            return seen
        reading_seconds = sum(each.seconds for each in read.values())
        inputs, review = self.executor.review(inputs.charged_to(self.batch, same), reading_seconds)
        if seen and reusable and inputs.same_as(reusable):
            return seen
        return self.writer.revise(seen, inputs, review, actor, "changed" if same else "submitted")

    def _read(self, delivery: StoredSubmission, setup: Setup) -> dict[str, ParseResult]:
        reader = parse_cache.reader_hash(setup.ocr)
        known = {file.sha256: parse_cache.cached_reading(self.store, file.sha256, reader) for file in delivery.files}
        unread = [file for file, reading in known.items() if not reading]
        fresh = dict(zip(unread, self.executor.read(delivery.name, unread, reader), strict=True))
        return {file: ParseResult(reading) if reading else fresh[file] for file, reading in known.items()}
