"""The signing key, and the memory of what it signed. Both live outside the database."""

import logging
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import filelock
import sqlalchemy as sa
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ladder.service.access import ended_tokens
from ladder.service.audit.signed_notes import BadNote, Checkpoint, Verifier, sign_note
from ladder_core.errors import BadInput, Refused
from ladder_core.messages import Hint
from models import access
from models.audit import compare, entries, log, merkle
from models.audit.events import Action, Actor, Event
from models.database import lock
from models.tables import Job, Token
from worker.runtime import Runtime
from worker.settings import Settings

_KEY = "signing.key"
# Two checkpoints are kept in the home: the latest, and the latest for which every job was checked.
_SIGNED, _CHECKED = "last-checkpoint", "last-full-check"


class Signer:
    """Signs with the log's latest key, and with no other. A log that has none gets its first.

    With `new_key`, another key takes its place: the one in LADDER_SIGNING_KEY, or a fresh one.
    """

    def __init__(self, runtime: Runtime, actor: Actor, *, new_key: bool = False) -> None:
        self._database, self._settings = runtime.database, runtime.settings
        with self._locked():
            with self._database.read() as connection:
                # A forked log does not get to learn of a key either.
                origin = self._extend(connection, last_signed(self._settings)).origin
                latest = _latest_key(connection)
            key = None if new_key and not self._settings.signing_key else _load_key(self._settings)
            if key is None and (new_key or latest is None):
                key = _make_key(self._settings)
            if key is None:
                raise _key_is_missing(self._settings)
            self._key, self.verifier = key, _verifier_of(key, origin)
            if self.verifier != latest:
                self._introduce_key(actor, new_key)
            elif new_key:
                raise Refused(
                    "LADDER_SIGNING_KEY names the signing key that is in use. Put another in "
                    "that file first: openssl genpkey -algorithm ed25519 -out FILE"
                )

    def _introduce_key(self, actor: Actor, may_replace: bool) -> None:
        """Record the key in the log, so that what it signs verifies after it is replaced."""
        with self._database.write() as connection:
            lock(connection, "signing keys")  # two servers must not each bring a first one
            if (latest := _latest_key(connection)) == self.verifier:
                return
            if latest and not may_replace:
                raise _key_is_missing(self._settings)
            event = Event(Action.KEY_INTRODUCED, None, {"key": str(self.verifier)})
            log.append(connection, actor, event)

    def sign(self, text: str) -> str:
        return sign_note(text, self.verifier.name, self._key)

    def checkpoint(self) -> tuple[Checkpoint, str]:
        """The log's present state, and that signed, once all that is new in it has been checked."""
        return self._sign_log(None)

    def checkpoint_for(self, job: Job) -> tuple[Checkpoint, str]:
        """A checkpoint for a job's pack. Jobs that do not bear on it are left to `checkpoint`."""
        return self._sign_log(job)

    def _sign_log(self, job: Job | None) -> tuple[Checkpoint, str]:
        """Check the log, and sign it. The check may be long, so the lock is taken only after it."""
        # Read before the snapshot starts, or one signed meanwhile would seem to lie beyond the log.
        last, checked = last_signed(self._settings), _remembered(self._settings, _CHECKED)
        with self._database.snapshot() as connection:
            checkpoint = self._extend(connection, last)
            start = checked.size if last and checked and _begins_with(connection, checked) else 0
            if job:
                faults = compare.check_for_pack(connection, job, start, last.size if last else 0)
            else:
                faults = compare.check_since(connection, start)
            compare.require_sound(faults, "the log is not signed")
        with self._locked(), self._database.snapshot() as connection:
            # This state, and any that was signed during the check, must be of one log.
            self._extend(connection, last_signed(self._settings))
            self._extend(connection, checkpoint)
            note = self.sign(str(checkpoint))
            for name in (_SIGNED,) if job else (_SIGNED, _CHECKED):
                kept = _remembered(self._settings, name)
                if not (kept and kept.size > checkpoint.size and _begins_with(connection, kept)):
                    _write_private(self._settings.home / name, note.encode())
        return checkpoint, note

    def _extend(self, connection: sa.Connection, last: Checkpoint | None) -> Checkpoint:
        """The present tree, provided that it begins with `last`."""
        if last and not _begins_with(connection, last):
            raise Refused(
                f"The log does not extend the checkpoint of {last.size:,} entries in "
                f"{self._settings.home / _SIGNED}, so it will not be signed. It was cut short, "
                "rewritten or restored from a backup, or this LADDER_HOME belongs to another "
                "database. ",
                Hint(
                    "Run `ladder audit verify`; docs/operations.md says how to go on.",
                    "Tell whoever runs Ladder.",
                ),
            )
        origin, size = log.head(connection)
        return Checkpoint(origin, size, merkle.tree_hash(log.stored_hashes(connection), 0, size))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        home = self._settings.home
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with filelock.FileLock(home / "signing.lock"):
                yield
        except OSError as error:
            raise BadInput(
                f"Signing needs {error.filename or home}: {error.strerror}. "
                "Check LADDER_HOME and LADDER_SIGNING_KEY."
            ) from error


def _key_is_missing(settings: Settings) -> Refused:
    return Refused(
        f"The log's signing key is not in {_key_path(settings)}, so nothing is signed here. "
        f"Copy {_KEY} from the LADDER_HOME that has it, and name the copy in LADDER_SIGNING_KEY.",
        Hint(
            " If it is lost, or you mean to replace it, run: ladder audit key --new",
            " If it is lost, an admin can replace it under Audit.",
        ),
    )


def warn_if_key_is_missing(runtime: Runtime) -> None:
    """Tell the operator at the start, so that no auditor is the first to find out."""
    settings = runtime.settings
    try:
        with runtime.database.read() as connection:
            latest = _latest_key(connection)
        key = _load_key(settings)
        if latest and not (key and _verifier_of(key, latest.name) == latest):
            raise _key_is_missing(settings)
    except (BadInput, Refused, OSError) as error:
        logging.getLogger(__name__).warning("key.not_shared", extra={"cause": str(error)})


def revoke_access(runtime: Runtime, actor: Actor) -> tuple[list[Token], int]:
    """End every token and session, which lets a server start on a restored database."""
    last = None
    with suppress(Refused):  # a damaged file must not keep anyone's access alive
        last = last_signed(runtime.settings)
    ended = access.revoke_all(runtime.database, actor, str(last) if last else None)
    ended_tokens.remember(runtime)
    return ended


def refuse_revived_access(runtime: Runtime) -> None:
    """Refuse a database that has lost the end of a token, or entries that were signed here."""
    ended_tokens.refuse_revived(runtime)
    ended_tokens.remember(runtime)  # some may have been ended from another home
    if (last := last_signed(runtime.settings)) is None:
        return
    with runtime.database.read() as connection:
        is_older = last.origin == log.head(connection)[0] and not _begins_with(connection, last)
        if is_older and not access.was_revoked_after(connection, str(last)):
            raise Refused(
                f"The database is older than the checkpoint in {runtime.settings.home / _SIGNED}, "
                "as after a restore, so tokens and sessions that were ended may work again. "
                "End them all before you start the server",
                Hint(": ladder db revoke-access", "."),
            )


def _verifier_of(key: Ed25519PrivateKey, origin: str) -> Verifier:
    return Verifier(origin, key.public_key().public_bytes_raw())


def _latest_key(connection: sa.Connection) -> Verifier | None:
    return next(reversed(introduced_keys(connection)), None)


def introduced_keys(connection: sa.Connection) -> list[Verifier]:
    introductions = entries.every(connection, log.Filter(action=Action.KEY_INTRODUCED))
    return [Verifier.parse(entry["details"]["key"]) for entry in introductions]


def _begins_with(connection: sa.Connection, earlier: Checkpoint) -> bool:
    (origin, size), stored = log.head(connection), log.stored_hashes(connection)
    if earlier.origin != origin or earlier.size > size:
        return False
    proof = merkle.prove_consistency(stored, earlier.size, size)
    root = merkle.tree_hash(stored, 0, size)
    return merkle.check_consistency(proof, earlier.size, earlier.root, size, root)


def last_signed(settings: Settings) -> Checkpoint | None:
    return _remembered(settings, _SIGNED)


def _remembered(settings: Settings, name: str) -> Checkpoint | None:
    path = settings.home / name
    try:
        return Checkpoint.parse(path.read_text("utf-8").partition("\n\n")[0] + "\n")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (BadNote, OSError, ValueError):
        raise Refused(f"{path} cannot be read. Put the latest checkpoint in its place.") from None


def _key_path(settings: Settings) -> Path:
    return settings.signing_key or settings.home / _KEY


def _make_key(settings: Settings) -> Ed25519PrivateKey:
    """Make the home's key. One that is there is put aside, so that a slip can be taken back."""
    path, key = settings.home / _KEY, Ed25519PrivateKey.generate()
    if path.exists():
        path.rename(path.with_name(f"{_KEY}.until-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}"))
    pem = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    _write_private(path, pem)
    return key


def _load_key(settings: Settings) -> Ed25519PrivateKey | None:
    """The key, or None if the home has none. One that LADDER_SIGNING_KEY names must be there."""
    path = _key_path(settings)
    if settings.signing_key is None and not path.exists():
        return None
    if os.name == "posix" and path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        raise Refused(f"Others than its owner can use the signing key. Run: chmod 600 {path}")
    try:
        key = serialization.load_pem_private_key(path.read_bytes(), password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise BadInput(
            f"{path} is not an unencrypted Ed25519 signing key in PEM. "
            "To make one, run: openssl genpkey -algorithm ed25519 -out FILE"
        )
    return key


def _write_private(path: Path, data: bytes) -> None:
    """Whole or not at all, on the disk before it is relied on, and for its owner alone."""
    temporary = path.with_name(f"{path.name}.tmp")
    temporary.unlink(missing_ok=True)
    with os.fdopen(os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)
