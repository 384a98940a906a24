"""Where a review stands: its tasks, what happened to them, and the revision that came of it."""

from dataclasses import dataclass

from agents.protocol.review_json import Review
from review.store.case_history import CaseHistory, all_cases, load_case
from review.store.database import Store
from review.workers.tasks import Task, TaskEvent, Tasks


@dataclass(frozen=True)
class TaskTrace:
    id: str
    submission: str
    tasks: list[Task]
    events: list[TaskEvent]
    case: CaseHistory | None
    review: Review | None  # the latest

    @property
    def status(self) -> str:
        """The state of the most active unfinished task, or else whether a review was recorded."""
        states = {task.state for task in self.tasks}
        unfinished = next((state for state in ("running", "queued", "waiting", "dead") if state in states), None)
        return unfinished or ("reviewed" if self.review else "unrecorded")


def find_trace(store: Store, key: str) -> TaskTrace | None:
    """By a trace's ID, a task's ID or a submission's name."""
    tasks = Tasks(store)
    task = next(iter(tasks.where(trace=key) or tasks.where(id=key) or tasks.where(submission=key)), None)
    case = load_case(store, task.submission if task else key)
    if not (task or case):
        case = _case_with_trace(store, key)
    review = case.latest.read_review(store) if case else None
    if (named := task or review) is None:
        return None
    name = named.submission
    own = sorted(tasks.where(submission=name), key=lambda task: task.updated)
    id = own[0].trace if own else review.trace_id if review else key
    return TaskTrace(id, name, own, tasks.events(id), case, review)


def _case_with_trace(store: Store, trace: str) -> CaseHistory | None:
    """Searches every review, since the trace ID of one that no worker made is stored nowhere else."""
    mark = f'"trace_id": "{trace}"'.encode()
    return next((d for d in all_cases(store) if any(mark in store.get(r.review) for r in d.revisions)), None)
