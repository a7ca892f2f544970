"""Redis, as those who publish see it. It only wakes workers: a message is a chunk's id."""

import base64
import json
import logging
import os
import ssl
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import redis
from celery import Celery
from celery.loaders.app import AppLoader
from kombu import Connection
from kombu.exceptions import KombuError
from kombu.transport.redis import Channel

from models.dispatch import BULK, URGENT, QueuedChunk
from worker import redis_url

log = logging.getLogger(__name__)

QUEUE = "ladder"
TASK = "ladder.run_chunk"
# kombu's own separator must stay: with another, a worker cannot answer a stock `celery inspect`.
TRANSPORT = {"priority_steps": [URGENT, BULK]}
_LISTS = (QUEUE, f"{QUEUE}{Channel.sep}{BULK}")

# Left alone, a publish to a paused Redis blocks for over a minute.
_IMPATIENT = {"socket_timeout": 2, "socket_connect_timeout": 2}

# Celery lets these override its explicit configuration, and they may be meant for another program.
_FOREIGN = ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND", "CONFIG_MODULE")

ACL = "~ladder* ~_kombu.binding.* +@read +@write +@connection +@transaction"
_HOSTNAME_MISMATCH = (62, 64)  # OpenSSL's codes, for a name and for an address


class _Loader(AppLoader):
    def read_configuration(self, env: str = "") -> dict[str, Any]:
        return {}  # and not that of CELERY_CONFIG_MODULE


class _App(Celery):
    """A Celery app that goes to Ladder's broker, whatever the environment says."""

    def connection_for_read(self, url: str | None = None, **options: Any) -> Connection:
        return super().connection_for_read(url or self.conf.ladder_broker_url, **options)

    def connection_for_write(self, url: str | None = None, **options: Any) -> Connection:
        return super().connection_for_write(url or self.conf.ladder_broker_url, **options)


def celery_app(url: str | None, current: bool, **transport: Any) -> Celery:
    """Make the Celery app. `transport` has connection options, which the URL's own overrule."""
    for name in (f"CELERY_{suffix}" for suffix in _FOREIGN):
        if os.environ.get(name):
            cause = f"{name} is ignored: Ladder takes its broker from LADDER_BROKER_URL."
            log.warning("setting.ignored", extra={"cause": cause})
    parsed = redis_url.parse(url) if url else None
    bare, tls, options = (parsed.bare, parsed.tls, parsed.options) if parsed else (None, {}, {})
    # No result backend: it would call an unknown id "pending". The database has the results.
    app = _App("ladder", _Loader, backend="disabled", broker=bare, set_as_current=current)
    app.conf.update(
        ladder_broker_url=bare,
        ladder_broker_setting=url,
        broker_use_ssl=tls or False,
        broker_transport_options={**TRANSPORT, **transport, **options},
        task_default_queue=QUEUE,
        task_ignore_result=True,
        accept_content=["json"],
    )
    return app


class Broker:
    def __init__(self, url: str) -> None:
        self._app = celery_app(url, current=False, max_retries=0, **_IMPATIENT)
        self._app.conf.update(
            broker_pool_limit=50,  # a thread that waited for a connection would wait twice
            task_publish_retry=False,
        )
        self.url = redis_url.parse(url)
        options = {**_IMPATIENT, **self.url.options, **self.url.tls}
        self._redis = redis.Redis.from_url(self.url.bare, **options)
        self.refusal: str | None = None  # why the last call failed, if waiting will not mend it

    def publish(self, chunks: Sequence[QueuedChunk]) -> bool:
        """Send a message for each chunk. False if Redis did not answer; a late one does no harm."""
        try:
            for chunk_id, priority in chunks:
                self._app.send_task(TASK, (chunk_id,), priority=priority, ignore_result=True)
        except (KombuError, redis.RedisError, OSError) as error:
            self.refusal = refusal(self.url, error)
            cause = self.refusal or str(error)
            log.info("queue.unreachable", extra={"chunk": chunk_id, "cause": cause})
            return False
        return True

    def waiting(self) -> set[int] | None:
        """The chunks that have a message in the queue; None if Redis did not answer."""
        chunk_ids = set()
        try:
            with self._redis.pipeline() as pipeline:
                for name in _LISTS:
                    pipeline.lrange(name, 0, -1)
                lists = pipeline.execute()
        except redis.RedisError:
            return None
        for message in (message for messages in lists for message in messages):
            with suppress(ValueError, LookupError, TypeError):  # not one of ours
                chunk_ids.add(json.loads(base64.b64decode(json.loads(message)["body"]))[0][0])
        return chunk_ids

    def answers(self) -> bool:
        """Whether the queue can be read, which a PING would not tell of a user with an ACL."""
        try:
            self._redis.llen(QUEUE)
        except redis.RedisError as error:
            self.refusal = refusal(self.url, error)
            return False
        return True

    def denies_channels(self) -> bool:
        """Whether the user's ACL keeps it from the channels of Celery's remote control."""
        try:
            with self._redis.pubsub() as listener:  # type: ignore[no-untyped-call]
                listener.psubscribe(f"/{self.url.database}.celery.pidbox")
                listener.get_message(timeout=_IMPATIENT["socket_timeout"])
        except redis.RedisError as error:
            return isinstance(error, redis.ResponseError)
        return False


def refusal(url: redis_url.RedisUrl, error: BaseException | None) -> str | None:
    """Say why Redis refuses, from an error or its causes. None for what may be an outage."""
    while error:
        if why := _why(error):
            return f"Redis at {url.place} cannot be used: {why}"
        error = error.__cause__ or error.__context__
    return None


def _why(error: BaseException) -> str | None:
    if isinstance(error, ssl.SSLCertVerificationError):
        if error.verify_code in _HOSTNAME_MISMATCH:
            return (
                "its certificate is for another host. In LADDER_BROKER_URL, use the name that is "
                "on the certificate, or add ssl_check_hostname=false."
            )
        return (
            f"its certificate is not trusted ({error.verify_message}). Name the certificate of "
            "its authority in LADDER_BROKER_URL: ?ssl_ca_certs=/path/to/ca.pem"
        )
    if isinstance(error, ssl.SSLError) and "ALERT" in (getattr(error, "reason", None) or ""):
        return (
            f"it refused this client's TLS ({error.reason}). If it asks for a certificate, give "
            "ssl_certfile and ssl_keyfile in LADDER_BROKER_URL."
        )
    if isinstance(error, FileNotFoundError | IsADirectoryError):
        return "a file that an ssl_ option of LADDER_BROKER_URL names is not there."
    if isinstance(error, redis.AuthenticationError):
        return "it refused the user or the password. Mend them in LADDER_BROKER_URL."
    if isinstance(error, redis.exceptions.NoPermissionError):
        return f"{str(error).rstrip('.')}. Its ACL must give the user: {ACL}"
    return None
