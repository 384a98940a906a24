"""Sends what waits in the store, in order within each conversation and no faster than the channel allows."""

import logging
from collections import deque
from collections.abc import Callable

import sqlalchemy as sa

from review.chat.messages import Address, BotAnswer
from review.chat.state import ChatState
from review.store.chat_tables import chat_outbox

WINDOW = 61  # seconds; a little over the minute that the other side counts
PAUSES = (0, 5, 30, 120, 660, 660)  # before each attempt


class Undelivered(Exception):
    """Why, with no address or token in it."""


class Outbox:
    def __init__(
        self, chat_state: ChatState, send: Callable[[Address, BotAnswer], None], per_minute: int | None
    ) -> None:
        self._journal, self._send, self._most = chat_state, send, per_minute
        self._own = chat_outbox.select().filter_by(channel=chat_state.channel)
        lately = self._own.where(chat_outbox.c.tried > chat_state.clock() - WINDOW).order_by(chat_outbox.c.tried)
        self._tried = deque((row.tried for row in chat_state.store.rows(lately)), maxlen=per_minute or 0)

    def flush(self) -> None:
        """As much as may go now. Strangers wait behind everybody else, and so cannot crowd them out."""
        rows = self._journal.store.rows(self._own.filter_by(state="waiting").order_by(chat_outbox.c.number))
        addresses = {row.number: Address.model_validate_json(row.address) for row in rows}
        replies = [(row, addresses[row.number], BotAnswer.model_validate_json(row.answer)) for row in rows]
        held: set[str] = set()
        for row, address, answer in sorted(replies, key=lambda reply: reply[2].result == "stranger"):
            now = self._journal.clock()
            if len(self._tried) == self._most and now < self._tried[0] + WINDOW:
                return
            due = address.conversation not in held and now >= row.tried + PAUSES[row.attempts]
            if not (due and self._attempt(row, address, answer)):
                held.add(address.conversation)

    def _attempt(self, row: "sa.Row[tuple[object, ...]]", address: Address, answer: BotAnswer) -> bool:
        # A card that would not go is sent as text, which says how to confirm by typing.
        try:
            self._send(address, answer.model_copy(update={"card": ""}) if row.attempts else answer)
            state = "sent"
        except Undelivered as failure:
            logging.getLogger(__name__).warning("a reply was not delivered: %s", failure)
            state = "waiting" if row.attempts + 1 < len(PAUSES) else "lost"
        self._tried.append(now := self._journal.clock())
        with self._journal.store.engine.begin() as conn:
            this = chat_outbox.update().filter_by(number=row.number)
            conn.execute(this.values(state=state, attempts=row.attempts + 1, tried=now))
        return state == "sent"
