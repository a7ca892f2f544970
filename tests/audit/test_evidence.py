import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladder.errors import BadInput, Refused
from ladder.service.audit.check import check_pack
from ladder.service.audit.pack import write_members
from ladder.service.audit.signer import Signer
from ladder.shapes import Rules
from ladder_core.columns import Columns
from ladder_core.search.solve import solve_columns, solve_in_batches
from models.audit.events import Actor
from tests.support.data import BANK, WORDS
from tests.support.history import eventful
from tests.support.site import Site, text_file
from worker import runner

MEMBERS = [
    "summary.html",
    "checkpoint.txt",
    "entries.jsonl",
    "catalogue.txt",
    "import.json",
    "rules.json",
    "input.jsonl",
    "results.jsonl",
    "reviews.json",
    "findings.json",
    "bridge.json",
    "manifest.txt",
]


class Pack:
    def __init__(self, site, job):
        self.site, self.job = site, job
        self.data = b"".join(site.service().evidence(job.id))
        self.key = site.service().audit_key()
        with zipfile.ZipFile(io.BytesIO(self.data)) as pack:
            self.members = {name: pack.read(name) for name in pack.namelist()}

    def check(self, data=None, key=None, max_bytes=2**24, sample=None):
        path = self.site.folder / "pack.zip"
        path.write_bytes(self.data if data is None else data)
        return check_pack(path, key or self.key, max_bytes, sample)

    def zipped(self, changes):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as pack:
            for name, data in {**self.members, **changes}.items():
                if data is not None:
                    pack.writestr(name, data)
        return buffer.getvalue()

    def signed_again(self, changes):
        """As one who holds the key would, though not able to rewrite the log."""
        members = {n: [d.decode()] for n, d in {**self.members, **changes}.items() if d is not None}
        del members["manifest.txt"]
        buffer = io.BytesIO()
        write_members(buffer, Signer(self.site.runtime, Actor("eve")), self.job.id, members)
        return buffer.getvalue()


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("evidence")) as site:
        yield Pack(site, eventful(site))


def test_a_pack_checks_on_both_databases_and_holds_nothing_of_other_jobs(site):
    pack = Pack(site, eventful(site))
    verdict = pack.check()
    assert verdict.problems == []
    assert "its review is approved" in verdict.checked[-1]
    assert list(pack.members) == MEMBERS
    others = [job.id.encode() for job in site.service().jobs() if job.id != pack.job.id]
    assert len(others) == 2
    assert not any(other in data for other in others for data in pack.members.values())


@pytest.mark.parametrize("name", MEMBERS)
def test_a_member_that_was_changed_or_removed_is_caught(pack, name):
    data = pack.members[name]
    flipped = data[:20] + bytes([data[20] ^ 1]) + data[21:]
    for instead in (flipped, data + b"\n", data[:-2], None):
        [problem] = pack.check(pack.zipped({name: instead})).problems
        assert name in problem


def test_a_member_that_was_added_is_caught(pack):
    assert "extra.txt" in pack.check(pack.zipped({"extra.txt": b"Approved!"})).problems[0]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("catalogue.txt", b"SAN", b"SAM"),
        ("rules.json", b"CUR", b"CAR"),
        ("input.jsonl", b"SAX", b"SAY"),
        ("results.jsonl", b"3 steps", b"2 steps"),
        ("reviews.json", b"bob", b"eve"),
        ("bridge.json", b"BRD", b"BAD"),
        ("entries.jsonl", b"bob", b"eve"),
        ("import.json", b'"ada"', b'"eve"'),
        ("checkpoint.txt", b"ladder/", b"leader/"),
    ],
)
def test_signing_the_manifest_again_does_not_hide_a_change(pack, name, old, new):
    assert pack.check(pack.signed_again({})).ok
    changed = pack.signed_again({name: pack.members[name].replace(old, new)})
    assert name in pack.check(changed).problems[0]


def test_the_import_of_this_very_version_must_be_in_the_pack(local):
    local.service("importer").import_catalogue("bank", BANK)
    local.service("other").import_catalogue("twin", BANK)  # the same codes, so the same digest
    jobs = [local.solved([("SAV", "LON")], name) for name in ("bank", "twin")]
    pack, twin = (Pack(local, job) for job in jobs)
    assert pack.members["checkpoint.txt"] == twin.members["checkpoint.txt"]
    assert "the import of bank@1, by importer" in "\n".join(pack.check().checked)
    own, submission = pack.members["import.json"], pack.members["entries.jsonl"].split(b"\n")[0]
    for instead in (None, b"", twin.members["import.json"], submission, own + own):
        [problem] = pack.check(pack.signed_again({"import.json": instead})).problems
        assert "import.json" in problem


def test_the_pack_of_a_withdrawn_plan_says_so(local):
    local.add_catalogue("bank", BANK)
    job = local.solved([("SAV", "SAN")], "bank")
    local.service().withdraw(job.id, "The wrong file")
    pack = Pack(local, job)
    assert pack.members["manifest.txt"].startswith(b"ladder evidence pack 2\n")
    assert pack.check().problems == []
    assert "withdrawn, by ada" in pack.check().checked
    assert b"Withdrawn by ada" in pack.members["summary.html"]


def test_only_the_given_key_is_trusted(pack, local):
    assert "has no signature" in pack.check(key=local.service().audit_key()).problems[0]
    with pytest.raises(BadInput, match="not a public key"):
        pack.check(key=pack.key[:-2] + "AA")


@pytest.mark.parametrize(
    ("lie", "says"),
    [
        (
            {"chain": ["hit", "hot", "dot", "lot", "log", "cog"]},
            "first shortest chain is hit hot dot",
        ),
        ({"chain": ["hit", "hot", "lot", "log", "cog"]}, "first shortest chain is hit hot dot dog"),
        ({"chain": ["hit", "cit", "cot", "cog"]}, "first shortest chain"),
        ({"chain": [], "outcome": "no_chain"}, "says no_chain, but the truth is found"),
        ({"chain": [], "outcome": "blocked"}, "says blocked, but the truth is found"),
        ({"chain": [], "outcome": "invalid"}, "says invalid, but the truth is found"),
        ({"old_registered": True}, "whether the old code is registered"),
        ({"old": "hat"}, "for another pair"),
    ],
)
def test_a_correctly_signed_pack_from_a_wrong_solver_is_rejected(local, monkeypatch, lie, says):
    def lying(index, pairs, *rest):
        [(_, numbered)] = solve_columns(index, pairs, *rest)
        [[result]] = solve_in_batches(index, pairs, *rest)
        yield Columns.of([result._replace(**lie)]), numbered

    monkeypatch.setattr(runner, "solve_columns", lying)
    local.add_catalogue("words", WORDS)
    job = local.solved([("hit", "cog")], "words")
    assert local.service().verify().ok
    [problem] = [text for text in Pack(local, job).check().problems if text.startswith("Row 1")]
    assert says in problem


def test_a_true_blocked_is_confirmed(local):
    local.add_catalogue("bank", BANK)
    job = local.solved([("SAV", "LON")], "bank", rules=Rules(max_steps=2))
    assert job.counts["blocked"] == 1
    assert Pack(local, job).check().ok


def test_a_sample_says_that_it_is_one(pack):
    assert "a random sample only, of 2 in 6 rows" in "\n".join(pack.check(sample=2).checked)
    assert "every row" in "\n".join(pack.check(sample=6).checked)


def test_an_oversized_pack_is_refused_unopened(pack):
    assert "too large" in pack.check(pack.zipped({"results.jsonl": bytes(2**25)})).problems[0]
    assert "too large" in pack.check(pack.zipped({"manifest.txt": bytes(2**20)})).problems[0]


@settings(max_examples=150)
@given(st.data())
def test_no_damage_to_the_zip_crashes_the_check_or_passes_for_other_content(pack, data):
    damaged = bytearray(pack.data)
    at = data.draw(st.integers(0, len(damaged) - 1))
    damaged[at : at + data.draw(st.sampled_from([1, 1, 50, 10**6]))] = data.draw(
        st.binary(max_size=2)
    )
    if pack.check(bytes(damaged)).ok:  # only a field that no reader uses was hit
        with zipfile.ZipFile(io.BytesIO(damaged)) as read:
            assert {name: read.read(name) for name in read.namelist()} == pack.members


def test_checking_needs_no_database_and_writes_nothing(pack, tmp_path):
    path, home = tmp_path / "pack.zip", tmp_path / "no-home"
    path.write_bytes(pack.data)
    arguments = "audit", "check", path, "--key", pack.key, "--json"
    done = pack.site.run(*arguments, home=home, database_url="not a database")
    assert (done.returncode, json.loads(done.stdout)["ok"], home.exists()) == (0, True, False)


def test_the_summary_shows_users_text_as_text(local):
    local.add_catalogue("tags", ["<b>", "<i>"])
    service = local.service()
    job = service.wait(service.submit(text_file(["old,new", "<b>,<i>"], "<u>.csv"), "tags").id)
    local.service("bob").review(job.id, "reject", "<script>no</script>")
    page = Pack(local, job).members["summary.html"].decode()
    assert "<code>&lt;b&gt;</code> → <code>&lt;i&gt;</code>" in page
    assert not any(tag in page for tag in ("<b>", "<u>", "<script>"))


def test_only_a_plan_has_evidence(local):
    local.add_catalogue("bank", BANK)
    with pytest.raises(Refused, match="is queued"):
        local.service().evidence(local.service().submit([("SAV", "LON")], "bank").id)
