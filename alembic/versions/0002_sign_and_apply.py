"""What signing and applying a plan need. Nothing that is stored changes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("jobs", sa.Column("title", TEXT, nullable=True))
    op.add_column("jobs", sa.Column("ticket", TEXT, nullable=True))
    op.add_column("jobs", sa.Column("rule_notes", sa.JSON(), nullable=True))
    op.add_column("jobs", sa.Column("applied", sa.Boolean(), nullable=True))
    op.create_index(op.f("ix_reviews_plan_digest"), "reviews", ["plan_digest"])
