"""A pack checks what it rests on. The other jobs are checked by the next checkpoint."""

import filelock
import pytest
import sqlalchemy as sa

from ladder.errors import Refused
from ladder.service.audit import pack
from ladder.service.audit.signer import last_signed
from models.audit import compare, merkle
from tests.sign_off.test_signing import alter
from tests.support.data import BANK
from tests.support.site import text_file

PAIR = [("SAV", "LON")]


@pytest.fixture
def job(local):
    local.add_catalogue("bank", BANK)
    return local.solved(PAIR, "bank").id


def test_a_pack_asks_nothing_about_jobs_that_do_not_bear_on_it(local, job):
    def statements():
        sent = []

        def count(_connection, _cursor, statement, *_):
            if not statement.startswith(
                "SELECT audit_entries.hashes"
            ):  # proofs grow as a logarithm
                sent.append(statement)

        sa.event.listen(local.database.engine, "before_cursor_execute", count)
        list(local.service().evidence(job))
        sa.event.remove(local.database.engine, "before_cursor_execute", count)
        return len(sent)

    statements()  # the first also introduces the key
    alone = statements()
    for _ in range(20):
        local.solved([("SAL", "LON")], "bank")
    assert statements() == alone > 0


def test_packs_hash_each_entry_of_the_log_once_between_them(local, job, monkeypatch):
    hashed, append = [], merkle.Frontier.append
    local.service().audit_key()
    monkeypatch.setattr(merkle.Frontier, "append", lambda t, b: hashed.append(b) or append(t, b))
    for _ in range(3):
        list(local.service().evidence(job))
    assert [(len(hashed),)] == local.sql("SELECT count(*) FROM audit_entries")


def test_what_a_pack_passed_over_still_stops_the_next_checkpoint(site):
    site.add_catalogue("bank", BANK)
    site.service().checkpoint()
    job, other = (site.solved([(old, "LON")], "bank").id for old in ("SAV", "SAL"))
    alter(site, "results", "chain = 'SAL\tLON' WHERE old = 'SAL'")
    assert list(site.service().evidence(job))
    for sign in (site.service().checkpoint, lambda: site.service().evidence(other)):
        with pytest.raises(Refused, match=f"job {other}: the results"):
            sign()


def test_no_pack_is_signed_over_a_changed_entry_of_another_job(local, job):
    other = local.solved([("SAL", "LON")], "bank").id
    alter(local, "audit_entries", f"body = replace(body, 'attempt', 'try') WHERE job = '{other}'")
    with pytest.raises(Refused, match="does not match its hash"):
        local.service().evidence(job)


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("approved", "review = 'pending'"),
        ("pending", "review = 'approved'"),
        ("rejected", "plan_digest = 'another'"),
        ("replan", "replaces = NULL"),
    ],
)
def test_no_pack_is_signed_if_a_plan_that_bears_on_it_is_hidden_or_made_up(
    local, job, kind, change
):
    ada, bob = local.service(), local.service("bob")
    other = ada.wait((ada.replan(job) if kind == "replan" else ada.submit(PAIR, "bank")).id).id
    if kind in ("approved", "rejected"):
        (bob.approve if kind == "approved" else bob.reject)(other, "Read")
    assert list(bob.evidence(job))
    alter(local, "jobs", f"{change} WHERE id = '{other}'")
    with pytest.raises(Refused, match=f"job {other}"):
        bob.evidence(job)


@pytest.mark.parametrize("change", ["review = 'rejected'", "applied = true"])
def test_no_pack_is_signed_if_an_open_plan_is_made_to_look_over(local, job, change):
    other = local.solved([("SAL", "LON")], "bank").id
    local.service("bob").approve(other, "Read")
    alter(local, "jobs", f"{change} WHERE id = '{other}'")
    with pytest.raises(Refused, match=f"job {other}"):
        local.service().evidence(job)


def test_others_may_sign_during_a_check_and_the_later_checkpoint_is_kept(local, job, monkeypatch):
    check, service = compare.check_since, local.service()

    def overtaken(connection, start):
        with filelock.FileLock(local.settings["home"] / "signing.lock", blocking=False):
            later = local.solved(PAIR, "bank").id
        list(service.evidence(later))
        yield from check(connection, start)

    monkeypatch.setattr(compare, "check_since", overtaken)
    note = service.checkpoint()
    assert last_signed(local.runtime.settings).size > int(note.split("\n")[1])
    assert service.verify(note).ok


@pytest.mark.parametrize("lost", ["last-checkpoint", "last-full-check"])
def test_everything_is_checked_again_if_either_memory_is_gone(local, job, lost):
    local.service().checkpoint()
    alter(local, "jobs", "title = 'Harmless'")
    (local.settings["home"] / lost).unlink()
    with pytest.raises(Refused, match=job):
        local.service().checkpoint()


@pytest.mark.parametrize("change", ["name = 'other'", "version = 7"])
def test_nothing_is_signed_if_the_latest_version_is_hidden(local, job, change):
    local.add_catalogue("bank", [code for code in BANK if code != "LON"])
    alter(local, "catalogue_versions", f"{change} WHERE version = 2")
    bob = local.service("bob")
    for sign in (bob.evidence, bob.check, lambda job: bob.approve(job, "Read")):
        with pytest.raises(Refused, match=r"disagrees with the audit log.*catalogue bank@"):
            sign(job)


@pytest.mark.parametrize("ending", ["applied", "rejected"])
def test_a_pack_leaves_the_rows_of_a_plan_that_is_over_to_the_next_checkpoint(local, job, ending):
    ada, bob = local.service(), local.service("bob")
    other = local.solved([("SAL", "LON")], "bank").id
    (bob.approve if ending == "applied" else bob.reject)(other, "Read")
    if ending == "applied":
        before, after = (text_file(["account,code", f"1,{c}"], "a.csv") for c in ("SAL", "LON"))
        assert ada.reconcile(other, before, after).state == "applied"
    alter(local, "results", "chain = 'SAL\tLON' WHERE old = 'SAL'")
    assert list(bob.evidence(job))
    with pytest.raises(Refused, match=f"job {other}: the results"):
        bob.checkpoint()
    alter(local, "jobs", f"review = 'approved', applied = NULL WHERE id = '{other}'")
    with pytest.raises(Refused, match=f"job {other}"):
        bob.evidence(job)


def test_a_pack_that_is_never_read_gives_up_its_file(local, job, monkeypatch):
    file = pack.TemporaryFile()
    monkeypatch.setattr(pack, "TemporaryFile", lambda: file)
    local.service().evidence(job).close()
    assert file.closed
