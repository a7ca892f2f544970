"""The settings of single sign-on, which `Settings` includes. docs/reference.md explains them."""

import ipaddress
import json
from typing import Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from ladder_core.errors import Misconfigured
from ladder_core.states import Role

DISCOVERY_PATH = "/.well-known/openid-configuration"

_NEEDED = ("oidc_issuer", "oidc_client_id", "oidc_client_secret", "oidc_roles")
_ROLES_FORM = 'it must be JSON that gives groups their roles, such as {"it-ops": ["admin"]}'


class ProviderSettings(BaseModel):
    model_config = ConfigDict(defer_build=True)  # it is only ever used as part of `Settings`

    oidc_issuer: str | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: str | None = Field(default=None, repr=False)
    oidc_roles: dict[str, list[Role]] | None = None
    oidc_groups_claim: str = "groups"
    oidc_subject_claim: str | None = None
    oidc_scopes: str | None = None
    oidc_audience: str | None = None
    oidc_access_seconds: float = Field(default=3600, gt=0, le=366 * 86_400)

    @field_validator("oidc_issuer")
    @classmethod
    def _is_issuer(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if not is_protected(url):
            raise ValueError("it must be an https:// address, or http:// on the loopback address")
        if DISCOVERY_PATH in url or "@" in urlsplit(url).netloc or set(url) & set("?# "):
            raise ValueError(
                f"give the issuer alone, with no {DISCOVERY_PATH}, query, space or password"
            )
        return url

    @field_validator("oidc_roles", mode="before")
    @classmethod
    def _maps_groups_to_roles(cls, given: object) -> object:
        if given is None:
            return None
        try:
            groups = json.loads(given) if isinstance(given, str) else given
        except ValueError:
            raise ValueError(_ROLES_FORM) from None
        if not isinstance(groups, dict) or not all(isinstance(r, list) for r in groups.values()):
            raise ValueError(_ROLES_FORM)
        if not any(groups.values()):
            raise ValueError(f"it lets nobody in; {_ROLES_FORM}")
        for role in (role for roles in groups.values() for role in roles):
            if role not in list(Role):
                raise ValueError(f"{role!r} is not a role. The roles are {', '.join(Role)}")
        return groups

    @field_validator("oidc_scopes")
    @classmethod
    def _asks_for_an_id_token(cls, scopes: str | None) -> str | None:
        if scopes is not None and "openid" not in scopes.split():
            raise ValueError("it must list scopes with spaces between them, and one must be openid")
        return scopes

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        given = [name for name in (*_NEEDED, "oidc_audience") if getattr(self, name)]
        missing = [f"LADDER_{name.upper()}" for name in _NEEDED if name not in given]
        if given and missing:
            raise Misconfigured(
                f"LADDER_{given[0].upper()} is set, so single sign-on also needs "
                f"{' and '.join(missing)}. Set what is missing, or unset the others."
            )
        if self.oidc_audience and self.oidc_audience == self.oidc_client_id:
            raise Misconfigured(
                "LADDER_OIDC_AUDIENCE is the same as LADDER_OIDC_CLIENT_ID, so an ID token could "
                "pass for an access token. Give the API an audience of its own at the provider."
            )
        return self


def is_protected(url: str) -> bool:
    """Whether what is sent to this address is encrypted, or else stays on this machine."""
    try:
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0 or not url.isprintable():
            return False
        if parts.scheme != "http":
            return parts.scheme == "https"
        return parts.hostname == "localhost" or ipaddress.ip_address(parts.hostname).is_loopback
    except ValueError:
        return False
