"""A program that follows the manual keeps working. Anything may be added, or worded anew."""

import json
import re
from pkgutil import resolve_name

import httpx2
import pytest

import ladder
from tests.released import surface
from tests.released.releases import since
from tests.support.data import ROOT

REQUIRED = "required: "
# Removed on purpose. `more_files` only hid a runbook's newer files from the client of 1.1.
REMOVED = {"ladder.shapes:Runbook": {"more_files"}}


def broken(then, now):
    """The lines that are gone, and each new demand on something that could be called before."""
    then, now = set(then), set(now)

    def is_on_something_old(line):
        owner = re.sub(r" (argument \d+|\S+)$", "", line.removeprefix(REQUIRED))
        return owner in then

    gone = [line for line in then - now if not line.startswith(REQUIRED)]
    demands = [line for line in now - then if line.startswith(REQUIRED)]
    return sorted([*gone, *filter(is_on_something_old, demands)])


def accepts(now, then):
    """Whether every call that fitted the parameters `then` still fits, with the same meaning."""

    def by_position(names):
        return [name.rstrip("=") for name in names[: [*names, "*"].index("*")]]

    same_places = by_position(now)[: len(by_position(then))] == by_position(then)
    all_taken = all(old in [*now, "*"] or f"{old}=" in now for old in then)
    return same_places and all_taken and all(new[-1] in "=*" or new in then for new in now)


@since("1.2.0")
def test_every_python_name_field_and_kind_of_error_is_still_there(release):
    then, now = json.loads((release / "python.json").read_text()), surface.python()
    for part in ("names", "fields"):
        for owner, names in then[part].items():
            assert set(names) - set(now[part][owner]) <= REMOVED.get(owner, set()), owner
    assert then["kinds"].items() <= now["kinds"].items()


@since("1.2.0")
def test_every_python_call_takes_the_same_arguments_and_needs_no_more(release):
    calls = json.loads((release / "python.json").read_text())["calls"]
    calls |= {call.replace(":Ladder.", ":Client."): then for call, then in calls.items()}
    now = {call: surface.parameters(resolve_name(call)) for call in calls}
    assert [call for call, then in calls.items() if not accepts(now[call], then)] == []


@since("1.2.0")
def test_every_command_and_flag_is_still_there(release):
    then = surface.commands((release / "help.txt").read_text())
    assert broken(then, surface.commands(surface.help_pages())) == []


@since("1.2.0")
def test_every_route_tag_operation_id_parameter_and_field_is_still_there(release, local):
    with local.serving() as url:
        now = surface.routes(httpx2.get(f"{url}/openapi.json", timeout=60).json())
    assert broken(surface.routes(json.loads((release / "openapi.json").read_text())), now) == []


@pytest.mark.parametrize(
    ("saved", "old", "new", "found"),
    [
        ("help.txt", "--overlap", "--grace", "ladder token rotate --overlap VALUE"),
        ("help.txt", "|sqlite]", "]", "ladder runbook --dialect sqlite"),
        ("help.txt", "JSON.", "JSON.  [required]", "required: ladder check --json"),
        ("help.txt", "[OPTIONS] JOB", "[OPTIONS] JOB FILE", "required: ladder check argument 2"),
        ("openapi.json", '"tags":["jobs"]', '"tags":["job"]', "POST /v1/jobs has the tag jobs"),
        ("openapi.json", '"required":false', '"required":true', "required: GET /v1/jobs query:by"),
        ("openapi.json", '"total":', '"size":', "GET /v1/jobs/{id} 200 application/json .total"),
    ],
)
@since("1.2.0")
def test_a_break_would_be_found(release, saved, old, new, found):
    def lines(text):
        return surface.commands(text) if saved == "help.txt" else surface.routes(json.loads(text))

    text = (release / saved).read_text()
    assert found in broken(lines(text), lines(text.replace(old, new)))


def test_the_reference_page_lists_the_public_interface_and_nothing_else():
    page = (ROOT / "docs" / "reference.md").read_text()

    def listed(heading):
        [line] = [line for line in page.splitlines() if line.startswith(f"| {heading} |")]
        return sorted(re.findall(r"`(\w+)`", line.split("|")[2]))

    for module, names in surface.public_names().items():
        assert listed(f"`{module}`") == names
    for kind in (ladder.Ladder, ladder.Catalogue):
        assert listed(f"methods of `{kind.__name__}`") == surface.public_methods(kind)
