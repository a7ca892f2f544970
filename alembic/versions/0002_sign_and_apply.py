"""What signing and applying a plan need. Nothing that is stored changes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("jobs", sa.Column("title", TEXT, nullable=True))
    op.add_column("jobs", sa.Column("ticket", TEXT, nullable=True))
    op.add_column("jobs", sa.Column("rule_notes", sa.JSON(), nullable=True))
    op.add_column("jobs", sa.Column("applied", sa.Boolean(), nullable=True))
    op.add_column(
        "jobs", sa.Column("lookup", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.create_table(
        "sessions",
        sa.Column("digest", TEXT, nullable=False),
        sa.Column("token_pk", SERIAL, nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("unsent", TEXT, nullable=True),
        sa.ForeignKeyConstraint(["token_pk"], ["tokens.pk"], name=op.f("fk_sessions_token_pk")),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_sessions")),
    )
    op.create_index(op.f("ix_reviews_plan_digest"), "reviews", ["plan_digest"])
