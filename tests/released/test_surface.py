"""A program that follows the manual keeps working."""

import re

import ladder
from tests.released import surface
from tests.support.data import ROOT


def test_the_reference_page_lists_the_public_interface_and_nothing_else():
    page = (ROOT / "docs" / "reference.md").read_text()

    def listed(heading):
        [line] = [line for line in page.splitlines() if line.startswith(f"| {heading} |")]
        return sorted(re.findall(r"`(\w+)`", line.split("|")[2]))

    for module, names in surface.public_names().items():
        assert listed(f"`{module}`") == names
    for kind in (ladder.Ladder, ladder.Catalogue):
        methods = [name for name in vars(kind) if not name.startswith("_") and name != "perform"]
        assert listed(f"methods of `{kind.__name__}`") == sorted(methods)
