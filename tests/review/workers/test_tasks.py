"""A task's state changes, worker membership and routing, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from review.store import worker_tables as tables
from review.store.database import Store
from review.workers import capabilities
from review.workers.capabilities import for_reading, for_reviewing, own_queue, shared_queue, shared_queues
from review.workers.membership import Worker, beat, register, registered_workers
from review.workers.routing import idle_worker_warning, needs_sending, no_worker_warning, route
from review.workers.tasks import RESULT_TTL_SECONDS, Task, TaskRequest, Tasks
from tests.servers import new_database

READS, REVIEWS = for_reading("reader"), for_reviewing("code", registry=True, kb=None)
ORDER = TaskRequest("t", "trace", "a", "review", "0" * 64, REVIEWS, 5, None, 0.0)
WAITING = Task(*vars(ORDER).values(), "waiting", 0, 100.0, None, None, None, None, 100.0, 100.0)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def store(request, tmp_path_factory):
    here = f"sqlite:///{tmp_path_factory.mktemp('store')}/review.db"
    url = here if request.param == "sqlite" else new_database(request.getfixturevalue("postgres"))
    with Store.open(url, create=True) as store:
        yield store


@pytest.fixture
def tasks(store):
    change(store, tables.tasks.delete(), tables.workers.delete(), tables.task_events.delete())
    return Tasks(store)


def change(store, *statements):
    with store.engine.begin() as link:
        for statement in statements:
            link.execute(statement)


def add_worker(tasks, name="a", jobs=1):
    return register(tasks.store, name, REVIEWS, jobs, 15)


def started(tasks, worker):
    tasks.order(ORDER)
    tasks.send(tasks.get("t"), "queue", "why", 90)
    return tasks.claim("t", worker)


def test_of_many_deliveries_at_once_one_is_claimed(tasks):
    worker = add_worker(tasks)
    tasks.send(tasks.order(ORDER), "queue", "why", 90)
    with ThreadPoolExecutor(6) as threads:
        claims = [held for held in threads.map(lambda _: tasks.claim("t", worker), range(6)) if held]
    assert [held.attempts for held in claims] == [1]


def test_a_worker_that_was_given_up_for_lost_cannot_finish_the_task(tasks):
    slow = started(tasks, add_worker(tasks))
    lost = tasks.lose(slow, back_off=15)
    assert (lost.state, lost.is_due) == ("waiting", False)
    held = started(tasks, other := add_worker(tasks, "b"))
    assert (tasks.renew(slow, other), tasks.finish(slow, "late"), tasks.fail(slow, "late", 1)) == (False, None, None)
    assert tasks.finish(held, "result").state == "done"
    assert (tasks.collect("t"), tasks.collect("t")) == ("result", None)


def test_a_lease_that_was_just_renewed_is_not_taken_away(tasks):
    held = started(tasks, worker := add_worker(tasks))
    assert tasks.renew(held, replace(worker, beat=20))
    assert tasks.lose(held, back_off=15) is None


def test_the_second_failure_is_the_last_until_an_operator_retries(tasks):
    worker = add_worker(tasks)
    assert tasks.hand_back(started(tasks, worker)).attempts == 0
    assert [tasks.fail(started(tasks, worker), "why", 15).state for _ in range(2)] == ["waiting", "dead"]
    assert (tasks.order(ORDER), tasks.cancel("t").reason) == (None, "why")
    assert (tasks.retry("t").attempts, tasks.retry("t")) == (0, None)


def test_a_result_waits_for_its_sender_but_is_never_used_twice_or_stale(tasks):
    worker = add_worker(tasks)
    tasks.finish(started(tasks, worker), "result")
    assert (tasks.order(ORDER), tasks.collect("t"), tasks.order(ORDER).state) == (None, "result", "waiting")
    tasks.finish(started(tasks, worker), "result")
    change(tasks.store, tables.tasks.update().values(updated=tables.tasks.c.updated - RESULT_TTL_SECONDS - 1))
    assert (tasks.order(ORDER).state, tasks.collect("t")) == ("waiting", None)


def test_a_restarted_worker_replaces_its_entry_and_never_the_reverse(tasks):
    held = started(tasks, old := add_worker(tasks))
    add_worker(tasks, jobs=2)
    assert (beat(tasks.store, old, stopped=True), tasks.finish(held, "late"), tasks.get("t").is_due) == (
        False,
        None,
        True,
    )
    assert [(w.boot, w.jobs, w.status) for w in registered_workers(tasks.store)] == [(2, 2, "online")]


def test_a_worker_is_offline_after_three_silent_beats(tasks):
    started(tasks, worker := add_worker(tasks))
    for silence, status in ((30, "busy"), (16, "offline")):
        change(tasks.store, tables.workers.update().values(seen=tables.workers.c.seen - silence))
        assert [w.status for w in registered_workers(tasks.store)] == [status]
    assert beat(tasks.store, worker) and registered_workers(tasks.store)[0].status == "busy"


def test_a_worker_listens_for_just_the_needs_that_it_meets():
    queues = shared_queues({**READS, **for_reviewing("code", registry=True, kb="statutes")})
    met = [READS, *(for_reviewing("code", asks, kb) for asks in (False, True) for kb in (None, "statutes"))]
    assert sorted(queues) == sorted(set(map(shared_queue, met)))
    assert shared_queues(READS) == [shared_queue(READS)] != [shared_queue(for_reading("another"))]


def test_a_task_prefers_a_worker_only_while_that_one_is_there_and_able():
    a, b, task = Worker("a", 1, REVIEWS, 1, 15), Worker("b", 1, REVIEWS, 1, 15), replace(WAITING, prefer="a")
    assert route(task, [a, b]).queue == own_queue("a")
    queued = replace(task, state="queued", queue=own_queue("a"), deadline=190.0)
    assert not needs_sending(queued, route(queued, [a, b]))
    for unfit in (replace(a, gone=True), replace(a, capabilities=READS)):
        fallback = route(queued, [unfit, b])
        assert (fallback.queue, needs_sending(queued, fallback)) == (shared_queue(REVIEWS), True)
        assert route(queued, [unfit]) is None
    shared = replace(queued, queue=shared_queue(REVIEWS))
    assert [needs_sending(replace(shared, now=now), route(shared, [a, b])) for now in (189.0, 190.0)] == [False, True]


def test_a_message_that_runs_out_beside_an_idle_worker_is_pointed_out():
    idle, lapsed = Worker("a", 1, REVIEWS, 1, 15), replace(WAITING, state="queued", queue=shared_queue(REVIEWS))
    assert "a is idle" in idle_worker_warning(lapsed, [idle])
    assert idle_worker_warning(replace(lapsed, now=99.0), [idle]) is None
    assert idle_worker_warning(lapsed, [replace(idle, running=1), replace(idle, capabilities=READS)]) is None


@pytest.mark.parametrize(
    ("offered", "said"),
    [
        (READS, f"{capabilities.REVIEW} and {capabilities.REGISTRY}"),
        (for_reviewing("code", False, None), capabilities.REGISTRY),
        (for_reviewing("older", True, None), "check_policy_rules; a has check_policy_rules with another release"),
    ],
)
def test_the_missing_capability_is_named(offered, said):
    workers = [Worker("a", 1, offered, 1, 15), Worker("b", 1, REVIEWS, 1, 15, gone=True)]
    assert (route(WAITING, workers), no_worker_warning(WAITING, workers)) == (None, f"waiting for a worker with {said}")
