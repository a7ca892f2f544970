"""A plan's steps and its temporary codes, wherever the plan is shown."""

import io
import json
import zipfile

import pytest

from ladder import ReadOptions
from ladder.errors import Refused
from ladder.shapes import Rules
from models import temporary_codes
from tests.applying.conftest import extract
from tests.audit.test_evidence import Pack
from tests.support.office import Office
from tests.support.site import Site

FILE = "temporary-codes.txt"


def bridged(service, job, **options):
    service.bridge(job)
    service.register_bridge(job)
    return service.wait(service.replan(job, **options).id)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    """Of an approved plan with one temporary code, BRD."""
    with Site(tmp_path_factory.mktemp("temporary")) as site:
        office = Office(site)
        job = bridged(office.ada, office.plan("SAV,LON BND,CRD"))
        yield Pack(site, office.bob.approve(job.id, "Fine"))


def test_the_finding_counts_them_and_does_not_block(office):
    first = office.plan("SAV,LON BND,CRD")
    job = bridged(office.ada, first)
    found = office.found(job.id)["temporary"]
    assert (found.count, found.rows, found.blocking) == (1, [2], False)
    assert "BRD" in found.message
    assert "temporary" not in office.found(first)
    assert b"temporary,2,BRD" in b"".join(office.ada.export_list(job.id, "findings"))
    assert "temporary" in [one.kind for one in office.bob.approve(job.id, "Fine").findings]


@pytest.mark.parametrize(
    ("rows", "codes"),
    [
        ([("BND", "CRD"), ("BNK", "CRD")], ["BRD"]),
        ([("BND", "CRD"), ("BNK", "BRD")], []),
        ([("BND", "CRD"), ("BRD", "")], []),
        ([("SAV", "LON")], []),
    ],
)
def test_a_code_that_is_a_rows_own_or_on_no_chain_is_not_one(local, rows, codes):
    office = Office(local)
    assert bridged(office.ada, office.plan("BND,CRD"), file=rows).temporary_codes == codes


def test_every_way_of_waiting_gives_them_with_the_steps(ladder, job):
    assert (job.longest, job.steps, job.temporary_codes) == (3, 3, [])
    plan = bridged(ladder, job.id)
    for shown in (plan, ladder.status(plan.id), *ladder.wait_all([plan.id])):
        assert (shown.longest, shown.steps, shown.temporary_codes) == (3, 5, ["BRD"])


def test_polling_never_looks_for_them(local, monkeypatch):
    office = Office(local)
    job, alone = bridged(office.ada, office.plan("BND,CRD")).id, office.plan("SAV,LON")
    monkeypatch.delattr(temporary_codes, "of_plan")
    assert office.ada.status(job, brief=True).temporary_codes is None
    assert office.ada.status(alone).temporary_codes == []
    assert office.ada.status(office.ada.replan(job).id).steps is None


def test_the_command_the_page_and_the_workbook_list_them(web, direct):
    ada = web.site.service()
    job = bridged(ada, web.solved(pairs=[{"old": "BND", "new": "CRD"}])["id"]).id
    shown = " ".join(direct("status", job).stdout.split())
    assert "longest chain 2 steps steps in all 2 temporary codes 1: BRD" in shown
    assert direct("results", job, "--list", "temporary").stdout.split()[1:] == ["BRD"]
    page = web.visit("reviewer", "GET", f"/jobs/{job}").text
    assert "<dt>Longest chain</dt><dd>2 steps</dd>" in page
    assert '<ul class="codes"><li>BRD</li></ul>' in page
    with zipfile.ZipFile(io.BytesIO(b"".join(ada.export(job, "xlsx")))) as book:
        text = b"".join(map(book.read, book.namelist()))
    for cell in ("Longest chain", "Steps in all", "Temporary code", "BRD"):
        assert f">{cell}<".encode() in text


@pytest.mark.parametrize("code", ["BRD", "CODE", "A B", "A,B", "[1]", "1.0", "007"])
def test_a_runbook_lists_them_in_a_file_that_removes_them(local, code):
    ada, old, new = local.service(), "X" + code[1:], code[:-1] + "Y"
    ada.import_catalogue("our codes", [old, new], ReadOptions(width=1))
    job = local.solved([(old, new)], "our codes", rules=Rules(avoid=[f"X{new[1:]}"])).id
    ada.bridge(job)
    ada.import_catalogue("our codes", [code], ReadOptions(width=1), add=True)
    job = local.service("bob").approve(ada.wait(ada.replan(job).id).id, "Fine").id
    ada.runbook(job, folder := local.folder / "runbook", accounts=extract({"one": old}))
    assert (folder / FILE).read_text() == f"{code}\n"
    assert f"import 'our codes' {FILE} --remove" in (folder / "README.md").read_text()
    retired = ada.import_catalogue("our codes", folder / FILE, remove=True)
    assert b"".join(ada.export_catalogue(retired.ref)).decode().splitlines() == sorted([old, new])


def test_a_sql_runbook_has_the_file_only_if_there_are_any(local):
    office = Office(local)
    assert FILE not in office.runbook(office.approved("SAV,LON")).files
    assert FILE in office.runbook(bridged(office.ada, office.plan("BND,CRD")).id, draft=True).files


def test_a_changed_bridge_cannot_have_a_live_code_retired(local):
    office = Office(local)
    job = bridged(office.ada, office.plan("SAV,LON BND,CRD")).id
    for [name] in local.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        local.sql(f"DROP TRIGGER {name}")
    local.sql("UPDATE bridges SET text = replace(text, 'BRD', 'SAN')")
    with pytest.raises(Refused, match="bridge_digest differs"):
        office.runbook(job, draft=True)


def test_a_pack_lists_them(pack):
    assert pack.members[FILE] == b"BRD\n"
    assert b"<p><code>BRD</code></p>" in pack.members["summary.html"]
    verdict = pack.check()
    assert verdict.problems == []
    assert "that chains only pass through its 1 temporary code" in verdict.checked


@pytest.mark.parametrize(
    ("listed", "said"),
    [
        (b"LON\n", "a row's own, or that no chain has: LON"),
        (b"FUR\n", "a row's own, or that no chain has: FUR"),
        (b"BRD\nSAN\n", "as many codes as findings.json"),
        (None, "as many codes as findings.json"),
    ],
)
def test_a_wrong_list_is_caught_though_it_is_signed(pack, listed, said):
    assert said in pack.check(pack.signed_again({FILE: listed})).problems[0]


def test_a_list_that_is_dropped_with_its_finding_is_caught_by_the_decision(pack):
    check = json.loads(pack.members["findings.json"])
    check["findings"] = [one for one in check["findings"] if one["kind"] != "temporary"]
    forged = pack.signed_again({FILE: None, "findings.json": json.dumps(check).encode()})
    assert pack.check(forged).problems == [
        f"{FILE} has fewer codes than were recorded with a decision."
    ]
