"""A user's program, which calls every method of a released client. `test_clients.py` runs it."""

import io
import sys
import zipfile
from functools import wraps
from pathlib import Path

from ladder import Client, ReadOptions, Rules, errors
from ladder.shapes import LogQuery

release, url, ada_token, bob_token, examples = sys.argv[1:]
examples = Path(examples)
methods = {name for name in dir(Client) if not name.startswith("_")}
called = set()


def noted(name, method):
    @wraps(method)
    def call(*arguments, **options):
        called.add(name)
        return method(*arguments, **options)

    return call


def raises(kind, method, *arguments):
    try:
        method(*arguments)
    except kind:
        return True
    return False


def use_1_0(ada, bob):
    mapping = str(examples / "mapping.csv")
    assert ada.import_catalogue("bank", str(examples / "products.txt")).ref == "bank@1"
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
    assert b"".join(ada.export_catalogue("bank")).split()[:2] == [b"BND", b"BNK"]
    assert ada.diff("bank", "bank").gone == 0
    assert ada.verify(ada.checkpoint(), ada.audit_key()).ok
    assert b"".join(ada.evidence(job.id)).startswith(b"PK")
    assert b"".join(ada.export(job.id)).startswith(b"old,new,product,outcome")
    assert b"".join(ada.export_log()).startswith(b"index,at,actor")
    assert ada.revoke_token(ada.create_token("eve", "auditor").name).revoked_at
    assert raises(errors.NotFound, ada.cancel, "0" * 32)
    assert raises(errors.Refused, ada.cancel, job.id)
    for listed in (ada.jobs(), ada.catalogues(), ada.tokens(), ada.audit_log(LogQuery())):
        assert list(listed)
    replans = [other for other in ada.jobs() if other.replaces and other.plan_digest]
    assert [ada.changes(other.id).changed for other in replans] == [[], [], []]
    [cancelled] = ada.jobs("cancelled")
    assert ada.wait(ada.retry(cancelled.id).id).state == "succeeded"
    Path("fewer.txt").write_text("SAV\nLON\n")
    ada.import_catalogue("bank", "fewer.txt")
    assert job.id in [plan.job for plan in ada.impact("bank")]
    return job


def use_1_1(ada, bob, bridged):
    before, after = examples / "before.csv", examples / "after.csv"
    assert ada.request_bridge(bridged.id) == ada.stored_bridge(bridged.id)
    assert raises(errors.Refused, ada.cancel_bridge, bridged.id)
    explained = ada.plan("SAV", "LON", "products", explain=True).explain
    assert explained.forward.levels[0] == 1
    assert ada.dry_run([("A", "B")], ["A", "B"]).counts["found"] == 1
    assert ada.import_catalogue("listed", ["a", "b"], ReadOptions(case="keep")).codes == 2

    first = ada.wait(ada.submit(examples / "moves.csv", "products", title="Moves", ticket="T-1").id)
    assert (first.title, first.ticket) == ("Moves", "T-1")
    rules = Rules(avoid=["CUR"])
    job = ada.wait(ada.replan(first.id, rules=rules, title="Again", ticket="T-2").id)
    assert (job.title, job.ticket, job.rules.avoid) == ("Again", "T-2", ["CUR"])
    assert ada.status(job.id, brief=True).avoided == 1
    found = ada.jobs(catalogue="products", by="di", code="FXD", brief=True)
    assert [one.id for one in found] == [job.id, first.id]
    assert [row.new for row in ada.results(job.id, "found", "FXD")] == ["FXD"]
    assert not ada.check(job.id).ok
    assert ada.check(job.id, allow=["unapproved"]).ok

    names = {"table": "accounts", "key": "id", "column": "product"}
    assert raises(errors.Refused, lambda: ada.runbook(job.id, "early", dialect="sqlite", **names))
    assert ada.runbook(job.id, "draft", dialect="sqlite", draft=True, **names).draft
    assert bob.review(job.id, "approve", "Fine").review == "approved"
    for dialect in ("postgresql", "mysql", "sqlite"):
        made = ada.runbook(job.id, dialect, dialect=dialect, **names)
        assert "prepare.sql" in made.files
        assert {path.name for path in Path(dialect).iterdir()} == set(made.files)
    columns = {"key": "account", "column": "product", "options": ReadOptions(encoding="utf-8")}
    assert ada.runbook(job.id, "lists", accounts=before, **columns).accounts == 4
    failed = ada.reconcile(job.id, before, before, report="wrong.csv", **columns)
    assert (failed.ok, failed.not_moved) == (False, 4)
    assert "1006" in Path("wrong.csv").read_text()
    assert ada.reconcile(job.id, before, after).ok
    assert ada.status(job.id).reconciliation.moved == 4
    assert zipfile.is_zipfile(io.BytesIO(b"".join(ada.export(job.id, "xlsx", "steps"))))


for name in methods:
    setattr(Client, name, noted(name, getattr(Client, name)))

with Client(url, ada_token) as ada, Client(url, bob_token) as bob:
    job = use_1_0(ada, bob)
    if release != "1.0.0":
        use_1_1(ada, bob, job)

assert called == methods, methods - called
loaded = (module for name, module in sys.modules.items() if name.startswith("ladder"))
assert all("client.zip" in getattr(module, "__file__", "client.zip") for module in loaded)
print("done")
