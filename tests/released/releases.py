"""The releases that have fixtures here, and marks that run a test on only some of them."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).parent
RELEASES = sorted(
    (path.parent.name for path in FOLDER.glob("*/sqlite")),
    key=lambda name: [*map(int, name.split("."))],
)


def only(*names):
    return pytest.mark.parametrize("release", names, indirect=True)


def since(name):
    return only(*RELEASES[RELEASES.index(name) :])


# For what cannot differ between the databases.
on_sqlite = pytest.mark.parametrize("kept", ["sqlite"], indirect=True)
