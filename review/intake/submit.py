"""Takes submissions into the record: skips what is unchanged, and has the rest read and reviewed."""

import uuid
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Problem
from agents.protocol.review_json import Input
from review.execution.executor import Crew, Read
from review.store import parse_cache
from review.store.case_history import Docket, docket
from review.store.database import Store
from review.store.history_writer import Ledger, Stale
from review.store.inputs import Filed, Inputs, Setup, code_digest


@dataclass(frozen=True)
class Delivery:
    """A submission whose files are in the store."""

    name: str
    files: tuple[Input, ...]
    problems: tuple[Problem, ...] = ()

    @classmethod
    def kept(cls, store: Store, name: str, parts: Iterable[File | Problem]) -> "Delivery":
        kept = [
            Input(name=part.name, sha256=store.put(part.data)) if isinstance(part, File) else part for part in parts
        ]
        files = tuple(part for part in kept if isinstance(part, Input))
        return cls(name, files, tuple(part for part in kept if isinstance(part, Problem)))

    def is_in(self, inputs: Inputs) -> bool:
        theirs = tuple(Input(name=file.name, sha256=file.sha256) for file in inputs.files)
        return (self.files, self.problems) == (theirs, inputs.problems)


@dataclass(frozen=True)
class Clerk:
    ledger: Ledger
    crew: Crew
    batch: str = field(default_factory=lambda: uuid.uuid4().hex)  # whose limits a model's use counts against

    @property
    def store(self) -> Store:
        return self.ledger.log.store

    def take(self, delivery: Delivery, setup: Setup, as_of: date | None, actor: str) -> tuple[Docket, bool]:
        """The docket, and whether it has a new revision. A second run waits here, and then finds nothing to do."""
        with self.store.locked(delivery.name):
            while True:
                seen = docket(self.store, delivery.name)
                try:
                    taken = self._take(delivery, seen, setup, as_of, actor)
                    return taken, taken is not seen
                except Stale:
                    continue  # a reviewer acted meanwhile, and that decision must be carried over too
                except Exception as error:
                    if seen and seen.stage != "approved":
                        with suppress(Stale):
                            self.ledger.act(seen, actor, "failed", reason=f"{type(error).__name__}: {error}"[:300])
                    raise

    def _take(self, delivery: Delivery, seen: Docket | None, setup: Setup, as_of: date | None, actor: str) -> Docket:
        earlier = seen.latest.read_inputs(self.store) if seen else None
        # People's decisions were about these very files, and are not carried over to others.
        same = earlier if earlier and delivery.is_in(earlier) else None
        if seen and same and seen.stage == "approved":
            return seen
        read = self._read(delivery, setup)
        inputs = Inputs(
            submission=delivery.name,
            as_of=as_of or (same.as_of if same else date.today()),
            setup=setup,
            files=tuple(Filed(name=f.name, sha256=f.sha256, reading=read[f.sha256].reading) for f in delivery.files),
            problems=delivery.problems,
            interventions=same.interventions if same else (),
            duplicates=same.duplicates if same else (),
        )
        sound = same if seen and not seen.failure else None
        if (
            seen
            and sound
            and (sound.unanswered(), sound.code) == (inputs, code_digest())
            and sound.all_heard
            and self.crew.answers_stand(sound)
        ):
            return seen
        inputs, review = self.crew.review(
            inputs.charged_to(self.batch, same), sum(each.seconds for each in read.values())
        )
        if seen and sound and inputs.same_as(sound):
            return seen
        return self.ledger.revise(seen, inputs, review, actor, "changed" if same else "submitted")

    def _read(self, delivery: Delivery, setup: Setup) -> dict[str, Read]:
        reader = parse_cache.reader_of(setup.ocr)
        known = {file.sha256: parse_cache.known(self.store, file.sha256, reader) for file in delivery.files}
        unread = [file for file, reading in known.items() if not reading]
        fresh = dict(zip(unread, self.crew.read(delivery.name, unread, reader), strict=True))
        return {file: Read(reading) if reading else fresh[file] for file, reading in known.items()}
