"""Single sign-on's own rules: an attempt that is under way, and the actor that claims describe."""

import json
import logging
import secrets
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field

from ladder_core.errors import Forbidden, LadderError, Unauthenticated
from ladder_core.states import Role
from models.audit.events import Actor, Identity
from models.records import digest
from worker.settings import Settings

log = logging.getLogger(__name__)

Claims = Mapping[str, Any]

NAME_CLAIMS = ("preferred_username", "email", "upn", "name")
_LONGEST_NAME = 255  # of a subject, by OpenID Connect Core, 2
_Random = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{43}$")]


class Attempt(BaseModel, frozen=True):
    """A sign-in that is under way at the provider.

    The browser keeps it in a cookie, so any server can finish what another began.
    """

    state: _Random
    nonce: _Random
    verifier: _Random  # PKCE's
    redirect_uri: str
    then: str  # the page to show afterwards


def new_attempt(redirect_uri: str, then: str) -> Attempt:
    state, nonce, verifier = (secrets.token_urlsafe(32) for _ in range(3))
    return Attempt(
        state=state, nonce=nonce, verifier=verifier, redirect_uri=redirect_uri, then=then
    )


def refused(error: LadderError, claims: Claims | None = None) -> LadderError:
    """Log a refusal, and return it to be raised. Only verified claims may say who it was."""
    who = {"actor": _name(claims), "subject": claims["sub"]} if claims else {"actor": None}
    log.warning("sign_in.refused", extra={**who, "by": "provider", "why": str(error)})
    return error


def actor_of(claims: Claims, settings: Settings, usual_subject: str = "sub") -> Actor:
    """Make the actor that the claims describe. Someone who gets no role is refused."""
    subject_claim = settings.oidc_subject_claim or usual_subject
    for claim in ("sub", subject_claim):
        if not _is_one_line(claims.get(claim)):
            fault = f"The provider's claim {claim} is missing, or is not one short line of text."
            if claim == settings.oidc_subject_claim:
                fault += " LADDER_OIDC_SUBJECT_CLAIM names it, so every token must have it."
            raise refused(Unauthenticated(fault))
    groups, roles_of = _groups(claims, settings.oidc_groups_claim), settings.oidc_roles or {}
    given = {role for group in groups for role in roles_of.get(group, ())}
    if not given:
        error = Forbidden(
            f"{_name(claims)} is in no group that has a role in Ladder. Ask to join one, or ask "
            "whoever runs Ladder to add your group to LADDER_OIDC_ROLES."
        )
        raise refused(error, claims)
    roles = [role.value for role in Role if role in given]
    return Actor.with_roles(_name(claims), roles, Identity(claims["iss"], claims[subject_claim]))


def terms_of(settings: Settings) -> str:
    """A digest of the settings that a session rests on. It ends when they change."""
    client = settings.oidc_issuer, settings.oidc_client_id
    claims = settings.oidc_subject_claim, settings.oidc_groups_claim
    terms = [*client, *claims, settings.oidc_roles, settings.oidc_access_seconds]
    return digest(json.dumps(terms, sort_keys=True))


def has_too_many_groups(claims: Claims, claim: str) -> bool:
    """Whether the provider left the groups out for their number, as Microsoft Entra ID does."""
    elsewhere = claims.get("_claim_names")
    return (isinstance(elsewhere, dict) and claim in elsewhere) or bool(claims.get("hasgroups"))


def _groups(claims: Claims, claim: str) -> list[str]:
    groups = claims.get(claim)
    if isinstance(groups, str):
        return [groups]
    if isinstance(groups, list):
        return [group for group in groups if isinstance(group, str)]
    if has_too_many_groups(claims, claim):
        error = Forbidden(
            f"{_name(claims)} is in too many groups for the provider to list. Ask whoever runs "
            "the provider to send only the groups that are assigned to Ladder."
        )
    else:
        error = Forbidden(
            f"The provider sent no groups for {_name(claims)} in the claim {claim!r}, so they have "
            "no role. Ask to join a group. If you are in one, ask whoever runs Ladder to check "
            "LADDER_OIDC_GROUPS_CLAIM and LADDER_OIDC_SCOPES."
        )
    raise refused(error, claims)


def _name(claims: Claims) -> str:
    names = (claims.get(claim) for claim in NAME_CLAIMS)
    return str(next(filter(_is_one_line, names), claims["sub"]))


def _is_one_line(text: object) -> bool:
    if not isinstance(text, str):
        return False
    return bool(text.strip()) and len(text) <= _LONGEST_NAME and text.isprintable()
