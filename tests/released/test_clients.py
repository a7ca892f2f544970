"""Each release's own client works with today's server."""

import subprocess
import sys
from pathlib import Path

from tests.released.releases import since
from tests.support.data import PRODUCTS, ROOT
from tests.support.site import clean_environment

PROGRAM = Path(__file__).with_name("client_program.py")


def test_every_method_of_a_released_client_works(release, kept):
    tokens = [kept.site.token(name, "admin") for name in ("di", "bob")]
    with kept.site.serving() as url:
        done = subprocess.run(
            [sys.executable, PROGRAM, release.name, url, *tokens, ROOT / "examples"],
            env={**clean_environment(), "PYTHONPATH": str(release / "client.zip")},
            cwd=kept.site.folder,
            capture_output=True,
            text=True,
        )
    assert done.stdout == "done\n", done.stderr


READ_KINDS = """
import sys, ladder
assert "client.zip" in ladder.__file__
url, token, job = sys.argv[1:]
with ladder.Client(url, token) as client:
    for reply in (client.check(job), client.reject(job, "Not now")):
        print(*(finding.kind for finding in reply.findings))
"""


@since("1.1.0")
def test_a_released_client_reads_kinds_of_finding_that_came_after_it(release, local):
    ada, bob, examples = local.service(), local.service("bob"), ROOT / "examples"
    ada.import_catalogue("products", PRODUCTS)
    bob.approve(local.solved([("SAV", "PEN")], "products").id, "Fine")
    first = local.solved([("SAV", "LON"), ("SAB", "SAL")], "products").id
    job = ada.wait(ada.replan(first).id).id
    ada.wait(ada.replan(job).id)
    assert ada.reconcile(first, examples / "before.csv", examples / "after.csv").moved
    with local.serving() as url:
        done = subprocess.run(
            [sys.executable, "-c", READ_KINDS, url, local.token("cy", "reviewer"), job],
            env={**clean_environment(), "PYTHONPATH": str(release / "client.zip")},
            cwd=local.folder,
            capture_output=True,
            text=True,
        )
    kinds = "unapproved started conflicts replanned overlaps unregistered_old crossings\n"
    assert done.stdout == kinds * 2, done.stderr
