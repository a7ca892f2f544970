"""Makes a release's fixtures with that release's own code. They are never made again.

    git worktree add ../release COMMIT
    PYTHONPATH=../release python tests/released/make.py tests/released/VERSION

The signing key in `home.zip` is made here, and signs nothing but these fixtures.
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

CLIENT = ("__init__", "errors", "shapes", "words", "client/*", "files/__init__", "files/shapes")


def live(site):
    """Returns the jobs' ids by what became of them."""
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

    made["superseded"] = solved(ada.submit([("SAL", "PEN")], "products"))
    made["replan"], made["rival"] = (solved(ada.replan(made["superseded"])) for _ in range(2))
    for name in ("replan", "rival"):
        bob.review(made[name], "approve", "Replanned")

    made["cancelled"] = ada.cancel(begun()[0]).id
    made["half_done"], pk = begun()
    with site.database.read() as connection:
        chunk = dispatch.next_queued(connection, pk)
    leases.claim(site.database, ada.runtime.actor, chunk, 0.001)  # and then its worker died
    site.token("cy", "auditor")
    return made


def record(site, folder):
    folder.mkdir(parents=True)
    made, service = live(site), site.service()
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
    with zipfile.ZipFile(folder / "home.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        site.close()
        for name in ("ladder.db", "signing.key", "last-checkpoint"):
            if (path := site.settings["home"] / name).exists():
                archive.write(path, name)
    (folder / "contents.json").write_text(json.dumps(contents) + "\n")


def main(folder, scratch):
    socket.gethostname = lambda: "example"
    record(Site(scratch / "sqlite"), folder / "sqlite")
    with Postgres() as server:
        url = server.new_database()
        record(Site(scratch / "postgresql", database_url=url), folder / "postgresql")
        dump = [program("pg_dump"), "--no-owner", "--inserts", url]
        (folder / "postgresql" / "dump.sql").write_bytes(subprocess.check_output(dump))
    with zipfile.ZipFile(folder / "client.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (path for name in CLIENT for path in ROOT.glob(f"ladder/{name}.py")):
            archive.write(path, path.relative_to(ROOT))
    with Site(scratch / "surface") as site:
        described = surface.describe(create_app(site.runtime).openapi())
    (folder / "surface.json").write_text(json.dumps(described, indent=0) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
