"""The home's own list of revoked and rotated tokens, which a restore of the database leaves be."""

import logging
from pathlib import Path

from ladder_core.errors import Refused
from ladder_core.messages import Hint
from ladder_core.phrases import some
from models import access
from worker.runtime import Runtime


def remember(runtime: Runtime) -> None:
    """Add the fingerprints that the list lacks. If that fails, the tokens have still ended."""
    with runtime.database.read() as connection:
        tokens = access.every_token(connection)
    ended = {access.fingerprint(one) for one in tokens if one.revoked_at or one.rotated_at}
    try:
        if new := ended - _listed(runtime):
            runtime.settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _path(runtime).open("a", encoding="ascii") as file:
                file.write("".join(f"{fingerprint}\n" for fingerprint in sorted(new)))
    except OSError as error:
        cause = f"{_path(runtime)} cannot be written: {error.strerror}. Check LADDER_HOME."
        logging.getLogger(__name__).warning("token.end_not_noted", extra={"cause": cause})


def refuse_revived(runtime: Runtime) -> None:
    """Refuse a database in which a token that has ended holds its name again."""
    with runtime.database.read() as connection:
        current = [t for t in access.every_token(connection) if not (t.revoked_at or t.rotated_at)]
    try:
        listed = _listed(runtime)
    except OSError as error:
        raise Refused(f"{_path(runtime)} cannot be read: {error.strerror}.") from None
    if names := [token.name for token in current if access.fingerprint(token) in listed]:
        raise Refused(
            f"The database has tokens back that were revoked or rotated, as after a restore: "
            f"{some(names)}. End all access before you start the server",
            Hint(": ladder db revoke-access", "."),
        )


def _path(runtime: Runtime) -> Path:
    return runtime.settings.home / "ended-tokens"


def _listed(runtime: Runtime) -> set[str]:
    try:
        return set(_path(runtime).read_text("ascii", "replace").split())
    except (FileNotFoundError, NotADirectoryError):
        return set()
