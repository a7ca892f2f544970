"""Ladder under a path of a real nginx, which answers 410 to every address outside it."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from ladder import Client
from tests.conftest import started
from tests.support.data import MAPPING
from tests.support.servers import Nginx


@pytest.fixture(params=["", "/"], ids=["prefix kept", "prefix taken off"])
def proxy(request, console):
    with console.site.serving(root_path="/ladder") as upstream:
        yield from started(Nginx(upstream + request.param))


def test_links_forms_redirects_and_the_client_stay_under_the_prefix(page, console, proxy):
    url, catalogue, strays = f"{proxy.url}/ladder", console.catalogue(), []
    page.on("response", lambda reply: reply.status == 410 and strays.append(reply.url))

    def check_links():
        named = re.findall(r'(?:href|src|action)="([^"]*)"', page.content())
        assert named
        strays.extend(a for a in named if not urljoin(page.url, a).startswith(f"{url}/"))

    page.goto(f"{url}/submit")
    check_links()
    page.give_token(console.tokens["admin"])
    check_links()
    page.field("Mapping").set_input_files(MAPPING)
    page.field("Catalogue").select_option(f"{catalogue}@1")
    page.button("Submit").click()
    expect(page.locator("#verdict")).to_contain_text("Propose a bridge")
    assert page.download(page.link("Workbook")).read_bytes().startswith(b"PK")
    job = page.url.removeprefix(f"{url}/jobs/")
    for path in (f"jobs/{job}", f"jobs/{job}/rows", "jobs", "audit", f"catalogues/{catalogue}"):
        assert page.goto(f"{url}/{path}").ok
        check_links()
    page.button("Sign out").click()
    expect(page.field("Token")).to_be_visible()
    assert strays == []

    with Client(url, console.tokens["submitter"]) as client:
        assert client.plan("SAV", "LON", catalogue).steps == 3
    body = {"catalogue": catalogue, "pairs": [{"old": "SAV", "new": "LON"}]}
    token = {"Authorization": f"Bearer {console.tokens['submitter']}"}
    accepted = page.request.post(f"{url}/v1/jobs", data=body, headers=token)
    assert accepted.headers["location"] == f"/ladder/v1/jobs/{accepted.json()['id']}"
    assert page.request.get(f"{url}/openapi.json").json()["servers"] == [{"url": "/ladder"}]
    assert "problem+json" in page.request.get(f"{url}/v1/nothing").headers["content-type"]
