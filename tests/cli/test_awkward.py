"""Files in the forms that public ones have, from the command line and by upload."""

import io
import json

import httpx2
import openpyxl
import pytest
from click.testing import CliRunner

from ladder.cli import ladder
from tests.support.data import PRODUCTS, real


def cases():
    lists = (real(f"awkward/{name}.json").read_text() for name in ("expected", "more"))
    return [case for text in lists for case in json.loads(text)]


class ByCommand:
    def __init__(self, site):
        self.variables = {**site.variables(actor="ada"), "LADDER_DEBUG": "1"}

    def send(self, *words):
        arguments = [*map(str, words), "--json"]
        done = CliRunner().invoke(ladder, arguments, env=self.variables, catch_exceptions=False)
        return done.stderr if done.exit_code == 2 else json.loads(done.stdout)

    def catalogue(self, name, path, options):
        return self.send("catalogue", "import", name, path, *options)

    def job(self, name, path, options):
        return self.send("submit", path, "--catalogue", name, *options)


class ByUpload:
    def __init__(self, url, token):
        self.url, self.headers = url, {"Authorization": f"Bearer {token}"}

    def send(self, route, path, options, **fields):
        for flag, value in zip(options[::2], options[1::2], strict=True):
            fields.setdefault(flag[2:].replace("-", "_"), []).append(value)
        files = {"file": (path.name, path.read_bytes())}
        reply = httpx2.post(self.url + route, data=fields, files=files, headers=self.headers)
        assert reply.is_success or reply.status_code == 422
        return reply.json() if reply.is_success else reply.json()["detail"]

    def catalogue(self, name, path, options):
        return self.send("/v1/catalogues", path, options, name=name)

    def job(self, name, path, options):
        return self.send("/v1/jobs/upload", path, options, catalogue=name)


@pytest.fixture
def cli(direct):
    direct("catalogue", "import", "products", PRODUCTS)
    return direct


@pytest.fixture(params=["command", "upload"])
def way(request, local):
    """Its methods give the reply, or the words of a refusal."""
    if request.param == "command":
        yield ByCommand(local)
        return
    with local.serving() as url:
        yield ByUpload(url, local.token("ada", "admin"))


def found_for(case, name, way, service):
    path = real(f"awkward/{case['file']}")
    if "catalogue" not in case:
        if isinstance(reply := way.catalogue(name, path, case["options"]), str):
            return reply
        return {"codes": b"".join(service.export_catalogue(name)).decode().split()}
    service.import_catalogue(name, case["catalogue"])
    if isinstance(reply := way.job(name, path, case["options"]), str):
        return reply
    rows = list(service.results(service.wait(reply["id"]).id))
    if "outcomes" in case:
        return {"outcomes": [row.outcome for row in rows]}
    return {"pairs": [[row.old, row.new] for row in rows]}


def test_every_awkward_file_is_read_rightly_or_refused_with_its_cause(way, local):
    for number, case in enumerate(cases()):
        found = found_for(case, f"case{number}", way, local.service())
        if expected := {key: case[key] for key in ("codes", "pairs", "outcomes") if key in case}:
            assert found == expected, case["file"]
        else:
            assert isinstance(found, str), case["file"]
            assert any(word in found for word in case["or_refused_saying"]), found


@pytest.mark.parametrize(
    ("file", "codes"),
    [
        ("alternate_style.xlsx", ["00042", "00043", "00044"]),
        ("text_format.ods", ["LON", "PEN", "SAV"]),
    ],
)
def test_a_cell_gives_its_own_value(local, file, codes):
    case = {"file": file, "options": ["--column", "code"]}
    assert found_for(case, "own", ByCommand(local), local.service()) == {"codes": codes}


def test_a_yes_comes_back_as_a_yes(cli, tmp_path):
    job = cli.json("submit", real("awkward/yes_no.xls"), "--catalogue", "products", "--wait")
    cli("results", job["id"], "-o", export := tmp_path / "back.xlsx")
    cell = openpyxl.load_workbook(export).active["C2"]
    assert (cell.value, cell.number_format) == (1, '"Yes";"Yes";"No"')


def test_first_row_and_where_reach_the_reader(way, local, tmp_path):
    path = tmp_path / "products.csv"
    path.write_text("code,status\nXXX,open\nSAV,open\nLON,closed\nSAN,new\n")
    options = ["--first-row", "3", "--where", "status=open", "--where", "status=new"]
    assert way.catalogue("some", path, options)["codes"] == 2
    assert b"".join(local.service().export_catalogue("some")) == b"SAN\nSAV\n"


def test_the_users_columns_come_back_as_they_went_in(cli, tmp_path):
    def own(data, first_row):
        sheet = openpyxl.load_workbook(io.BytesIO(data), data_only=True).active
        rows = sheet.iter_rows(min_row=first_row, max_col=15)
        return [[(c.value, c.data_type, c.number_format) for c in (r[0], *r[3:])] for r in rows]

    original, export = real("awkward/own_columns.xlsx"), tmp_path / "back.xlsx"
    job = cli.json("submit", original, "--catalogue", "products", "--wait")
    cli("results", job["id"], "-o", export)
    assert own(export.read_bytes(), 2) == own(original.read_bytes(), 4)
    cli("audit", "verify")
