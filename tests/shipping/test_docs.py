"""The manual's lists and links are held against the code, and no example goes without a test."""

import re

import pytest

from models.audit.events import Action
from tests.support.data import ROOT
from tests.support.history import eventful
from tests.support.manual import PAGES, blocks, examples
from tests.support.site import text_file
from worker.settings import Settings


def test_some_test_takes_every_example():
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("*.py"))
    # Transcripts are all followed by test_manual.py. The other two are output, formats or drawings.
    programs = {
        (page, block.heading)
        for page in PAGES
        for block in blocks(page)
        if block.language not in ("console", "text", "mermaid")
    }
    assert programs <= set(re.findall(r'examples\("(.+?)", "(.+?)"\)', tests))


def test_the_code_that_the_architecture_quotes_is_in_the_source():
    source = "".join(path.read_text() for path in (ROOT / "ladder").rglob("*.py"))
    quoted = [
        *examples("architecture", "Adding an option"),
        *examples("architecture", "Adding an operation"),
    ]
    lines = [line.partition(" …")[0] for text in quoted for line in text.splitlines()]
    assert [line for line in lines if line not in source] == []


def test_every_setting_and_every_part_of_an_entry_is_documented(local):
    settings = PAGES["reference"].read_text()
    assert [n for n in Settings.model_fields if f"`LADDER_{n.upper()}`" not in settings] == []
    rows = re.findall(r"^\| (`.*?`) \|(.*)", PAGES["formats"].read_text(), re.M)
    details = {action: text for actions, text in rows for action in re.findall("`(.+?)`", actions)}
    assert details.keys() >= set(Action)
    job, accounts = eventful(local).id, ROOT / "examples" / "before.csv"
    local.service().preview(job, accounts)
    local.service().runbook(job, local.folder / "runbook", accounts=accounts, draft=True)
    local.service().reconcile(job, accounts, accounts, assign=text_file(["1001,LON", "1002,LON"]))
    for entry in local.service().audit_log():
        assert [name for name in entry.details if f"`{name}`" not in details[entry.action]] == []


@pytest.mark.parametrize("page", PAGES.values(), ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text()
    for target, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists()
        if heading:
            titles = re.findall("^#+ (.*)", linked.read_text(), re.M)
            assert heading in [
                re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles
            ]
    named = re.findall(r"`((?:ladder|ladder_core|worker|models|tests|examples)/[\w/.]+)`", text)
    assert [name for name in named if not (ROOT / name).exists()] == ["models/migrations"] * (
        page.name == "architecture.md"
    )


def test_the_readme_leads_to_every_page_and_the_code_names_no_other():
    def named_in(path):
        return set(re.findall(r"docs/([\w-]+\.md)", path.read_text()))

    pages = {page.name for page in (ROOT / "docs").glob("*.md")}
    assert named_in(ROOT / "README.md") == pages
    for package in ("ladder", "ladder_core", "models", "worker"):
        assert set().union(*map(named_in, (ROOT / package).rglob("*.py"))) <= pages
