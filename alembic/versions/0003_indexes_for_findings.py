"""Indexes that keep a plan's findings quick. Nothing that is stored changes."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

IS_OPEN = sa.text("review = 'approved' AND applied IS NOT TRUE")
IS_UNREGISTERED = sa.text("NOT old_registered AND outcome <> 'invalid'")


def upgrade() -> None:
    op.create_index("ix_jobs_open", "jobs", ["pk"], sqlite_where=IS_OPEN, postgresql_where=IS_OPEN)
    op.create_index(
        "ix_results_unregistered",
        "results",
        ["job_pk", "row", "old"],
        sqlite_where=IS_UNREGISTERED,
        postgresql_where=IS_UNREGISTERED,
    )
