"""Only the results that have no chain are indexed by outcome. Nothing that is stored changes."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

IS_STUCK = sa.text("outcome <> 'found'")


def upgrade() -> None:
    op.drop_index(op.f("ix_results_job_pk_outcome_row"), "results")
    op.create_index(
        "ix_results_stuck",
        "results",
        ["job_pk", "outcome", "row"],
        sqlite_where=IS_STUCK,
        postgresql_where=IS_STUCK,
    )
