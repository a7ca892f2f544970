"""What applying a plan does to its findings."""

import io
import json
import zipfile

import pytest

from ladder import Rules, errors
from ladder.service.audit.check import check_pack
from tests.support.ways import on_sqlite

SPLIT, ASSIGNED = "SAV,SAL SAV,SAN", {1: "SAL", 2: "SAN"}


@on_sqlite
def test_splits_stop_blocking_with_a_runbook_that_assigns_them(office, tmp_path):
    job = office.approved(SPLIT)
    office.runbook(job, assign=ASSIGNED, draft=True)
    assert office.found(job)["splits"].blocking
    office.runbook(job, assign=ASSIGNED)
    assert not office.found(job)["splits"].blocking
    assert office.ada.check(job).ok
    with pytest.raises(errors.Refused, match="Say which account goes where"):
        office.runbook(job, table="loans")
    (path := tmp_path / "pack.zip").write_bytes(b"".join(office.ada.evidence(job)))
    assert check_pack(path, office.ada.audit_key(), 2**24).ok


@on_sqlite
def test_splits_stop_blocking_with_a_reconciliation_that_counts(office):
    job = office.approved(SPLIT)
    assert office.reconcile(job, "SAV SAV", "SAL SAN", ASSIGNED, rehearsal=True) == "applied"
    assert office.found(job)["splits"].blocking
    assert office.reconcile(job, "SAV SAV", "SAL SAN", ASSIGNED) == "applied"
    assert not office.found(job)["splits"].blocking


@on_sqlite
def test_a_rollout_without_assignments_leaves_splits_blocking(office):
    job = office.approved(f"{SPLIT} SOL,SON")
    assert office.reconcile(job, "SOL", "SON") == "applied"
    assert office.found(job)["splits"].blocking


@on_sqlite
@pytest.mark.parametrize("rules", [Rules(), Rules(require_old=True)])
def test_an_applied_plans_staging_codes_can_be_retired_but_get_no_new_runbook(office, rules):
    job = office.approved("SAV,LON", rules=rules)
    assert office.reconcile(job, "SAV", "LON") == "applied"
    assert office.retire("SAV", "SAN", "SON") == [
        "products@2 drops 3 of the 18 codes in products@1: SAN, SAV, SON."
    ]
    assert office.found(job).keys() == {"crossings"}
    assert list(office.ada.impact("products")) == []
    assert b"stale" not in b"".join(office.ada.export_list(job, "findings"))
    with zipfile.ZipFile(io.BytesIO(b"".join(office.ada.evidence(job)))) as pack:
        stated = json.loads(pack.read("findings.json"))
    assert (stated["ok"], stated["applying"]["applied"]) == (True, True)
    with pytest.raises(errors.Refused, match="products@2 no longer has"):
        office.runbook(job, table="loans")

    assert office.reconcile(job, "SAV", "SAN") == "in_progress"
    assert "register these codes again" in office.found(job)["stale"].message
    assert [plan.job for plan in office.ada.impact("products")] == [job]


@on_sqlite
def test_retiring_the_code_that_an_applied_plan_filled_is_told_without_asking_for_a_replan(office):
    job = office.approved("SAV,LON")
    office.reconcile(job, "SAV", "LON")
    [_, warning] = office.retire("SAN", "LON")
    assert f"1 applied plan: {job}. Check that no account is still on them." in warning
    assert office.found(job)["stale"].message.endswith(
        ": LON. Check that no account is still there."
    )


@on_sqlite
def test_a_rejected_plan_that_is_being_rolled_out_says_so(office):
    job = office.approved("SAV,SAL")
    office.runbook(job)
    [unapproved] = office.bob.reject(job, "Wrong list").findings
    assert "is rejected, but it is being rolled out on “accounts.product”" in unapproved.message
    assert office.found(job) == {"unapproved": unapproved}
    applying = office.ada.check(job).applying
    assert applying == office.ada.status(job).applying
    assert [rollout.target for rollout in applying.rollouts] == ["accounts.product"]
