"""Retired names for signing a plan off."""

from ladder.shapes import Check


def fingerprint(check: Check) -> str | None:
    """The digest of a check's findings, which is now its `seen`."""
    return Check.of(check.findings).seen
