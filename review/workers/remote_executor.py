"""The sender's side: a crew whose work is done by workers. They hold no key, and only the sender writes the record."""

import json
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

import sqlalchemy as sa
from pydantic import TypeAdapter

from agents.protocol.blocks import ParsedFile, Problem
from agents.protocol.review_json import Review
from policy_kb.errors import UsageError
from review.execution.executor import LocalExecutor, ParseResult
from review.publishing.output_files import TASK_LOG
from review.settings import BrokerSettings
from review.store import parse_cache
from review.store.audit import SigningKey
from review.store.code_hash import release_hash
from review.store.database import POOL_SIZE, Store, sha256
from review.store.inputs import Inputs
from review.workers import capabilities, logs
from review.workers.broker import Broker, Unreachable
from review.workers.capabilities import Capabilities
from review.workers.dispatcher import Dispatcher
from review.workers.tasks import Task, TaskKind, TaskRequest, Tasks

TASKS_EACH = 4  # tasks in flight, for each submission that may be
REVIEWED = TypeAdapter(tuple[Inputs, Review])


@dataclass(frozen=True)
class RemoteExecutor:
    local: LocalExecutor
    dispatcher: Dispatcher
    key: SigningKey
    broker: BrokerSettings

    @classmethod
    @contextmanager
    def open(
        cls, local: LocalExecutor, key: SigningKey, broker: BrokerSettings, warn: Callable[[str], None]
    ) -> Iterator["RemoteExecutor"]:
        _must_have_room(local.store, broker.in_flight)
        dispatcher = Dispatcher(Tasks(local.store), Broker(broker.url), TASKS_EACH * broker.in_flight, warn)
        log_file = logging.FileHandler(local.settings.out / TASK_LOG, encoding="utf-8")
        with logs.written_by(log_file), dispatcher.running():
            yield cls(local, dispatcher, key, broker)

    def read(self, submission: str, files: Sequence[str], reader: str) -> list[ParseResult]:
        orders = [self._order(submission, "read", file, capabilities.for_reading(reader)) for file in files]
        started = [(order, self.dispatcher.start(order)) for order in orders]
        return [
            ParseResult(self._abandoned(end)) if isinstance(end, Task) else ParseResult(*json.loads(end))
            for end in (self._end(*each) for each in started)
        ]

    def review(self, inputs: Inputs, reading_seconds: float = 0.0) -> tuple[Inputs, Review]:
        order = self._review_order(inputs, reading_seconds)
        if isinstance(end := self._end(order, self.dispatcher.start(order)), str):
            return REVIEWED.validate_json(end)
        # What stopped the workers may stop this machine too. So it reviews files that all say why they went unread.
        reading = self._abandoned(end)
        files = tuple(file.model_copy(update={"reading": reading}) for file in inputs.files)
        return self.local.review(inputs.unanswered().model_copy(update={"files": files}))

    def answers_stand(self, inputs: Inputs) -> bool:
        registry = self.local.registry
        return self.local.answers_stand(inputs) if registry.live else not inputs.answers

    def _review_order(self, inputs: Inputs, reading_seconds: float) -> TaskRequest:
        kb = None if inputs.basis else inputs.setup.kb
        needs = capabilities.for_reviewing(release_hash(), bool(self.local.pack.queries), kb)
        if inputs.batch and (model := inputs.setup.model):
            needs |= capabilities.for_consulting(model.name, model.in_house)
        # It is the same work whichever batch pays for it, and whatever the model need not be asked again.
        work = sha256(inputs.model_copy(update={"batch": "", "replies": ()}).to_bytes())
        order = self._order(inputs.submission, "review", work, needs)
        return replace(order, subject=self.local.store.put(inputs.to_bytes()), reading_seconds=reading_seconds)

    def _order(self, submission: str, kind: TaskKind, subject: str, needs: Capabilities) -> TaskRequest:
        # Signed, because a plain hash of a name that holds an ID number could be found by trying.
        work, trace = self.key.sign("task", submission, subject, needs), self.key.sign("trace", submission)[:32]
        id = f"{work[:8]}-{work[8:16]}"  # in two parts, so that no report masks it as an ID number
        return TaskRequest(id, trace, submission, kind, subject, needs, self.broker.priority, self.broker.prefer, 0.0)

    def _end(self, order: TaskRequest, settled: Future[Task]) -> str | Task:
        """Its result, or the task where it is dead or cancelled."""
        while (task := settled.result()).state == "done":
            if result := self.dispatcher.tasks.collect(task.id):
                return result
            settled = self.dispatcher.start(order)  # another sender collected it
        return task

    def _abandoned(self, task: Task) -> str:
        """Never kept as the file's reading, so the run after a retry reads it properly."""
        problem = Problem("abandoned", detail=f"{task.kind} task {task.id}: {task.reason}")
        return parse_cache.save_reading(self.local.store, ParsedFile.of([problem]), task.subject, None)


def check_broker(url: str) -> None:
    """A broker that goes away later is waited for. One that is not there at the start is more likely misspelt."""
    with closing(Broker(url)) as broker:
        try:
            broker.connect()
        except Unreachable as error:
            raise UsageError(f"--broker: cannot be reached: {error}") from error


def _must_have_room(store: Store, in_flight: int) -> None:
    """Each submission in flight holds a lock, and on PostgreSQL each lock a connection."""
    if store.file:
        return
    [(free,)] = store.rows(
        sa.text(
            "SELECT current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int"
            " - count(*) FROM pg_stat_activity WHERE datname IS NOT NULL"
        )
    )
    if in_flight + POOL_SIZE > free:
        raise UsageError(
            f"--in-flight: {in_flight} needs {in_flight + POOL_SIZE} connections to the store, which has {free} free;"
            " lower it, or raise PostgreSQL's max_connections"
        )
