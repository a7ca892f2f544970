"""Who acts, and everything that they can be recorded as doing."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self


class Action(StrEnum):
    CATALOGUE_IMPORTED = "catalogue.imported"
    JOB_SUBMITTED = "job.submitted"
    JOB_STARTED = "job.started"
    JOB_SUCCEEDED = "job.succeeded"
    JOB_FAILED = "job.failed"
    JOB_CANCELLED = "job.cancelled"
    JOB_RETRIED = "job.retried"
    JOB_SUPERSEDED = "job.superseded"
    JOB_REINSTATED = "job.reinstated"
    JOB_WITHDRAWN = "job.withdrawn"
    CHUNK_SOLVED = "chunk.solved"
    CHUNK_RESCUED = "chunk.rescued"
    BRIDGE_REQUESTED = "bridge.requested"
    BRIDGE_PROPOSED = "bridge.proposed"
    BRIDGE_COMPARED = "bridge.compared"
    BRIDGE_FAILED = "bridge.failed"
    BRIDGE_CANCELLED = "bridge.cancelled"
    REVIEW_RECORDED = "review.recorded"
    PLAN_PREVIEWED = "plan.previewed"
    RUNBOOK_MADE = "runbook.made"
    PLAN_RECONCILED = "plan.reconciled"
    ROLLOUT_ABANDONED = "rollout.abandoned"
    TOKEN_CREATED = "token.created"
    TOKEN_ROTATED = "token.rotated"
    TOKEN_REVOKED = "token.revoked"
    SESSIONS_ENDED = "sessions.ended"
    ACCESS_REVOKED = "access.revoked"
    KEY_INTRODUCED = "key.introduced"


@dataclass(frozen=True)
class Identity:
    """Who someone is to an OpenID Connect provider: its claims `iss` and `sub`, as they came.

    A name may change, or pass to someone else. These two do neither (OpenID Connect Core, 5.7).
    """

    issuer: str
    subject: str

    @classmethod
    def stored(cls, issuer: str | None, subject: str | None) -> Self | None:
        """Read the two columns of a row, which are null for someone who used no provider."""
        return None if issuer is None and subject is None else cls(issuer or "", subject or "")


@dataclass(frozen=True)
class Actor:
    """Who acts, and what they may do.

    `Actor("ada")` only claims a name, and `Actor("ada", "reviewer")` holds a token. Someone who
    signed in through a provider is `Actor.with_roles(name, roles, Identity(issuer, subject))`.
    """

    name: str
    role: str | None = None
    other_roles: tuple[str, ...] = ()
    identity: Identity | None = None
    token: str | None = None  # the fingerprint of the one that they used, as the log has it

    @classmethod
    def with_roles(cls, name: str, roles: Iterable[str], identity: Identity | None = None) -> Self:
        """Make an actor who has any number of roles. A role that is repeated counts once."""
        distinct = tuple(dict.fromkeys(roles))
        return cls(name, distinct[0] if distinct else None, distinct[1:], identity)

    @classmethod
    def of_entry(cls, entry: Mapping[str, Any]) -> Self:
        """Who made an audit entry. Roles are not recorded, so the actor has none."""
        known = entry.get("identity")
        return cls(entry["actor"], identity=known and Identity(known["issuer"], known["subject"]))

    @property
    def issuer(self) -> str | None:
        return self.identity.issuer if self.identity else None

    @property
    def subject(self) -> str | None:
        return self.identity.subject if self.identity else None

    @property
    def roles(self) -> tuple[str, ...]:
        return () if self.role is None else (self.role, *self.other_roles)

    @property
    def authenticated(self) -> bool:
        """Whether a token or a provider vouches for the name."""
        return self.role is not None or self.identity is not None

    def is_among(self, roles: Collection[str]) -> bool:
        """Whether the actor has at least one of these roles."""
        return any(role in roles for role in self.roles)


@dataclass(frozen=True)
class Event:
    action: Action
    job: str | None = None
    details: Mapping[str, object] = field(default_factory=dict)


def person(name: str) -> str:
    """Fold a name, so that `Ada` and `ada` are one person wherever a second one is needed."""
    return unicodedata.normalize("NFKC", name).casefold()
