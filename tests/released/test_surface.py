"""A program written against a release keeps working."""

import json
import subprocess
import sys
from importlib import import_module

import pytest

from ladder.server import create_app
from tests.released import surface
from tests.support.data import MAPPING, PRODUCTS
from tests.support.site import clean_environment


@pytest.fixture
def released(release):
    return json.loads((release / "surface.json").read_text())


def test_every_import_still_works(released):
    lost = [
        f"{module}:{name}"
        for module, names in released["imports"].items()
        for name in ["__name__", *names]
        if not hasattr(import_module(module), name)
    ]
    assert lost == []


def test_every_call_takes_the_same_arguments_and_needs_no_more(released):
    def accepts(now, then):
        same = all(new in (old, f"{old}=") for new, old in zip(now, then, strict=False))
        return same and len(now) >= len(then) and all(p.endswith("=") for p in now[len(then) :])

    def today(call):
        module, _, path = call.partition(":")
        value = import_module(module)
        for name in path.split("."):
            value = getattr(value, name)
        return surface.parameters(value)

    calls = released["calls"].items()
    assert {call: today(call) for call, then in calls if not accepts(today(call), then)} == {}


@pytest.mark.parametrize("part", ["commands", "routes"])
def test_every_command_flag_route_and_field_is_still_there(released, local, part):
    document = create_app(local.runtime).openapi()
    now = set(surface.commands() if part == "commands" else surface.routes(document))
    then = set(released[part])
    assert {line for line in then - now if not line.startswith("required: ")} == set()

    def is_old(line):  # whether what now requires something was there to be called
        owner = line.removeprefix("required: ").rpartition("." if " body" in line else " ")[0]
        return owner in then or f"{owner}: object" in then

    assert {line for line in now - then if line.startswith("required: ") and is_old(line)} == set()
    # The released client knows each field's words, and fails on any other.
    fields = {line.partition(" = ")[0] for line in then if " = " in line and " 20" in line}
    assert {line for line in now - then if line.partition(" = ")[0] in fields} == set()


PROGRAM = """
import sys
import ladder
from ladder import Client, Rules, errors
from ladder.shapes import LogQuery

assert "client.zip" in ladder.__file__
url, ada, bob, products, mapping = sys.argv[1:]
ada, bob = Client(url, ada), Client(url, bob)

assert ada.import_catalogue("bank", products).ref == "bank@1"
assert ada.plan("SAV", "LON", "bank", Rules(avoid=["SAN"]), 3).chain[1] == "SAL"
assert ada.plan("BND", "CRD", "bank").bridge.register == ["BRD"]
assert ada.dry_run(mapping, "bank").total == 9
job = ada.wait(ada.submit(mapping, "bank", Rules(lock=[], max_steps=9)).id)
assert (job.counts["found"], job.rules.max_steps) == (5, 9)
assert ada.bridge(job.id).register == ["BRD"]
assert bob.approve(job.id, "Fine", "CHG-1").review == "approved"
replan = ada.wait(ada.replan(ada.submit([("SAV", "LON")], "bank").id).id)
assert bob.reject(replan.id, "No").review == "rejected"
assert len(list(ada.results(job.id))) == 9
assert ada.catalogue("bank").codes == 18
assert ada.diff("bank", "bank").gone == 0
assert ada.verify(ada.checkpoint(), ada.audit_key()).ok
assert b"".join(ada.evidence(job.id)).startswith(b"PK")
assert b"".join(ada.export(job.id)).startswith(b"old,new,product,outcome")
assert ada.revoke_token(ada.create_token("eve", "auditor").name).revoked_at
for job_id, kind in [("0000", errors.NotFound), (job.id, errors.Refused)]:
    try:
        ada.cancel(job_id)
    except kind:
        continue
    raise AssertionError(kind)
for listed in (ada.jobs(), ada.catalogues(), ada.tokens(), ada.audit_log(LogQuery())):
    assert list(listed)
for other in ada.jobs():
    if other.replaces and other.plan_digest:
        ada.changes(other.id)
list(ada.impact("products"))
print("done")
"""


def test_the_released_client_reads_every_reply(release, kept):
    tokens = [kept.site.token(name, "admin") for name in ("di", "bob")]
    with kept.site.serving() as url:
        done = subprocess.run(
            [sys.executable, "-c", PROGRAM, url, *tokens, PRODUCTS, MAPPING],
            env={**clean_environment(), "PYTHONPATH": str(release / "client.zip")},
            cwd=kept.site.folder,
            capture_output=True,
            text=True,
        )
    assert done.stdout == "done\n", done.stderr
