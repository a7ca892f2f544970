"""An index says whether a catalogue version has a plan. Nothing that is stored changes."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    columns = ["version_pk", "state", "review"]
    op.create_index(op.f("ix_jobs_version_pk_state_review"), "jobs", columns)
