"""What a release stored opens whole."""

import pytest

from ladder.audit.check import check_pack
from tests.support.history import PAIRS

# These tell of the present moment, and are not stored.
PASSING = {"notes", "rate", "seconds_left"}


def as_then(shapes, then):
    """Today's shapes, without the fields that were added since."""

    def cut(now, then):
        if isinstance(then, dict):
            return {name: cut(now[name], value) for name, value in then.items()}
        if isinstance(then, list):
            return [cut(*both) for both in zip(now, then, strict=True)]
        return now

    return cut([shape.model_dump(mode="json") for shape in shapes], then)


def test_everything_reads_as_it_did(kept):
    service = kept.site.service()
    jobs, bridge = (
        [{k: v for k, v in shape.items() if k not in PASSING} for shape in shapes]
        for shapes in (kept.jobs, kept.bridge)
    )
    assert {job["state"] for job in jobs} == {"succeeded", "cancelled", "running"}
    assert as_then(service.jobs(), jobs) == jobs
    for job, rows in kept.results.items():
        assert as_then(service.results(job), rows) == rows
    assert as_then([service.stored_bridge(kept.ids["approved"])], bridge) == bridge
    assert as_then(service.catalogues(), kept.catalogues) == kept.catalogues
    assert as_then(service.tokens(), kept.tokens) == kept.tokens
    assert [entry.model_dump() for entry in service.audit_log()] == kept.entries


def test_unfinished_jobs_finish_and_the_log_extends_the_old_checkpoint(kept):
    service = kept.site.service()
    note, key = ((kept.folder / name).read_text() for name in ("checkpoint.txt", "key.txt"))
    assert service.verify(note, key).problems == []

    half_done = service.status(kept.ids["half_done"])
    assert 0 < half_done.done < half_done.total
    service.retry(kept.ids["cancelled"])
    fresh = kept.site.solved(PAIRS, half_done.catalogue)
    for name in ("half_done", "cancelled"):
        assert service.wait(kept.ids[name], timeout=120).plan_digest == fresh.plan_digest
    assert service.verify(note, key).problems == []
    assert service.audit_key() == key.strip()


def test_the_old_pack_checks_and_so_does_a_new_one_of_the_old_plan(kept, tmp_path):
    fresh = tmp_path / "pack.zip"
    fresh.write_bytes(b"".join(kept.site.service().evidence(kept.ids["approved"])))
    for pack in (kept.folder / "pack.zip", fresh):
        verdict = check_pack(pack, (kept.folder / "key.txt").read_text(), 2**24)
        assert verdict.problems == []
        assert verdict.checked[-1].endswith("its review is approved")


@pytest.mark.parametrize("name", ["models.records.FORMAT", "ladder.audit.manifest.PACK_FORMAT"])
def test_a_later_ladder_reads_this_format_and_an_earlier_one_names_it(release, monkeypatch, name):
    pack, key = release / "sqlite" / "pack.zip", (release / "sqlite" / "key.txt").read_text()
    monkeypatch.setattr(name, 2)
    assert check_pack(pack, key, 2**24).problems == []
    monkeypatch.setattr(name, 0)
    [problem] = check_pack(pack, key, 2**24).problems
    assert "format 1" in problem
    assert "newer Ladder" in problem


def test_two_approved_plans_of_a_family_are_pointed_out_and_can_be_settled(kept):
    bob, one, other = kept.site.service("bob"), kept.ids["replan"], kept.ids["rival"]
    assert f"approved too: {other}" in bob.status(one).notes[0]
    assert f"approved too: {one}" in kept.site.run("jobs").stdout
    assert not bob.check(one).ok
    bob.approve(one, "This is the one")
    assert (bob.check(one).ok, bob.status(other).review) == (True, "superseded")
    assert bob.verify().problems == []


def test_old_plans_get_findings_and_an_old_bridge_says_what_it_left_out(kept):
    service = kept.site.service()
    found = service.check(kept.ids["rejected"]).findings
    assert [(one.kind, one.rows) for one in found] == [("unapproved", []), ("splits", [1, 2])]
    assert "left out the job's 1 blocked row" in service.bridge(kept.ids["blocked"]).notes[0]
