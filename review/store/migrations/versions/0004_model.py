"""What each batch has asked of the language model."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "model_tallies", sa.Column("batch", sa.Text, primary_key=True), sa.Column("tally", sa.Text, nullable=False)
    )
