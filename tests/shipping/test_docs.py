"""The manual's examples are run, and its lists held against the code."""

import re
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from models.audit.events import Action
from tests.support.data import ROOT, real
from tests.support.history import eventful
from tests.support.site import text_file
from worker.settings import Settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


@pytest.fixture
def shell(local, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    environment = local.environment()
    environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"

    def shell(script, **variables):
        command = ["bash", "-euo", "pipefail", "-c", script]
        options = {"cwd": tmp_path, "env": environment | variables, "text": True}
        done = subprocess.run(command, capture_output=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return shell


def test_the_readmes_first_command_prints_what_it_shows(shell):
    command = blocks("README.md", "sh")[0].split("&& .venv/bin/")[-1]
    assert shell(command) == blocks("README.md", "text")[0]


@pytest.mark.parametrize(
    ("page", "ends"),
    [
        ("planning.md", "+ BRD\n"),
        ("audit.md", "its review is approved\n"),
        ("sign-off.md", "See rows 2, 3, 4, 5, 6.\n"),
    ],
)
def test_the_examples_of_a_page_run_in_order(shell, page, ends):
    assert shell("".join(blocks(f"docs/{page}", "sh"))).endswith(ends)


def test_the_client_example_runs(shell, local):
    with local.serving() as url:
        script = "".join(blocks("docs/api.md", "sh")) + f'LADDER_URL={url} python -c "$EXAMPLE"'
        assert shell(script, EXAMPLE=blocks("docs/api.md", "python")[0]).endswith("['BRD']\n")


def test_the_merger_goes_from_its_file_to_a_proof_and_back(shell, tmp_path, postgres):
    for name in ("ifsc-2017.txt", "sbi-merger-redirects.yml"):
        (tmp_path / name).symlink_to(real(f"ifsc/{name}"))
    codes, url = (tmp_path / "ifsc-2017.txt").read_text().split(), postgres.new_database()
    redirects = (tmp_path / "sbi-merger-redirects.yml").read_text()
    moves, live = dict(re.findall(r"(?m)^(\w{11}): (\w{11})$", redirects)), set(codes)
    before = dict(enumerate(sorted(live | moves.keys()) * 3))
    with psycopg.connect(url, autocommit=True) as bank:
        bank.execute("CREATE TABLE accounts (id int PRIMARY KEY, branch char(11))")
        with bank.cursor().copy("COPY accounts FROM STDIN") as copy:
            for account in before.items():
                copy.write_row(account)
        job = ""
        for step in "".join(blocks("docs/applying.md", "console")).split("\n$ "):
            command, *shown = step.removeprefix("$ ").splitlines()
            printed = shell(command, JOB=job, BANK=url)
            assert all(line in printed for line in shown), printed
            job = "".join(re.findall(r"^job +(\w+)", printed)) or job
        assert dict(bank.execute("SELECT * FROM accounts").fetchall()) == before

    # From the merger's own file, and nothing of Ladder's.
    moves = {old: new for old, new in moves.items() if new in live}
    after = dict(line.split(",") for line in (tmp_path / "after.csv").read_text().split()[1:])
    assert after == {str(key): moves.get(code, code) for key, code in before.items()}


def test_every_setting_and_every_part_of_an_entry_is_documented(local):
    operations = (ROOT / "docs/operations.md").read_text()
    assert [n for n in Settings.model_fields if f"`LADDER_{n.upper()}`" not in operations] == []
    rows = re.findall(r"^\| (`.*?`) \|(.*)", (ROOT / "docs/audit.md").read_text(), re.M)
    details = {action: text for actions, text in rows for action in re.findall("`(.+?)`", actions)}
    assert details.keys() >= set(Action)
    job, accounts = eventful(local).id, ROOT / "examples" / "before.csv"
    local.service().runbook(job, local.folder / "runbook", accounts=accounts, draft=True)
    local.service().reconcile(job, accounts, accounts, assign=text_file(["1001,LON", "1002,LON"]))
    for entry in local.service().audit_log():
        assert [name for name in entry.details if f"`{name}`" not in details[entry.action]] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text()
    for target, heading in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text):
        assert (page.parent / target).exists()
        if heading:
            titles = re.findall("^#+ (.*)", (page.parent / target).read_text(), re.M)
            assert heading in [title.lower().replace(" ", "-") for title in titles]
    named = re.findall(r"`((?:ladder|ladder_core|worker|models|tests|examples)/[\w/.]+)`", text)
    assert [name for name in named if not (ROOT / name).exists()] == ["models/migrations"] * (
        page.name == "architecture.md"
    )


def test_the_python_page_runs_and_prints_what_it_shows(shell):
    script = "".join(blocks("docs/python.md", "python"))
    printed = shell('python -c "$EXAMPLE"', EXAMPLE=script)
    assert printed == "".join(blocks("docs/python.md", "text"))
