"""Ladder with its jobs and its audit log, and with no server."""

import os
from importlib.util import find_spec
from pathlib import Path

from ladder.interface.methods import Ladder
from ladder_core.errors import BadInput

# A file that tells each of our packages from a user's module of the same name.
_PACKAGES = {"models": "plan_codes.py", "worker": "index_cache.py"}


def local(home: os.PathLike[str] | str | None = None, actor: str | None = None) -> Ladder:
    """The methods, results and errors of `Client`, on a SQLite database in the folder `home`.

    `home` defaults to LADDER_HOME and `actor` to LADDER_ACTOR, as on the command line. The settings
    that name a database, a queue or a server are not used. A job runs in the call that starts it.

    >>> with local("home") as ladder:
    ...     version = ladder.import_catalogue("bank", ["SAV", "SAN", "SON", "LON"])
    ...     ladder.submit([("SAV", "LON")], "bank").state
    'succeeded'
    """
    for name, mark in _PACKAGES.items():
        spec = find_spec(name)
        if not (spec and spec.origin and Path(spec.origin).with_name(mark).exists()):
            raise BadInput(
                f"Your own module `{name}` hides Ladder's package of that name, which local() "
                "needs. Rename yours, or use Catalogue or Client, which work beside it."
            )
    from ladder.service.in_process import LocalService  # noqa: PLC0415 (the database)

    return LocalService.open(home, actor)
