"""What a release stored opens whole."""

import hashlib
import io
import json
import re
import zipfile
from base64 import b64encode

import pytest
import sqlalchemy as sa
from click.testing import CliRunner
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from ladder import Client, errors
from tests.released.releases import on_sqlite, only, since
from tests.released.surface import first_command
from tests.support.data import ROOT
from tests.support.history import PAIRS

# These tell of the present moment, and are not stored.
PASSING = {"notes", "rate", "seconds_left"}
BEFORE, AFTER = (ROOT / "examples" / name for name in ("before.csv", "after.csv"))
ROLLOUTS = {
    "runbook_only_sql": ["not_started"],
    "runbook_only_csv": ["not_started"],
    "not_started": ["not_started"],
    "in_progress_sql": ["in_progress"],
    "in_progress_csv": ["in_progress"],
    "wrong": ["wrong"],
    "unproved": ["in_progress"],
    "no_runbook": ["applied"],
    "approved_late": ["applied"],
    "rejected_midway": ["in_progress"],
    "split": ["applied"],
    "swap_sql": ["applied"],
    "swap_csv": ["in_progress"],
}


def as_then(shapes, then):
    """Today's shapes, without the fields that were added since."""

    def cut(now, then):
        if isinstance(then, dict):
            return {name: cut(now[name], value) for name, value in then.items()}
        if isinstance(then, list):
            return [cut(*both) for both in zip(now, then, strict=True)]
        return now

    return cut([shape.model_dump(mode="json") for shape in shapes], then)


def printed(site, *arguments):
    done = CliRunner().invoke(first_command, list(map(str, arguments)), env=site.variables())
    assert done.exit_code in (0, 1), done.output
    return done.stdout


def check_pack(site, pack, key):
    return json.loads(printed(site, "audit", "check", pack, "--key", key, "--json"))


def unpacked(archive, folder):
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return folder


def test_everything_reads_as_it_did(kept):
    service = kept.site.service()
    jobs, bridge = (
        [{k: v for k, v in shape.items() if k not in PASSING} for shape in shapes]
        for shapes in (kept.jobs, kept.bridge)
    )
    assert {job["state"] for job in jobs} >= {"succeeded", "cancelled", "running"}
    assert as_then(service.jobs(), jobs) == jobs
    for job, rows in kept.results.items():
        assert as_then(service.results(job, partial=True), rows) == rows
    assert as_then([service.stored_bridge(kept.ids["approved"])], bridge) == bridge
    assert as_then(service.catalogues(), kept.catalogues) == kept.catalogues
    assert as_then(service.tokens(), kept.tokens) == kept.tokens
    assert [entry.model_dump() for entry in service.audit_log()] == kept.entries


def test_old_results_can_still_be_neither_changed_nor_deleted(kept):
    for statement in ("UPDATE results SET reason = 'x'", "DELETE FROM results"):
        with pytest.raises(sa.exc.IntegrityError, match="append-only"):
            kept.site.sql(statement)


def test_unfinished_jobs_finish_and_the_log_extends_the_old_checkpoint(kept):
    service = kept.site.service()
    note, key = ((kept.folder / name).read_text() for name in ("checkpoint.txt", "key.txt"))
    assert service.verify(note, key).problems == []

    half_done = service.status(kept.ids["half_done"])
    assert 0 < half_done.done < half_done.total
    stopped = sorted(kept.ids.keys() & {"cancelled", "failed"})
    for name in stopped:
        service.retry(kept.ids[name])
    fresh = kept.site.solved(PAIRS, half_done.catalogue)
    for name in ("half_done", *stopped):
        assert service.wait(kept.ids[name], timeout=120).plan_digest == fresh.plan_digest
    assert service.verify(note, key).problems == []
    assert service.audit_key() == key.strip()


def test_each_old_pack_checks_and_so_does_a_new_one_of_its_plan(kept, tmp_path):
    site, key, fresh = kept.site, kept.folder / "key.txt", tmp_path / "pack.zip"
    packs = {"approved": kept.folder / "pack.zip"}
    packs |= {path.name.partition("-")[0]: path for path in kept.folder.glob("*-pack.zip")}
    for name, pack in packs.items():
        fresh.write_bytes(b"".join(site.service().evidence(kept.ids[name])))
        then, now = check_pack(site, pack, key), check_pack(site, fresh, key)
        assert (then["problems"], now["problems"]) == ([], []), name
        review = {"remaining": "pending", "withdrawn": "withdrawn"}.get(name, "approved")
        for verdict in (then, now):
            assert any(line.endswith(f"its review is {review}") for line in verdict["checked"])


@only("1.2.0")
def test_the_packs_are_of_both_formats(release):
    def heading(name):
        with zipfile.ZipFile(release / "sqlite" / name) as pack:
            return pack.read("manifest.txt").decode().partition("\n")[0]

    assert heading("applied-pack.zip") == "ladder evidence pack 1"
    assert heading("withdrawn-pack.zip") == "ladder evidence pack 2"


@only("1.0.0")
def test_a_later_ladder_reads_these_records_and_an_earlier_one_names_their_format(
    release, local, monkeypatch
):
    pack, key = release / "sqlite" / "pack.zip", release / "sqlite" / "key.txt"
    monkeypatch.setattr("models.records.FORMAT", 99)
    assert check_pack(local, pack, key)["problems"] == []
    monkeypatch.setattr("models.records.FORMAT", 0)
    [problem] = check_pack(local, pack, key)["problems"]
    assert "format 1" in problem
    assert "newer Ladder" in problem


@only("1.2.0")
@on_sqlite
def test_a_pack_of_a_later_format_asks_for_a_newer_ladder(kept, tmp_path):
    key = load_pem_private_key((kept.site.settings["home"] / "signing.key").read_bytes(), None)
    name, key_id, _ = (kept.folder / "key.txt").read_text().split("+", 2)
    with zipfile.ZipFile(kept.folder / "pack.zip") as old:
        members = {member: old.read(member) for member in old.namelist()}
    text = members["manifest.txt"].rpartition(b"\n\n")[0].replace(b"pack 1", b"pack 99") + b"\n"
    signature = b64encode(bytes.fromhex(key_id) + key.sign(text)).decode()
    members["manifest.txt"] = text + f"\n— {name} {signature}\n".encode()
    with zipfile.ZipFile(tmp_path / "later.zip", "w") as later:
        for member, data in members.items():
            later.writestr(member, data)
    [problem] = check_pack(kept.site, tmp_path / "later.zip", kept.folder / "key.txt")["problems"]
    assert "format 99" in problem
    assert "newer Ladder" in problem


@only("1.0.0")
def test_two_approved_plans_of_a_family_are_pointed_out_and_can_be_settled(kept):
    bob, one, other = kept.site.service("bob"), kept.ids["replan"], kept.ids["rival"]
    assert f"approved too: {other}" in bob.status(one).notes[0]
    assert f"approved too: {one}" in printed(kept.site, "jobs")
    assert not bob.check(one).ok
    bob.approve(one, "This is the one")
    assert (bob.check(one).ok, bob.status(other).review) == (True, "superseded")
    assert bob.verify().problems == []


@only("1.0.0")
def test_old_plans_get_findings_and_an_old_bridge_says_what_it_left_out(kept):
    service = kept.site.service()
    found = service.check(kept.ids["rejected"]).findings
    assert [(one.kind, one.rows) for one in found] == [
        ("unapproved", []),
        *((kind, [1, 2]) for kind in ("splits", "conflicts", "overlaps")),
    ]
    assert "left out the job's 1 blocked row" in service.bridge(kept.ids["blocked"]).notes[0]


@since("1.1.0")
def test_a_family_keeps_its_one_approved_plan_and_can_go_on(kept):
    ada, bob = kept.site.service(), kept.site.service("bob")
    family = [kept.ids[name] for name in ("superseded", "replan", "rival")]
    assert [ada.check(job).ok for job in family] == [False, True, False]
    later = ada.wait(ada.replan(kept.ids["rival"]).id).id
    bob.approve(later, "The last word")
    assert {ada.status(job).review for job in family} == {"superseded"}
    assert ada.verify().problems == []


@only("1.1.0")
def test_reconciliations_keep_their_verdicts_and_a_later_one_overrules(kept):
    service, job = kept.site.service(), kept.ids["applied"]
    entries = [entry for entry in service.audit_log() if entry.job == job]
    assert [one.details["ok"] for one in entries if one.action == "plan.reconciled"] == [
        False,
        True,
    ]
    assert service.status(job).applied is True
    assert service.status(kept.ids["not_applied"]).applied is False
    states = {rollout.target: rollout.state for rollout in service.rollouts(job)}
    assert states == {"accounts.product": "applied", "accounts": "applied"}
    assert service.status(job).applying.verdict.startswith("Applied: 4 accounts moved")
    assert not service.reconcile(job, BEFORE, BEFORE, target="accounts").counted
    assert service.status(job).applied is True
    undone = kept.site.service("cy").reconcile(job, BEFORE, BEFORE, target="accounts")
    assert (undone.state, undone.counted) == ("not_started", True)
    assert service.status(job).applied is False
    assert service.verify().problems == []


@since("1.2.0")
def test_each_plan_is_as_fit_to_apply_as_it_was_and_has_the_same_findings(kept):
    def facts(findings):
        return {one["kind"]: (one["blocking"], one["count"], one["rows"]) for one in findings}

    for job, then in kept.checks.items():
        now = kept.site.service().check(job).model_dump()
        assert now["ok"] == then["ok"]
        assert facts(then["findings"]).items() <= facts(now["findings"]).items()


@since("1.2.0")
@on_sqlite
def test_rollouts_keep_their_states_and_a_new_pack_of_each_checks(kept, tmp_path):
    service, pack = kept.site.service(), tmp_path / "pack.zip"
    for name, states in ROLLOUTS.items():
        assert [one.state for one in service.rollouts(kept.ids[name])] == states, name
        pack.write_bytes(b"".join(service.evidence(kept.ids[name])))
        assert check_pack(kept.site, pack, kept.folder / "key.txt")["problems"] == [], name


@since("1.2.0")
def test_a_rollout_that_was_under_way_can_be_finished(kept, tmp_path):
    service, extracts = kept.site.service(), unpacked(kept.folder / "extracts.zip", tmp_path / "in")
    under_way = ("runbook_only_sql", "runbook_only_csv", "in_progress_sql", "in_progress_csv")
    for name in (*under_way, "not_started", "wrong", "unproved", "rehearsal", "swap_csv"):
        after = extracts / name / ("swapped.csv" if name == "swap_csv" else "after.csv")
        assert service.reconcile(kept.ids[name], extracts / name / "before.csv", after).ok, name
        assert service.status(kept.ids[name]).applied is True
    assert service.verify((kept.folder / "checkpoint.txt").read_text()).problems == []


@since("1.2.0")
@on_sqlite
def test_a_stored_warning_that_a_plan_was_not_approved_ends_with_its_approval(kept):
    job = kept.site.service().status(kept.ids["approved_late"])
    [warning] = job.reconciliation.warnings
    assert warning.startswith("The plan awaits sign-off")
    assert f"Warning: {warning}" not in printed(kept.site, "rollouts", job.id).splitlines()


@since("1.2.0")
def test_live_tokens_still_sign_in_and_ended_ones_do_not(kept):
    def signs_in(secret):
        with Client(url, secret) as client:
            try:
                return bool(client.audit_key())
            except errors.Unauthenticated:
                return False

    with kept.site.serving() as url:
        assert [name for name, one in kept.secrets.items() if signs_in(one)] == ["cy", "flo", "di"]


@since("1.1.0")
@on_sqlite
def test_the_old_runbooks_are_those_that_the_log_records(kept, tmp_path):
    log = kept.site.service().audit_log()
    recorded = [entry.details["files"] for entry in log if entry.action == "runbook.made"]
    folders = list(unpacked(kept.folder / "runbooks.zip", tmp_path / "runbooks").iterdir())
    assert len(folders) >= 4
    for folder in folders:
        files = {one.name: hashlib.sha256(one.read_bytes()).hexdigest() for one in folder.iterdir()}
        assert files in recorded, folder.name


def test_no_fixture_names_a_folder_of_the_machine_that_made_it(release):
    def contents(name, data):
        if not name.endswith(".zip"):
            yield name, data
            return
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from contents(f"{name}/{member}", archive.read(member))

    files = (path for path in release.rglob("*") if path.is_file())
    found = (both for path in files for both in contents(path.name, path.read_bytes()))
    folder = re.compile(rb"/(home|root|tmp|Users|var|work)/")
    assert [name for name, data in found if folder.search(data)] == []
