"""The manual's examples are run, and its lists held against the code."""

import random
import re
import shlex
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template

import httpx2
import psycopg
import pytest

from models.audit.events import Action
from tests.applying.conftest import saved_accounts
from tests.support.data import ROOT, real
from tests.support.forking import ForkedProcess
from tests.support.history import eventful
from tests.support.servers import free_port, until
from tests.support.site import LADDER, Process, text_file
from worker.broker import ACL
from worker.settings import Settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SAYS_NO = (
    "Not fit",
    "Not applied as",
    "Not started",
    "In progress",
    "Stopped:",
)  # with exit code 1
PLAIN_COMMAND = re.compile(r"(?P<settings>(\w+=\w+ )*)ladder (?P<words>([\w ./,:=@\"-]|\$JOB)+)")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


def walk_through():
    """The README's commands from a file to moved accounts, and the verdict that they end with."""
    _, _, submitting, applying, _ = blocks("README.md", "sh")
    [verdict] = blocks("README.md", "text")
    return submitting + applying, verdict


@pytest.fixture
def shell(local, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    environment = local.environment()
    environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"

    def forked(command, exits, variables):
        """Run a command that needs no shell. Starting Python for each would take minutes."""
        variables |= dict(setting.split("=") for setting in command["settings"].split())
        words = shlex.split(Template(command["words"]).substitute(variables))
        process = ForkedProcess([*LADDER, *words], variables, tmp_path / ".output", folder=tmp_path)
        assert process.popen.wait() in exits, process.output
        return process.output

    def shell(script, exits=(0,), **variables):
        if plain := PLAIN_COMMAND.fullmatch(script):
            return forked(plain, exits, environment | variables)
        command = ["bash", "-euo", "pipefail", "-c", script]
        options = {"cwd": tmp_path, "env": environment | variables, "text": True}
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        assert done.returncode in exits, done.stdout
        return done.stdout

    shell.environment = environment
    return shell


def follow(shell, page, **variables):
    """Run a page's commands in order. Each must print the lines that the page shows under it."""
    job = ""
    for step in "".join(blocks(f"docs/{page}", "console")).split("\n$ "):
        command, *shown = step.removeprefix("$ ").splitlines()
        unfit = any(line.startswith(SAYS_NO) for line in shown)
        printed = shell(command, (0, 1) if unfit else (0,), JOB=job, **variables)
        assert all(line.replace("$JOB", job) in printed for line in shown), printed
        job = "".join(re.findall(r"(?m)^job +([0-9a-f]{32})$", printed)) or job


def test_the_readmes_examples_print_what_it_shows(shell):
    first = blocks("README.md", "sh")[0]
    [chain] = re.findall("It prints `(.+?)`", (ROOT / "README.md").read_text())
    assert chain in shell(first.split("&& .venv/bin/")[-1])
    script, verdict = walk_through()
    assert verdict in shell(script)


@pytest.mark.parametrize(
    "page",
    [
        "planning",
        "corrections",
        "files",
        "rollouts",
        "sign-off",
        "audit",
        "past-plans",
        "jobs",
        "access",
        "architecture",
    ],
)
def test_the_examples_of_a_page_run_in_order(shell, page):
    follow(shell, f"{page}.md")


def test_the_upgrade_takes_a_home_of_the_first_release(shell, tmp_path):
    kept = ROOT / "tests" / "released" / "1.0.0" / "sqlite"
    shutil.unpack_archive(kept / "home.zip", tmp_path / "old")
    shutil.copy(kept / "checkpoint.txt", tmp_path)
    follow(shell, "upgrading.md", LADDER_HOME=str(tmp_path / "old"))


def served(shell, local, script):
    """Start a script that ends in `ladder serve`, on a free port."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    command = ["bash", "-ec", script.replace("ladder serve", f"ladder serve --port {port}")]
    process = Process(command, shell.environment, local.folder / "served.log", local.folder)
    local.callback(process.kill)
    until(lambda: "Application startup complete" in process.output or process.popen.poll())
    return process, local.enter_context(httpx2.Client(base_url=url, follow_redirects=True))


@pytest.mark.server
def test_the_console_starts_and_takes_the_token_as_the_readme_says(shell, local):
    [script] = blocks("docs/console.md", "sh")
    assert script == blocks("README.md", "sh")[-1]
    process, http = served(shell, local, script)
    csrf = re.search(r'name="csrf" value="(\w+)"', http.get("/").text)[1]
    token = re.search(r"(?m)^ladder_\S+", process.output)[0]
    assert "ada · admin" in http.post("/sign-in", data={"csrf": csrf, "token": token}).text


def test_the_operators_commands_start_a_service(shell, local, postgres, redis):
    [script] = blocks("docs/operations.md", "sh")
    script = re.sub(r"postgresql://\S+", postgres.new_database(), script)
    script = re.sub(r"redis://\S+", redis.url, script)
    _, http = served(shell, local, script)
    until(lambda: "ladder_live_workers 1.0" in http.get("/metrics").text)
    assert http.get("/readyz").is_success
    assert ACL in (ROOT / "docs/operations.md").read_text()
    settings = dict(re.findall(r"export (\w+)=(\S+)", script))
    assert "job.succeeded" in shell(blocks("README.md", "sh")[2], **settings)


def test_the_client_example_runs(shell, local):
    with local.serving() as url:
        script = "".join(blocks("docs/api.md", "sh")) + f'LADDER_URL={url} python -c "$EXAMPLE"'
        assert shell(script, EXAMPLE=blocks("docs/api.md", "python")[0]).endswith("['BRD']\n")


def make_transfers(url, keys, closing_time):
    """Write to two accounts at a time, and return how often. A deadlock would be raised."""
    draw, count = random.Random(1), 0
    with psycopg.connect(url) as bank:
        while not closing_time.wait(0.02):
            for key in draw.sample(keys, 2):
                bank.execute(
                    "UPDATE accounts SET paid = coalesce(paid, 0) + 1 WHERE id = %s", [key]
                )
            bank.commit()
            count += 1
    return count


@pytest.mark.timeout(600)  # it compares the real merger's bridges, beside other tests
def test_the_merger_goes_from_its_file_to_a_proof_and_back(shell, tmp_path, postgres):
    for name in ("ifsc-2017.txt", "sbi-merger-redirects.yml"):
        (tmp_path / name).symlink_to(real(f"ifsc/{name}"))
    codes, url = (tmp_path / "ifsc-2017.txt").read_text().split(), postgres.new_database()
    redirects = (tmp_path / "sbi-merger-redirects.yml").read_text()
    moves, live = dict(re.findall(r"(?m)^(\w{11}): (\w{11})$", redirects)), set(codes)
    before = dict(enumerate(sorted(live | moves.keys()) * 3))
    with psycopg.connect(url, autocommit=True) as bank:
        bank.execute("CREATE TABLE accounts (id int PRIMARY KEY, branch char(11), paid int)")
        with bank.cursor().copy("COPY accounts (id, branch) FROM STDIN") as copy:
            for account in before.items():
                copy.write_row(account)
        with ThreadPoolExecutor() as pool:
            closing_time = threading.Event()
            moving = [key for key, code in before.items() if code in moves]
            writer = pool.submit(make_transfers, url, moving, closing_time)
            try:
                follow(shell, "applying.md", BANK=url)
            finally:
                closing_time.set()
        [late] = bank.execute("SELECT branch FROM accounts WHERE id = 900001").fetchone()
        assert late in moves
        before[900001] = late
        assert dict(bank.execute("SELECT id, branch FROM accounts").fetchall()) == before
        [paid] = bank.execute("SELECT sum(paid) FROM accounts").fetchone()
        assert paid == 2 * writer.result() > 100

    # From the merger's own file, and nothing of Ladder's.
    moves = {old: new for old, new in moves.items() if new in live}
    after = saved_accounts(tmp_path / "after.csv")
    assert after == {str(key): moves.get(code, code) for key, code in before.items()}


def test_every_setting_and_every_part_of_an_entry_is_documented(local):
    settings = (ROOT / "docs/settings.md").read_text()
    assert [n for n in Settings.model_fields if f"`LADDER_{n.upper()}`" not in settings] == []
    rows = re.findall(r"^\| (`.*?`) \|(.*)", (ROOT / "docs/audit.md").read_text(), re.M)
    details = {action: text for actions, text in rows for action in re.findall("`(.+?)`", actions)}
    assert details.keys() >= set(Action)
    job, accounts = eventful(local).id, ROOT / "examples" / "before.csv"
    local.service().preview(job, accounts)
    local.service().runbook(job, local.folder / "runbook", accounts=accounts, draft=True)
    local.service().reconcile(job, accounts, accounts, assign=text_file(["1001,LON", "1002,LON"]))
    for entry in local.service().audit_log():
        assert [name for name in entry.details if f"`{name}`" not in details[entry.action]] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text()
    for target, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists()
        if heading:
            titles = re.findall("^#+ (.*)", linked.read_text(), re.M)
            assert heading in [title.lower().replace(" ", "-") for title in titles]
    named = re.findall(r"`((?:ladder|ladder_core|worker|models|tests|examples)/[\w/.]+)`", text)
    assert [name for name in named if not (ROOT / name).exists()] == ["models/migrations"] * (
        page.name == "architecture.md"
    )


def test_the_readme_leads_to_every_page_and_the_code_names_no_other():
    def named_in(path):
        return set(re.findall(r"docs/([\w-]+\.md)", path.read_text()))

    pages = {page.name for page in PAGES[1:]}
    assert named_in(ROOT / "README.md") == pages
    for package in ("ladder", "ladder_core", "models", "worker"):
        assert set().union(*map(named_in, (ROOT / package).rglob("*.py"))) <= pages


def test_the_python_page_runs_and_prints_what_it_shows(shell):
    script = "".join(blocks("docs/python.md", "python"))
    printed = shell('python -c "$EXAMPLE" 2>notes.txt', EXAMPLE=script)
    assert printed == "".join(blocks("docs/python.md", "text"))


def test_the_performance_page_times_a_search(shell):
    [example] = blocks("docs/performance.md", "python")
    assert shell('python -c "$EXAMPLE"', EXAMPLE=example).startswith("10,000 rows in ")
