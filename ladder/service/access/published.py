"""What a provider publishes about itself: its addresses and its keys."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import monotonic

import httpx2
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from pydantic import BaseModel, field_validator

from ladder_core.errors import Unavailable
from worker.provider_settings import DISCOVERY_PATH, is_protected

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 5  # for one exchange with the provider
FRESH_SECONDS = 300  # so a withdrawn key stops working within this time
USABLE_SECONDS = 3600  # while the provider cannot be reached
PAUSE_SECONDS = 10  # between fetches, however many callers bring an unknown key

_UNAVAILABLE = (
    "The sign-in provider cannot be used just now. Try again shortly. If that does not help, "
    "tell whoever runs Ladder: the server's log has the cause."
)


class Metadata(BaseModel):
    """The fields that Ladder uses, of those in OpenID Connect Discovery, 3."""

    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    scopes_supported: list[str] = []
    subject_types_supported: list[str] = []
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]

    @field_validator("authorization_endpoint", "token_endpoint", "jwks_uri", "userinfo_endpoint")
    @classmethod
    def _is_protected(cls, url: str | None) -> str | None:
        if url is not None and not is_protected(url):
            raise ValueError("it must be an https:// address")
        return url


@dataclass(frozen=True)
class Published:
    metadata: Metadata
    keys: KeySet


@asynccontextmanager
async def asking_for(what: str) -> AsyncIterator[None]:
    """Bound an exchange with the provider, and turn no answer or a senseless one into one error."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield
    except (OSError, httpx2.HTTPError, JoseError, ValueError, KeyError, TypeError) as error:
        cause = f"{type(error).__name__}: {str(error) or 'no answer in time'}"
        log.warning("provider.unavailable", extra={"asked_for": what, "cause": cause})
        raise Unavailable(_UNAVAILABLE) from None


class PublishedCache:
    """Fetches on demand and one at a time. Callers wait on the event loop, and hold no thread."""

    def __init__(self, issuer: str) -> None:
        self._issuer = issuer
        self._lock = asyncio.Lock()
        self._published: Published | None = None
        self._fetched_at = self._tried_at = -math.inf

    async def current(self) -> Published:
        age = monotonic() - self._fetched_at
        # While one caller waits for a provider that may hang, the others use what is here.
        if self._published and age < (USABLE_SECONDS if self._lock.locked() else FRESH_SECONDS):
            return self._published
        return await self.renewed()

    async def renewed(self, *, at_once: bool = False) -> Published:
        """Fetch again, unless that was tried a moment ago. If it fails, the last copy may do."""
        async with self._lock:
            if at_once or monotonic() - self._tried_at >= PAUSE_SECONDS:
                try:
                    self._published, self._fetched_at = await self._fetch(), monotonic()
                except Unavailable:
                    pass  # it has been logged
                finally:
                    self._tried_at = monotonic()
        if self._published is None or monotonic() - self._fetched_at >= USABLE_SECONDS:
            raise Unavailable(_UNAVAILABLE)
        return self._published

    async def _fetch(self) -> Published:
        address = self._issuer.rstrip("/") + DISCOVERY_PATH
        async with asking_for(f"{address} and its keys"), httpx2.AsyncClient(timeout=None) as http:
            reply = (await http.get(address)).raise_for_status()
            metadata = Metadata.model_validate_json(reply.content)
            if metadata.issuer != self._issuer:
                raise ValueError(
                    f"The provider calls itself {metadata.issuer!r}. "
                    "LADDER_OIDC_ISSUER must be exactly that."
                )
            reply = (await http.get(metadata.jwks_uri)).raise_for_status()
            return Published(metadata, KeySet.import_key_set(reply.json()))
