"""Ending the transactions of Ladder's processes that have frozen, on PostgreSQL."""

from collections.abc import Sequence

import sqlalchemy as sa

from models.database import BADGE, Database

_IS_BADGE = f"(locktype = 'advisory' AND classid = {BADGE} AND objid = 0 AND objsubid = 2)"
_OURS = f"datname = current_database() AND pid IN (SELECT pid FROM pg_locks WHERE {_IS_BADGE})"
_MAY_END = """(
    current_setting('is_superuser')::bool
    OR NOT (SELECT rolsuper FROM pg_roles WHERE oid = usesysid) AND (
        pg_has_role(usesysid, 'USAGE')
        OR pg_has_role('pg_read_all_stats', 'USAGE') AND pg_has_role('pg_signal_backend', 'USAGE')
    )
)"""
# Every transaction has a lock on its own virtual id, and a reader's share locks stop no writer.
_END = sa.text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE wait_event IN ('ClientRead', 'ClientWrite') AND xact_start IS NOT NULL
      AND state_change < clock_timestamp() - :lease * interval '1s'
      AND {_OURS} AND {_MAY_END}
      AND pid IN (
        SELECT pid FROM pg_locks
        WHERE locktype <> 'virtualxid' AND mode <> 'AccessShareLock' AND NOT {_IS_BADGE}
      )
""")
_OUT_OF_REACH = sa.text(
    f"SELECT DISTINCT usename FROM pg_stat_activity WHERE {_OURS} AND NOT {_MAY_END}"
)


def end_frozen_writers(database: Database, lease: float) -> int:
    """End Ladder's own transactions that hold a lock, and whose client has been silent for a lease.

    A process that freezes while it commits would hold its chunk, or the audit lock and with it
    every writer, for ever. `idle_in_transaction_session_timeout` misses one frozen in a COPY.
    """
    if database.is_sqlite:
        return 0
    with database.read() as connection:
        return len(connection.execute(_END, {"lease": lease}).all())


def users_out_of_reach(database: Database) -> Sequence[str]:
    """The users that Ladder is connected as, whose transactions this user may not end."""
    if database.is_sqlite:
        return []
    with database.read() as connection:
        return connection.scalars(_OUT_OF_REACH).all()
