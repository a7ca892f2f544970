"""PostgreSQL as banks set it up."""

import uuid
from contextlib import closing
from datetime import UTC, datetime, timedelta

import psycopg
import pytest
import sqlalchemy as sa

from ladder import Client
from ladder_core.errors import Unreachable
from models import rescue, schema
from models.database import Database, insert_many
from models.tables import Counter
from tests.conftest import started
from tests.support.certificates import certificates
from tests.support.migrated import copy_in_postgres
from tests.support.servers import PASSWORD, PgBouncer, until
from tests.support.site import Site
from tests.worker.conftest import PAIRS


@pytest.fixture(scope="module")
def pooler(postgres):
    yield from started(PgBouncer(postgres))


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "through PgBouncer"])
def test_unusual_defaults_of_the_database_change_nothing(postgres, pooler, pooled, redis, staged):
    url = postgres.new_database()
    defaults = {
        "default_transaction_isolation": "repeatable read",
        "DateStyle": "SQL, DMY",
        "IntervalStyle": "sql_standard",
        "TimeZone": "Asia/Kathmandu",
        "standard_conforming_strings": "off",
    }
    name = url.rpartition("/")[2]
    postgres.execute(*(f"ALTER DATABASE {name} SET {k} = '{v}'" for k, v in defaults.items()))
    stage = staged(
        database_url=pooler.before(url) if pooled else url, broker_url=redis.url, lease_seconds=10
    )
    worker = stage.worker(2)
    jobs = [stage.submit(), stage.submit()]
    for job in jobs:
        stage.assert_undisturbed(job)
    assert worker.events("chunk.failed") + worker.events("chunk.deferred") == []
    approved = stage.service("bob").approve(jobs[0], "Read")
    assert approved.submitted_at.utcoffset() == timedelta(0)
    assert abs(datetime.now(UTC) - approved.submitted_at) < timedelta(minutes=10)
    assert stage.service().verify().problems == []
    token = stage.token("eve", "admin")
    with stage.serving() as server, Client(server, token) as client:
        for old, new in PAIRS[:8]:  # the driver prepares a statement once it has run five times
            assert client.plan(old, new, "numbers").old == old
        assert client.verify(client.checkpoint()).ok


def test_a_standby_can_be_read_and_says_why_it_cannot_be_written(own_postgres, staged):
    stage = staged(database_url=own_postgres.new_database())
    own_postgres.restart_with({"standby.signal": ""})
    assert "numbers@1" in stage.run("catalogue", "list").stdout
    with pytest.raises(Unreachable, match=r"read-only, as a standby is.*at the primary"):
        stage.submit(PAIRS[:1])


def message_for(url):
    with closing(Database(url)) as database, pytest.raises(Unreachable) as error, database.read():
        pass
    assert "Check that it is running" not in str(error.value)
    assert PASSWORD not in str(error.value)
    return str(error.value)


def test_each_refusal_says_what_was_refused(own_postgres, tmp_path):
    ours, others = certificates(tmp_path / "ours"), certificates(tmp_path / "others")
    own_postgres.execute(
        f"CREATE ROLE bank LOGIN PASSWORD '{PASSWORD}'", "CREATE ROLE mutual LOGIN"
    )
    own_postgres.restart_with(
        {
            "server.crt": ours.certificate.read_text(),
            "server.key": ours.key.read_text(),
            "root.crt": ours.authority.read_text(),
            "postgresql.conf": "ssl = on\nssl_ca_file = 'root.crt'\n",
            "pg_hba.conf": "host all bank all scram-sha-256\nhostssl all mutual all cert\n",
        }
    )
    url = own_postgres.url().replace("ladder:", "bank:")
    verified = f"{url}?sslmode=verify-full&sslrootcert={ours.authority}"
    own_postgres.execute("SELECT 1", url=verified)

    assert "refused the user or the password" in message_for(url.replace(PASSWORD, "wrong"))
    assert "no database of that name" in message_for(f"{url}_typo")
    assert "not trusted" in message_for(verified.replace(*map(str, (ours[0], others[0]))))
    assert "for another host" in message_for(verified.replace("127.0.0.1", "localhost"))
    assert "this client's certificate" in message_for(verified.replace("bank:", "mutual:"))


@pytest.fixture
def site(postgres, tmp_path):
    with Site(tmp_path, database_url=copy_in_postgres(postgres)) as site:
        yield site


def as_new_user(site, rights=""):
    user = f"u{uuid.uuid4().hex}"
    site.sql(f"CREATE ROLE {user} LOGIN {rights}")
    site.sql(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}")
    return user, site.settings["database_url"].replace("ladder:", f"{user}:")


def fall_silent(site, url, statement, unread=None):
    """One of Ladder's connections, whose client stops in a transaction. Returns its process id."""
    raw = site.enter_context(closing(Database(url))).engine.raw_connection()
    site.callback(raw.invalidate)
    connection = raw.driver_connection
    connection.execute(statement)
    if unread:
        connection.pgconn.send_query(unread)
    return connection.info.backend_pid


def activity(site, pid):
    return site.sql("SELECT wait_event, backend_xid FROM pg_stat_activity WHERE pid = :p", p=pid)


WRITE = "UPDATE audit_head SET size = size"


@pytest.mark.parametrize("kind", ["no transaction id", "ClientWrite", "other user", "other name"])
def test_a_frozen_writer_is_ended(site, kind):
    url = site.settings["database_url"]
    if kind == "no transaction id":
        pid = fall_silent(site, url, "SELECT pg_advisory_xact_lock(7)")
        assert activity(site, pid)[0].backend_xid is None
    elif kind == "ClientWrite":
        pid = fall_silent(
            site, url, WRITE, b"SELECT repeat('x', 9999) FROM generate_series(1, 9999)"
        )
        until(lambda: activity(site, pid)[0].wait_event == "ClientWrite")
    else:
        other = as_new_user(site)[1] if kind == "other user" else f"{url}?application_name=batch"
        pid = fall_silent(site, other, WRITE)
    assert rescue.end_frozen_writers(site.database, 3600) == 0
    until(lambda: rescue.end_frozen_writers(site.database, 0.05))
    until(lambda: not activity(site, pid))


def test_readers_and_other_programs_are_left_alone(site):
    url = site.settings["database_url"]
    fall_silent(site, url, "SELECT * FROM jobs")
    with closing(psycopg.connect(url, application_name="ladder")) as other_program:
        other_program.execute(WRITE)
        assert rescue.end_frozen_writers(site.database, 0) == 0


def test_a_sweeper_knows_whose_transactions_it_may_not_end(site):
    writer, url = as_new_user(site)
    sweeper, own_url = as_new_user(site)
    fall_silent(site, url, WRITE)
    with closing(Database(own_url)) as database:
        assert writer in rescue.users_out_of_reach(database)
        assert rescue.end_frozen_writers(database, 0) == 0
        site.sql(f"GRANT pg_read_all_stats, pg_signal_backend TO {sweeper}")
        assert writer not in rescue.users_out_of_reach(database)
        assert rescue.end_frozen_writers(database, 0) == 1


SETTINGS = """
    SELECT current_setting('transaction_isolation'), current_setting('synchronous_commit'),
        current_setting('idle_in_transaction_session_timeout'), current_setting('TimeZone')
"""


def test_a_pooled_writer_has_its_settings_and_leaves_none_to_other_programs(postgres, pooler):
    url = pooler.before(postgres.new_database())
    defaults = ["default_transaction_isolation = serializable", "synchronous_commit = off"]
    defaults.append("TimeZone = 'Asia/Kathmandu'")
    postgres.execute(*(f"ALTER DATABASE {url.rpartition('/')[2]} SET {d}" for d in defaults))
    with closing(Database(url, silent_seconds=7)) as database, psycopg.connect(url) as other:
        for _ in range(2):
            with database.write() as connection:
                own = connection.exec_driver_sql(SETTINGS).one()
                pid = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
            assert own == ("read committed", "local", "7s", "UTC")
            assert other.execute("SELECT pg_backend_pid()").fetchone() == (pid,)
            theirs = other.execute(SETTINGS).fetchone()
            assert theirs == ("serializable", "off", "0", "Asia/Kathmandu")
            other.rollback()
        other.execute("SELECT pg_advisory_xact_lock(7)")
        assert rescue.end_frozen_writers(database, 0) == 0


def test_a_writer_that_freezes_in_a_copy_is_ended_through_a_pooler(site, pooler):
    with closing(Database(pooler.before(site.settings["database_url"]))) as database:

        def rows_that_stop_coming():
            yield "first", 1
            until(lambda: rescue.end_frozen_writers(database, 0.05))

        with pytest.raises(Unreachable), database.write() as connection:
            insert_many(connection, Counter, rows_that_stop_coming())
        with database.write() as connection:
            assert connection.exec_driver_sql("SELECT * FROM counters").all() == []


def test_only_a_direct_connection_prepares_statements(postgres, pooler):
    def prepared(url):
        with closing(Database(url)) as database, database.read() as connection:
            query = "SELECT count(*) FROM pg_prepared_statements"
            return max(connection.exec_driver_sql(query).scalar() for _ in range(10))

    url = postgres.new_database()
    assert (prepared(pooler.before(url)), prepared(url)) == (0, 1)


def test_what_a_pooler_cannot_do_is_named(postgres, pooler):
    url = postgres.new_database()
    assert "ALTER ROLE" in message_for(f"{pooler.before(url)}?options=-csearch_path=bank")
    with (
        PgBouncer(postgres, "statement") as by_statement,
        closing(Database(by_statement.before(url))) as database,
        pytest.raises(Unreachable, match="pool_mode to transaction"),
    ):
        schema.upgrade(database)


def test_a_connection_is_pinged_only_if_it_has_been_idle(postgres, monkeypatch):
    with closing(Database(postgres.new_database())) as database:
        pings = []
        monkeypatch.setattr(database.engine.dialect, "do_ping", pings.append)
        for fresh_seconds, expected in ((3600, 0), (3600, 0), (0, 1)):
            monkeypatch.setattr("models.database._FRESH_SECONDS", fresh_seconds)
            with database.read():
                assert len(pings) == expected


def test_a_connection_that_was_ended_just_after_its_use_is_replaced(postgres, monkeypatch):
    monkeypatch.setattr("models.database._FRESH_SECONDS", 3600)
    with closing(Database(postgres.new_database())) as database:
        with database.read() as connection:
            ended = connection.scalar(sa.select(sa.func.pg_backend_pid()))
        postgres.execute(f"SELECT pg_terminate_backend({ended}, 60000)")
        with database.write() as connection:
            assert connection.scalar(sa.select(sa.func.pg_backend_pid())) != ended
