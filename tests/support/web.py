from contextlib import ExitStack

import httpx2
import pytest

from ladder.console.session import SESSION, csrf_token
from ladder_core.states import Role
from models import access
from tests.support.data import PRODUCTS
from tests.support.site import Site

ONE_PAIR = {"catalogue": "products", "pairs": [{"old": "SAV", "new": "LON"}]}


class Web:
    """A running server, with a token named after each role."""

    def __init__(self, site, url):
        self.site, self.url = site, url
        self.tokens = {role: site.token(role, role) for role in map(str, Role)}
        self.http = site.enter_context(httpx2.Client(base_url=url, timeout=60))
        site.add_catalogue("products", PRODUCTS.read_text().split())

    def __call__(self, who, method, path, headers=(), **request):
        token = {"Authorization": f"Bearer {self.tokens[who]}"} if who else {}
        return self.http.request(method, path, headers={**token, **dict(headers)}, **request)

    def session(self, who):
        """A new one, as signing in makes."""
        return access.start_session(self.site.database, self.tokens[who], 600, None)

    def visit(self, who, method, path, data=None, **request):
        """The same for the console, signed in."""
        secret = self.session(who)
        form = {"csrf": csrf_token(secret), **(data or {})} if method == "POST" else None
        return self(None, method, path, {"Cookie": f"{SESSION}={secret}"}, data=form, **request)

    def submit(self, who="submitter", key=None, **changes):
        headers = {"Idempotency-Key": key} if key else {}
        return self(who, "POST", "/v1/jobs", headers, json={**ONE_PAIR, **changes})

    def solved(self, who="submitter", **changes):
        return self(who, "GET", self.submit(who, **changes).headers["Location"] + "?wait=60").json()


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:

        def serve(**settings):
            site = stack.enter_context(Site(tmp_path, **settings))
            return Web(site, site.enter_context(site.serving()))

        yield serve


@pytest.fixture
def web(serve):
    return serve()
