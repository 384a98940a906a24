"""Celery, as senders and workers both set it up. A message holds IDs and nothing else."""

from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from policy_kb.errors import UsageError
from review.workers.logs import without_passwords
from review.workers.tasks import Task

if TYPE_CHECKING:
    from celery import Celery
    from kombu import Connection

TASK_NAMES = {"read": "policy_review.read.v1", "review": "policy_review.review.v1"}
TOP_PRIORITY = 9
TIMEOUT_SECONDS = 10  # for the broker to answer
_RABBITMQ = {"confirm_publish": True, "read_timeout": TIMEOUT_SECONDS, "write_timeout": TIMEOUT_SECONDS}
_REDIS = {
    "priority_steps": list(range(TOP_PRIORITY + 1)),
    # Longer than any task, so none is delivered twice for being slow. A lost one is noticed by its lease, far sooner.
    "visibility_timeout": 3600,
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": TIMEOUT_SECONDS,
}


class Unreachable(Exception):
    """Why the broker did not answer, with no password in it."""


def celery_for(url: str) -> "Celery":
    scheme = url.partition("://")[0]
    if scheme not in ("amqp", "amqps", "redis", "rediss"):
        raise UsageError("--broker: write it as amqp://user:password@host/vhost or redis://:password@host/0")
    if not find_spec("celery") or (scheme.startswith("redis") and not find_spec("redis")):
        raise UsageError("--broker: Celery is not installed; install policy-review with the extra 'workers'")
    from celery import Celery

    app = Celery("policy-review", set_as_current=False)
    app.conf.update(
        broker_read_url=url,
        broker_write_url=url,
        broker_transport_options=_REDIS if scheme.startswith("redis") else _RABBITMQ,
        broker_connection_timeout=TIMEOUT_SECONDS,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        accept_content=["json"],
        task_serializer="json",
        task_ignore_result=True,
        task_acks_late=True,
        task_acks_on_failure=False,
        task_reject_on_worker_lost=True,
        task_queue_max_priority=TOP_PRIORITY,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        # A task outlives a broker's restart: its result goes to the store.
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_enable_prefetch_count_reduction=False,
    )
    try:
        app.connection_for_write().release()
    except ValueError as error:
        raise UsageError("--broker: not a URL; percent-encode any / ? # or @ in its password") from error
    return app


class Broker:
    """A sender's connection, for one thread. After a failure the next call makes a new one."""

    def __init__(self, url: str) -> None:
        self._app = celery_for(url)
        self._conn: Connection | None = None

    def connect(self) -> "Connection":
        if self._conn is None:
            self._conn = self._app.connection_for_write(heartbeat=0)
            try:
                self._conn.ensure_connection(max_retries=0).default_channel  # noqa: B018 - Redis connects only now
            except Exception as error:
                raise self._lost(error) from error
        return self._conn

    def send(self, task: Task) -> None:
        conn, name = self.connect(), TASK_NAMES[task.kind]
        message = {"task": task.id, "trace": task.trace, "priority": task.priority, "deadline": task.deadline}
        # Redis serves the lowest number first.
        priority = TOP_PRIORITY - task.priority if conn.transport.driver_type == "redis" else task.priority
        how: dict[str, Any] = {"queue": task.queue, "priority": priority, "confirm_timeout": TIMEOUT_SECONDS}
        try:
            self._app.send_task(name, kwargs=message, connection=conn, ignore_result=True, retry=False, **how)
        except Exception as error:  # each transport has errors of its own
            raise self._lost(error) from error

    def close(self) -> None:
        conn, self._conn = self._conn, None
        if conn:
            with suppress(Exception):
                conn.release()

    def _lost(self, error: Exception) -> Unreachable:
        self.close()
        return Unreachable(without_passwords(str(error) or type(error).__name__)[:200])
