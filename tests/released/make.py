"""Makes a release's fixtures with that release's own code. They are never made again.

    git worktree add ../release COMMIT
    PYTHONPATH=../release python tests/released/make.py tests/released/VERSION

So Ladder and `tests.support` are the release's here, and not today's. This file made the fixtures
of 1.2.0, and its history has the forms that made the earlier ones. README.md says what they hold.
"""

import json
import socket
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import httpx2
import surface

from ladder import Client, ReadOptions, Rules
from models import dispatch, jobs, leases
from tests.support.data import MAPPING, PRODUCTS, ROOT
from tests.support.history import PAIRS
from tests.support.servers import Postgres, program
from tests.support.site import Site, text_file
from worker.embedded import run_next

EXAMPLES = ROOT / "examples"
DIALECTS = ("postgresql", "mysql", "sqlite")
TABLE = {"table": "accounts", "key": "id", "column": "product"}
CODES = PRODUCTS.read_text().split()

MOVES = [("SAV", "LON"), ("SAL", "PEN"), ("CAP", "FXD")]
SWAP = [("SAV", "LON"), ("LON", "SAV")]
# The codes of the accounts 1001 to 1006.
EXTRACTS = {
    "before": "SAV SAV SAN SAL LON CAP",
    "midway": "LON LON SAN SAN LON FXD",
    "wrong": "LON CUR SAN PEN LON FXD",
    "after": "LON LON SAN PEN LON FXD",
    "half-swapped": "LON SON SAN SAL SON CAP",
    "swapped": "LON LON SAN SAL SAV CAP",
}


class Story:
    """People use a site. `ids` has their jobs, by what became of each."""

    def __init__(self, site):
        self.site, self.ids, self.secrets = site, {}, {}
        self.ada, self.bob = site.service("ada", chunk_rows=2), site.service("Bob")
        self.runbooks, self.extracts = site.folder / "runbooks", site.folder / "extracts"
        self.prefixes = iter("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        site.add_catalogue("products", CODES)

    def solved(self, name, job):
        self.ids[name] = self.ada.wait(job.id).id
        return job.id

    def sign_off(self):
        ada, bob = self.ada, self.bob
        mapping = text_file(MAPPING.read_text().splitlines(), "mapping.csv")
        job = self.solved(
            "approved", ada.submit(mapping, "products", Rules(avoid=["CUR"]), "first")
        )
        ada.import_catalogue("products", text_file(ada.bridge(job).register), add=True)
        bob.review(job, "approve", "Read every row", "CHG-1")
        self.solved("remaining", ada.replan(job, remaining=True))

        job = self.solved("rejected", ada.submit([("SAV", "SAL"), ("SAV", "SAN")], "products"))
        bob.review(job, "reject", "It splits SAV")

        rules = Rules(avoid=["SAN", "SAL"])
        ada.bridge(self.solved("blocked", ada.submit([("SAV", "LON")], "products", rules)))

        # A family that branches. Approving one branch supersedes the other plans.
        job = self.solved("superseded", ada.submit([("SAL", "PEN")], "products"))
        bob.approve(job, "The first try")
        for name in ("replan", "rival"):
            self.solved(name, ada.replan(job))
        bob.approve(self.ids["replan"], "Replanned")

        job = self.solved("withdrawn", ada.submit([("BND", "BNK")], "products"))
        bob.approve(job, "Read the row")
        ada.withdraw(job, "The bond stays")

    def notes_that_name_flags(self):
        ada = self.ada
        ada.import_catalogue("damaged", text_file(["1011", "1012", "1022", "111", "112"]))
        self.site.add_catalogue("branches", ["0011", "0012", "0022", "1022"])
        rules = Rules(avoid=["12"])
        rows = ["old,new,region", "11,22,north", "12,1022,south"]
        self.solved("noted", ada.submit(text_file(rows, "branches.csv"), "branches", rules))
        options = ReadOptions(width=4, where=["region=north"])
        job = ada.submit(text_file(rows, "branches.csv"), "branches", options=options)
        self.solved("padded", job)
        self.bob.approve(job.id, "Read the row")
        folder = self.extracts / "padded"
        folder.mkdir(parents=True)
        for name, code in (("before", "11"), ("after", "22")):
            text = f"account,branch,holder\n1001,{code},Zoë\n1002,1022,José\n"
            (folder / f"{name}.csv").write_text(text, encoding="cp1252")
        files = folder / "before.csv", folder / "after.csv"
        for options in (None, ReadOptions(width=4)):
            ada.reconcile(job.id, *files, key="account", column="branch", options=options)

    def the_example_applied(self):
        ada, before, after = self.ada, EXAMPLES / "before.csv", EXAMPLES / "after.csv"
        moves = ada.submit(EXAMPLES / "moves.csv", "products", title="Three moves", ticket="CHG-2")
        job = self.bob.approve(self.solved("applied", moves), "Read every row").id
        for dialect in DIALECTS:
            ada.runbook(job, self.runbooks / dialect, dialect=dialect, **TABLE)
            ada.runbook(job, self.runbooks / f"{dialect}-batch", dialect=dialect, batch=2, **TABLE)
        assert not ada.reconcile(job, before, before).ok
        assert ada.reconcile(job, before, after).ok

    def roll_out(self, name, rows, targets, *reconciliations, is_approved=True):
        """A plan with codes and extracts of its own, so that no other has a bearing on it."""
        ada, prefix, folder = self.ada, next(self.prefixes), self.extracts / name
        self.site.add_catalogue(name, [prefix + code for code in CODES])
        job = self.solved(name, ada.submit([(prefix + a, prefix + b) for a, b in rows], name))
        if is_approved:
            self.bob.approve(job, "Read every row")
        folder.mkdir(parents=True)

        def extract(which):
            codes = enumerate(EXTRACTS[which].split(), 1001)
            path = folder / f"{which}.csv"
            path.write_text("account,product\n" + "".join(f"{n},{prefix}{c}\n" for n, c in codes))
            return path

        before = extract("before")
        extract("swapped" if rows is SWAP else "after")
        for target in targets:
            options = {"accounts": before} if target == "csv" else {"dialect": target, **TABLE}
            is_kept = target == "csv" or rows is SWAP
            into = self.runbooks if is_kept else self.site.folder / "not-kept"
            ada.runbook(job, into / f"{name}-{target}", **options)
        for earlier, later, state, *options in reconciliations:
            done = ada.reconcile(job, extract(earlier), extract(later), **dict(*options))
            assert done.state == state, (name, done)
        return job

    def rollouts(self):
        midway, applied = ("before", "midway", "in_progress"), ("before", "after", "applied")
        for kind, targets in (("sql", ["sqlite"]), ("csv", ["csv"])):
            self.roll_out(f"runbook_only_{kind}", MOVES, targets)
            self.roll_out(f"in_progress_{kind}", MOVES, targets, midway)
        self.roll_out("not_started", MOVES, ["sqlite"], midway, ("before", "before", "not_started"))
        self.roll_out("wrong", MOVES, ["csv"], ("before", "wrong", "wrong"))
        self.roll_out("unproved", MOVES, ["sqlite"], midway, ("midway", "after", "unproved"))
        self.roll_out("rehearsal", MOVES, ["sqlite"], (*applied, {"rehearsal": True}))
        self.roll_out("no_runbook", MOVES, [], applied)
        job = self.roll_out("approved_late", MOVES, [], applied, is_approved=False)
        self.bob.approve(job, "It has been done already")
        job = self.roll_out("rejected_midway", MOVES, ["csv"], midway)
        self.bob.reject(job, "Stop the work")
        job = self.roll_out(
            "abandoned",
            MOVES,
            ["csv", "sqlite"],
            (*applied, {"target": "accounts"}),
            ("before", "wrong", "wrong", {"target": "accounts.product"}),
        )
        self.bob.abandon(job, "accounts.product", "The accounts were sold")
        self.roll_out("swap_sql", SWAP, DIALECTS, ("before", "swapped", "applied"))
        self.roll_out("swap_csv", SWAP, ["csv"], ("before", "half-swapped", "in_progress"))

    def a_split_applied(self):
        ada, folder = self.ada, self.extracts / "split"
        self.site.add_catalogue("split", ["S10", "S11", "S12"])
        job = self.solved("split", ada.submit([("S10", "S11"), ("S10", "S12")], "split"))
        self.bob.approve(job, "Each account is assigned")
        folder.mkdir()
        before, after, assign = (folder / f"{name}.csv" for name in ("before", "after", "assign"))
        before.write_text("account,product\n1001,S10\n1002,S10\n1003,S10\n")
        assign.write_text("account,product\n1001,S11\n1002,S12\n1003,S12\n")
        after.write_text("account,product\n1001,S11\n1002,S12\n")
        (folder / "explained.csv").write_text("account,reason\n1003,Closed\n")
        ada.runbook(job, self.runbooks / "split-csv", accounts=before, assign=assign)
        explained = folder / "explained.csv"
        assert ada.reconcile(job, before, after, assign=assign, explained=explained).ok

    def tokens(self):
        ada = self.ada
        self.secrets["cy, before it was rotated"] = self.site.token("cy", "auditor")
        self.secrets["cy"] = ada.rotate_token("cy").token
        self.secrets["eve, revoked"] = self.site.token("eve", "submitter")
        ada.revoke_token("eve")
        self.secrets["flo"] = self.site.token("flo", "admin")
        # Flo makes a token through the API, and it approves Flo's plan.
        with self.site.serving() as url, Client(url, self.secrets["flo"]) as flo:
            self.secrets["di"] = flo.create_token("di", ["reviewer", "auditor"]).token
            job = self.solved("approved_by_token", flo.submit([("CUR", "FUR")], "products"))
            with Client(url, self.secrets["di"]) as di:
                di.approve(job, "Read the row")

    def unfinished_jobs(self):
        """Each has done one chunk of three, and a worker has claimed the next."""
        ada, database = self.ada, self.site.database

        def begun(name, lease):
            self.ids[name] = ada.submit(PAIRS, "products").id
            with database.read() as connection:
                pk = jobs.resolve(connection, self.ids[name]).pk
            run_next(ada.runtime, pk)
            with database.read() as connection:
                chunk = dispatch.next_queued(connection, pk)
            return leases.claim(database, ada.runtime.actor, chunk, lease)

        begun("cancelled", 60)
        ada.cancel(self.ids["cancelled"])
        leases.fail(database, ada.runtime.actor, begun("failed", 60), "MemoryError.", 1)
        begun("half_done", 0.001)  # and then its worker died
        assert self.site.sql("SELECT * FROM leftovers")


def write_zip(target, paths, root):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for path in paths:
            archive.write(path, path.relative_to(root))


def record(site, folder):
    story, service = Story(site), site.service()
    story.runbooks.mkdir()
    (site.folder / "not-kept").mkdir()
    story.sign_off()
    story.notes_that_name_flags()
    story.the_example_applied()
    story.rollouts()
    story.a_split_applied()
    story.tokens()
    story.unfinished_jobs()

    folder.mkdir(parents=True)
    ids = story.ids
    write_zip(folder / "extracts.zip", sorted(story.extracts.glob("*/*")), story.extracts)
    if site.database.is_sqlite:  # they are large, and the other's differ only in the jobs' ids
        write_zip(folder / "runbooks.zip", sorted(story.runbooks.glob("*/*")), story.runbooks)
    (folder / "key.txt").write_text(service.audit_key() + "\n")
    (folder / "pack.zip").write_bytes(b"".join(service.evidence(ids["approved"])))
    for name in ("applied", "abandoned", "remaining", "rehearsal", "withdrawn"):
        (folder / f"{name}-pack.zip").write_bytes(b"".join(service.evidence(ids[name])))
    (folder / "checkpoint.txt").write_text(service.checkpoint())

    def dumped(shapes):
        return [shape.model_dump(mode="json") for shape in shapes]

    plans = [job.id for job in service.jobs("succeeded")]
    contents = {
        "ids": ids,
        "jobs": dumped(service.jobs()),
        "results": {job: dumped(service.results(job, partial=True)) for job in ids.values()},
        "checks": {job: service.check(job).model_dump(include={"ok", "findings"}) for job in plans},
        "bridge": dumped([service.stored_bridge(ids["approved"])]),
        "catalogues": dumped(service.catalogues()),
        "tokens": dumped(service.tokens()),
        "secrets": story.secrets,
        "entries": dumped(service.audit_log()),
    }
    site.close()
    home = site.settings["home"]
    kept = (home / name for name in ("ladder.db", "signing.key", "last-checkpoint"))
    write_zip(folder / "home.zip", filter(Path.exists, kept), home)
    (folder / "contents.json").write_text(json.dumps(contents, separators=(",", ":")) + "\n")


def main(folder, scratch):
    socket.gethostname = lambda: "example"
    record(Site(scratch / "sqlite"), folder / "sqlite")
    with Postgres() as server:
        url = server.new_database()
        record(Site(scratch / "postgresql", database_url=url), folder / "postgresql")
        dump = [program("pg_dump"), "--no-owner", "--rows-per-insert=1000", url]
        (folder / "postgresql" / "dump.sql").write_bytes(subprocess.check_output(dump))
    with Site(scratch / "surface") as site, site.serving() as url:
        (folder / "openapi.json").write_bytes(httpx2.get(f"{url}/openapi.json").content)
    (folder / "help.txt").write_text(surface.help_pages())
    (folder / "python.json").write_text(json.dumps(surface.python(), indent=0) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
