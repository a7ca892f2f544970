"""Old paths and retired names under `ladder`, apart from `ladder.files`."""

MODULES: dict[str, str | None] = {}

NAMES: dict[str, str] = {
    "ladder.shapes:Reading": "ladder.files.shapes:Reading",
}
