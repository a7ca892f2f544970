import csv
import io
import re
import shutil
import subprocess
import uuid
from contextlib import ExitStack
from urllib.parse import unquote

import pytest

from ladder import ReadOptions
from ladder.shapes import Upload
from tests.support.data import BANK
from tests.support.site import Site, clean_environment, text_file

CODES = [*BANK, "PAN", "PEN"]
PLAN_A = [("SAV", "LON")]  # by way of SAN and SON
START = {"1": "SAV", "2": "SAV", "3": "SAV", "4": "SAN"}
END = {"1": "LON", "2": "LON", "3": "LON", "4": "SAN"}
SERVERS = ("postgresql", "mariadb", "mysql")
DIALECTS = ("sqlite", "postgresql", "mariadb")  # for what MySQL cannot do unlike MariaDB
REHEARSAL = "CREATE TABLE ladder_rehearsal (one integer PRIMARY KEY)"


def extract(accounts, header=("key", "code"), name="accounts.csv"):
    text = io.StringIO()
    rows = accounts.items() if isinstance(accounts, dict) else accounts
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([header, *rows])
    return Upload(name, io.BytesIO(text.getvalue().encode()))


class Desk:
    """An analyst and a reviewer, with a folder to write runbooks in."""

    def __init__(self, site, accept=()):
        """The reviewer accepts these kinds of finding in every plan."""
        self.site, self.ada, self.accept = site, site.service(), accept

    def approved(self, codes, pairs):
        name = uuid.uuid4().hex
        self.ada.import_catalogue(name, codes, ReadOptions(case="keep"))
        return self.approve(self.site.solved(pairs, name).id)

    def approve(self, job):
        return self.site.service("bob").approve(job, "Fine", accept=self.accept).id

    def runbook(self, job, bank=None, assign=None, **options):
        folder = self.site.folder / uuid.uuid4().hex
        if bank:
            options = {
                "dialect": bank.dialect,
                "table": "accounts",
                "key": "id",
                "column": "product",
            } | options
        assign = None if assign is None else extract(assign, ("key", "new"))
        self.made = self.ada.runbook(job, folder, assign=assign, **options)
        return folder


@pytest.fixture
def desk(local):
    return Desk(local)


def waves(folder):
    return sorted(folder.glob("wave-*"))


def undos(folder):
    return sorted(folder.glob("undo-*"), reverse=True)


def on(*databases):
    """Run a test on these databases only."""
    return pytest.mark.parametrize("new_bank", databases, indirect=True)


@pytest.fixture(scope="session")
def shared_desk(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("desk")) as site:
        yield Desk(site, accept=["repeats"])  # as tests plan the same moves


@pytest.fixture(scope="session")
def runbook(tmp_path_factory):
    """Gives a new folder with a runbook for a bank. Each runbook is made only once.

    Each plan has a site of its own, or one could be refused for repeating another's moves.
    """
    plans, folders, sites = {}, {}, ExitStack()

    def runbook(bank, pairs=PLAN_A, codes=CODES, pilot=None, **options):
        plan, asked = repr((pairs, codes)), repr((bank.dialect, pairs, codes, pilot, options))
        if plan not in plans:
            desk = Desk(sites.enter_context(Site(tmp_path_factory.mktemp("plan"))))
            plans[plan] = desk, desk.approved(codes, pairs)
        desk, job = plans[plan]
        if asked not in folders:
            file = pilot and text_file(pilot)
            folders[asked] = desk.runbook(job, bank, pilot=file, **options)
        return shutil.copytree(folders[asked], desk.site.folder / uuid.uuid4().hex)

    with sites:
        yield runbook


@pytest.fixture
def bank(new_bank):
    return new_bank().create(START)


def run_sh(folder, *arguments, shell="sh", **variables):
    command, environment = [shell, folder / "run.sh", *arguments], clean_environment() | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def finish(bank, folder, *flags):
    """Run run.sh, which must succeed, and return what it prints."""
    done = run_sh(folder, *flags, *bank.client)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run(bank, folder, *names):
    """Run some of a runbook's scripts, and return what the last one prints."""
    return [bank.run(folder / f"{name}.sql") for name in names][-1]


def figures(output):
    """The number on each line such as `Accounts done: 3`, by the words before it."""
    return {words: int(n) for words, n in re.findall(r"Accounts (.*?): (\d+)", output)}


def listed(bank, folder):
    """The key and the problem of each line of verify.sql."""
    done = bank.attempt(folder / "verify.sql")
    assert (done.returncode != 0) == bool(done.stdout) == ("Ladder stopped" in done.stderr)
    lines = (line.split("\t") for line in done.stdout.splitlines())
    return sorted((key, problem) for problem, key, *_ in lines)


def stamped(text):
    """An extract's stamp, and its rows under their header. Its last line must count them."""
    first, *lines, last = text.removesuffix("\n").split("\n")
    mark, *cells = (cell.partition("=") for cell in first.split(","))
    rows = list(csv.reader(f"{line}\n" for line in lines))
    assert (mark[0], last) == ("#ladder-extract", f"#ladder-end,accounts={len(rows) - 1}")
    return {name: unquote(value) for name, _, value in cells}, rows


def saved_accounts(path):
    """The code of each key, in an extract that run.sh saved."""
    _, (_, *rows) = stamped(path.read_bytes().decode())
    assert len(dict(rows)) == len(rows)
    return dict(rows)


def own_table(folder, name):
    return re.search(rf"ladder_\w+_{name}", (folder / "prepare.sql").read_text())[0]
