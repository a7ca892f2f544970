import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from models.tables import Base
from tests.support.data import BANK
from tests.support.history import eventful

LATER = "'2031-01-01 00:00:00.000000'"

# The statement, and the place that must be named. Job 1 is the approved plan.
TAMPERING = [
    ("UPDATE results SET chain = 'SAV\tSAL\tSOL\tLOL\tLON' WHERE row = 1", "rows 1 to 2"),
    ("UPDATE results SET reason = 'Fine.' WHERE row = 4 AND job_pk = 1", "rows 3 to 4"),
    ("UPDATE results SET outcome = 'blocked' WHERE row = 3 AND job_pk = 1", "rows 3 to 4"),
    ("UPDATE results SET old_registered = true WHERE row = 6", "rows 5 to 6"),
    ("UPDATE results SET row = 7 WHERE row = 6", "rows 5 to 6"),
    ("DELETE FROM results WHERE row = 6", "rows 5 to 6"),
    ("INSERT INTO results VALUES (1, 7, 3, 'A', 'B', 'no_chain', '', '', true)", "has 7 results"),
    ("INSERT INTO results VALUES (3, 1, 1, 'A', 'B', 'no_chain', '', '', true)", "has 1 results"),
    ("UPDATE inputs SET text = replace(text, 'SAX', 'SAY')", "its input"),
    ("DELETE FROM inputs WHERE chunk = 2", "its input"),
    ("INSERT INTO inputs VALUES (1, 4, 'more\n')", "its input"),
    ("UPDATE catalogue_parts SET text = replace(text, 'SAN', 'SAM')", "catalogue products@1"),
    ("DELETE FROM catalogue_parts WHERE version_pk = 2", "catalogue products@2"),
    ("INSERT INTO catalogue_parts VALUES (1, 2, 'ZZZ\n')", "catalogue products@1"),
    ("UPDATE catalogue_versions SET digest = 'f00'", "catalogue products@1"),
    ("UPDATE catalogue_versions SET codes = 3", "catalogue products@1"),
    ("UPDATE catalogue_versions SET name = 'other' WHERE pk = 2", "products@2: it was imported"),
    ("UPDATE catalogue_versions SET imported_by = 'eve'", "imported_by"),
    (
        f"INSERT INTO catalogue_versions VALUES (3, 'products', 3, 'f00', 1, 'upper', '[3]', 'eve', {LATER})",  # noqa: E501
        "products@3: no audit entry",
    ),
    ("UPDATE jobs SET review = 'approved' WHERE pk = 2", "its review "),
    ("UPDATE jobs SET submitted_by = 'eve' WHERE pk = 1", "its submitted_by"),
    (f"UPDATE jobs SET submitted_at = {LATER} WHERE pk = 1", "its submitted_at"),
    (f"UPDATE jobs SET started_at = {LATER} WHERE pk = 1", "its started_at"),
    (f"UPDATE jobs SET finished_at = {LATER} WHERE pk = 3", "its finished_at"),
    ("UPDATE jobs SET found = found + 1, no_chain = 0 WHERE pk = 1", "its counts"),
    ("UPDATE jobs SET version_pk = 2 WHERE pk = 1", "its catalogue "),
    ("UPDATE jobs SET rules = '{}' WHERE pk = 1", "its rules_digest"),
    ("UPDATE jobs SET reading = '{}' WHERE pk = 1", "its reading"),
    ("UPDATE jobs SET summary = '{}' WHERE pk = 1", "its summary"),
    ("UPDATE jobs SET plan_digest = 'f00' WHERE pk = 1", "its plan_digest"),
    ("UPDATE jobs SET key = NULL", "its key"),
    ("UPDATE jobs SET replaces = NULL", "its replaces"),
    ("UPDATE jobs SET approvals_required = 0", "its approvals_required"),
    ("UPDATE jobs SET state = 'failed', error = 'x' WHERE pk = 3", "its state"),
    ("UPDATE jobs SET total = 2 WHERE pk = 3", "its total"),
    ("UPDATE jobs SET id = 'abc' WHERE pk = 3", "it was submitted, and is gone"),
    ("UPDATE jobs SET id = 'abc' WHERE pk = 3", "job abc: no audit entry"),
    ("UPDATE chunks SET state = 'waiting', finished_at = NULL WHERE id = 1", "finished chunks"),
    ("UPDATE reviews SET decision = 'reject'", "its reviews"),
    ("UPDATE reviews SET reason = 'Glanced at it'", "its reviews"),
    ("DELETE FROM reviews", "its reviews"),
    (
        "INSERT INTO reviews VALUES "
        f"(9, 2, 'eve', true, 'approve', 'x', NULL, 'f00', {LATER}, NULL, NULL)",
        "reviews",
    ),
    ("UPDATE reviews SET subject = '1'", "its reviews"),
    ("UPDATE jobs SET submitter_issuer = 'x' WHERE pk = 1", "issuer or subject"),
    ("UPDATE bridges SET text = replace(text, 'BRD', 'BAD')", "its bridge_digest"),
    ("DELETE FROM bridges", "its bridge_digest"),
    ("INSERT INTO bridges (job_pk, text) VALUES (2, '{}')", "its bridge_digest"),
    ("UPDATE plan_codes SET text = replace(text, 'SAN', 'SAM')", "plan_codes"),
    ("DELETE FROM plan_codes WHERE text LIKE '%SAN%'", "plan_codes"),
    ("INSERT INTO plan_codes VALUES (3, 1, '\nSAN\n')", "plan_codes"),
    ("UPDATE tokens SET role = 'admin'", "token cy:"),
    ("DELETE FROM tokens", "token cy:"),
    (
        "INSERT INTO tokens (pk, name, role, digest, created_at) "
        f"VALUES (9, 'eve', 'admin', 'f00', {LATER})",
        "token eve:",
    ),
    ("UPDATE audit_entries SET body = replace(body, 'ada', 'eve') WHERE \"index\" = 1", "entry 1:"),
    ("UPDATE audit_entries SET body = 'junk' WHERE \"index\" = 3", "entry 3:"),
    ("UPDATE audit_entries SET actor = 'eve' WHERE \"index\" = 4", "entry 4:"),
    ('UPDATE audit_entries SET job = NULL WHERE "index" = 5', "entry 5:"),
    (f'UPDATE audit_entries SET at = {LATER} WHERE "index" = 2', "entry 2:"),
    ('UPDATE audit_entries SET hashes = substr(hashes, 1, 32) WHERE "index" = 7', "entry 7:"),
    ('DELETE FROM audit_entries WHERE "index" = 7', "entry 7 is missing"),
    ('DELETE FROM audit_entries WHERE "index" = (SELECT size - 1 FROM audit_head)', "audit_head"),
    (
        "INSERT INTO audit_entries SELECT 99, at, actor, action, job, body, hashes "
        'FROM audit_entries WHERE "index" = 0',
        "entry 99",
    ),
    ("UPDATE audit_head SET size = size + 1", "audit_head"),
    ("DELETE FROM audit_head", "audit_head"),
]


def drop_triggers(site):
    if site.database.is_sqlite:
        for (name,) in site.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
            site.sql(f"DROP TRIGGER {name}")
    else:
        site.sql("DROP FUNCTION refuse_change CASCADE")


def test_every_table_that_holds_history_is_tampered_with_here():
    touched = {name for name in Base.metadata.tables if any(f" {name}" in s for s, _ in TAMPERING)}
    passing = {"workers", "counters", "sessions", "held_forms", "leftovers"}
    assert Base.metadata.tables.keys() - touched == passing


def test_any_tampering_is_caught_and_its_place_named(site, monkeypatch):
    eventful(site)
    drop_triggers(site)
    service = site.service()
    assert service.verify().problems == []

    @contextmanager
    def tampered(statement):
        """In a transaction that is rolled back, so that each case starts clean."""
        with site.database.write() as connection:
            assert connection.exec_driver_sql(statement.replace("%", "%%" if pg else "%")).rowcount
            yield connection
            connection.rollback()

    pg = not site.database.is_sqlite
    for statement, place in TAMPERING:
        monkeypatch.setattr(site.database, "snapshot", lambda s=statement: tampered(s))
        verdict = service.verify()
        assert not verdict.ok, statement
        assert place in "\n".join(verdict.problems), statement


def test_data_that_does_not_even_parse_is_a_finding(local):
    plan = eventful(local)
    drop_triggers(local)
    local.sql("UPDATE jobs SET rules = 'not json', submitted_at = 'never' WHERE pk = 1")
    local.sql("UPDATE results SET chain = x'00ff' WHERE job_pk = 2 AND row = 1")
    local.sql("UPDATE audit_entries SET at = 'never' WHERE \"index\" = 2")
    local.sql("UPDATE audit_entries SET at = replace(at, ' ', 'T') WHERE \"index\" = 3")
    local.sql("UPDATE jobs SET error = cast(x'ff' AS text), state = 'failed' WHERE pk = 3")
    done = local.run("audit", "verify")
    assert "audit entry 3: its columns differ" in done.stdout
    assert "cannot be read (OperationalError)" in done.stdout
    assert done.returncode == 1
    assert f"job {plan.id}: cannot be read" in done.stdout
    assert f"job {plan.replans[0]}: cannot be read" in done.stdout
    assert "audit entry 2: cannot be read" in done.stdout


def test_verifying_while_jobs_run_raises_no_false_alarm(site):
    site.add_catalogue("bank", BANK)
    busy, stop = site.service(chunk_rows=1), threading.Event()

    def work():
        while not stop.is_set():
            job = busy.wait(busy.submit([("SAV", "LON")] * 3, "bank").id)
            site.service("bob").review(job.id, "approve", "Fine")
            busy.checkpoint()

    with ThreadPoolExecutor(1) as pool:
        working, sizes = pool.submit(work), set()
        try:
            while len(sizes) < 12 and not working.done():
                verdict = site.service().verify()
                assert verdict.problems == []
                sizes.add(verdict.checked[0])
        finally:
            stop.set()
        working.result()
