"""Sends queued replies, in order within each conversation and within the channel's rate limit."""

import logging
from collections import deque
from collections.abc import Callable

import sqlalchemy as sa

from review.chat.messages import Address, BotAnswer
from review.chat.state import ChatState
from review.store.chat_tables import chat_outbox

WINDOW_SECONDS = 61  # a little over the minute that DingTalk counts
PAUSE_SECONDS = (0, 5, 30, 120, 660, 660)  # before each attempt


class Undelivered(Exception):
    """Sending failed. The message holds no URL or token."""


class Outbox:
    def __init__(
        self, chat_state: ChatState, send: Callable[[Address, BotAnswer], None], per_minute: int | None
    ) -> None:
        self._state, self._send, self._most = chat_state, send, per_minute
        self._own = chat_outbox.select().filter_by(channel=chat_state.channel)
        tried = chat_outbox.c.tried
        lately = self._own.where(tried > chat_state.clock() - WINDOW_SECONDS).order_by(tried)
        self._tried = deque((row.tried for row in chat_state.store.rows(lately)), maxlen=per_minute or 0)

    def flush(self) -> None:
        """Sends all that the rate limit allows. Replies to unknown senders go last, so they cannot crowd out others."""
        rows = self._state.store.rows(self._own.filter_by(state="waiting").order_by(chat_outbox.c.number))
        addresses = {row.number: Address.model_validate_json(row.address) for row in rows}
        replies = [(row, addresses[row.number], BotAnswer.model_validate_json(row.answer)) for row in rows]
        held: set[str] = set()
        for row, address, answer in sorted(replies, key=lambda reply: reply[2].result == "stranger"):
            now = self._state.clock()
            if len(self._tried) == self._most and now < self._tried[0] + WINDOW_SECONDS:
                return
            due = address.conversation not in held and now >= row.tried + PAUSE_SECONDS[row.attempts]
            if not (due and self._attempt(row, address, answer)):
                held.add(address.conversation)

    def _attempt(self, row: "sa.Row[tuple[object, ...]]", address: Address, answer: BotAnswer) -> bool:
        # A card that failed is retried as text, which says how to confirm by typing.
        try:
            self._send(address, answer.model_copy(update={"card": ""}) if row.attempts else answer)
            state = "sent"
        except Undelivered as failure:
            logging.getLogger(__name__).warning("a reply was not delivered: %s", failure)
            state = "waiting" if row.attempts + 1 < len(PAUSE_SECONDS) else "lost"
        self._tried.append(now := self._state.clock())
        with self._state.store.engine.begin() as conn:
            this = chat_outbox.update().filter_by(number=row.number)
            conn.execute(this.values(state=state, attempts=row.attempts + 1, tried=now))
        return state == "sent"
