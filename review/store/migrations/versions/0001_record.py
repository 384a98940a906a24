"""Contents by hash, the audit log, and the queue."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    def required(kind: sa.types.TypeEngine[str], *names: str) -> list[sa.Column[str]]:
        return [sa.Column(name, kind, nullable=False) for name in names]

    digest, text = sa.String(64), sa.Text()
    op.create_table(
        "blobs", sa.Column("sha256", digest, primary_key=True), sa.Column("content", sa.LargeBinary, nullable=False)
    )
    op.create_table(
        "readings", *required(digest, "file", "reader", "reading"), sa.PrimaryKeyConstraint("file", "reader")
    )
    op.create_table(
        "audit_log",
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        *required(text, "at", "actor"),
        sa.Column("action", text, nullable=False, index=True),
        sa.Column("submission", text, index=True),
        *required(text, "detail"),
        *required(digest, "previous", "signature"),
    )
    op.create_table(
        "audit_head", sa.Column("seq", sa.Integer, nullable=False), *required(digest, "signature", "seal", "key_id")
    )
    op.execute("INSERT INTO audit_head VALUES (0, '', '', '')")
    op.create_table(
        "submissions",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", text, nullable=False, unique=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("version", "revision", "reasons")),
        *required(text, "stage", "outcome", "matter", "matter_title", "applicant", "reason", "terms"),
        sa.Column("claimant", text, index=True),
        sa.Column("live", sa.Boolean, nullable=False),
        *required(text, "duplicates", "received", "updated"),
    )
    op.create_index("ix_submissions_stage_outcome", "submissions", ["stage", "outcome"])
    op.create_table(
        "fingerprints",
        sa.Column("submission", text, primary_key=True),
        sa.Column("digest", digest, primary_key=True, index=True),
        *required(text, "kind"),
    )
    _append_only("audit_log", "blobs")


def _append_only(*tables: str) -> None:
    if op.get_bind().dialect.name == "sqlite":
        for table in tables:
            for change in ("update", "delete"):
                op.execute(
                    f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                    f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
                )
        return
    op.execute(
        "CREATE OR REPLACE FUNCTION append_only() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION USING MESSAGE = TG_TABLE_NAME || ' is append-only'; END $$"
    )
    for table in tables:
        op.execute(
            f"CREATE TRIGGER {table}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION append_only()"
        )
