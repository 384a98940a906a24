"""The record's tables as they stand. `migrations/` is how a store gets here."""

import sqlalchemy as sa

METADATA = sa.MetaData()
HASH = sa.String(64)

blobs = sa.Table(
    "blobs",
    METADATA,
    sa.Column("sha256", HASH, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)
readings = sa.Table(
    "readings",
    METADATA,
    sa.Column("file", HASH, primary_key=True),
    sa.Column("reader", HASH, primary_key=True),
    sa.Column("reading", HASH, nullable=False),
)
audit_log = sa.Table(
    "audit_log",
    METADATA,
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Text, nullable=False),
    sa.Column("actor", sa.Text, nullable=False),
    sa.Column("action", sa.Text, nullable=False, index=True),
    sa.Column("submission", sa.Text, index=True),
    sa.Column("detail", sa.Text, nullable=False),
    sa.Column("previous", HASH, nullable=False),
    sa.Column("signature", HASH, nullable=False),
)
# One row. It shows where the log should end, and writers take turns by locking it.
audit_head = sa.Table(
    "audit_head",
    METADATA,
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("signature", HASH, nullable=False),
    sa.Column("seal", HASH, nullable=False),
    sa.Column("key_id", HASH, nullable=False),
)
# The worklist: each submission's current state.
submissions = sa.Table(
    "submissions",
    METADATA,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("stage", sa.Text, nullable=False),
    sa.Column("outcome", sa.Text, nullable=False),
    sa.Column("matter", sa.Text, nullable=False),
    sa.Column("matter_title", sa.Text, nullable=False),
    sa.Column("applicant", sa.Text, nullable=False),
    sa.Column("claimant", sa.Text, index=True),
    sa.Column("reason", sa.Text, nullable=False),
    sa.Column("reasons", sa.Integer, nullable=False),
    sa.Column("terms", sa.Text, nullable=False),
    sa.Column("live", sa.Boolean, nullable=False),
    sa.Column("duplicates", sa.Text, nullable=False),
    sa.Column("received", sa.Text, nullable=False),
    sa.Column("updated", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False, server_default=""),
    sa.Column("reason_check", sa.Text, nullable=False, server_default=""),
    sa.Column("people", sa.Text, nullable=False, server_default=""),  # one name on each line
    sa.Column("deadline_fact", sa.Text),
    sa.Column("sent_back_by", sa.Text),
    sa.Column("sent_back_reason", sa.Text),
    sa.Column("deadline", sa.Date),
    sa.Column("complete", sa.Boolean, nullable=False, server_default=sa.false()),  # false from an earlier release
    sa.Index("ix_submissions_facets", "stage", "outcome", "matter", "matter_title"),
)
# The names and numbers that find a submission. They are kept apart, so that a long roster slows no other search.
whole_terms = sa.Table(
    "whole_terms",
    METADATA,
    sa.Column("term", sa.Text, primary_key=True),
    sa.Column("submission", sa.Integer, primary_key=True, autoincrement=False, index=True),
)
fingerprints = sa.Table(
    "fingerprints",
    METADATA,
    sa.Column("submission", sa.Text, primary_key=True),
    sa.Column("digest", HASH, primary_key=True, index=True),
    sa.Column("kind", sa.Text, nullable=False),
)
# What each batch has asked of the language model so far. No part of the record.
model_tallies = sa.Table(
    "model_tallies",
    METADATA,
    sa.Column("batch", sa.Text, primary_key=True),
    sa.Column("tally", sa.Text, nullable=False),
)
