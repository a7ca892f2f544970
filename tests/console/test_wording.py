"""No message shows a flag, a terminal's command or a library's own words on a page."""

import ast
import re

import pytest

from ladder.console.wording import for_a_page, reworded
from ladder.shapes import Review, Row
from tests.support.data import ROOT

FOR_A_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|(?:`|: |[Rr]un |with |use |<code>)ladder [a-z]|^ladder [a-z]+\W*$"
)
# The server runs none of these for a page.
NEVER_ON_A_PAGE = (
    "ladder/cli/",
    "ladder/client/",
    "ladder/api/health.py",
    "ladder/service/audit/check.py",
    "ladder/console/wording.py",
)
# A flag's declaration, and locks.
NO_MESSAGES = {"--output", "ladder bridges", "ladder schema", "ladder tokens"}


def texts_in(node):
    """Each string but the docstrings. A value that is put into one is written as 7."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(p.value if isinstance(p, ast.Constant) else "7" for p in node.values)
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                yield from texts_in(part.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.keyword) and node.arg == "flags":
        return  # `About` declares these for the command line
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


def test_every_message_in_the_source_has_words_for_a_page():
    messages = [
        (path.name, text)
        for package in ("ladder", "ladder_core", "models", "worker")
        for path in (ROOT / package).rglob("*.py")
        if not path.relative_to(ROOT).as_posix().startswith(NEVER_ON_A_PAGE)
        for text in texts_in(ast.parse(path.read_text()))
        if FOR_A_TERMINAL.search(text) and text not in NO_MESSAGES
    ]
    assert len(messages) > 25
    assert [one for one in messages if FOR_A_TERMINAL.search(reworded(one[1]))] == []


def test_no_template_names_a_flag_or_a_command():
    templates = list((ROOT / "ladder" / "console" / "templates").iterdir())
    assert templates
    assert [path.name for path in templates if FOR_A_TERMINAL.search(path.read_text())] == []


@pytest.mark.parametrize(
    "cause",
    [
        "OperationalError: (psycopg.errors.DiskFull) no room. See https://sqlalche.me/e/20.",
        "BadZipFile: psycopg.",
        "The database at postgresql://db/x cannot be used: psycopg gave up. Check that it runs.",
    ],
)
def test_a_failed_job_does_not_quote_a_library(cause):
    stored = (
        f"Chunk 2 failed 3 times. The last time: {cause} Once that is mended, run: ladder retry 3f"
    )
    shown = reworded(stored)
    assert shown.startswith("Chunk 2 failed 3 times.")
    assert shown.endswith("Retry, on the job's page.")
    assert "psycopg" not in shown


def test_what_users_wrote_stays_as_it_is():
    typed = "Run: ladder retry, with --lock 1"
    review, row = Review.model_construct(reason=typed), Row.model_construct(reason=typed)
    shown = for_a_page({"review": review, "rows": [row], "title": typed})
    assert shown["review"].reason == shown["title"] == row.reason == typed
    assert shown["rows"][0].reason != typed
    assert reworded(f"No job has the id {typed!r}.") == f"No job has the id {typed!r}."


@pytest.mark.parametrize(
    "message",
    [
        "The plan was rejected by bo at 09:00:00 UTC: “No. Run ladder replan with --lock 1”.",
        "Withdrawn by bo at 09:00:00 UTC: “Not “this”.\nThe database at x cannot be used: y”.",
        "Codes to avoid, from kept --width 5.txt: Blank lines: 2.",
        "No job has the id 'One. Run ladder retry. Two'.",
    ],
)
def test_a_users_text_inside_a_message_stays_as_it_is(message):
    assert reworded(message) == message


def test_the_words_around_a_reason_are_still_reworded():
    shown = reworded("Give --width 5. By bo at 09:00:00 UTC: “--lock 1”. Give --header.")
    assert shown == "Give “Width: 5”. By bo at 09:00:00 UTC: “--lock 1”. Give “Header row: yes”."
