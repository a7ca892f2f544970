"""A job may have several proposals, for different limits on steps. A chunk may tell its progress."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("chunks", sa.Column("progress", sa.Integer(), nullable=True))
    with op.batch_alter_table("bridges") as bridges:
        bridges.add_column(sa.Column("number", sa.Integer(), nullable=False, server_default="1"))
        bridges.add_column(sa.Column("max_steps", sa.Integer(), nullable=True))
        bridges.drop_constraint(op.f("pk_bridges"), type_="primary")
        bridges.create_primary_key(op.f("pk_bridges"), ["job_pk", "number"])
    if op.get_bind().dialect.name == "sqlite":  # it has made the table anew, without its triggers
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER bridges_no_{change} BEFORE {change} ON bridges "
                "BEGIN SELECT RAISE(ABORT, 'bridges is append-only'); END"
            )
