"""The pages of the manual, and the examples in them."""

import re
from dataclasses import dataclass

from tests.support.data import ROOT

PAGES = {
    path.stem: path
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md")))
}
_HEADING_OR_BLOCK = re.compile(r"^#+ ([^\n]+)|^```(\w+)\n(.*?)^```", re.M | re.S)


@dataclass(frozen=True)
class Block:
    heading: str
    language: str
    text: str


def blocks(page):
    """A page's fenced blocks, each with the heading that it stands under."""
    found, heading = [], ""
    for title, language, text in _HEADING_OR_BLOCK.findall(PAGES[page].read_text()):
        if title:
            heading = title
        else:
            found.append(Block(heading, language, text))
    return found


def examples(page, heading):
    """The text of each block under a heading. Give literals: test_docs.py looks for them."""
    found = [block.text for block in blocks(page) if block.heading == heading]
    assert found, f"{page} has no example under {heading}"
    return found


def walk_through():
    """The README's commands from a file to moved accounts, and the verdict that they end with."""
    [submitting] = examples("README", "Submit, poll and audit")
    [applying] = examples("README", "Sign, apply and prove")
    [verdict] = re.findall("last command prints `(.+?)`", PAGES["README"].read_text())
    return submitting + applying, verdict
