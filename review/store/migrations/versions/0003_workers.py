"""Workers, their tasks, and what happened to each."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    def required(kind: sa.types.TypeEngine[Any], *names: str, index: bool = False) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False, index=index) for name in names]

    text, number, seconds = sa.Text(), sa.Integer(), sa.Double[float]()
    op.create_table(
        "workers",
        sa.Column("name", text, primary_key=True),
        *required(number, "boot", "jobs"),
        *required(sa.JSON(), "capabilities"),
        *required(seconds, "beat", "seen"),
        *required(sa.Boolean(), "stopped"),
    )
    op.create_table(
        "tasks",
        sa.Column("id", text, primary_key=True),
        *required(text, "trace", "submission", "state", index=True),
        *required(text, "kind"),
        *required(sa.String(64), "subject"),
        *required(sa.JSON(), "needs"),
        *required(number, "priority", "attempts"),
        *required(seconds, "reading_seconds", "deadline", "updated"),
        *(sa.Column(name, text) for name in ("prefer", "queue", "worker", "lease", "reason", "result")),
    )
    op.create_table(
        "task_events",
        sa.Column("seq", number, primary_key=True),
        *required(text, "task", index=True),
        *required(seconds, "at"),
        *required(text, "event"),
        *required(sa.JSON(), "detail"),
    )
