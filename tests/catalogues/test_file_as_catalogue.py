"""A file that is given in a catalogue's place may be an old copy, and must not undo an import."""

from tests.support.data import PRODUCTS

ROWS = "SAV,LON\n"


def commands(job, file):
    submit = "submit", "-", "--catalogue", file
    look_up = "plan", "SAV", "LON", "--catalogue", file
    return [look_up, submit, (*submit, "--dry-run"), ("replan", job, "--catalogue", file)]


def versions(cli):
    return [one["version"] for one in cli.lines("catalogue", "list")]


def test_an_old_copy_uses_its_own_version_and_a_stale_plan_stays_stale(direct):
    job = direct.job(ROWS, catalogue=PRODUCTS)["id"]
    direct("catalogue", "import", "products", "-", "--remove", input="SAN\n")
    for command in commands(job, PRODUCTS):
        told = direct(*command, input=ROWS).stderr
        assert "codes of products@1, so that is used. The latest is products@2." in told
    assert versions(direct) == [1, 2]
    assert "stale" in direct("check", job, exits=1).stdout


def test_a_renamed_copy_makes_no_catalogue_in_which_a_plan_would_be_fit(direct, tmp_path):
    job = direct.job(ROWS, catalogue=PRODUCTS)["id"]
    direct("approve", job, "--reason", "Fine", actor="bob")
    direct("catalogue", "import", "products", "-", "--remove", input="SAN\n")
    (copy := tmp_path / "products (1).txt").write_text(PRODUCTS.read_text())
    for command in commands(job, copy):
        assert "codes of products@1, so that is used" in direct(*command, input=ROWS).stderr
    assert versions(direct) == [1, 2]


def test_other_codes_make_a_version_only_until_a_plan_has_been_approved(cli, tmp_path):
    def copy_with(code):
        (path := tmp_path / "Products.txt").write_text(f"{PRODUCTS.read_text()}{code}\n")
        return path

    job = cli.job(ROWS)["id"]
    cli("reject", job, "--reason", '"review":"approved"', actor="bob")
    assert cli.job(ROWS, catalogue=copy_with("BRD"))["catalogue"] == "products@2"
    cli("approve", job, "--reason", "Fine", actor="bob")
    cli("withdraw", job, "--reason", "It was approved once, all the same")
    for command in commands(job, copy_with("XYZ")):
        refusal = cli(*command, input=ROWS, exits=2).stderr
        assert "ladder catalogue import products FILE" in refusal
    assert versions(cli) == [1, 2]
    assert cli.job(ROWS, catalogue=copy_with("BRD"))["catalogue"] == "products@2"


def test_an_import_that_brings_a_withdrawn_code_back_says_so(local):
    service = local.service()
    service.import_catalogue("products", PRODUCTS)
    service.import_catalogue("products", ["SAN"], remove=True)
    [warning] = service.import_catalogue("products", PRODUCTS).warnings
    assert warning == "This brings back 1 withdrawn code: SAN."
