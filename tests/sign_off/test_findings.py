import io
import json
import re
import zipfile
from collections import defaultdict

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ladder import ReadOptions, Rules, errors
from ladder.service.audit.check import check_pack
from ladder.shapes import LogQuery, PlanFinding
from ladder_core.plans import Result
from models import reviews
from tests.support.data import BANK, PRODUCTS, real
from tests.support.ways import on_postgresql, through
from worker import survey

UNSAFE = "SAV,SAL\nSAV,SAN\nSOL,SON\nSON,SOL\nLOL,SAN\nBND,CRD\n"


def counts(findings):
    return {finding["kind"]: finding["count"] for finding in findings}


def counted_apart(rows):
    """The same counts from whole sets, sharing nothing with the survey."""
    news, olds = defaultdict(set), defaultdict(set)
    valid = [row for row in rows if row.outcome != "invalid"]
    for row in valid:
        news[row.old].add(row.new)
        olds[row.new].add(row.old)
    moving = [row for row in valid if row.old != row.new]
    found = {
        "exceptions": sum(row.outcome != "found" for row in rows),
        "splits": sum(len(codes) > 1 for codes in news.values()),
        "merges": sum(len(codes) > 1 for codes in olds.values()),
        "cascades": len({row.new for row in moving} & {row.old for row in moving}),
        "unregistered_old": len({row.old for row in valid if not row.old_registered}),
        "crossings": len({code for row in rows for code in row.chain[1:-1]}),
    }
    return {kind: count for kind, count in found.items() if count}


@through("http")
def test_check_names_each_finding_and_exits_1_while_one_blocks(cli):
    job = cli.job(UNSAFE)["id"]
    found = cli.json("check", job, exits=1)
    assert found.keys() == {"ok", "findings", "applying", "seen"}
    assert [tuple(finding.values())[:4] for finding in found["findings"]] == [
        ("unapproved", True, 1, []),
        ("exceptions", True, 1, [6]),
        ("splits", True, 1, [1, 2]),
        ("merges", False, 1, [2, 5]),
        ("cascades", False, 2, [3, 4]),
        ("crossings", False, 2, [5]),
    ]
    approved = cli("approve", job, "--reason", "Seen", actor="bob").stdout
    assert "Not fit to apply: exceptions, splits." in approved
    assert "sent to several new ones: SAV" in approved
    cli("check", job, "--allow", "splits", exits=1)
    assert cli.json("check", job, "--allow", "splits", "--allow", "exceptions")["ok"]
    cli("check", job, "--allow", "split", exits=2)

    clean = cli.job("PEN,PEN\nPEN,PEN\n")["id"]
    assert cli.json("approve", clean, "--reason", "Seen", actor="bob")["findings"] == []
    assert cli("check", clean).stdout == "Fit to apply. There are no findings.\n"


def test_the_entry_the_workbook_the_page_and_the_pack_have_the_same_findings(local, tmp_path):
    ada = local.service()
    ada.import_catalogue("products", PRODUCTS)
    job = local.solved([line.split(",") for line in UNSAFE.split()], "products").id
    before = ada.check(job).model_dump()["findings"]
    after = local.service("bob").approve(job, "Seen").findings
    [entry] = ada.audit_log(LogQuery(action="review.recorded"))
    assert [PlanFinding(**one).model_dump() for one in entry.details["findings"]] == before
    assert [finding.model_dump() for finding in after] == before[1:]

    book = openpyxl.load_workbook(io.BytesIO(b"".join(ada.export(job, "xlsx"))))
    sheet = str(list(book["Summary"].values))
    (path := tmp_path / "pack.zip").write_bytes(b"".join(ada.evidence(job)))
    with zipfile.ZipFile(path) as pack:
        assert json.loads(pack.read("findings.json")) == ada.check(job).model_dump()
        summary = re.sub("</?span[^>]*>", "", pack.read("summary.html").decode())
    verdict = check_pack(path, ada.audit_key(), 2**24)
    assert verdict.ok
    for shown in (sheet, " ".join(verdict.notes)):
        assert all(finding.message[:60] in shown for finding in after)
    assert all(finding.for_a_page.message[:60] in summary for finding in after)
    assert "splits (1), merges (1)" in summary


@pytest.mark.parametrize(
    ("dropped", "rules", "stale"),
    [
        ("SAN", (), [1]),
        ("LON", (), [1]),
        ("PEN", (), [2]),
        ("SAV", (), None),
        ("SAV", ("--require-old",), [1]),
        ("CAP", (), None),
    ],
)
def test_stale_impact_and_the_import_agree_on_what_a_plan_needs(direct, dropped, rules, stale):
    job = direct.job("SAV,LON\nPEN,PEN\n", *rules, catalogue=PRODUCTS)["id"]
    direct("approve", job, "--reason", "Fine", actor="bob")
    rest = PRODUCTS.read_text().replace(f"{dropped}\n", "")
    warned = direct("catalogue", "import", "products", "-", input=rest).stderr
    assert f"Warning: products@2 drops 1 of the 18 codes in products@1: {dropped}." in warned
    assert (
        f"It breaks 1 approved plan, whose chains need codes that it lacks: {job}" in warned
    ) == bool(stale)

    found = direct.json("check", job, exits=int(bool(stale)))["findings"]
    assert [f["rows"] for f in found if f["kind"] == "stale"] == ([stale] if stale else [])
    impact = direct.lines("catalogue", "impact", "products")
    assert [plan["rows"] for plan in impact] == ([stale] if stale else [])
    second = direct("approve", job, "--reason", "Too", actor="cy").stdout
    assert (f"no longer has 1 code that 1 row needs: {dropped}" in second) == bool(stale)


@on_postgresql
def test_a_version_that_comes_during_a_decision_is_in_its_findings(site, monkeypatch):
    site.add_catalogue("bank", BANK)
    job, decide = site.solved([("SAV", "LON")], "bank").id, reviews.decide

    def import_first(*arguments, **named):
        site.add_catalogue("bank", ["SAV", "LON"])
        decide(*arguments, **named)

    monkeypatch.setattr(reviews, "decide", import_first)
    site.service("bob").approve(job, "Fine")
    [entry] = site.service().audit_log(LogQuery(action="review.recorded"))
    assert counts(entry.details["findings"])["stale"] == 2


@through("sqlite")
def test_a_rejected_plan_does_not_come_back_as_new(cli):
    job = cli.job("SAV,SAL\n")["id"]
    cli("reject", job, "--reason", "Wrong list", actor="bob")
    assert "rejected by bob" in cli("check", job, exits=1).stdout
    replan = cli("replan", job, "--json")
    assert "Wrong list" in replan.stderr
    assert f"rejected as job {job}" in cli("jobs", "--review", "pending").stdout
    again = json.loads(replan.stdout)["id"]
    assert counts(cli.json("check", again, exits=1)["findings"]) == {
        "unapproved": 1,
        "rejected_before": 1,
    }
    cli("approve", job, "--reason", "It was the right list", actor="bob")
    assert "rejected_before" not in cli("check", again, exits=1).stdout


def test_a_job_that_did_not_finish_gets_no_verdict(local):
    ada = local.service()
    ada.import_catalogue("bank", BANK)
    job = ada.cancel(ada.submit([("SAV", "LON")], "bank").id).id
    with pytest.raises(errors.Refused, match="is cancelled"):
        ada.check(job, ["unapproved"])
    book = openpyxl.load_workbook(io.BytesIO(b"".join(ada.export(job, "xlsx", partial=True))))
    assert book["Summary"]["A1"].value == "PARTIAL"


letters = st.sampled_from("ABCD")
results = st.tuples(
    letters,
    letters,
    st.sampled_from(["found", "blocked", "invalid"]),
    st.lists(letters, max_size=2),
)


@given(st.lists(results), st.integers(1, 4))
def test_the_survey_agrees_with_whole_sets_however_it_is_batched(drawn, size):
    rows = [
        Result(n, old, new, outcome, "", [old, *via, new] * (outcome == "found"), True)
        for n, (old, new, outcome, via) in enumerate(drawn, 1)
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survey, "_CODES_HELD", 1)
        found = survey.survey(rows[n : n + size] for n in range(0, len(rows), size))
    assert counts(found) == counted_apart(rows)
    assert found == survey.survey([rows])


def test_the_industry_mapping_agrees_with_counts_from_its_workbook(local):
    path, ada = real("files/2017_to_2012_NAICS.xlsx"), local.service()
    book = openpyxl.load_workbook(path)
    pairs = [(str(r[2]), str(r[0])) for r in book.worksheets[0].values if isinstance(r[0], int)]
    ada.import_catalogue("naics", real("files/6-digit_2017_Codes.xlsx"), ReadOptions(column="1"))
    job = local.solved(path, "naics", options=ReadOptions(old_column="3", new_column="1")).id
    rows = list(ada.results(job))
    assert [(row.old, row.new) for row in rows] == pairs
    expected = counted_apart(rows)
    assert min(expected["splits"], expected["merges"]) > 0
    assert counts(ada.check(job).model_dump()["findings"]) == {"unapproved": 1, **expected}


def test_the_merger_agrees_too_and_can_be_kept_off_live_codes(local):
    ada, live = local.service(), real("ifsc/ifsc-2017.txt").read_text().split()
    ada.import_catalogue("ifsc", live)
    job = local.solved(real("ifsc/sbi-merger-redirects.yml"), "ifsc").id

    def replanned(job, **options):
        return ada.wait(ada.replan(job, **options).id).id

    def bridged(job):
        codes = ada.bridge(job).register
        ada.import_catalogue("ifsc", codes, add=True)
        job = replanned(job)
        rows = list(ada.results(job))
        steps = [row.steps for row in rows if row.chain]
        assert len(steps) == 6_777
        return job, codes, rows, max(steps)

    assert ada.status(job).counts["found"] == 0
    job, codes, rows, longest = bridged(job)
    assert (len(codes) <= 9, longest <= 12) == (True, True)
    assert not [row for row in rows if row.old_registered and row.outcome == "no_chain"]
    found = ada.check(job).model_dump()["findings"]
    assert counts(found) == {"unapproved": 1, "temporary": len(codes), **counted_apart(rows)}
    crossed = {code for row in rows for code in row.chain[1:-1]}
    bystanders = crossed - {code for row in rows for code in (row.old, row.new)}
    assert f"{len(bystanders):,} are no row's old or new code" in found[-2]["message"]

    _, codes, rows, longest = bridged(replanned(job, rules=Rules(avoid=live)))
    assert (len(codes) <= 1_800, longest <= 12) == (True, True)
    assert {code for row in rows for code in row.chain[1:-1]}.isdisjoint(live)
