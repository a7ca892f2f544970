"""The manual's examples are run as they stand, and must print what it shows."""

import html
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

from tests.applying.conftest import saved_accounts
from tests.conftest import started
from tests.support.data import ROOT, real, without
from tests.support.forking import ForkedProcess
from tests.support.manual import PAGES, blocks, examples, walk_through
from tests.support.provider import OpenIdProvider
from tests.support.servers import PASSWORD, free_port, until
from tests.support.site import LADDER, Process
from worker.broker import ACL

SAYS_NO = ("Not fit", "Not started", "Stopped:")  # with exit code 1
PLAIN_COMMAND = re.compile(r"(?P<settings>(\w+=\w+ )*)ladder (?P<words>([\w ./,:=@\"-]|\$JOB)+)")


def need(*programs):
    for name in programs:
        if not shutil.which(name):
            without(f"{name} is not installed; .ci/run installs it")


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


def transcripts(page):
    return [block.text for block in blocks(page) if block.language == "console"]


def follow(shell, transcripts, **variables):
    """Run commands in order. Each must print the lines that stand under it."""
    job = ""
    for step in "".join(transcripts).split("\n$ "):
        command, *shown = step.removeprefix("$ ").splitlines()
        unfit = any(line.startswith(SAYS_NO) for line in shown) and "approve" not in command
        printed = shell(command, (1,) if unfit else (0,), JOB=job, **variables)
        assert all(line.replace("$JOB", job) in printed for line in shown), printed
        job = "".join(re.findall(r"(?m)^job +([0-9a-f]{32})$", printed)) or job


def served(shell, local, script):
    """Start a script that ends in `ladder serve`, on a free port."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    command = ["bash", "-ec", script.replace("ladder serve", f"ladder serve --port {port}")]
    process = Process(command, shell.environment, local.folder / "served.log", local.folder)
    local.callback(process.kill)
    until(lambda: "Application startup complete" in process.output or process.popen.poll())
    return process, local.enter_context(httpx2.Client(base_url=url, follow_redirects=True))


def csrf_of(http):
    return re.search(r'name="csrf" value="(\w+)"', http.get("/").text)[1]


def test_the_readme_prints_what_it_says(shell):
    install, _ = examples("README", "Ladder")  # .ci/run runs the second, which runs these tests
    [chain] = re.findall(r"search and\s+prints\s+`(.+?)`", PAGES["README"].read_text())
    assert chain in shell(install.split("&& .venv/bin/")[-1])
    script, verdict = walk_through()
    assert verdict in shell(script)


def test_the_readmes_commands_for_windows_run_in_powershell(shell, tmp_path):
    need("pwsh")
    [script] = examples("README", "On Windows")
    strict = "$ErrorActionPreference = 'Stop'; $PSNativeCommandUseErrorActionPreference = $true"
    (tmp_path / "readme.ps1").write_text(f"{strict}\n{script}")
    offline = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    assert "3 found" in shell("pwsh -NoProfile -File readme.ps1", **offline)
    assert (tmp_path / "plan.xlsx").exists()


@pytest.mark.server
def test_the_console_starts_and_takes_the_token_as_the_readme_says(shell, local):
    [script] = examples("README", "Work in a browser")
    process, http = served(shell, local, script)
    token = re.search(r"(?m)^ladder_\S+", process.output)[0]
    form = {"csrf": csrf_of(http), "token": token}
    assert "ada · admin" in http.post("/sign-in", data=form).text


# The other pages need something set up, and have tests of their own.
@pytest.mark.parametrize(
    "page", [page for page in PAGES if transcripts(page) and page not in ("applying", "operations")]
)
def test_the_commands_of_a_page_run_in_order(shell, page):
    if page == "runbooks":
        need("sqlite3")
    follow(shell, transcripts(page))


def test_the_upgrade_takes_a_home_of_the_first_release(shell, tmp_path):
    kept = ROOT / "tests" / "released" / "1.0.0" / "sqlite"
    shutil.unpack_archive(kept / "home.zip", tmp_path / "old")
    shutil.copy(kept / "checkpoint.txt", tmp_path)
    follow(shell, transcripts("operations"), LADDER_HOME=str(tmp_path / "old"))


def test_the_operators_commands_start_a_service(shell, local, postgres, redis):
    [script] = examples("operations", "Running the service")
    script = re.sub(r"postgresql://\S+", postgres.new_database(), script)
    script = re.sub(r"redis://\S+", redis.url, script)
    _, http = served(shell, local, script)
    until(lambda: "ladder_live_workers 1.0" in http.get("/metrics").text)
    assert http.get("/readyz").is_success
    assert ACL in PAGES["operations"].read_text()
    settings = dict(re.findall(r"export (\w+)=(\S+)", script))
    [submitting] = examples("README", "Submit, poll and audit")
    assert "job.succeeded" in shell(submitting, **settings)


@pytest.fixture
def running_provider():
    yield from started(OpenIdProvider())


def test_the_settings_for_a_provider_lead_to_its_sign_in(shell, local, tmp_path, running_provider):
    [script] = examples("access", "Sign in through a provider")
    (tmp_path / "secret").write_text(PASSWORD)
    script = re.sub(r"https://\S+", running_provider.url, script)
    script = script.replace("/run/secrets/ladder-oidc", "secret")
    _, http = served(shell, local, script)
    running_provider.change(ladders=[str(http.base_url).rstrip("/")])
    page = http.post("/sign-in/provider", data={"csrf": csrf_of(http)}).text
    address = html.unescape(re.search(r'href="(.+?)">Continue', page)[1])
    assert http.get(address).raise_for_status().url.port == running_provider.port


def test_the_client_and_curl_submit_and_poll(shell, local):
    need("curl", "jq")
    make_token, program = examples("api", "Calling the service")
    [over_http] = examples("api", "Over plain HTTP")
    with local.serving() as url:
        script = f'{make_token}export LADDER_URL={url}\npython -c "$EXAMPLE"\n{over_http}'
        assert shell(script, EXAMPLE=program).splitlines()[-4:] == [
            "1 found ['SAV', 'SAN', 'SON', 'LON']",
            "2 no_chain []",
            '"succeeded"',
            '["SAV","SAN","SON","LON"]',
        ]


def test_the_python_page_prints_what_it_shows(shell):
    sections = [
        examples("python", "Ladder in Python"),
        examples("python", "Ask about one pair"),
        examples("python", "Keep a record"),
    ]
    program, shown = map("".join, zip(*sections, strict=True))
    assert shell('python -c "$EXAMPLE" 2>notes.txt', EXAMPLE=program) == shown


def test_the_performance_page_times_a_search(shell):
    [program] = examples("performance", "Performance")
    assert shell('python -c "$EXAMPLE"', EXAMPLE=program).startswith("10,000 rows in ")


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
def test_the_merger_goes_from_its_file_to_a_checked_pack_and_back(shell, tmp_path, postgres):
    for name in ("ifsc-2017.txt", "sbi-merger-redirects.yml"):
        (tmp_path / name).symlink_to(real(f"ifsc/{name}"))
    live, url = set((tmp_path / "ifsc-2017.txt").read_text().split()), postgres.new_database()
    redirects = (tmp_path / "sbi-merger-redirects.yml").read_text()
    moves = dict(re.findall(r"(?m)^(\w{11}): (\w{11})$", redirects))
    open_the_bank, *migrate = transcripts("applying")
    follow(shell, [open_the_bank], BANK=url)
    with psycopg.connect(url, autocommit=True) as bank, ThreadPoolExecutor() as pool:
        bank.execute("ALTER TABLE accounts ADD paid int")
        before = dict(bank.execute("SELECT id, branch FROM accounts").fetchall())
        closing_time = threading.Event()
        moving = [key for key, code in before.items() if code in moves]
        writer = pool.submit(make_transfers, url, moving, closing_time)
        try:
            follow(shell, migrate, BANK=url)
        finally:
            closing_time.set()
        transfers = writer.result()
        assert dict(bank.execute("SELECT id, branch FROM accounts").fetchall()) == before
        [paid] = bank.execute("SELECT sum(paid) FROM accounts").fetchone()
        assert paid == 2 * transfers > 100

    # From the merger's own file, and nothing of Ladder's.
    moves = {old: new for old, new in moves.items() if new in live}
    after = saved_accounts(tmp_path / "kept" / "after.csv")
    assert after == {str(key): moves.get(code, code) for key, code in before.items()}
