"""The first schema."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
TIME = sa.DateTime(timezone=True)

APPEND_ONLY = (
    "audit_entries",
    "bridges",
    "catalogue_parts",
    "catalogue_versions",
    "inputs",
    "plan_codes",
    "results",
    "reviews",
)


def upgrade() -> None:
    create_tables()
    create_triggers()
    start = sa.text("INSERT INTO audit_head (pk, origin, size) VALUES (1, :origin, 0)")
    op.execute(start.bindparams(origin=f"ladder/{secrets.token_hex(8)}"))


def create_triggers() -> None:
    if op.get_bind().dialect.name == "sqlite":
        for table in APPEND_ONLY:
            for change in ("update", "delete"):
                op.execute(
                    f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                    f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
                )
        return
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE EXCEPTION USING MESSAGE = TG_TABLE_NAME || ' is append-only', "
        "ERRCODE = 'integrity_constraint_violation'; END $$"
    )
    for table in APPEND_ONLY:
        op.execute(
            f"CREATE TRIGGER {table}_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )


def create_tables() -> None:
    op.create_table(
        "audit_entries",
        sa.Column("index", SERIAL, autoincrement=False, nullable=False),
        sa.Column("at", TIME, nullable=False),
        sa.Column("actor", TEXT, nullable=False),
        sa.Column("action", TEXT, nullable=False),
        sa.Column("job", TEXT, nullable=True),
        sa.Column("body", TEXT, nullable=False),
        sa.Column("hashes", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("index", name=op.f("pk_audit_entries")),
    )
    op.create_index(
        op.f("ix_audit_entries_action_index"), "audit_entries", ["action", "index"], unique=False
    )
    op.create_index(
        op.f("ix_audit_entries_actor_index"), "audit_entries", ["actor", "index"], unique=False
    )
    op.create_index(op.f("ix_audit_entries_at"), "audit_entries", ["at"], unique=False)
    op.create_index(
        op.f("ix_audit_entries_job_index"), "audit_entries", ["job", "index"], unique=False
    )
    op.create_table(
        "audit_head",
        sa.Column("pk", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("origin", TEXT, nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("pk = 1", name=op.f("ck_audit_head_one_row")),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_audit_head")),
    )
    op.create_table(
        "catalogue_versions",
        sa.Column("pk", SERIAL, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("digest", TEXT, nullable=False),
        sa.Column("codes", sa.Integer(), nullable=False),
        sa.Column("letter_case", TEXT, nullable=False),
        sa.Column("lengths", sa.JSON(), nullable=False),
        sa.Column("imported_by", TEXT, nullable=False),
        sa.Column("imported_at", TIME, nullable=False),
        sa.CheckConstraint(
            "version > 0 AND codes > 0", name=op.f("ck_catalogue_versions_positive")
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_catalogue_versions")),
        sa.UniqueConstraint("name", "version", name=op.f("uq_catalogue_versions_name_version")),
    )
    op.create_table(
        "counters",
        sa.Column("name", TEXT, nullable=False),
        sa.Column("value", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_counters")),
    )
    op.create_table(
        "tokens",
        sa.Column("pk", SERIAL, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("role", TEXT, nullable=False),
        sa.Column("digest", TEXT, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("expires_at", TIME, nullable=True),
        sa.Column("revoked_at", TIME, nullable=True),
        sa.CheckConstraint(
            "role IN ('submitter', 'reviewer', 'auditor', 'admin')",
            name=op.f("ck_tokens_known_role"),
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_tokens")),
        sa.UniqueConstraint("digest", name=op.f("uq_tokens_digest")),
    )
    op.create_index(
        op.f("ix_tokens_name"),
        "tokens",
        ["name"],
        unique=True,
        sqlite_where=sa.text("revoked_at IS NULL"),
        postgresql_where=sa.text("revoked_at IS NULL"),
    )
    op.create_table(
        "workers",
        sa.Column("name", TEXT, nullable=False),
        sa.Column("host", TEXT, nullable=False),
        sa.Column("slots", sa.Integer(), nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_workers")),
    )
    op.create_table(
        "catalogue_parts",
        sa.Column("version_pk", SERIAL, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("text", TEXT, nullable=False),
        sa.ForeignKeyConstraint(
            ["version_pk"], ["catalogue_versions.pk"], name=op.f("fk_catalogue_parts_version_pk")
        ),
        sa.PrimaryKeyConstraint("version_pk", "number", name=op.f("pk_catalogue_parts")),
    )
    op.create_table(
        "jobs",
        sa.Column("pk", SERIAL, nullable=False),
        sa.Column("id", TEXT, nullable=False),
        sa.Column("state", TEXT, nullable=False),
        sa.Column("version_pk", SERIAL, nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("reading", sa.JSON(), nullable=False),
        sa.Column("input_digest", TEXT, nullable=False),
        sa.Column("key", TEXT, nullable=True),
        sa.Column("replaces", TEXT, nullable=True),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("invalid", sa.Integer(), server_default="0", nullable=False),
        sa.Column("length_mismatch", sa.Integer(), server_default="0", nullable=False),
        sa.Column("unknown_new", sa.Integer(), server_default="0", nullable=False),
        sa.Column("unknown_old", sa.Integer(), server_default="0", nullable=False),
        sa.Column("no_chain", sa.Integer(), server_default="0", nullable=False),
        sa.Column("blocked", sa.Integer(), server_default="0", nullable=False),
        sa.Column("found", sa.Integer(), server_default="0", nullable=False),
        sa.Column("error", TEXT, nullable=True),
        sa.Column("summary", sa.JSON(), nullable=True),
        sa.Column("plan_digest", TEXT, nullable=True),
        sa.Column("review", TEXT, nullable=False),
        sa.Column("approvals_required", sa.Integer(), nullable=False),
        sa.Column("submitted_by", TEXT, nullable=False),
        sa.Column("submitted_at", TIME, nullable=False),
        sa.Column("started_at", TIME, nullable=True),
        sa.Column("finished_at", TIME, nullable=True),
        sa.CheckConstraint(
            "(state = 'failed') = (error IS NOT NULL)", name=op.f("ck_jobs_failed_has_cause")
        ),
        sa.CheckConstraint(
            "(state = 'succeeded') = (plan_digest IS NOT NULL)",
            name=op.f("ck_jobs_succeeded_has_plan"),
        ),
        sa.CheckConstraint(
            "(state IN ('queued', 'running')) = (finished_at IS NULL)",
            name=op.f("ck_jobs_finished_has_time"),
        ),
        sa.CheckConstraint(
            "review IN ('pending', 'approved', 'rejected', 'superseded')",
            name=op.f("ck_jobs_known_review"),
        ),
        sa.CheckConstraint(
            "state = 'succeeded' OR review = 'pending'", name=op.f("ck_jobs_only_plans_reviewed")
        ),
        sa.CheckConstraint(
            "state IN ('queued', 'running', 'succeeded', 'failed', 'cancelled')",
            name=op.f("ck_jobs_known_state"),
        ),
        sa.CheckConstraint(
            "total > 0 AND invalid + length_mismatch + unknown_new + unknown_old + no_chain + blocked + found <= total AND (state <> 'succeeded' OR invalid + length_mismatch + unknown_new + unknown_old + no_chain + blocked + found = total)",
            name=op.f("ck_jobs_rows_add_up"),
        ),
        sa.ForeignKeyConstraint(["replaces"], ["jobs.id"], name=op.f("fk_jobs_replaces")),
        sa.ForeignKeyConstraint(
            ["version_pk"], ["catalogue_versions.pk"], name=op.f("fk_jobs_version_pk")
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_jobs")),
        sa.UniqueConstraint("id", name=op.f("uq_jobs_id")),
        sa.UniqueConstraint("submitted_by", "key", name=op.f("uq_jobs_submitted_by_key")),
    )
    op.create_index(op.f("ix_jobs_replaces"), "jobs", ["replaces"], unique=False)
    op.create_index(
        op.f("ix_jobs_state_review_pk"), "jobs", ["state", "review", "pk"], unique=False
    )
    op.create_index(op.f("ix_jobs_version_pk"), "jobs", ["version_pk"], unique=False)
    op.create_table(
        "bridges",
        sa.Column("job_pk", SERIAL, autoincrement=False, nullable=False),
        sa.Column("text", TEXT, nullable=False),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name=op.f("fk_bridges_job_pk")),
        sa.PrimaryKeyConstraint("job_pk", name=op.f("pk_bridges")),
    )
    op.create_table(
        "chunks",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("job_pk", SERIAL, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("kind", TEXT, nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("priority", sa.Integer(), nullable=False),
        sa.Column("state", TEXT, nullable=False),
        sa.Column("attempt", sa.Integer(), server_default="0", nullable=False),
        sa.Column("failures", sa.Integer(), server_default="0", nullable=False),
        sa.Column("error", TEXT, nullable=True),
        sa.Column("queued_at", TIME, nullable=True),
        sa.Column("due_at", TIME, nullable=True),
        sa.Column("started_at", TIME, nullable=True),
        sa.Column("finished_at", TIME, nullable=True),
        sa.CheckConstraint(
            "(state = 'done') = (finished_at IS NOT NULL)", name=op.f("ck_chunks_done_has_time")
        ),
        sa.CheckConstraint(
            "(state IN ('queued', 'running', 'deferred')) = (due_at IS NOT NULL)",
            name=op.f("ck_chunks_in_flight_is_watched"),
        ),
        sa.CheckConstraint("kind IN ('rows', 'last', 'bridge')", name=op.f("ck_chunks_known_kind")),
        sa.CheckConstraint(
            "state IN ('waiting', 'queued', 'running', 'deferred', 'done', 'failed')",
            name=op.f("ck_chunks_known_state"),
        ),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name=op.f("fk_chunks_job_pk")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chunks")),
        sa.UniqueConstraint("job_pk", "number", name=op.f("uq_chunks_job_pk_number")),
    )
    op.create_index(
        op.f("ix_chunks_state_job_pk_number"), "chunks", ["state", "job_pk", "number"], unique=False
    )
    op.create_table(
        "inputs",
        sa.Column("job_pk", SERIAL, nullable=False),
        sa.Column("chunk", sa.Integer(), nullable=False),
        sa.Column("text", TEXT, nullable=False),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name=op.f("fk_inputs_job_pk")),
        sa.PrimaryKeyConstraint("job_pk", "chunk", name=op.f("pk_inputs")),
    )
    op.create_table(
        "plan_codes",
        sa.Column("job_pk", SERIAL, nullable=False),
        sa.Column("shard", sa.Integer(), nullable=False),
        sa.Column("text", TEXT, nullable=False),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name=op.f("fk_plan_codes_job_pk")),
        sa.PrimaryKeyConstraint("job_pk", "shard", name=op.f("pk_plan_codes")),
    )
    op.create_index(op.f("ix_plan_codes_shard"), "plan_codes", ["shard"], unique=False)
    op.create_table(
        "reviews",
        sa.Column("pk", SERIAL, nullable=False),
        sa.Column("job_pk", SERIAL, nullable=False),
        sa.Column("reviewer", TEXT, nullable=False),
        sa.Column("authenticated", sa.Boolean(), nullable=False),
        sa.Column("decision", TEXT, nullable=False),
        sa.Column("reason", TEXT, nullable=False),
        sa.Column("ticket", TEXT, nullable=True),
        sa.Column("plan_digest", TEXT, nullable=False),
        sa.Column("at", TIME, nullable=False),
        sa.CheckConstraint(
            "decision IN ('approve', 'reject')", name=op.f("ck_reviews_known_decision")
        ),
        sa.CheckConstraint("reason <> ''", name=op.f("ck_reviews_has_reason")),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name=op.f("fk_reviews_job_pk")),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_reviews")),
    )
    op.create_index(op.f("ix_reviews_job_pk"), "reviews", ["job_pk"], unique=False)
    op.create_table(
        "results",
        sa.Column("job_pk", SERIAL, nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("chunk", sa.Integer(), nullable=False),
        sa.Column("old", TEXT, nullable=False),
        sa.Column("new", TEXT, nullable=False),
        sa.Column("outcome", TEXT, nullable=False),
        sa.Column("reason", TEXT, nullable=False),
        sa.Column("chain", TEXT, nullable=False),
        sa.Column("old_registered", sa.Boolean(), nullable=False),
        sa.CheckConstraint(
            "(outcome = 'found') = (chain <> '')", name=op.f("ck_results_found_has_chain")
        ),
        sa.CheckConstraint(
            "outcome IN ('invalid', 'length_mismatch', 'unknown_new', 'unknown_old', 'no_chain', 'blocked', 'found')",
            name=op.f("ck_results_known_outcome"),
        ),
        sa.ForeignKeyConstraint(
            ["job_pk", "chunk"],
            ["chunks.job_pk", "chunks.number"],
            name=op.f("fk_results_job_pk_chunk"),
        ),
        sa.PrimaryKeyConstraint("job_pk", "row", name=op.f("pk_results")),
    )
    op.create_index(
        op.f("ix_results_job_pk_outcome_row"), "results", ["job_pk", "outcome", "row"], unique=False
    )
