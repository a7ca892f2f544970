import hashlib
import shutil
import stat
from base64 import b64decode

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from ladder import Client
from ladder.errors import BadInput, Refused
from ladder.service.audit.signer import warn_if_key_is_missing
from tests.support.data import BANK
from tests.support.site import Site


def test_a_checkpoint_verifies_by_the_c2sp_rules_alone(site):
    site.add_catalogue("bank", BANK)
    name, key_id, encoded = site.service().audit_key().split("+", 2)
    origin, size, root, blank, signature, end = site.service().checkpoint().split("\n")
    dash, signer, signed = signature.split(" ")
    assert (origin, size, len(b64decode(root)), blank, end) == (name, "2", 32, "", "")
    assert (dash, signer) == ("\u2014", name)

    key, signed = b64decode(encoded), b64decode(signed)
    assert key[0] == 1
    assert signed[:4].hex() == key_id == hashlib.sha256(f"{name}\n".encode() + key).hexdigest()[:8]
    text = f"{origin}\n{size}\n{root}\n".encode()
    Ed25519PublicKey.from_public_bytes(key[1:]).verify(signed[4:], text)


def test_the_key_is_made_on_first_use_for_its_owner_alone(local):
    local.add_catalogue("bank", BANK)
    local.solved([("SAV", "LON")], "bank")
    path = local.settings["home"] / "signing.key"
    assert not path.exists()
    assert local.service().audit_key() == local.service().audit_key()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    with pytest.raises(Refused, match="chmod 600"):
        local.service().checkpoint()


def test_a_named_key_is_used_and_never_made(local, tmp_path):
    key, named = local.service().audit_key(), tmp_path / "named.pem"
    with pytest.raises(BadInput, match=r"named\.pem"):
        local.service(signing_key=named).audit_key()
    (local.settings["home"] / "signing.key").rename(named)
    assert local.service(signing_key=named).audit_key() == key


def test_old_checkpoints_verify_after_the_key_is_replaced(site):
    service = site.service()
    old_key, old = service.audit_key(), service.checkpoint()
    new_key, new = service.replace_audit_key().key, service.checkpoint()
    assert new_key != old_key
    assert [service.verify(note).ok for note in (old, new, old.replace("\n", "\r\n"))] == [True] * 3
    assert [service.verify(old, key).ok for key in (old_key, new_key)] == [True, False]


def test_only_a_home_that_has_the_logs_latest_key_signs(local, direct, tmp_path, caplog):
    def server(home, **settings):
        url = f"sqlite:///{local.settings['home']}/ladder.db"
        return local.service(home=tmp_path / home, database_url=url, **settings)

    def signs(service):
        caplog.clear()
        warn_if_key_is_missing(service.runtime)
        if caplog.messages == ["key.not_shared"]:
            for ask in (service.audit_key, service.checkpoint):
                with pytest.raises(Refused, match=r"LADDER_SIGNING_KEY.*ladder audit key --new"):
                    ask()
            return False
        return service.verify(service.checkpoint(), service.audit_key()).ok

    first, copy = local.service(), tmp_path / "copy.pem"
    key = first.audit_key()
    shutil.copy(local.settings["home"] / "signing.key", copy)
    servers = first, server("sharing", signing_key=copy), server("second")
    assert list(map(signs, servers)) == [True, True, False]
    assert not (tmp_path / "second" / "signing.key").exists()
    assert "signing keys" not in " ".join(first.verify().notes)
    with pytest.raises(Refused, match="names the signing key that is in use"):
        servers[1].replace_audit_key()

    assert direct("audit", "key", "--new").stdout.strip() == first.audit_key() != key
    assert list(map(signs, servers)) == [True, False, False]
    assert "names 2 signing keys" in " ".join(first.verify().notes)

    [put_aside] = local.settings["home"].glob("signing.key.until-*")
    assert server("back", signing_key=put_aside).replace_audit_key().key == key
    assert list(map(signs, servers)) == [False, True, False]


def test_an_admin_replaces_a_lost_key_through_the_api_or_the_console(web):
    with Client(web.url, web.tokens["admin"]) as admin:
        keys = [admin.audit_key()]
        (web.site.settings["home"] / "signing.key").unlink()
        assert "replace it under Audit" in web.visit("auditor", "POST", "/audit/checkpoint").text
        assert web.visit("admin", "POST", "/audit/new-key").status_code == 303
        keys += [admin.audit_key(), admin.replace_audit_key().key]
        assert len(set(keys)) == 3
        assert admin.verify(admin.checkpoint(), keys[-1]).ok


@pytest.mark.parametrize("old", ["ladder/", "\n1\n", "—", "=\n\n"])
def test_a_changed_checkpoint_is_refused(local, old):
    note = local.service().checkpoint()
    verdict = local.service().verify(note.replace(old, "\n0\n" if "\n" in old else "x", 1))
    assert "the given checkpoint" in verdict.problems[0]


@pytest.fixture
def forked(local, tmp_path):
    """A log that was put back to an earlier state, and a checkpoint from before that."""
    local.add_catalogue("bank", BANK)
    local.service().audit_key()
    local.sql("SELECT 1")
    local.database.close()
    path = local.settings["home"] / "ladder.db"
    shutil.copy(path, tmp_path / "backup")
    local.solved([("SAV", "LON")], "bank")
    note = local.service().checkpoint()
    local.database.close()
    shutil.copy(tmp_path / "backup", path)
    return note


def test_a_log_that_was_cut_short_or_rewritten_is_caught_and_not_signed(local, forked, tmp_path):
    url = f"sqlite:///{local.settings['home']}/ladder.db"
    outsider = local.service(home=tmp_path / "elsewhere", database_url=url)
    for says in ("cut short", "rewritten"):
        assert outsider.verify().ok  # it is consistent in itself
        assert says in outsider.verify(forked).problems[0]
        assert says in local.service().verify().problems[0]
        with pytest.raises(Refused, match="will not be signed"):
            local.service().checkpoint()
        local.solved([("SAV", "SON")], "bank")


def test_a_checkpoint_of_another_log_is_refused(local, tmp_path):
    with Site(tmp_path / "other") as other:
        [problem] = local.service().verify(other.service().checkpoint()).problems
    assert problem.startswith("the given checkpoint") and "of another log" in problem


@pytest.mark.parametrize("line_end", ["\r", "  \n", " \r\n"])
def test_a_checkpoint_survives_being_pasted(local, line_end):
    note = local.service().checkpoint().replace("\n", line_end)
    assert local.service().verify(f"\ufeff{note}\n").ok
