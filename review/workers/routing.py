"""Which queue a task goes to. Within a queue the broker gives it to whichever worker is idle."""

from collections.abc import Sequence
from dataclasses import dataclass

from review.workers.capabilities import EDITIONS, lacking, own_queue, shared_queue, shared_queues
from review.workers.membership import Worker
from review.workers.tasks import Task

MESSAGE_BEATS = 6  # for which a message is good; then it counts as lost and another is sent


@dataclass(frozen=True)
class Route:
    queue: str
    why: str
    ttl_seconds: float  # before the message counts as lost


def route(task: Task, workers: Sequence[Worker]) -> Route | None:
    """None while no worker could take it: it then waits in the store, where nothing expires."""
    able = {w.name: w for w in workers if not w.gone and not lacking(task.needs, w.capabilities)}
    if not able:
        return None
    ttl_seconds = MESSAGE_BEATS * max(worker.beat for worker in able.values())
    if task.prefer in able:
        return Route(own_queue(task.prefer), f"it prefers {task.prefer}", ttl_seconds)
    why = f"{len(able)} worker(s) can take it"
    why = f"{task.prefer} is gone or cannot; {why}" if task.prefer else why
    return Route(shared_queue(task.needs), why, ttl_seconds)


def needs_sending(task: Task, to: Route) -> bool:
    """Its back-off is over, its message is lost, or it lies in the queue of a worker that has gone."""
    stranded = task.state == "queued" and task.queue not in (to.queue, shared_queue(task.needs))
    return task.state in ("waiting", "queued") and (task.is_due or stranded)


def idle_worker_warning(task: Task, workers: Sequence[Worker]) -> str | None:
    """For a message that expired while a worker was idle. A run on the wrong broker would otherwise wait silently."""
    if task.state != "queued" or not task.is_due:
        return None
    listening = (w for w in workers if task.queue in (own_queue(w.name), *shared_queues(w.capabilities)))
    idle = next((worker.name for worker in listening if not worker.gone and not worker.running), None)
    return idle and f"a task is sent again, since {idle} is idle and did not take it; does it reach this broker?"


def no_worker_warning(task: Task, workers: Sequence[Worker]) -> str:
    """Names the capabilities that the closest worker lacks."""
    present = [worker for worker in workers if not worker.gone]
    nearest = min(present, key=lambda worker: len(lacking(task.needs, worker.capabilities)), default=None)
    offered = nearest.capabilities if nearest else {}
    tags = lacking(task.needs, offered)
    hints = [f"; {nearest.name} has {tag} with another {EDITIONS[tag]}" for tag in tags if nearest and tag in offered]
    return f"waiting for a worker with {' and '.join(tags)}{''.join(hints)}"
