"""Chat: linked senders, events, tasks, memories and what waits to be sent."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    def texts(*names: str, unique: bool = False, index: bool = False) -> list[sa.Column[str]]:
        return [sa.Column(name, sa.Text, nullable=False, unique=unique, index=index) for name in names]

    def number() -> sa.Column[int]:
        return sa.Column("number", sa.Integer, primary_key=True)

    op.create_table("chat_links", *texts("sender", "account"), sa.PrimaryKeyConstraint("sender"))
    op.create_table(
        "chat_events",
        number(),
        *texts("channel", "message"),
        *texts("id", unique=True),
        sa.Column("received", sa.Double, nullable=False),
        sa.Column("answer", sa.Text),
        sa.Column("result", sa.Text, index=True),
    )
    op.create_table(
        "chat_tasks",
        number(),
        *texts("channel", "tool", "task"),
        *texts("event", "card", unique=True),
        *texts("state", index=True),
    )
    op.create_table(
        "chat_memories",
        *texts("conversation", "sender", "memory"),
        sa.Column("expires", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("conversation", "sender"),
    )
    op.create_table(
        "chat_outbox",
        number(),
        *texts("channel", "address", "answer"),
        sa.Column("asked", sa.Double),
        *texts("state", index=True),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("tried", sa.Double, nullable=False),
    )
