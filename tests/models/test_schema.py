import os
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from ladder_core.errors import Misconfigured
from models import migrating, schema, tables
from models.database import Database, insert_many
from tests.support.data import BANK
from tests.support.history import eventful
from tests.support.servers import program
from tests.support.site import Site

APPEND_ONLY = {
    "audit_entries": "body",
    "bridges": "text",
    "catalogue_parts": "text",
    "catalogue_versions": "digest",
    "inputs": "text",
    "plan_codes": "text",
    "results": "reason",
    "reviews": "reason",
}


def test_the_code_names_the_newest_revision():
    assert ScriptDirectory.from_config(migrating.alembic_config()).get_heads() == [schema.REVISION]


def test_the_migrated_schema_is_the_declared_one(site):
    with site.database.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        differences = compare_metadata(context, tables.Base.metadata)
    done_by_triggers = [] if site.database.is_sqlite else [("add_fk", "fk_results_job_pk_chunk")]
    assert [(change, part.name) for change, part in differences] == done_by_triggers


def test_the_migrated_checks_are_the_declared_ones(local):
    """Alembic's comparison leaves CHECK constraints out."""

    def checks(connection):
        found = sa.inspect(connection).get_multi_check_constraints()
        return {(check["name"], check["sqltext"]) for checks in found.values() for check in checks}

    engine = sa.create_engine("sqlite://")
    with engine.connect() as declared, local.database.read() as migrated:
        tables.Base.metadata.create_all(declared)
        assert checks(migrated) == checks(declared) != set()
    engine.dispose()


def test_a_database_that_is_ahead_is_refused(site):
    site.sql("UPDATE alembic_version SET version_num = '9999'")
    for use in (schema.require_current, schema.upgrade):
        with pytest.raises(Misconfigured, match=r"schema 9999, which is newer.*Upgrade Ladder"):
            use(site.database)


def test_postgresql_that_is_behind_says_how_to_catch_up(postgres):
    with closing(Database(postgres.new_database())) as database:
        with pytest.raises(Misconfigured, match="ladder db upgrade"):
            schema.require_current(database)
        assert schema.upgrade(database) is None
        assert schema.upgrade(database) == schema.REVISION


def test_what_is_history_can_be_neither_changed_nor_deleted(site):
    eventful(site)
    for table, column in APPEND_ONLY.items():
        statements = [f"UPDATE {table} SET {column} = 'x'", f"DELETE FROM {table}"]
        for statement in statements + [f"TRUNCATE {table} CASCADE"] * (not site.database.is_sqlite):
            with pytest.raises(sa.exc.IntegrityError, match="append-only"):
                site.sql(statement)


def test_illegal_states_cannot_be_stored(site):
    site.add_catalogue("bank", BANK)
    site.solved([("SAV", "LON")], "bank")
    result = "INSERT INTO results VALUES (1, {}, {}, 'a', 'b', '{}', 'why', '{}', true)"
    for statement in (
        "UPDATE jobs SET state = 'pending'",
        "UPDATE jobs SET finished_at = NULL",
        "UPDATE jobs SET found = 0",
        "UPDATE jobs SET found = 2",
        "UPDATE jobs SET plan_digest = NULL",
        "UPDATE jobs SET error = 'but it succeeded'",
        "UPDATE jobs SET version_pk = 99",
        "UPDATE chunks SET state = 'running', finished_at = NULL",
        "UPDATE chunks SET number = 2",  # which would leave its results behind
        "DELETE FROM chunks",
        result.format(1, 1, "no_chain", ""),  # a row twice
        result.format(2, 9, "no_chain", ""),  # of no chunk
        result.format(2, 1, "found", ""),
        result.format(2, 1, "maybe", ""),
    ):
        with pytest.raises(sa.exc.IntegrityError):
            site.sql(statement)


def test_times_are_utc_whatever_the_zone_of_the_session(site):
    url = site.settings["database_url"]
    url += "" if site.database.is_sqlite else "?options=-cTimeZone%3DAsia/Kolkata"
    site.add_catalogue("bank", BANK)
    at = site.service(database_url=url).submit([("SAV", "LON")], "bank").submitted_at
    assert at.utcoffset() == timedelta(0)
    assert abs(datetime.now(UTC) - at) < timedelta(hours=1)


@pytest.mark.parametrize("at_once", [100, 1_000])
def test_results_are_refused_whole_if_one_of_many_names_no_chunk(site, at_once):
    site.add_catalogue("bank", BANK)
    site.solved([("SAV", "LON")], "bank")
    rows = [(1, row, 1 + (row == 200), "a", "b", "no_chain", "why", "", 1) for row in range(2, 300)]
    refusal = site.database.engine.dialect.loaded_dbapi.IntegrityError
    with pytest.raises(refusal), site.database.write() as connection:
        insert_many(connection, tables.ResultRow, rows, at_once)
    assert site.sql("SELECT count(*) FROM results") == [(1,)]


def test_sqlite_keeps_an_operators_view_and_index_when_it_copies_the_results(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/old.db")) as database:
        with database.write() as connection:
            migrating.migrate(connection, "0006")
            connection.exec_driver_sql("CREATE VIEW own_view AS SELECT old FROM results")
            connection.exec_driver_sql("CREATE INDEX own_index ON results (old)")
        schema.upgrade(database)
        with database.read() as connection:
            query = "EXPLAIN QUERY PLAN SELECT * FROM own_view WHERE old = 'SAV'"
            assert "own_index" in connection.exec_driver_sql(query).one().detail


def test_rows_with_no_chain_are_found_without_reading_the_others(local):
    local.add_catalogue("bank", BANK)
    job, plans_made = local.solved([("SAV", "LON"), ("SAV", "?"), ("", "ZZZ")], "bank"), []
    service = local.service()

    @sa.event.listens_for(service.database.engine, "before_cursor_execute")
    def explain(_connection, cursor, statement, parameters, *_):
        if "results.outcome" in statement:
            steps = cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
            plans_made.extend(step for *_, step in steps if " results " in step)

    assert [row.row for row in service.results(job.id, "length_mismatch")] == [2]
    assert [found.id for found in service.jobs(code="ZZZ")] == [job.id]
    assert len(plans_made) == 2 and all("ix_results_stuck" in step for step in plans_made)
    assert [row.row for row in service.results(job.id, ["invalid", "found"])] == [1, 3]


def test_a_command_on_a_current_database_does_not_load_alembic(local):
    program = "import sys; from ladder.cli import ladder; ladder(['jobs'], standalone_mode=False)"
    command = [sys.executable, "-c", f"{program}; print('alembic' in sys.modules)"]
    assert subprocess.check_output(command, env=local.environment()).split()[-1] == b"False"


def test_a_new_sqlite_file_and_its_journals_are_private_and_an_old_one_keeps_its_mode(tmp_path):
    def modes():
        with closing(Database(f"sqlite:///{tmp_path}/new.db")) as database, database.write() as one:
            one.exec_driver_sql("CREATE TABLE IF NOT EXISTS own (n)")
            return {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}

    umask, names = os.umask(0), ("new.db", "new.db-wal", "new.db-shm")
    try:
        assert modes() == dict.fromkeys(names, 0o600)
    finally:
        os.umask(umask)
    (tmp_path / "new.db").chmod(0o660)
    assert modes() == dict.fromkeys(names, 0o660)


@pytest.mark.parametrize("in_schema", ["public", '"Bank\'s own"'])
def test_a_restore_of_data_alone_loads_everything(postgres, tmp_path, in_schema):
    original, restored = urls = postgres.new_database(), postgres.new_database()
    for url in urls:
        postgres.execute(f"ALTER DATABASE {url.rpartition('/')[2]} SET search_path = {in_schema}")
    postgres.execute(f"CREATE SCHEMA IF NOT EXISTS {in_schema}", url=original)
    with Site(tmp_path, database_url=original) as site:
        eventful(site)
        rows = site.sql("SELECT * FROM results ORDER BY job_pk, row")
    for part in ("--schema-only", "--data-only"):
        dump = subprocess.check_output([program("pg_dump"), "--format=custom", part, original])
        restore = [program("pg_restore"), "--exit-on-error", "--dbname", restored]
        subprocess.run(restore, input=dump, check=True)
    with Site(tmp_path, database_url=restored) as site:
        assert site.sql("SELECT * FROM results ORDER BY job_pk, row") == rows != []
        assert site.service().verify().problems == []


def test_no_new_sqlite_file_is_made_on_a_network_drive(local, tmp_path, monkeypatch):
    (own := tmp_path / "my disk").mkdir()
    (mounts := tmp_path / "mounts").write_text(
        f"/dev/a / ext4 rw\nfiler:/homes {tmp_path} nfs4 rw\n/dev/b {tmp_path}/my\\040disk xfs rw\n"
    )
    monkeypatch.setattr("models.database._MOUNTS", mounts)

    def use(path):
        with closing(Database(f"sqlite:///{path}")) as database, database.read():
            return path.exists()

    with pytest.raises(Misconfigured, match=r"network drive \(nfs4\).*LADDER_HOME"):
        use(tmp_path / "new.db")
    assert not (tmp_path / "new.db").exists()
    assert use(own / "new.db") and use(local.settings["home"] / "ladder.db")
