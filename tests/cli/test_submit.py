import csv
import hashlib
import io

import openpyxl

from tests.support.data import MAPPING, PRODUCTS
from tests.support.ways import through

UNTIDY = "Migration list\n\nProduct;Old code;New code\n=1+1;sav;LON\n\n@SUM(A1);;LON\nx;SAL ;PEN\n"


def outcomes(job):
    return {outcome: count for outcome, count in job["counts"].items() if count}


@through("postgresql", "http")
def test_a_file_is_submitted_polled_and_read_back(cli):
    job = cli.json("submit", MAPPING, "--catalogue", "products", "--wait")
    expected = {"state": "succeeded", "catalogue": "products@1", "total": 9, "done": 9}
    assert job.items() >= {**expected, "review": "pending", "submitted_by": "ada"}.items()
    unsolved = dict.fromkeys(["no_chain", "unknown_new", "length_mismatch", "invalid"], 1)
    assert outcomes(job) == {"found": 5, **unsolved}
    assert cli.json("status", job["id"][:6].upper()) == cli.json("jobs") == job
    assert [row["row"] for row in cli.lines("results", job["id"])] == list(range(2, 11))
    assert cli.json("results", job["id"], "--outcome", "no_chain")["old"] == "BND"
    assert [row["row"] for row in cli.lines("results", job["id"], "--code", "son")] == [2, 4]
    assert "3,2,1       SAV → SAN → SON → LON" in cli("results", job["id"]).stdout
    assert job["id"] in cli("jobs").stdout


@through("http")
def test_what_the_reader_did_is_on_stderr_and_in_the_audit_entry(cli):
    done = cli("submit", "-", "--catalogue", "products", "--wait", input=UNTIDY)
    reading = cli.json("audit", "log", "--action", "job.submitted")["details"]["reading"]
    assert (reading["name"], reading["sha256"]) == (
        "stdin",
        hashlib.sha256(UNTIDY.encode()).hexdigest(),
    )
    assert reading["counts"]["invalid_rows"] == 1
    assert len(reading["counts"]) >= 4
    assert all(note in done.stderr for note in reading["notes"])
    rows = cli.lines("results", cli.json("jobs")["id"])
    assert [(r["row"], r["outcome"]) for r in rows] == [(4, "found"), (6, "invalid"), (7, "found")]


@through("http")
def test_an_unknown_job_is_an_error_everywhere(cli):
    for command in ("status", "results", "cancel", "retry", "bridge", "replan"):
        for unknown in ("0" * 32, "%", "../x", ""):
            assert not cli(command, unknown, exits=2).stdout


def test_a_prefix_that_fits_two_jobs_is_refused(direct):
    direct("catalogue", "import", "products", PRODUCTS)
    ids = [direct.site.service().submit([("SAV", "LON")], "products").id for _ in range(17)]
    shared = max((job[0] for job in ids), key=[job[0] for job in ids].count)
    assert "Give more of it" in direct("status", shared, exits=2).stderr


@through("postgresql", "http")
def test_a_key_gives_the_same_job_or_a_refusal(cli):
    key = 'März "1" \\'
    job = cli.job("SAV,LON\n", "--key", key)
    assert (job["key"], cli.job("SAV,LON\n", "--key", key)["id"]) == (key, job["id"])
    refused = cli("submit", "-", "--catalogue", "products", "--key", key, input="SAV,SON", exits=2)
    assert job["id"] in refused.stderr


@through("http")
def test_a_finished_job_is_neither_cancelled_nor_retried(cli):
    job = cli.job("SAV,LON\n")["id"]
    assert "nothing to cancel" in cli("cancel", job, exits=2).stderr
    assert "nothing to retry" in cli("retry", job, exits=2).stderr


def test_a_cancelled_job_exits_1_when_awaited_and_is_resumed_by_retry(direct):
    direct("catalogue", "import", "products", PRODUCTS)
    job = direct.site.service().submit([("SAV", "LON")], "products").id
    assert direct.json("cancel", job)["state"] == "cancelled"
    direct("status", job, "--wait", exits=1)
    assert "only 0 of 1 rows" in direct("results", job, "--partial").stderr
    assert direct.json("retry", job)["state"] == "succeeded"


def test_a_file_past_a_limit_stores_nothing(direct):
    direct("catalogue", "import", "products", PRODUCTS)
    for limit in ("LADDER_MAX_ROWS", "LADDER_MAX_FILE_BYTES"):
        small = {limit: "5", "LADDER_CHUNK_ROWS": "2"}
        assert (
            limit in direct("submit", MAPPING, "--catalogue", "products", exits=2, **small).stderr
        )
    assert direct.site.sql("SELECT count(*) FROM inputs") == [(0,)]
    assert len(direct.lines("audit", "log")) == 1


@through("http")
def test_a_dry_run_reports_and_stores_nothing(cli, tmp_path):
    (other := tmp_path / "other.txt").write_text(PRODUCTS.read_text())
    text = "old,new\nSAV,LON\nSAV,LON\nSAV,SON\nLON,LOL\nBND,CRD\nSAN,SAN\n"
    before = cli.lines("audit", "log")
    for catalogue in ("products", other):
        report = cli.json("submit", "-", "--catalogue", catalogue, "--dry-run", input=text)
        assert (report["total"], outcomes(report)) == (6, {"found": 5, "no_chain": 1})
        assert report["repeated"] == {
            "count": 1,
            "examples": [{"code": "SAV > LON", "rows": [2, 3]}],
        }
        assert report["conflicting"]["examples"] == [{"code": "SAV", "rows": [2, 3, 4]}]
        assert report["chained"]["examples"] == [{"code": "LON", "rows": [2, 3]}]
    printed = cli("submit", "-", "--catalogue", "products", "--dry-run", input=text).stdout
    assert "header in row 1; old codes in column 1 (old)" in printed
    assert cli.lines("audit", "log") == before


@through("sqlite")
def test_csv_gives_the_users_rows_back_with_no_formula(cli):
    job = cli.job(UNTIDY)["id"]
    assert list(csv.reader(io.StringIO(cli("results", job, "--format", "csv").stdout))) == [
        ["Product", "Old code", "New code", "outcome", "steps", "chain", "reason"],
        [
            "'=1+1",
            "SAV",
            "LON",
            "found",
            "3",
            "SAV > SAN > SON > LON",
            "The shortest chain has 3 steps.",
        ],
        ["'@SUM(A1)", "", "LON", "invalid", "", "", "The old code is empty."],
        [
            "x",
            "SAL",
            "PEN",
            "found",
            "3",
            "SAL > SAN > PAN > PEN",
            "The shortest chain has 3 steps.",
        ],
    ]
    only = cli("results", job, "--format", "csv", "--outcome", "invalid").stdout
    assert only.splitlines()[1].startswith("'@SUM(A1),")


@through("http")
def test_the_workbook_has_a_summary_and_keeps_text_as_text(cli, tmp_path):
    job = cli.job(UNTIDY)["id"]
    cli("results", job, "-o", tmp_path / "plan.xlsx")
    book = openpyxl.load_workbook(tmp_path / "plan.xlsx")
    assert (book["Results"]["A2"].value, book["Results"]["A2"].data_type) == ("=1+1", "s")
    assert dict(book["Summary"].values).items() >= {"Job": job, "found": 2, "invalid": 1}.items()


@through("sqlite")
def test_an_export_can_be_submitted_again(cli, tmp_path):
    cli("catalogue", "import", "odd", "-", input='["=A1", "=A2", "0042", "0043"]')
    first = cli.job("note,old,new\nx,=A1,=A2\ny,0042,0043\nz,,0042\n", catalogue="odd")["id"]
    assert [row["steps"] for row in cli.lines("results", first)] == [1, 1, None]
    for name in ("plan.csv", "plan.xlsx"):
        cli("results", first, "-o", tmp_path / name)
        again = cli.json("submit", tmp_path / name, "--catalogue", "odd", "--wait")["id"]
        assert len({cli("results", job, "--format", "csv").stdout for job in (first, again)}) == 1


@through("http")
def test_steps_give_one_line_for_each_change(cli):
    job = cli.job("SAV,LON\nSAV,SAV\nBND,CRD\n")["id"]
    assert cli("results", job, "--steps", "--format", "csv").stdout.splitlines() == [
        "row,old,new,step,from,to,position",
        "1,SAV,LON,1,SAV,SAN,3",
        "1,SAV,LON,2,SAN,SON,2",
        "1,SAV,LON,3,SON,LON,1",
    ]
    assert len(cli("results", job, "--steps").stdout.splitlines()) == 4


@through("http")
def test_collisions_are_counted_and_listed(cli):
    job = cli.job("SAV,LON\nSAL,PEN\nSON,SOL\n")
    listed = cli.lines("results", job["id"], "--collisions")
    assert (job["summary"]["collisions"], job["summary"]["top_collisions"]) == (2, listed)
    assert listed == [
        {"code": "SAN", "chains": 2, "rows": [1, 2], "shared": True, "end_of_row": None},
        {"code": "SON", "chains": 1, "rows": [1], "shared": False, "end_of_row": 3},
    ]
    assert (
        "row 1 passes through, and row 3 starts or ends here"
        in cli("results", job["id"], "--collisions").stdout
    )


@through("sqlite")
def test_an_output_that_cannot_be_written_is_named(cli, tmp_path):
    job = cli.job("SAV,LON\n")["id"]
    assert "no/plan.csv" in cli("results", job, "-o", tmp_path / "no/plan.csv", exits=2).stderr


def test_the_name_of_the_output_chooses_its_format(direct, tmp_path):
    job = direct.job("SAV,LON\n", catalogue=PRODUCTS)["id"]
    for name, start in (("a.json", '{"row": 1'), ("a.CSV", "old,new,"), ("a.txt", "row  old")):
        direct("results", job, "-o", tmp_path / name)
        assert (tmp_path / name).read_text().startswith(start)
    assert "Use .csv" in direct("audit", "log", "-o", tmp_path / "log.xlsx", exits=2).stderr


def test_a_download_that_is_read_slowly_holds_no_connection(local):
    local.add_catalogue("ab", ["A", "B"])
    job, service = local.solved([("A", "B")] * 6000, "ab").id, local.service()
    for blocks in (service.export(job), service.export_catalogue("ab"), service.export_log()):
        assert next(blocks)
        assert local.database.engine.pool.checkedout() == 0
