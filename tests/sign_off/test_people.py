"""Who counts as the same person, among those of a provider and the holders of tokens."""

import csv
import io
import json
import re
import zipfile
from dataclasses import replace

import pytest

from ladder.api.access import authenticate
from ladder.client import Client
from ladder.errors import Forbidden, KeyReused, Refused
from ladder.service.audit.check import check_pack
from ladder.service.in_process import Service
from ladder.service.sign_off.signers import rights_of
from ladder.shapes import LogQuery
from models import reviews, second_person
from models.audit.events import Actor, Identity
from models.records import canonical
from tests.applying.conftest import extract
from tests.support.cli import Cli
from tests.support.data import PRODUCTS

ISSUER = "https://id.example"
BOTH = ("submitter", "reviewer")


def signed_on(name, subject, issuer=ISSUER, roles=BOTH):
    return Actor.with_roles(name, roles, Identity(issuer, subject))


def by_token(name, roles=BOTH):
    return Actor.with_roles(name, roles)


ADA, GRACE = signed_on("Ada", "1"), signed_on("Grace", "2")


class Bank:
    def __init__(self, site, **settings):
        self.site, self.runtime = site, site.new_runtime(**settings)
        site.add_catalogue("products", PRODUCTS.read_text().split())

    def __call__(self, actor):
        return Service(self.runtime, actor, runs_jobs=True)

    def token(self, name, maker=None, overlap=None, rotate=False):
        """The holder of a real token. With no maker, it comes from the server's command line."""
        service = self(maker or Actor("operator"))
        made = (
            service.rotate_token(name, overlap) if rotate else service.create_token(name, "admin")
        )
        return authenticate(self.runtime, made.token).actor

    def plan(self, actor, **options):
        service = self(actor)
        return service.wait(service.submit([("SAV", "LON")], "products", **options).id).id

    def pack(self, job):
        path = self.site.folder / "pack.zip"
        path.write_bytes(b"".join(self(GRACE).evidence(job)))
        return path, check_pack(path, self(GRACE).audit_key(), 2**24)


@pytest.fixture
def bank(local):
    return Bank(local)


@pytest.mark.parametrize(
    ("author", "same"),
    [
        (ADA, signed_on("Countess", "1")),
        (ADA, by_token("ADA")),
        (ADA, Actor("ada")),
        (by_token("ada"), ADA),
        (ADA, signed_on("ada", "9")),
        (ADA, signed_on("Ada", "1", "https://b")),
    ],
)
def test_no_other_name_or_way_in_makes_an_author_a_second_person(bank, tmp_path, author, same):
    job = bank.plan(author)
    replan = bank(GRACE).wait(bank(GRACE).replan(job).id).id
    for plan in (job, replan):
        with pytest.raises(Forbidden, match="a second person must approve"):
            bank(same).approve(plan, "Fine")
    bank(GRACE).approve(job, "Fine")
    bank(author).runbook(job, tmp_path / "runbook", accounts=extract({1: "SAV"}), target="core")
    with pytest.raises(Forbidden, match="a second person must abandon"):
        bank(same).abandon(job, "core", "Closed")


def is_second_person(bank, actor, job):
    return rights_of(bank(actor), job).approve


def test_a_token_counts_as_all_who_had_a_hand_in_making_it(bank):
    root, other = bank.token("root"), bank.token("other")
    child = bank.token("child", root)
    grandchild, sibling = bank.token("grandchild", child), bank.token("sibling", root)
    bank.token("nightly")
    rotated = bank.token("nightly", root, rotate=True)
    one_person = root, child, grandchild, sibling, rotated, signed_on("Root", "7")
    for author in (root, grandchild, rotated):
        job = bank.plan(author)
        assert not any(is_second_person(bank, one, job) for one in one_person)
        assert is_second_person(bank, other, job)
    replan = bank(GRACE).wait(bank(GRACE).replan(job).id).id
    with pytest.raises(Forbidden, match=r"both count as root.*second person must approve"):
        bank(sibling).approve(replan, "Fine")
    with pytest.raises(Forbidden, match="second person must abandon"):
        bank(sibling).abandon(job, "core", "Closed")
    assert is_second_person(bank, root, bank.plan(Actor("child")))  # who used no token
    listed = {token.name: token.counts_as for token in bank(root).tokens() if token.is_current}
    assert (listed["grandchild"], listed["other"]) == (["child", "root"], [])


def test_a_token_counts_as_its_maker_under_any_name_that_the_provider_gives_them(bank):
    robot, renamed = bank.token("robot", ADA), signed_on("Countess", "1")
    assert not is_second_person(bank, renamed, bank.plan(robot))
    assert not is_second_person(bank, robot, bank.plan(renamed))


def test_a_rotation_on_the_command_line_frees_only_the_new_token(bank):
    root = bank.token("root")
    old = bank.token("bob", root)
    bobs_first, roots = bank.plan(old), bank.plan(root)
    new = bank.token("bob", overlap="1h", rotate=True)
    assert [is_second_person(bank, one, roots) for one in (old, new)] == [False, True]
    assert not is_second_person(bank, root, bank.plan(old))

    # Nor does the old one shed its maker by rotating itself, which ends both.
    assert not is_second_person(bank, bank.token("bob", old, rotate=True), roots)

    bobs_last = bank.plan(bank.token("bob", rotate=True))
    assert [is_second_person(bank, root, job) for job in (bobs_first, bobs_last)] == [False, True]


def test_an_admin_gets_no_second_person_from_the_console_and_is_told_so_first(web):
    job = web.solved("admin")["id"]
    for form in ("/tokens", "/tokens/rotate?name=reviewer"):
        assert "here counts as you" in web.visit("admin", "GET", form).text
    page = web.visit("admin", "POST", "/tokens", {"name": "friend", "role": "reviewer"})
    [web.tokens["friend"]] = re.findall(r"<code>(ladder_.*?)</code>", page.text)
    page = web.visit("friend", "GET", f"/jobs/{job}").text
    assert "both count as admin" in page and 'value="approve"' not in page
    with Client(web.url, web.tokens["friend"]) as friend, pytest.raises(Forbidden):
        friend.approve(job, "Fine")
    with Client(web.url, web.tokens["admin"]) as admin:
        assert "same person as admin" in admin.rotate_token("friend").notes[0]


def test_tokens_of_one_maker_count_once_among_the_approvers(site):
    bank = Bank(site, approvals=3)
    root, job = bank.token("root"), bank.plan(ADA)
    first, second = bank.token("first", root), bank.token("second", root)
    bank(first).approve(job, "Fine")
    with pytest.raises(Refused, match="same person for sign-off as first, who has already"):
        bank(second).approve(job, "Fine")
    for again in (second, first):
        bank(again).reject(job, "A way round")
        assert bank(again).approve(job, "Fine").approvals_left == 2
    assert bank(GRACE).approve(job, "Fine").review == "pending"
    assert bank(signed_on("Alan", "3")).approve(job, "Fine").review == "approved"
    assert bank(GRACE).verify().ok and bank.pack(job)[1].ok


def test_approvals_that_an_earlier_release_took_still_stand(local, monkeypatch):
    bank = Bank(local, approvals=2)
    job = bank.plan(ADA)
    with monkeypatch.context() as earlier:
        earlier.setattr(second_person, "why_an_author", lambda *_: None)
        earlier.setattr(second_person, "approved_as", lambda *_: None)
        for namesake in (signed_on("Ada", "8"), signed_on("Ada", "9")):
            bank(namesake).approve(job, "Fine")
    replan = bank(ADA).wait(bank(ADA).replan(job).id).id
    for reviewer in (GRACE, signed_on("Alan", "3")):
        bank(reviewer).approve(replan, "Fine")
    bank(GRACE).reject(replan, "The first was right")
    assert bank(GRACE).status(job).review == "approved"
    assert bank(GRACE).verify().ok and bank.pack(job)[1].ok


@pytest.mark.parametrize(
    ("owner", "other"),
    [
        (ADA, signed_on("Ada", "9")),
        (ADA, by_token("Ada")),
        (by_token("Ada"), ADA),
        (ADA, by_token("bob", ("reviewer", "submitter"))),
    ],
)
def test_nobody_else_gains_a_right_over_a_job(bank, owner, other):
    job = bank.plan(owner)
    stuck = bank(owner).submit([("SAV", "ZZZ")], "products").id
    for act in (bank(other).cancel, bank(other).retry):
        with pytest.raises(Forbidden, match="or an admin"):
            act(stuck)
    with pytest.raises(Forbidden, match="or an admin"):
        bank(other).withdraw(job, "Mine")
    bank(owner).request_bridge(job)
    with pytest.raises(Forbidden, match="or an admin"):
        bank(other).cancel_bridge(job)


def test_a_job_and_its_key_stay_with_a_person_whose_name_changes(site):
    bank, renamed = Bank(site), signed_on("Countess", "1")
    job = bank.plan(ADA, key="k")
    assert bank.plan(renamed, key="k") == job
    assert bank.plan(GRACE, key="k") != job
    for namesake in (signed_on("Ada", "9"), by_token("Ada")):
        with pytest.raises(KeyReused, match="another Ada"):
            bank.plan(namesake, key="k")
    assert bank(renamed).withdraw(job, "Wrong rows").withdrawn
    assert bank(ADA).verify().ok


def test_a_form_that_is_sent_again_finds_no_namesakes_job(bank):
    def send(actor):
        return replace(bank(actor), reuses_jobs=True).submit([("SAV", "LON")], "products").id

    assert send(ADA) == send(signed_on("Countess", "1"))
    assert len({send(ADA), send(signed_on("Ada", "9")), send(by_token("Ada"))}) == 3


@pytest.mark.parametrize(
    ("first", "again"),
    [
        (GRACE, signed_on("Admiral", "2")),
        (GRACE, by_token("grace")),
        (by_token("grace"), GRACE),
        (GRACE, signed_on("Grace", "9")),
    ],
)
def test_one_person_counts_once_among_the_approvers(local, first, again):
    bank = Bank(local, approvals=2)
    job = bank.plan(ADA)
    bank(first).approve(job, "Fine")
    with pytest.raises(Refused, match="already"):
        bank(again).approve(job, "Fine")
    bank(again).reject(job, "A way round")
    assert bank(again).approve(job, "Fine").approvals_left == 1
    assert bank(signed_on("Alan", "3")).approve(job, "Fine").review == "approved"


def test_only_its_own_author_takes_a_rejection_back(bank):
    job = bank.plan(ADA)
    bank(GRACE).reject(job, "Wrong")
    for namesake in (by_token("Grace"), signed_on("Grace", "9")):
        bank(namesake).reject(job, "Wrong")
        assert bank(namesake).approve(job, "Fine").review == "rejected"
    assert bank(signed_on("Admiral", "2")).approve(job, "Fine").review == "approved"


def test_a_person_is_found_under_every_name_and_told_from_a_namesake(site):
    bank, odd = Bank(site), 'é"},"index":\\'
    ann, anna, namesake = signed_on("Ann", odd), signed_on("Anna", odd), signed_on("anna", "9")
    early, late, other = bank.plan(ann), bank.plan(anna), bank.plan(namesake)
    bank.plan(GRACE, title=f',"identity":{canonical(vars(ann.identity))},"index":')

    def found(**filters):
        return [entry.job for entry in bank(GRACE).audit_log(LogQuery(**filters))]

    assert found(actor="ann") == found(subject=odd) == [early, late]
    assert found(actor="Anna") == [early, late, other]
    assert found(actor="Anna", subject="9") == [other]
    assert [job.id for job in bank(GRACE).jobs(by="Ann")] == [late, early]
    listed = Cli(site)("audit", "log", "--actor", "Anna").stdout
    assert re.search(f"anna +single sign-on, as 9 at {ISSUER}", listed)

    plan = bank.plan(ADA)
    for reviewer in (anna, namesake, GRACE):
        job = bank(reviewer).reject(plan, "Wrong")
    assert list(map(job.decided_by, job.reviews))[1:] == [
        f"anna (single sign-on, as 9 at {ISSUER})",
        "Grace (single sign-on)",
    ]


def test_the_logs_page_says_when_a_name_is_of_two_people(web):
    bank = Bank(web.site)
    for actor in (signed_on("Ann", "1"), signed_on("Anna", "1"), signed_on("Anna", "9")):
        bank.plan(actor)
    page = web.visit("auditor", "GET", "/audit?actor=Anna").text
    assert "2 different people" in page
    assert 'href="/audit?actor=Anna&amp;subject=9"' in page
    for query in ("actor=Ann", "actor=Anna&subject=9"):
        assert "different people" not in web.visit("auditor", "GET", f"/audit?{query}").text


def test_the_log_and_the_pack_show_how_each_person_signed_in(bank):
    job = bank.plan(signed_on("Ada", "<b>1"))
    bank(by_token("bob")).reject(job, "Wrong")
    bank(GRACE).approve(job, "Fine")

    exported = b"".join(bank(GRACE).export_log(format="jsonl")).splitlines()
    stored = [body for (body,) in bank.site.sql('SELECT body FROM audit_entries ORDER BY "index"')]
    assert [canonical(json.loads(line)) for line in exported] == stored
    keys = {entry["actor"]: set(entry) for entry in map(json.loads, stored)}
    first_format = {"action", "actor", "at", "authenticated", "details", "format", "index", "job"}
    assert (keys["bob"], keys["Ada"]) == (first_format, first_format | {"identity"})

    text = b"".join(bank(GRACE).export_log(format="csv")).decode("utf-8-sig")
    *_, bob, grace = csv.DictReader(io.StringIO(text))
    assert (bob["subject"], grace["issuer"], grace["subject"]) == ("", ISSUER, "2")
    listed = Cli(bank.site)("audit", "log").stdout
    for signed_in in ("Grace +single sign-on", "bob +token", "ada +not authenticated"):
        assert re.search(signed_in, listed)

    path, verdict = bank.pack(job)
    assert verdict.ok
    assert f"Ada, signed on as <b>1 at {ISSUER}" in verdict.checked
    with zipfile.ZipFile(path) as pack:
        summary = pack.read("summary.html").decode()
    assert "&lt;b&gt;1" in summary
    assert "<th>bob</th><td>token</td>" in summary


@pytest.mark.parametrize(
    "change", ["submitter_subject = '9'", "submitter_subject = NULL, submitter_issuer = NULL"]
)
def test_a_submitter_who_was_changed_in_the_database_is_caught(bank, change):
    job = bank.plan(ADA)
    bank.site.sql(f"UPDATE jobs SET {change}")
    assert "issuer or subject differs" in bank(GRACE).verify().problems[0]
    with pytest.raises(Refused, match="disagrees with the audit log"):
        bank(signed_on("Countess", "1")).approve(job, "Fine")


def test_a_broken_rule_shows_from_the_log_alone(local, monkeypatch):
    bank = Bank(local, approvals=2)
    job = bank.plan(ADA)
    with monkeypatch.context() as broken:
        broken.setattr(reviews, "require_decidable", lambda *_: None)
        broken.setattr(reviews, "count_approvers", lambda _: 2)
        broken.setattr("models.audit.history._breaches", lambda *_: ())
        bank(signed_on("Countess", "1")).approve(job, "Fine")
        path, _ = bank.pack(job)
    for verdict in (bank(GRACE).verify(), check_pack(path, bank(GRACE).audit_key(), 2**24)):
        own, too_few = verdict.problems
        assert "by its own submitter, as Countess" in own
        assert "only 1 of the 2" in too_few


def test_where_sign_off_needs_single_sign_on_nobody_else_decides(local):
    bank = Bank(local, sign_off_needs_sso=True)
    job = bank.plan(ADA)
    for service in (bank(by_token("root", ["admin"])), bank(Actor("bob"))):
        for decide in (service.approve, service.reject):
            with pytest.raises(Forbidden, match="need single sign-on"):
                decide(job, "Fine")
        with pytest.raises(Forbidden, match="need single sign-on"):
            service.abandon(job, "core", "Closed")
    assert bank(GRACE).approve(job, "Fine").review == "approved"


def test_the_console_offers_no_decision_to_a_token_and_says_why(serve):
    web = serve(sign_off_needs_sso=True)
    job = web.solved()["id"]
    page = web.visit("reviewer", "GET", f"/jobs/{job}").text
    assert "need single sign-on, and reviewer uses a token" in page
    assert 'name="decision"' not in page
    assert "#sign-off" not in page
    assert web.visit("reviewer", "GET", f"/jobs/{job}/abandon").status_code == 403
    decision = {"decision": "approve", "reason": "Fine"}
    assert web("admin", "POST", f"/v1/jobs/{job}/reviews", json=decision).status_code == 403
