"""The npm package oidc-provider on loopback, and tokens that are wrong in one way each."""

import hmac
import json
import socket
import time
from pathlib import Path

import httpx2
from joserfc import jwt
from joserfc.jwk import RSAKey
from joserfc.util import json_b64encode, urlsafe_b64encode

from tests.support.servers import PASSWORD, NotInstalled, Server, program

CLIENT, AUDIENCE = "ladder-console", "https://ladder.example/api"
ROLES = {"change-board": ["reviewer", "auditor"], "migration": ["submitter"], "it-ops": ["admin"]}

_HERE = Path(__file__).parent
_LIBRARY = _HERE.parents[1] / ".tools/oidc-provider/node_modules/oidc-provider/lib/index.js"


def new_key():
    return RSAKey.generate_key(2048, auto_kid=True)


class OpenIdProvider(Server):
    def __init__(self, certificates=None):
        super().__init__()
        # To a browser this is another site than 127.0.0.1, so SameSite applies as it would in use.
        self.url, self.tls_files = f"http://localhost:{self.port}", []
        if certificates:
            self.url = f"https://127.0.0.1:{self.port}"
            self.tls_files = [certificates.certificate, certificates.key]

    def prepare(self):
        if not _LIBRARY.exists():
            raise NotInstalled(
                "the npm package oidc-provider is not in .tools; .ci/run installs it"
            )
        self.first_key = new_key()
        self.settings = {
            "oidc_issuer": self.url,
            "oidc_client_id": CLIENT,
            "oidc_client_secret": PASSWORD,
            "oidc_roles": json.dumps(ROLES),
            "oidc_audience": AUDIENCE,
        }
        self.reset()

    def start(self):
        self.launch(
            [program("node"), _HERE / "provider.mjs", _LIBRARY, str(self.port), *self.tls_files]
        )

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def reset(self):
        self.keys, self.ladders, self.hangs = [self.first_key], ["http://127.0.0.1"], False
        self.refused_scope = None
        self.replies = {}  # by path, fields that replace those of the provider's own reply
        self.people = {
            "u-1": {"preferred_username": "ada", "groups": ["change-board", "canteen"]},
            "u-2": {"preferred_username": "bo", "groups": ["it-ops"]},
            CLIENT: {"groups": ["migration"]},
        }
        (self.folder / "requests").write_text("")
        self.change()

    def change(self, **attributes):
        vars(self).update(attributes)
        client = {
            "client_id": CLIENT,
            "client_secret": PASSWORD,
            "grant_types": ["authorization_code", "client_credentials"],
            "redirect_uris": [f"{url}/sign-in/callback" for url in self.ladders],
        }
        setup = {
            name: getattr(self, name) for name in ("people", "replies", "hangs", "refused_scope")
        }
        setup |= {"issuer": self.url, "audience": AUDIENCE, "client": client}
        setup["keys"] = [key.as_dict(private=True) for key in self.keys]
        (self.folder / "next.json").write_text(json.dumps(setup))
        (self.folder / "next.json").replace(self.folder / "setup.json")

    def requests(self, start=""):
        lines = (self.folder / "requests").read_text().splitlines()
        return [line for line in lines if line.startswith(start)]

    def access_token(self):
        """One that the provider itself issues, to a program."""
        form = {"grant_type": "client_credentials", "resource": AUDIENCE}
        reply = httpx2.post(f"{self.url}/token", data=form, auth=(CLIENT, PASSWORD))
        return reply.raise_for_status().json()["access_token"]

    def made_up(self, alg="RS256", key=None, age=0, **changes):
        """A token that is good for the API but for the changes. A claim of None is left out."""
        now, key = int(time.time()) - age, key or self.keys[0]
        claims = {"iss": self.url, "aud": AUDIENCE, "sub": "u-1", "iat": now, "exp": now + 600}
        claims = {**claims, **self.people["u-1"], **changes}
        claims = {name: value for name, value in claims.items() if value is not None}
        header = {"alg": alg, "kid": key.kid}
        if alg == "RS256":
            return jwt.encode(header, claims, key)
        body = json_b64encode(header) + b"." + json_b64encode(claims)
        signature = hmac.digest(key.as_pem(private=False), body, "sha256") if alg != "none" else b""
        return (body + b"." + urlsafe_b64encode(signature)).decode()
