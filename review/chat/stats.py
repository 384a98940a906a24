"""The chat's statistics, over all channels."""

from collections import Counter
from typing import NamedTuple

import sqlalchemy as sa

from review.chat.messages import ChatTask
from review.store.chat_tables import chat_events, chat_outbox, chat_tasks
from review.store.database import Store


class ChatCounts(NamedTuple):
    results: Counter[str]
    seconds: list[float]  # from each message's arrival until its answer was sent
    tool_failures: Counter[str]  # faults, and not refusals
    undelivered: int


def chat_counts(store: Store) -> ChatCounts:
    results = sa.select(chat_events.c.result, sa.func.count().label("n")).group_by(chat_events.c.result)
    replies = store.rows(sa.select(chat_outbox.c.state, chat_outbox.c.asked, chat_outbox.c.tried))
    rows = store.rows(chat_tasks.select().filter_by(state="failed"))
    failed = (ChatTask.model_validate_json(row.task) for row in rows)
    return ChatCounts(
        results=Counter({row.result or "waiting": row.n for row in store.rows(results)}),
        seconds=[row.tried - row.asked for row in replies if row.state == "sent" and row.asked is not None],
        tool_failures=Counter(task.request.intent for task in failed if task.answer and task.answer.result == "failed"),
        undelivered=sum(row.state == "lost" for row in replies),
    )
