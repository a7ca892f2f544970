"""Plans know of each other."""

import csv
import html
import io
import json
import random
import re
import tracemalloc
import zipfile
from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from types import SimpleNamespace

import openpyxl
import pytest
import sqlalchemy as sa

from ladder import errors
from ladder.service.audit.check import check_pack
from ladder.service.in_process import Service
from ladder.service.sign_off import findings, plan_conflicts
from ladder.shapes import LogQuery
from models import other_plans, reviews
from models.tables import Job
from tests.support.data import PRODUCTS
from tests.support.office import Office
from tests.support.site import Site
from tests.support.ways import on_postgresql, on_sqlite, through

FIVE = {"started", "conflicts", "replanned", "overlaps", "unregistered_old"}


def figures(finding):
    return finding.blocking, finding.count, finding.rows


def listed(service, job):
    text = b"".join(service.export_list(job, "findings")).decode("utf-8-sig")
    return [(kind, int(row), codes) for kind, row, codes in list(csv.reader(io.StringIO(text)))[1:]]


@on_postgresql
def test_a_conflict_blocks_from_the_other_plans_rollout_until_it_is_applied(office):
    job, other = office.approved("PEN,PEN SAV,SAL"), office.plan("SAV,SAN")
    assert office.found(job) == {}
    office.bob.approve(other, "Fine")
    office.runbook(other, draft=True)
    conflict = office.found(job)["conflicts"]
    assert figures(conflict) == (False, 1, [2])
    assert f"({other}): SAV." in conflict.message

    office.runbook(other)
    assert office.ada.check(job).verdict == "Not fit to apply: conflicts."
    assert office.found(job)["conflicts"].blocking
    assert office.ada.check(other).ok
    assert office.ada.check(job, allow=["conflicts"]).ok
    with pytest.raises(errors.Refused, match="is sent elsewhere"):
        office.runbook(job)
    assert office.reconcile(other, "SAV SAV", "SAN SAV") == "in_progress"
    assert office.found(job)["conflicts"].blocking
    assert office.reconcile(other, "SAV SAV", "SAN SAN") == "applied"
    assert office.found(job) == {}


@on_sqlite
def test_only_approved_plans_of_other_families_on_this_catalogue_count(office):
    office.ada.import_catalogue("elsewhere", PRODUCTS)
    office.approved("SAV,SAN", "elsewhere")
    office.bob.reject(office.approved("SAV,SAN"), "No")
    office.ada.plan("SAV", "SAN", "products")
    job = office.replan(office.approved("SAV,SAL"))
    assert office.found(job).keys() == {"unapproved"}

    superseded = office.approved("SAV,SAN")
    office.retire("CAP")
    on_next_version = office.bob.approve(office.replan(superseded), "Fine").id
    message = office.found(job)["conflicts"].message
    assert (on_next_version in message, superseded in message) == (True, False)


@pytest.mark.parametrize(
    ("ours", "theirs", "conflicts", "overlaps"),
    [
        ("SAV,SAL", "SAV,SAL", None, (2, [1])),
        ("SAV,SAL SAV,SAN", "SAV,SAN SAV,SAL", None, (3, [1, 2])),
        ("SAV,SAL SAV,SAN", "SAV,SAL", (1, [1, 2]), (2, [1, 2])),
        ("SAV,SAV", "SAV,SAL", (1, [1]), (1, [1])),
        ("SAV,SAL", "SAL,SOL", None, (1, [1])),
        ("PEN,PEN SAV,LON", "SAN,SAN", None, (1, [2])),
        ("BND,CRD", "BND,BNK", (1, [1]), None),
        ("SAV,", "SAV,SAL", None, None),
        ("SAV,SAL", "BND,BNK", None, None),
    ],
)
def test_what_conflicts_and_what_overlaps(local, ours, theirs, conflicts, overlaps):
    office = Office(local)
    office.approved(theirs)
    found = office.found(office.plan(ours))
    shown = {kind: (one.count, one.rows) for kind, one in found.items() if not one.blocking}
    assert (shown.get("conflicts"), shown.get("overlaps")) == (conflicts, overlaps)


@pytest.mark.parametrize(
    ("database_url", "held"), [("sqlite", 1), ("postgresql", 1_000)], indirect=["database_url"]
)
def test_random_plans_agree_with_whole_sets(office, monkeypatch, held):
    monkeypatch.setattr(plan_conflicts, "_CODES_HELD", held)
    codes, draw = ["".join(code) for code in product('A"É\\', repeat=4)], random.Random(22)
    office.ada.import_catalogue("odd", draw.sample(codes, 120))
    earlier = []
    for _ in range(4):
        job = office.site.solved([draw.choices(codes, k=2) for _ in range(60)], "odd").id
        rows, news = list(office.ada.results(job)), defaultdict(set)
        for row in rows:
            news[row.old].add(row.new)
        chained = {code for row in rows for code in row.chain}
        differ = {
            old for other, _ in earlier for old in news if other.get(old, news[old]) != news[old]
        }
        shared = {code for _, other in earlier for code in chained & other}
        lacking = {row.old for row in rows if not row.old_registered}
        expected = {
            "conflicts": (len(differ), [row.row for row in rows if row.old in differ]),
            "overlaps": (len(shared), [row.row for row in rows if shared & set(row.chain)]),
            "unregistered_old": (len(lacking), [row.row for row in rows if row.old in lacking]),
        }
        found, every = office.found(job), listed(office.ada, job)
        for kind, (count, numbers) in expected.items():
            assert count or not earlier
            assert [row for one, row, _ in every if one == kind] == numbers
            assert (kind in found and figures(found[kind])) == (
                count and (False, count, numbers[:10])
            )
        office.bob.approve(job, "Fine")
        earlier.append((news, chained))


@on_sqlite
def test_a_replan_gets_no_runbook_while_accounts_have_moved_under_another_plan(office):
    first = office.approved("SOL,SON SON,SOL")
    office.runbook(first)
    job = office.bob.approve(office.replan(first), "Fine").id
    assert office.reconcile(first, "SOL SON", "SON SOL", rehearsal=True) == "applied"
    assert "started" not in office.found(job)

    for after, state in (("SON SON", "in_progress"), ("SON SOL", "applied")):
        assert office.reconcile(first, "SOL SON", after) == state
        started = office.found(job)["started"]
        assert figures(started) == (True, 1, [])
        with pytest.raises(errors.Refused, match=rf"{first} \(on accounts.product\)"):
            office.runbook(job)
    assert "started" not in office.found(first)
    assert office.runbook(job, draft=True).draft

    assert office.reconcile(first, "SOL SON", "SOL SON") == "not_started"
    assert office.ada.check(job).ok
    assert not office.runbook(job).draft


@on_sqlite
def test_a_newer_plan_of_the_family_is_told_of_while_it_awaits_sign_off(office):
    job = office.approved("SAV,SAL")
    newer = office.replan(job)
    assert figures(office.found(job)["replanned"]) == (False, 1, [])
    newest = office.replan(newer)
    assert [office.found(one)["replanned"].count for one in (job, newer)] == [2, 1]
    assert "replanned" not in office.found(newest)
    for one in (newer, newest):
        office.bob.reject(one, "No")
    assert "replanned" not in office.found(job)


@on_postgresql
def test_an_old_code_that_the_catalogue_lacks_is_named_but_not_sealed(office):
    job = office.plan("SAV,SAL SAB,SAL SAB,SAL ,SAL XXX,SAL")
    found = office.found(job)["unregistered_old"]
    assert figures(found) == (False, 2, [2, 3, 5])
    assert "3 rows start from 2 codes that products@1 lacks: SAB, XXX." in found.message
    [entry] = office.ada.audit_log(LogQuery(action="job.succeeded"))
    assert FIVE.isdisjoint(one["kind"] for one in entry.details["summary"]["findings"])


def with_all_five(office):
    office.runbook(office.approved("SAV,SAN"))
    first = office.plan("SAV,SAL SAB,SOB")
    job = office.replan(first)
    office.replan(job)
    office.reconcile(first, "SAV", "SAL")
    return job


@through("sqlite")
def test_check_allow_and_a_decision_have_all_five(cli):
    job = with_all_five(Office(cli.site))
    found = cli.json("check", job, exits=1)["findings"]
    assert {one["kind"] for one in found} >= FIVE
    allowed = [f"--allow={kind}" for kind in (*FIVE - {"started"}, "unapproved", "exceptions")]
    assert "Not fit to apply: started." in cli("check", job, *allowed, exits=1).stdout
    cli("check", job, *allowed, "--allow=started")
    after = cli.json("approve", job, "--reason", "Seen", actor="bob")["findings"]
    assert after == cli.json("check", job, exits=1)["findings"]
    assert FIVE - {one["kind"] for one in after} == {"replanned"}  # which is superseded now
    [*_, entry] = cli.lines("audit", "log", "--action", "review.recorded")
    assert [{"plans": []} | one for one in entry["details"]["findings"]] == found


def test_the_page_the_workbook_the_pack_and_the_list_have_all_five(web, tmp_path):
    office = Office(web.site)
    job, ada = with_all_five(office), office.ada
    book = openpyxl.load_workbook(io.BytesIO(b"".join(ada.export(job, "xlsx"))))
    (path := tmp_path / "pack.zip").write_bytes(b"".join(ada.evidence(job)))
    with zipfile.ZipFile(path) as pack:
        assert json.loads(pack.read("findings.json")) == ada.check(job).model_dump(mode="json")
        summary = re.sub("</?span[^>]*>", "", pack.read("summary.html").decode())
    verdict, page = (
        check_pack(path, ada.audit_key(), 2**24),
        web.visit("admin", "GET", f"/jobs/{job}"),
    )
    assert verdict.ok
    with_ids = re.sub(r'<a href="/jobs/(\w{32})">.*?</a>', r"\1", page.text)  # for their titles
    for shown in (with_ids, str(list(book["Summary"].values)), summary, " ".join(verdict.notes)):
        assert all(office.found(job)[kind].message in html.unescape(shown) for kind in FIVE)
    assert [line for line in listed(ada, job) if line[0] in FIVE] == [
        ("conflicts", 1, "SAV"),
        ("overlaps", 1, "SAV"),
        ("unregistered_old", 2, "SAB"),
    ]


@on_postgresql
def test_an_approval_that_comes_during_a_decision_is_in_its_findings(office, monkeypatch):
    job, other, decide = office.plan("SAV,SAL"), office.plan("SAV,SAN"), reviews.decide
    seen = office.ada.check(job).seen

    def approve_the_other_first(*arguments, **named):
        monkeypatch.undo()
        office.bob.approve(other, "Fine")
        decide(*arguments, **named)

    monkeypatch.setattr(reviews, "decide", approve_the_other_first)
    with pytest.raises(errors.Refused, match="findings have changed"):
        office.bob.approve(job, "Fine", seen=seen)
    assert office.ada.status(job).reviews == []


@contextmanager
def counting_steps(database):
    """Gives a list that gains an item for each instruction of SQLite's virtual machine."""
    steps = []

    def count(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    sa.event.listen(database.engine, "checkout", count)
    yield steps
    sa.event.remove(database.engine, "checkout", count)
    database.close()


def add_applied_plans(office, count, old="SAV", new="SAN"):
    for _ in range(count):
        assert office.reconcile(office.approved(f"{old},{new}"), old, new) == "applied"


def add_old_plans(office, rounds):
    for _ in range(rounds):
        superseded = office.approved("SAV,SAN")
        office.ada.withdraw(office.bob.approve(office.replan(superseded), "Fine").id, "No")
        office.bob.reject(office.plan("SAV,SAN"), "No")
        office.ada.plan("SAV", "SAN", "products")


def test_old_plans_add_no_work(local, monkeypatch):
    # A look-up at the end of an index takes fewer instructions, so ids must not fall at random.
    ids = (SimpleNamespace(hex=f"{number:032x}") for number in range(1, 10_000))
    monkeypatch.setattr("models.jobs.uuid", SimpleNamespace(uuid4=lambda: next(ids)))
    office = Office(local)
    job = with_all_five(office)

    def work(way):
        fresh = local.service(approvals=1)  # it has a runtime of its own, so nothing is remembered
        with counting_steps(fresh.database) as steps:
            assert {one.kind for one in way(fresh, job).findings} >= FIVE
        return len(steps)

    add_old_plans(office, 1)
    page, check = work(findings.as_stored), work(Service.check)
    add_old_plans(office, 25)
    # Passing over even one kind of old plan would take several instructions for each of the 25.
    assert 0 < work(findings.as_stored) < page + 10
    # `check` also reads a few hashes of the log, and some more each time that the log doubles.
    assert work(Service.check) < check + 100
    # A plan that was rolled out could be repeated, so its codes are looked at, but not its rows.
    add_applied_plans(office, 10, "FXD", "FXR")
    assert work(findings.as_stored) < page + 10 * 100


def test_postgresql_finds_the_open_plans_without_reading_the_old(postgres, tmp_path):
    with Site(tmp_path, database_url=postgres.new_database()) as site:
        office = Office(site)
        job = findings.find_plan(office.ada, with_all_five(office))
        add_old_plans(office, 1)
        add_applied_plans(office, 1)
        columns = {column.name: column.name for column in Job.__table__.columns}
        del columns["pk"]
        values = ", ".join({**columns, "id": "id || n", "replaces": "NULL"}.values())
        site.sql(
            f"INSERT INTO jobs ({', '.join(columns)}) SELECT {values} "
            "FROM jobs, generate_series(1, 2000) AS n WHERE applied OR review <> 'approved'"
        )
        site.sql("ANALYZE jobs")
        read = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables "
        read += "WHERE relname = 'jobs'"
        with site.database.snapshot() as connection:
            before = connection.scalar(sa.text(read))
            assert len(other_plans.of_job(connection, job).open) == 1
            assert 0 < connection.scalar(sa.text(read)) - before < 50


def neighbouring_plans(office, rows):
    """Two plans that send the same old codes to different places. The second is approved."""
    codes = {side: [f"{side}{n:06}" for n in range(rows)] for side in "ABC"}
    office.ada.import_catalogue(f"of-{rows}", [code for side in codes.values() for code in side])
    job, other = (
        office.site.solved(list(zip(codes["A"], codes[side], strict=True)), f"of-{rows}").id
        for side in "BC"
    )
    office.bob.approve(other, "Fine")
    return job, other


def test_a_large_plan_beside_another_is_compared_once_and_its_page_still_follows_it(
    web, monkeypatch
):
    monkeypatch.setattr(findings, "QUICK_ROWS", 10)  # a smaller plan is read whole, for its check
    office, database = Office(web.site), web.site.app.state.runtime.database

    def steps_to_open_again(job, rows):
        said = f"{rows:,} old codes are sent elsewhere"
        assert said in web.visit("admin", "GET", f"/jobs/{job}").text
        with counting_steps(database) as steps:
            assert said in web.visit("admin", "GET", f"/jobs/{job}").text
        return len(steps)

    small = steps_to_open_again(neighbouring_plans(office, 30)[0], 30)
    job, other = neighbouring_plans(office, 6_000)
    assert 0 < steps_to_open_again(job, 6_000) < small + 500
    office.bob.reject(other, "No")
    assert "sent elsewhere" not in web.visit("admin", "GET", f"/jobs/{job}").text


def test_comparing_larger_plans_takes_no_more_memory(local, monkeypatch):
    monkeypatch.setattr(plan_conflicts, "_CODES_HELD", 1_000)
    office = Office(local)

    def peak(rows):
        job, other = (
            findings.find_plan(office.ada, one) for one in neighbouring_plans(office, rows)
        )
        tracemalloc.start()
        try:
            assert (
                plan_conflicts.shared_with(local.database, job.pk, [other.pk])["overlaps"].count
                == rows
            )
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(100)  # a first call also fills caches
    assert peak(30_000) < 1.25 * peak(10_000)
