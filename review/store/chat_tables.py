"""The chat's tables. Times are seconds since 1970. What a chat does to a submission is in the audit log."""

import sqlalchemy as sa

from review.store.tables import METADATA

chat_links = sa.Table(
    "chat_links",
    METADATA,
    sa.Column("sender", sa.Text, primary_key=True),
    sa.Column("account", sa.Text, nullable=False),
)
chat_events = sa.Table(
    "chat_events",
    METADATA,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("message", sa.Text, nullable=False),
    sa.Column("received", sa.Double, nullable=False),
    sa.Column("answer", sa.Text),
    sa.Column("result", sa.Text, index=True),
)
chat_tasks = sa.Table(
    "chat_tasks",
    METADATA,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("event", sa.Text, nullable=False, unique=True),
    sa.Column("card", sa.Text, nullable=False, unique=True),
    sa.Column("tool", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False, index=True),
    sa.Column("task", sa.Text, nullable=False),
)
chat_memories = sa.Table(
    "chat_memories",
    METADATA,
    sa.Column("conversation", sa.Text, primary_key=True),
    sa.Column("sender", sa.Text, primary_key=True),
    sa.Column("memory", sa.Text, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)
chat_outbox = sa.Table(
    "chat_outbox",
    METADATA,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("asked", sa.Double),  # for the first answer to a message
    sa.Column("state", sa.Text, nullable=False, index=True),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("tried", sa.Double, nullable=False),
)
