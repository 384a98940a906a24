"""The tables of who may log in. They hold no secret, only hashes; their history is in the audit log."""

import sqlalchemy as sa

from review.store.tables import HASH, METADATA

accounts = sa.Table(
    "accounts",
    METADATA,
    sa.Column("key", sa.Text, primary_key=True),  # the name, whatever its case or width
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("roles", sa.Text, nullable=False),
    sa.Column("password", sa.Text, nullable=False),
    sa.Column("token", HASH, unique=True),
    sa.Column("disabled", sa.Boolean, nullable=False),
)
sessions = sa.Table(
    "sessions",
    METADATA,
    sa.Column("secret", HASH, primary_key=True),
    sa.Column("account", sa.Text, nullable=False),
    sa.Column("started", sa.BigInteger, nullable=False),
    sa.Column("seen", sa.BigInteger, nullable=False),
)
# Recent tries at a password that have not proved right.
guesses = sa.Table(
    "guesses",
    METADATA,
    sa.Column("account", HASH, nullable=False),
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("at", sa.BigInteger, nullable=False),
)
