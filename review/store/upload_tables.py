"""Accepted uploads and how far each has come. No part of the record. Times are seconds since 1970."""

import sqlalchemy as sa

from review.store.tables import METADATA

uploads = sa.Table(
    "uploads",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("account", sa.Text, nullable=False, index=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("resubmission", sa.Boolean, nullable=False),
    sa.Column("loose", sa.JSON, nullable=False),
)
upload_items = sa.Table(
    "upload_items",
    METADATA,
    sa.Column("upload", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("name", sa.JSON, nullable=False),  # as it was sent, which may be no text that a database takes
    sa.Column("files", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False, index=True),
    sa.Column("submission", sa.Integer),
    sa.Column("result", sa.Text),
    sa.Column("refusal", sa.JSON),
)
