"""Talking to the provider: its keys, signing in, and access tokens. Authlib speaks the protocol."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from time import monotonic

import httpx2
from authlib.integrations.base_client import OAuthError
from authlib.integrations.httpx_client import AsyncOAuth2Client
from authlib.oauth2.claims import ClaimsOption, JWTClaims
from authlib.oidc.core import CodeIDToken
from joserfc import errors, jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry
from pydantic import BaseModel, field_validator

from ladder.service.access.sign_on import (
    NAME_CLAIMS,
    Attempt,
    Claims,
    actor_of,
    has_too_many_groups,
    refused,
)
from ladder_core.errors import Unauthenticated, Unavailable
from models.audit.events import Actor
from worker.provider_settings import DISCOVERY_PATH, is_protected
from worker.settings import Settings

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 5  # for one exchange with the provider
FRESH_SECONDS = 300  # so a withdrawn key stops working within this time
USABLE_SECONDS = 3600  # while the provider cannot be reached
PAUSE_SECONDS = 10  # between fetches, however many callers bring an unknown key

_UNAVAILABLE = (
    "The sign-in provider cannot be used just now. Try again shortly. If that does not help, "
    "tell whoever runs Ladder: the server's log has the cause."
)
_LEEWAY_SECONDS = 30  # for clocks that differ
# Not `none`, and no HMAC, with which anyone who has the public key could sign (RFC 8725, 2.1).
_SIGNATURES = JWSRegistry(
    algorithms=[f"{kind}{bits}" for kind in ("RS", "PS", "ES") for bits in (256, 384, 512)],
    strict_check_header=False,  # providers add fields of their own
)
_CLAIM_FAULTS = {
    "iss": "its issuer is not LADDER_OIDC_ISSUER",
    "nonce": "its nonce is not that of this sign-in",
    "exp": "it has expired",
    "iat": "its time of issue is wrong, so check the clocks",
    "nbf": "it is not valid yet, so check the clocks",
}
_OF_VERSION_1 = (
    "The access token was refused: it is of version 1, whose issuer is not LADDER_OIDC_ISSUER. Ask "
    "whoever runs Microsoft Entra ID to set requestedAccessTokenVersion to 2 for Ladder's API."
)
_AN_ID_TOKEN = (
    "This is an ID token, or cannot be told from one. Send an access token for "
    "LADDER_OIDC_AUDIENCE. If the provider makes both alike, as Dex does, that setting cannot be "
    "used: ask an admin for one of Ladder's own tokens."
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
    """What a provider publishes about itself: its addresses and its keys."""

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
        async with (
            asking_for(f"{address} and its public keys"),
            httpx2.AsyncClient(timeout=None) as http,
        ):
            reply = (await http.get(address)).raise_for_status()
            metadata = Metadata.model_validate_json(reply.content)
            if metadata.issuer != self._issuer:
                raise ValueError(
                    f"The provider calls itself {metadata.issuer!r}. "
                    "LADDER_OIDC_ISSUER must be exactly that."
                )
            reply = (await http.get(metadata.jwks_uri)).raise_for_status()
            return Published(metadata, KeySet.import_key_set(reply.json()))


class Provider:
    """The provider that the settings name. Nothing is asked of it until someone needs it."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._issuer = settings, settings.oidc_issuer or ""
        self._published = PublishedCache(self._issuer)

    async def sign_in_address(self, attempt: Attempt, *, ask_again: bool) -> str:
        """Where to send the browser. With `ask_again`, the provider must ask who is there."""
        metadata = (await self._published.current()).metadata
        async with self._client(metadata, attempt) as client:
            address, _ = client.create_authorization_url(
                metadata.authorization_endpoint,
                state=attempt.state,
                code_verifier=attempt.verifier,
                nonce=attempt.nonce,
                prompt="login" if ask_again else None,
            )
        return address

    async def signed_in(self, attempt: Attempt, code: str) -> Actor:
        """Exchange the code that the browser brought back, and say who signed in."""
        metadata = (await self._published.current()).metadata
        async with self._client(metadata, attempt) as client:
            try:
                id_token, access_token = await _exchanged(client, metadata, code, attempt)
                claims = await self._id_claims(id_token, access_token, attempt)
                if metadata.userinfo_endpoint and self._lacks_details(claims):
                    claims = await _with_user_info(client, metadata.userinfo_endpoint, claims)
            except OAuthError as error:
                raise refused(_code_refused(error.error)) from None
        return actor_of(claims, self._settings)

    async def bearer(self, access_token: str) -> Actor:
        """Say who has this access token, if the provider made it for Ladder's API."""
        settings = self._settings
        if not settings.oidc_audience:
            error = Unauthenticated(
                "This server takes no access tokens from the provider, as LADDER_OIDC_AUDIENCE is "
                "not set. Ask an admin for one of Ladder's own tokens."
            )
            raise refused(error)
        with _checking("access token", "LADDER_OIDC_AUDIENCE", "Get a new one from the provider."):
            token = await self._verified(access_token, from_provider=False)
            if token.claims.get("ver") == "1.0" and token.claims.get("iss") != self._issuer:
                raise refused(Unauthenticated(_OF_VERSION_1))
            claims = JWTClaims(token.claims, token.header, self._expected(settings.oidc_audience))
            claims.validate(leeway=_LEEWAY_SECONDS)
        if _is_id_token(token, settings.oidc_client_id):
            raise refused(Unauthenticated(_AN_ID_TOKEN))
        if time.time() - claims["iat"] > settings.oidc_access_seconds:
            error = Unauthenticated(
                f"The access token is more than {settings.oidc_access_seconds:,g} seconds old, "
                "which is LADDER_OIDC_ACCESS_SECONDS. Get a new one from the provider. If its "
                "library keeps a token until it expires, ask whoever runs Ladder to raise that "
                "setting to the longest that one lasts."
            )
            raise refused(error, claims)
        subject_types = (await self._published.current()).metadata.subject_types_supported
        if subject_types == ["pairwise"] and not settings.oidc_subject_claim:
            error = Unauthenticated(
                "The provider gives a person another subject in each application, so they could "
                "submit a plan here and approve it in the console. Ask whoever runs Ladder to set "
                "LADDER_OIDC_SUBJECT_CLAIM."
            )
            raise refused(error, claims)
        # Okta has the login in `sub` here. What it has in an ID token's `sub` is in `uid`.
        is_oktas = "cid" in claims and "uid" in claims
        return actor_of(claims, settings, usual_subject="uid" if is_oktas else "sub")

    def _client(self, metadata: Metadata, attempt: Attempt) -> AsyncOAuth2Client:
        # Some providers send groups only for this scope, and others refuse a scope they lack.
        scopes = "openid profile email"
        if "groups" in metadata.scopes_supported:
            scopes += " groups"
        is_basic = "client_secret_basic" in metadata.token_endpoint_auth_methods_supported
        return AsyncOAuth2Client(
            self._settings.oidc_client_id,
            self._settings.oidc_client_secret,
            token_endpoint_auth_method="client_secret_basic" if is_basic else "client_secret_post",
            scope=self._settings.oidc_scopes or scopes,
            redirect_uri=attempt.redirect_uri,
            code_challenge_method="S256",
            timeout=None,  # `asking_for` has one for the whole exchange
            leeway=0,  # or an access token that lasts a minute would count as expired
        )

    async def _id_claims(self, id_token: str, access_token: str, attempt: Attempt) -> Claims:
        client_id = self._settings.oidc_client_id or ""
        sent = {"client_id": client_id, "nonce": attempt.nonce, "access_token": access_token}
        with _checking(
            "ID token", "LADDER_OIDC_CLIENT_ID", "Sign in again, or tell whoever runs Ladder."
        ):
            token = await self._verified(id_token, from_provider=True)
            claims = CodeIDToken(token.claims, token.header, self._expected(client_id), sent)
            claims.validate(leeway=_LEEWAY_SECONDS)
        return claims

    def _expected(self, audience: str) -> dict[str, ClaimsOption]:
        return {
            "iss": {"essential": True, "value": self._issuer},
            "aud": {"essential": True, "value": audience},
            "sub": {"essential": True},
            "exp": {"essential": True},
            "iat": {"essential": True},
        }

    async def _verified(self, text: str, *, from_provider: bool) -> jwt.Token:
        """Check a token's signature. An unknown key may be a new one, so look once more."""
        try:
            return jwt.decode(text, (await self._published.current()).keys, registry=_SIGNATURES)
        except errors.InvalidKeyIdError:
            published = await self._published.renewed(at_once=from_provider)
            return jwt.decode(text, published.keys, registry=_SIGNATURES)

    def _lacks_details(self, claims: Claims) -> bool:
        """Whether the name, subject or groups may have been left for UserInfo to give."""
        if (self._settings.oidc_subject_claim or "sub") not in claims:
            return True
        claim = self._settings.oidc_groups_claim
        if has_too_many_groups(claims, claim):
            return False
        return claim not in claims or not any(name in claims for name in NAME_CLAIMS)


async def _exchanged(
    client: AsyncOAuth2Client, metadata: Metadata, code: str, attempt: Attempt
) -> tuple[str, str]:
    """Exchange a code for an ID token and an access token. The client keeps the second."""
    async with asking_for(metadata.token_endpoint):
        tokens = await client.fetch_token(
            metadata.token_endpoint,
            grant_type="authorization_code",
            code=code,
            code_verifier=attempt.verifier,
        )
        return tokens["id_token"], tokens["access_token"]


async def _with_user_info(client: AsyncOAuth2Client, endpoint: str, claims: Claims) -> Claims:
    """Add what the UserInfo endpoint says of the person. The signed claims prevail."""
    async with asking_for(endpoint):
        details = dict((await client.get(endpoint)).raise_for_status().json())
    if details.get("sub") != claims["sub"]:  # OpenID Connect Core, 5.3.2
        raise refused(Unauthenticated("The provider's UserInfo is about someone else."), claims)
    return {**details, **claims}


def _is_id_token(token: jwt.Token, client_id: str | None) -> bool:
    """An ID token can have the API among its audiences, and few providers label access tokens."""
    claims = token.claims
    if token.header.get("typ") in ("at+jwt", "application/at+jwt") or claims.get("typ") == "Bearer":
        return False
    audiences = claims["aud"] if isinstance(claims["aud"], list) else [claims["aud"]]
    is_labelled = claims.get("typ") == "ID" or claims.get("token_use") == "id"
    return is_labelled or client_id in audiences or "nonce" in claims or "at_hash" in claims


@contextmanager
def _checking(kind: str, audience: str, fix: str) -> Iterator[None]:
    try:
        yield
    except (errors.JoseError, ValueError, TypeError, RecursionError) as error:
        fault = _fault(error, audience)
        raise refused(Unauthenticated(f"The {kind} was refused: {fault}. {fix}")) from None


def _fault(error: Exception, audience: str) -> str:
    """Say what is wrong with a token. The library's own words could quote a part of it."""
    if isinstance(error, errors.MissingClaimError):
        return f"it lacks the claim {error.claim}"
    if isinstance(error, errors.ClaimError) and error.claim == "aud":
        return f"its audience is not {audience}"
    if isinstance(error, errors.ClaimError):
        return _CLAIM_FAULTS.get(error.claim, f"its claim {error.claim} is wrong")
    if isinstance(error, errors.UnsupportedAlgorithmError):
        return "its algorithm is not one of RSA or ECDSA"
    if isinstance(error, errors.InvalidKeyIdError):
        return "it matches no public key of the provider"
    if isinstance(error, errors.BadSignatureError):
        return "its signature is wrong"
    return "it is not a well-formed, signed JWT"


def _code_refused(reason: object) -> Unauthenticated:
    fix = "Sign in again."
    if reason in ("invalid_client", "unauthorized_client"):
        fix = (
            "Ask whoever runs Ladder to check LADDER_OIDC_CLIENT_ID and LADDER_OIDC_CLIENT_SECRET."
        )
    return Unauthenticated(f"The provider would not finish the sign-in ({reason!s:.60}). {fix}")
