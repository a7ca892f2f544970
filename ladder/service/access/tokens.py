"""Giving people and programs access to the API, and taking it away."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from ladder import shapes
from ladder.interface.access import CreateToken, ListTokens, RevokeToken, RotateToken
from ladder.service.caller import Caller, line_of_text, moment, use_case
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from models import access
from models.tables import Token

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


@use_case
def create_token(caller: Caller, request: CreateToken) -> shapes.NewToken:
    name = _name(request.name)
    if name.startswith("worker:") or "/" in name or not name.strip("."):
        raise BadInput("A token's name cannot start with 'worker:', hold a / or be only dots.")
    if not request.role:
        raise BadInput(Option("role"), " is missing. A token needs at least one.")
    # The released clients show only the first role, which should not hide that it is an admin's.
    role, *others = sorted(dict.fromkeys(request.role), key=lambda role: role != "admin")
    expiry = _expiry(request.expires)
    token, secret = access.create_token(caller.database, caller.actor, name, role, expiry, others)
    return shapes.NewToken(**_fields_of(token), token=secret)


@use_case
def rotate_token(caller: Caller, request: RotateToken) -> shapes.NewToken:
    overlap = _span(request.overlap) if request.overlap else timedelta()
    if overlap is None:
        raise BadInput(
            Option("overlap"), f" takes a span such as 30m, 1h or 7d, not {request.overlap!r:.80}."
        )
    name, expiry = _name(request.name), _expiry(request.expires)
    token, secret = access.rotate_token(caller.database, caller.actor, name, overlap, expiry)
    return shapes.NewToken(**_fields_of(token), token=secret)


def _fields_of(token: Token) -> dict[str, Any]:
    return {
        **access.describe_token(token),
        "roles": token.roles,
        "last_used_at": token.last_used_at,
    }


def _span(text: str) -> timedelta | None:
    span = re.fullmatch("([0-9]{1,6})([smhd])", text)
    return timedelta(**{_UNITS[span[2]]: int(span[1])}) if span else None


def _name(text: str) -> str:
    return line_of_text(text, "A token's name", 100)


def _expiry(text: str | None) -> datetime | None:
    if text is None:
        return None
    now = datetime.now(UTC)
    if (span := _span(text)) is not None:
        at = now + span
    else:
        try:
            at = moment(text, Option("expires"), end_of_day=True)
        except BadInput as error:
            raise BadInput(*error.args, " It also takes a span such as 90d or 12h.") from None
    if at <= now:
        raise BadInput(Option("expires"), f" must lie in the future, and {text} does not.")
    return at


@use_case
def list_tokens(caller: Caller, request: ListTokens) -> Iterator[shapes.Token]:
    with caller.database.read() as connection:
        stored, expired = access.every_token(connection), access.expired_tokens(connection)
    return (shapes.Token(**_fields_of(one), expired=one.pk in expired) for one in stored)


@use_case
def revoke_token(caller: Caller, request: RevokeToken) -> shapes.Token:
    token = access.revoke_token(caller.database, caller.actor, _name(request.name))
    with caller.database.read() as connection:
        expired = token.pk in access.expired_tokens(connection)
    return shapes.Token(**_fields_of(token), expired=expired)
