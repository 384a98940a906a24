"""Uploads, so that accepted work outlasts the server."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("account", sa.Text, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("resubmission", sa.Boolean, nullable=False),
        sa.Column("loose", sa.JSON, nullable=False),
    )
    op.create_table(
        "upload_items",
        sa.Column("upload", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.JSON, nullable=False),
        sa.Column("files", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False, index=True),
        sa.Column("submission", sa.Integer),
        sa.Column("result", sa.Text),
        sa.Column("refusal", sa.JSON),
    )
