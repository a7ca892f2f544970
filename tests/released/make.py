"""Makes a release's fixtures with that release's own code. They are never made again.

    git worktree add ../release COMMIT
    PYTHONPATH=../release python tests/released/make.py tests/released/VERSION

`runbooks.zip` has a folder for each dialect, which applies examples/moves.csv to the table
`accounts (id, product)`. The signing key in `home.zip` is made here, and signs nothing but these
fixtures.
"""

import json
import socket
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import surface

from ladder.server import create_app
from ladder.shapes import Rules
from models import dispatch, jobs, leases
from tests.support.data import MAPPING, PRODUCTS, ROOT
from tests.support.history import PAIRS
from tests.support.servers import Postgres, program
from tests.support.site import Site, text_file
from worker.embedded import run_next

EXAMPLES = ROOT / "examples"
TABLE = {"table": "accounts", "key": "id", "column": "product"}

LIST_CLIENT_FILES = """
import sys
import ladder.client, ladder.errors

for name, module in sorted(sys.modules.items()):
    if name.startswith("ladder") and hasattr(module, "__file__"):
        print(module.__file__)
"""


def live(site, runbooks):
    """Use a site as people would, and return the jobs' ids by what became of them."""
    ada, bob = site.service("ada", chunk_rows=2), site.service("Bob")
    site.add_catalogue("products", PRODUCTS.read_text().split())

    def begun():
        job = ada.submit(PAIRS, "products").id
        with site.database.read() as connection:
            pk = jobs.resolve(connection, job).pk
        run_next(ada.runtime, pk)
        return job, pk

    def solved(job):
        return ada.wait(job.id).id

    mapping = text_file(MAPPING.read_text().splitlines(), "mapping.csv")
    made = {"approved": solved(ada.submit(mapping, "products", Rules(avoid=["CUR"]), "first"))}
    ada.import_catalogue("products", text_file(ada.bridge(made["approved"]).register), add=True)
    bob.review(made["approved"], "approve", "Read every row", "CHG-1")

    made["rejected"] = solved(ada.submit([("SAV", "SAL"), ("SAV", "SAN")], "products"))
    bob.review(made["rejected"], "reject", "It splits SAV")

    made["blocked"] = solved(ada.submit([("SAV", "LON")], "products", Rules(avoid=["SAN", "SAL"])))
    ada.bridge(made["blocked"])

    # A family that branches. Approving one branch supersedes the other plans.
    made["superseded"] = solved(ada.submit([("SAL", "PEN")], "products"))
    bob.approve(made["superseded"], "The first try")
    made["replan"], made["rival"] = (solved(ada.replan(made["superseded"])) for _ in range(2))
    bob.approve(made["replan"], "Replanned")

    moves = ada.submit(EXAMPLES / "moves.csv", "products", title="Three moves", ticket="CHG-2")
    made["applied"] = bob.approve(solved(moves), "Read every row").id
    before, after = EXAMPLES / "before.csv", EXAMPLES / "after.csv"
    for dialect in ("postgresql", "mysql", "sqlite"):
        ada.runbook(made["applied"], runbooks / dialect, dialect=dialect, **TABLE)
    ada.runbook(made["applied"], runbooks / "csv", accounts=before)
    assert not ada.reconcile(made["applied"], before, before).ok
    assert ada.reconcile(made["applied"], before, after).ok

    made["not_applied"] = solved(ada.submit([("CAP", "FXD")], "products"))
    bob.approve(made["not_applied"], "Read the row")
    assert not ada.reconcile(made["not_applied"], before, before).ok

    made["cancelled"] = ada.cancel(begun()[0]).id
    made["half_done"], pk = begun()
    with site.database.read() as connection:
        chunk = dispatch.next_queued(connection, pk)
    leases.claim(site.database, ada.runtime.actor, chunk, 0.001)  # and then its worker died
    site.token("cy", "auditor")
    return made


def write_zip(target, paths, root):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in paths:
            archive.write(path, path.relative_to(root))


def record(site, folder):
    folder.mkdir(parents=True)
    runbooks = site.folder / "runbooks"
    runbooks.mkdir()
    made, service = live(site, runbooks), site.service()
    write_zip(folder / "runbooks.zip", sorted(runbooks.glob("*/*")), runbooks)
    (folder / "applied-pack.zip").write_bytes(b"".join(service.evidence(made["applied"])))
    (folder / "key.txt").write_text(service.audit_key() + "\n")
    (folder / "pack.zip").write_bytes(b"".join(service.evidence(made["approved"])))
    (folder / "checkpoint.txt").write_text(service.checkpoint())

    def dumped(shapes):
        return [shape.model_dump(mode="json") for shape in shapes]

    contents = {
        "ids": made,
        "jobs": dumped(service.jobs()),
        "results": {job: dumped(service.results(job)) for job in made.values()},
        "bridge": dumped([service.stored_bridge(made["approved"])]),
        "catalogues": dumped(service.catalogues()),
        "tokens": dumped(service.tokens()),
        "entries": dumped(service.audit_log()),
    }
    site.close()
    home = site.settings["home"]
    kept = (home / name for name in ("ladder.db", "signing.key", "last-checkpoint"))
    write_zip(folder / "home.zip", filter(Path.exists, kept), home)
    (folder / "contents.json").write_text(json.dumps(contents) + "\n")


def main(folder, scratch):
    socket.gethostname = lambda: "example"
    record(Site(scratch / "sqlite"), folder / "sqlite")
    with Postgres() as server:
        url = server.new_database()
        record(Site(scratch / "postgresql", database_url=url), folder / "postgresql")
        dump = [program("pg_dump"), "--no-owner", "--inserts", url]
        (folder / "postgresql" / "dump.sql").write_bytes(subprocess.check_output(dump))
    listed = subprocess.check_output([sys.executable, "-c", LIST_CLIENT_FILES], cwd=ROOT, text=True)
    write_zip(folder / "client.zip", map(Path, listed.splitlines()), ROOT)
    with Site(scratch / "surface") as site:
        described = surface.describe(create_app(site.runtime).openapi())
    (folder / "surface.json").write_text(json.dumps(described, indent=0) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
