"""One channel's events, tasks and memories in the store, so that a restart loses none of them."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from review.chat.messages import Address, BotAnswer, ChatMessage, ChatTask, ChatTaskState, Memory, Request
from review.store.chat_tables import chat_events, chat_memories, chat_outbox, chat_tasks
from review.store.database import Store

MEMORY_SECONDS = 30 * 60


@dataclass(frozen=True)
class ChatState:
    store: Store
    channel: str
    clock: Callable[[], float] = time.time

    # ---- Events.

    def receive(self, message: ChatMessage) -> None:
        """Stores the message. A duplicate gets the earlier answer again, at the first address and with no card."""
        now = self.clock()
        row = {"channel": self.channel, "id": message.id, "message": message.model_dump_json(), "received": now}
        with self.store.engine.begin() as conn:
            conn.execute(self.store.insert(chat_events).on_conflict_do_nothing(), row)
            stored = conn.execute(chat_events.select().filter_by(id=message.id)).one()
            if stored.answer:
                again = BotAnswer.model_validate_json(stored.answer).model_copy(update={"card": ""})
                self._post(conn, ChatMessage.model_validate_json(stored.message).address, again)

    def unanswered(self) -> list[ChatMessage]:
        waiting = chat_events.select().filter_by(channel=self.channel, result=None).order_by(chat_events.c.number)
        return [ChatMessage.model_validate_json(row.message) for row in self.store.rows(waiting)]

    def answer(self, message: ChatMessage, answer: BotAnswer, memory: Memory | None) -> None:
        """Saves and queues the answer. With no `memory`, the sender's is cleared."""
        whose, now = {"conversation": message.address.conversation, "sender": message.address.sender}, self.clock()
        answered = chat_events.update().filter_by(id=message.id, result=None).returning(chat_events.c.received)
        with self.store.engine.begin() as conn:
            if (asked := conn.scalar(answered.values(answer=answer.model_dump_json(), result=answer.result))) is None:
                return
            self._post(conn, message.address, answer, asked)
            conn.execute(chat_memories.delete().filter_by(**whose))
            if memory:
                row = {**whose, "memory": memory.model_dump_json(), "expires": now + MEMORY_SECONDS}
                conn.execute(chat_memories.insert(), row)

    # ---- Memories.

    def recall(self, address: Address) -> Memory:
        own = chat_memories.select().filter_by(conversation=address.conversation, sender=address.sender)
        rows = self.store.rows(own.where(chat_memories.c.expires > self.clock()))
        return Memory.model_validate_json(rows[0].memory) if rows else Memory()

    def delete_expired_memories(self) -> None:
        old = chat_memories.c.expires <= self.clock()
        if self.store.rows(chat_memories.select().where(old).limit(1)):
            with self.store.engine.begin() as conn:
                conn.execute(chat_memories.delete().where(old))

    # ---- Tasks.

    def open(self, message: ChatMessage, account: str, request: Request) -> ChatTask:
        """Creates the message's task, or returns the one that it already has."""
        card = secrets.token_hex(16)
        task = ChatTask(event=message.id, card=card, address=message.address, asked_by=account, request=request)
        if not self.tasks(event=message.id):
            row = {"channel": self.channel, "event": message.id, "card": card, "tool": request.intent}
            with self.store.engine.begin() as conn:
                conn.execute(chat_tasks.insert(), {**row, "state": task.state, "task": task.model_dump_json()})
        return self.tasks(event=message.id)[0]

    def task(self, number: int) -> ChatTask | None:
        return next(iter(self.tasks(number=number)), None) if 0 < number < 2**31 else None

    def tasks(self, **columns: object) -> list[ChatTask]:
        chosen = chat_tasks.select().filter_by(channel=self.channel, **columns).order_by(chat_tasks.c.number)
        rows = self.store.rows(chosen)
        return [ChatTask.model_validate_json(row.task).model_copy(update={"number": row.number}) for row in rows]

    def move(self, task: ChatTask, state: ChatTaskState, announce: bool = False, **changes: object) -> ChatTask | None:
        """Changes the state; None if it changed since it was read. `announce` also queues the answer, atomically."""
        moved = task.model_copy(update={"state": state, **changes})
        unmoved = chat_tasks.update().filter_by(number=task.number, state=task.state)
        with self.store.engine.begin() as conn:
            if not conn.execute(unmoved.values(state=state, task=moved.model_dump_json())).rowcount:
                return None
            if announce and moved.answer:
                self._post(conn, moved.address, moved.answer)
        return moved

    def _post(self, conn: sa.Connection, address: Address, answer: BotAnswer, asked: float | None = None) -> None:
        reply = {"channel": self.channel, "address": address.model_dump_json(), "answer": answer.model_dump_json()}
        conn.execute(chat_outbox.insert(), {**reply, "asked": asked, "state": "waiting", "attempts": 0, "tried": 0})
