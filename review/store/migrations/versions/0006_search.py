"""More for the queue to search, sort and show. The rows that exist are marked, and filled in from the record later."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("language", "reason_check", "people"):
        op.add_column("submissions", sa.Column(name, sa.Text, nullable=False, server_default=""))
    for name in ("deadline_fact", "sent_back_by", "sent_back_reason"):
        op.add_column("submissions", sa.Column(name, sa.Text))
    op.add_column("submissions", sa.Column("deadline", sa.Date))
    op.add_column("submissions", sa.Column("complete", sa.Boolean, nullable=False, server_default=sa.false()))
    op.drop_index("ix_submissions_stage_outcome", "submissions")
    op.create_index("ix_submissions_facets", "submissions", ["stage", "outcome", "matter", "matter_title"])
    op.create_table(
        "whole_terms",
        sa.Column("term", sa.Text, primary_key=True),
        sa.Column("submission", sa.Integer, primary_key=True, autoincrement=False, index=True),
    )
