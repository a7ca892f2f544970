"""Redis as banks set it up: with TLS, with options in the URL, and with users."""

import pytest

from ladder_core.errors import Misconfigured
from tests.conftest import started
from tests.support.certificates import certificates
from tests.support.migrated import copy_in_postgres
from tests.support.servers import PASSWORD, Redis, free_port, until
from tests.worker.conftest import PAIRS
from worker.broker import ACL
from worker.settings import load_settings


@pytest.fixture
def tls_redis(tmp_path):
    files, port = certificates(tmp_path / "tls"), free_port()
    server = Redis(
        *("--tls-port", port, "--tls-auth-clients", "no"),
        *("--tls-cert-file", files.certificate, "--tls-key-file", files.key),
    )
    server.authority, server.tls_url = files.authority, f"rediss://:{PASSWORD}@127.0.0.1:{port}/0"
    yield from started(server)


def test_a_certificate_is_verified_and_the_message_names_what_mends_it(tls_redis, staged):
    stage = staged(broker_url=tls_redis.tls_url)
    [note, *_] = stage.service().submit(PAIRS[:1], "numbers").notes
    assert "certificate is not trusted" in note
    assert "?ssl_ca_certs=" in note
    assert tls_redis.command("KEYS", "*") == []

    refused = stage.run("worker")
    assert refused.returncode != 0
    assert "?ssl_ca_certs=" in refused.stderr
    assert PASSWORD not in refused.stderr

    by_name = tls_redis.tls_url.replace("127.0.0.1", "localhost")
    elsewhere = stage.service(broker_url=f"{by_name}?ssl_ca_certs={tls_redis.authority}")
    assert "for another host" in elsewhere.submit(PAIRS[:1], "numbers").notes[0]


@pytest.mark.parametrize("spelling", ["CERT_REQUIRED", "required"])
def test_both_libraries_take_either_spelling(tls_redis, staged, spelling):
    query = f"ssl_cert_reqs={spelling}&ssl_ca_certs={tls_redis.authority}"
    stage = staged(broker_url=f"{tls_redis.tls_url}?{query}")
    stage.submit(PAIRS[:1])
    assert stage.runtime.broker.waiting() == {1}


def test_a_lost_message_is_sent_again_over_tls_and_with_options(tls_redis, postgres, staged):
    query = (
        f"ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={tls_redis.authority}"
        "&socket_timeout=5&health_check_interval=10&client_name=ladder-test"
    )
    stage = staged(
        database_url=copy_in_postgres(postgres), broker_url=f"{tls_redis.tls_url}?{query}"
    )
    job = stage.submit()
    tls_redis.command("FLUSHALL")
    stage.worker()
    stage.assert_undisturbed(job)
    assert "never reached a worker" in stage.entries(job, "chunk.rescued")[0].details["cause"]
    clients = tls_redis.command("CLIENT LIST")
    assert {"brpop", "exec"} <= {c["cmd"] for c in clients if c["name"] == "ladder-test"}


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("redis://:secret@host/0?socket_timeout=soon", "socket_timeout takes a number of seconds"),
        ("redis://:secret@host/0?secret=1", "an option that is not one of db, client_name"),
        ("redis://:secret@host/0?ssl_ca_certs=ca.pem", "must start with rediss://"),
        ("amqp://:secret@host", "must look like redis://"),
    ],
)
def test_a_url_that_cannot_work_is_refused_without_being_quoted(url, message):
    with pytest.raises(Misconfigured, match=message) as refusal:
        load_settings(broker_url=url)
    assert "secret" not in str(refusal.value)


def as_user(redis, rights):
    redis.command("ACL", "SETUSER", "bank", "on", f">{PASSWORD}", "resetchannels", *rights.split())
    return redis.url.replace("//:", "//bank:")


def test_a_user_with_no_channels_works_and_comes_back_after_a_lost_connection(
    redis, postgres, staged
):
    stage = staged(database_url=copy_in_postgres(postgres), broker_url=as_user(redis, ACL))
    worker = stage.worker()
    stage.assert_undisturbed(stage.submit())
    assert redis.command("CLIENT", "KILL", "USER", "bank") > 0
    stage.assert_undisturbed(stage.submit())
    assert len(until(lambda: worker.events("queue.no_channels"))) == 1
    assert worker.events("queue.refused") == []


def test_a_user_without_the_keys_is_told_what_it_needs(redis, staged):
    refused = staged(broker_url=as_user(redis, "~other* +@all")).run("worker")
    assert refused.returncode != 0
    assert ACL in refused.stderr
