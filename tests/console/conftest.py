"""A browser on the console, with PostgreSQL, Redis and a real worker behind it."""

import csv
import os
import re
import shutil
import uuid
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from ladder_core.states import Role
from tests.conftest import started
from tests.support.data import PRODUCTS, without
from tests.support.migrated import copy_in_postgres
from tests.support.servers import Redis
from tests.support.site import Site

expect.set_options(timeout=60_000)

# The first is the same engine without a window's toolbars, and takes less than half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
ON_LOOPBACK = re.compile(r"(blob:)?https?://(127\.0\.0\.1|localhost):")


class Console:
    """A running service, with a token named after each role."""

    def __init__(self, site):
        self.site, self.url = site, site.enter_context(site.serving())
        self.tokens = {role: site.token(role, role) for role in map(str, Role)}
        self.service = site.service("submitter")

    def catalogue(self, codes=None):
        """The name of a new one, so that tests can share a service."""
        name = f"products-{uuid.uuid4().hex[:6]}"
        self.service.import_catalogue(name, codes or PRODUCTS.read_text().split())
        return name

    def plan(self, pairs=(("SAV", "LON"),), catalogue=None, **options):
        job = self.service.submit(pairs, catalogue or self.catalogue(), **options)
        return self.service.wait(job.id, timeout=120)

    def person(self, role):
        """Someone whose token a test may use up."""
        name = f"{role}-{uuid.uuid4().hex[:6]}"
        self.tokens[name] = self.site.token(name, role)
        return name


class Visitor:
    """Playwright's page, and the few things that every test does with it."""

    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def __getattr__(self, name):
        return getattr(self.page, name)

    def sign_in(self, console, who, path="/"):
        self.context.clear_cookies()
        self.goto(console.url + path)
        self.give_token(console.tokens[who])

    def give_token(self, token):
        self.get_by_label("Token", exact=True).fill(token)
        self.keyboard.press("Enter")
        expect(self.button("Sign out")).to_be_visible()

    def button(self, name):
        return self.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.get_by_role("link", name=name)

    def field(self, label):
        """A label also holds its hint, so only its start is matched."""
        labels = self.locator("label", has_text=re.compile(rf"^\s*{label}"))
        return labels.locator("input, select, textarea")

    def choose(self, label, text, name="file.csv"):
        path = self.folder / name
        path.write_text(text)
        self.field(label).set_input_files(path)

    def download(self, control):
        with self.expect_download() as started:
            control.click()
        path = self.folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def download_rows(self, control):
        return list(csv.DictReader(self.download(control).read_text().splitlines()))


def new_site(folder, postgres, redis, **settings):
    return Site(folder, database_url=copy_in_postgres(postgres), broker_url=redis.url, **settings)


@pytest.fixture(scope="session")
def console_redis():
    yield from started(Redis())


@pytest.fixture(scope="session")
def console(tmp_path_factory, postgres, console_redis):
    """Shared, as a worker takes seconds to start."""
    with new_site(tmp_path_factory.mktemp("console"), postgres, console_redis) as site:
        site.worker()
        yield Console(site)


@pytest.fixture
def own_console(tmp_path, postgres, redis):
    """Makes an empty one with the given settings, and no worker yet."""
    with ExitStack() as stack:
        yield lambda **settings: Console(
            stack.enter_context(new_site(tmp_path / "own", postgres, redis, **settings))
        )


@pytest.fixture(scope="module")  # Playwright's event loop must not outlive these tests
def browser():
    names = (os.environ.get("CHROMIUM", ""), *BROWSERS)
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        without("Chromium is not installed; CHROMIUM may name it")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def page(browser, tmp_path):
    with browser.new_context() as context:
        page, complaints = context.new_page(), []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda m: "Content Security" in m.text and complaints.append(m.text))
        page.on("request", lambda r: ON_LOOPBACK.match(r.url) or complaints.append(r.url))
        yield Visitor(page, tmp_path)
    assert complaints == []
