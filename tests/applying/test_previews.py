"""What a preview counts, and where it is shown afterwards."""

import hashlib
import io
import random
import zipfile
from itertools import product

import pytest

from ladder import ReadOptions
from ladder.errors import BadInput, Refused
from ladder.service.applying.proof import sieve
from ladder.service.audit.check import check_pack
from tests.applying.conftest import extract
from tests.support.data import MAPPING, PRODUCTS, ROOT
from tests.support.stamps import as_file, stamped

BEFORE = ROOT / "examples" / "before.csv"
COUNTS = ("accounts", "to_move", "writes", "left", "crossed")


def counts_of(preview):
    return tuple(getattr(preview, name) for name in COUNTS)


def oracle(rows, codes):
    crossed = {code for row in rows for code in row.chain[1:-1]}
    to_move = writes = left = others = 0
    for code in codes:
        own = [row for row in rows if code and row.old == code]
        steps = max((len(row.chain) - 1 for row in own if row.chain), default=0)
        to_move += steps > 0
        writes += steps
        left += bool(own) and not any(row.chain for row in own)
        others += not steps and code in crossed
    return len(codes), to_move, writes, left, others


@pytest.fixture
def ada(local):
    local.service().import_catalogue("products", PRODUCTS)
    return local.service()


@pytest.fixture
def plan(local, ada):
    return local.solved([("SAV", "LON"), ("BND", "CRD")], "products").id


def test_the_counts_are_those_of_a_plain_oracle(local, monkeypatch):
    monkeypatch.setattr(sieve, "_CODES_HELD", 20)  # so that a code's count comes in pieces
    every, ada, seen = list(map("".join, product("ABCD", repeat=3))), local.service(), []
    for seed in range(8):
        pick = random.Random(seed)
        registered = pick.sample(every, 18)
        local.add_catalogue(f"c{seed}", registered)
        olds = pick.choices(every, k=6) + pick.choices(registered, k=6)
        pairs = [(old, pick.choice([*registered, old, old, "", "ZZZ"])) for old in olds * 2]
        job = local.solved([*pairs, ("", registered[0])], f"c{seed}").id
        codes = pick.choices([*every, ""], k=400)
        lines = [f"{key},{code}" for key, code in enumerate(codes)]
        if seed % 4 == 2:  # not plain, so read line by line
            lines = [f'"{key}"," {code}"' for key, code in enumerate(codes)]
        if seed % 4 == 3:  # too long for an array, so the ledger has every account
            lines[200] = "k" * 100 + lines[200]
        found = ada.preview(job, as_file("\n".join(["key,code", *lines, ""])))
        seen.append(oracle(list(ada.results(job)), codes))
        assert counts_of(found) == seen[-1], seed
    assert all(map(any, zip(*seen, strict=True)))


def test_the_command_counts_and_the_reviewer_sees_the_latest(cli, tmp_path):
    job = cli.job("SAV,LON\nBND,CRD\n")["id"]
    assert cli.json("status", job)["applying"]["preview"] is None
    assert cli("preview", job, BEFORE).stdout.startswith("2 of 6 accounts would move, in 6 writes.")
    wide = tmp_path / "wide.csv"
    wide.write_text("bank,id,was,now\nN,secret,SAN,SAV\nS,secret,SAN,BND\nS,2,SAV,SON\n")
    found = cli.json("preview", job, wide, "--key", "bank", "--key", "id", "--column", "now")
    assert [found[name] for name in COUNTS] == [3, 1, 3, 1, 1]
    assert found["extract_sha256"] == hashlib.sha256(wide.read_bytes()).hexdigest()
    status = cli.json("status", job)
    assert status["applying"]["preview"].items() <= found.items()
    assert (status["applied"], status["applying"]["rollouts"]) == (None, [])
    for shown in (cli("status", job), cli("check", job, exits=1)):
        assert "1 of 3 accounts would move, in 3 writes." in shown.stdout
    assert "secret" not in cli("audit", "log", "--json").stdout
    cli("audit", "verify")


def test_the_pack_and_the_workbook_have_it_and_the_check_knows_its_extract(local, ada, plan):
    ada.preview(plan, BEFORE)
    said = "2 of 6 accounts would move, in 6 writes."
    with zipfile.ZipFile(io.BytesIO(b"".join(ada.export(plan, "xlsx")))) as book:
        assert any(said.encode() in book.read(name) for name in book.namelist())
    (path := local.folder / "pack.zip").write_bytes(b"".join(ada.evidence(plan)))
    with zipfile.ZipFile(path) as pack:
        assert said in pack.read("summary.html").decode()
    verdict = check_pack(path, ada.audit_key(), 2**24, kept=[BEFORE])
    assert verdict.problems == []
    assert any(said in line for line in verdict.checked)
    assert f"{BEFORE} is the extract of the preview by ada" in verdict.checked[-1]


def test_an_extract_that_another_plans_runbook_saved_will_do(ada, plan):
    found = ada.preview(plan, stamped({1: "SAV", 2: "SON"}, "after", "0" * 32))
    assert counts_of(found) == (2, 1, 3, 0, 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("key,code\n1,SAV\n2,SAN\n1,LON\n", "is in rows 2 and 4"),
        ("key,code\n1,sav\n2,SAN\n", "only in its spelling"),
        ("key,code\n", "no accounts"),
    ],
)
def test_an_extract_that_would_be_miscounted_is_refused(ada, plan, text, said):
    with pytest.raises(BadInput, match=said):
        ada.preview(plan, as_file(text))
    assert ada.status(plan).applying.preview is None


def test_a_doubt_stays_with_the_counts(ada, plan):
    found = ada.preview(plan, extract({1: "sav", 2: "SAN"}), options=ReadOptions(case="keep"))
    assert [one.kind for one in found.warnings] == ["nothing_to_move", "like_an_old_code"]
    assert "Check the extract and its columns" in ada.status(plan).applying.preview.in_full
    assert ada.preview(plan, extract({1: "sav"}), options=ReadOptions(case="upper")).to_move == 1


def test_a_job_that_is_no_plan_has_no_preview(ada):
    with pytest.raises(Refused, match="Only a succeeded job"):
        ada.preview(ada.cancel(ada.submit(MAPPING, "products").id).id, BEFORE)


def test_the_page_shows_it_beside_the_decision_and_a_form_sent_twice_counts_once(web):
    job, files = web.solved()["id"], {"extract": BEFORE.read_bytes()}
    assert web("auditor", "POST", f"/v1/jobs/{job}/previews", files=files).status_code == 403
    assert f"/jobs/{job}/preview" not in web.visit("auditor", "GET", f"/jobs/{job}").text
    assert f"/jobs/{job}/preview" in web.visit("reviewer", "GET", f"/jobs/{job}").text
    for _ in range(2):
        answer = web.visit("reviewer", "POST", f"/jobs/{job}/preview", files=files)
        assert "2 of 6 accounts" in answer.text
    assert len(web.site.sql("SELECT job FROM audit_entries WHERE action = 'plan.previewed'")) == 1
    page = web.visit("reviewer", "GET", f"/jobs/{job}").text
    assert page.index('id="sign-off"') < page.index("2 of 6 accounts") < page.index(">Approve<")
