import hashlib

from tests.support.data import PRODUCTS, real
from tests.support.ways import through


@through("postgresql", "http")
def test_the_digest_is_of_the_export_and_a_repeat_makes_no_version(cli):
    version = cli.json("catalogue", "import", "Produkte ä", "-", input="中\nÄ\nB\nB\n")
    exported = cli("catalogue", "export", "Produkte ä@1").stdout_bytes
    assert (exported.decode(), version["codes"]) == ("B\nÄ\n中\n", 3)
    assert version["digest"] == hashlib.sha256(exported).hexdigest()
    again = cli.json("catalogue", "import", "Produkte ä", "-", input=exported)
    assert (again["version"], again["created"]) == (1, False)
    assert "Produkte ä@1" in cli("catalogue", "list").stdout


@through("http")
def test_show_describes_the_graph(cli):
    shown = cli.json("catalogue", "show", "products")
    figures = {"codes": 18, "edges": 17, "components": 4, "largest": 9, "isolated": 1}
    assert shown.items() >= {**figures, "warnings": []}.items()


@through("sqlite")
def test_show_warns_of_a_check_digit(cli):
    checked = "".join(f"{n}{sum(map(int, str(n))) % 10}\n" for n in range(100, 400))
    cli("catalogue", "import", "cards", "-", input=checked)
    assert "check digit" in cli("catalogue", "show", "cards").stderr


@through("http")
def test_a_refused_catalogue_stores_nothing(cli):
    assert "--case" in cli("catalogue", "import", "x", "-", input="ABC\nabd\n", exits=2).stderr
    for name in ("a@1", "a/b", "..", " ", "a\nb"):
        assert "name" in cli("catalogue", "import", name, PRODUCTS, exits=2).stderr
    assert "No catalogue" in cli("catalogue", "import", "x", PRODUCTS, "--add", exits=2).stderr
    assert len(cli.lines("catalogue", "list")) == 1


@through("http")
def test_the_loop_from_no_chain_to_found_closes(cli, tmp_path):
    job = cli.job("SAV,LON\nBND,CRD\nBNK,CRD\n", "--avoid", "BRD")["id"]
    bridge = cli.json("bridge", job, "-o", tmp_path / "new.txt")
    assert bridge.items() >= {"register": ["CND"], "unblocks": [2, 3], "minimal": True}.items()
    assert "Register 1 code to unblock 2 rows" in cli("bridge", job).stdout
    assert cli.json("audit", "log", "--action", "bridge.proposed")["job"] == job
    assert len(cli.lines("catalogue", "list")) == 1

    assert cli.json("catalogue", "import", "products", tmp_path / "new.txt", "--add")["codes"] == 19
    replan = cli.json("replan", job)
    assert replan.items() >= {"catalogue": "products@2", "replaces": job, "changed": [2, 3]}.items()
    assert (replan["counts"]["found"], replan["rules"]["avoid"]) == (3, ["BRD"])
    assert cli.json("status", job)["replans"] == [replan["id"]]
    assert "2 found → no_chain" in cli("replan", replan["id"], "--catalogue", "products@1").stdout


@through("postgresql", "http")
def test_diff_and_impact_show_what_a_new_version_breaks(cli):
    hit = cli.job("CAP,FXD\nSAV,LON\nSAX,SOL\n")["id"]
    cli.job("CAP,FXD\n")
    cli("catalogue", "import", "products", "-", input=PRODUCTS.read_text().replace("SAN", "ZED"))
    diff = cli.json("catalogue", "diff", "products@1", "products")
    assert (diff["gone"], diff["gone_codes"], diff["added_codes"]) == (1, ["SAN"], ["ZED"])
    assert (
        "1 gone, 1 added\n- SAN\n+ ZED" in cli("catalogue", "diff", "products@1", "products").stdout
    )
    impact = cli.json("catalogue", "impact", "products")
    assert (impact["job"], impact["rows"], impact["codes"]) == (hit, [2], ["SAN"])
    assert cli.lines("catalogue", "impact", "products@1") == []


def test_the_branch_codes_of_2020_and_2026_differ_as_published(direct):
    for year in (2020, 2026):
        direct("catalogue", "import", "ifsc", real(f"ifsc/ifsc-{year}.txt"))
    assert "31,146 gone, 64,135 added" in direct("catalogue", "diff", "ifsc@1", "ifsc@2").stdout
    shown = direct.json("catalogue", "show", "ifsc")
    assert (shown["edges"], shown["components"]) == (2_100_636, 14_888)


def test_a_replan_in_the_other_case_is_refused(direct):
    job = direct.job("SAV,LON\n", catalogue=PRODUCTS)["id"]
    direct("catalogue", "import", "products", PRODUCTS, "--case", "lower")
    assert "Submit the file again" in direct("replan", job, exits=2).stderr
