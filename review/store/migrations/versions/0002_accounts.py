"""Accounts, their sessions, and recent wrong passwords."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    digest = sa.String(64)
    op.create_table(
        "accounts",
        sa.Column("key", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "roles", "password")),
        sa.Column("token", digest, unique=True),
        sa.Column("disabled", sa.Boolean, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("secret", digest, primary_key=True),
        sa.Column("account", sa.Text, nullable=False),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("started", "seen")),
    )
    op.create_table(
        "guesses",
        sa.Column("account", digest, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
