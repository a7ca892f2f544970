"""Giving people and programs access to the API and the console, and taking it away."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from ladder import shapes
from ladder.interface.access import (
    CreateToken,
    EndSessions,
    ListSessions,
    ListTokens,
    RevokeToken,
    RotateToken,
)
from ladder.service.access import ended_tokens
from ladder.service.caller import Caller, line_of_text, moment, use_case
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option
from ladder_core.phrases import some
from models import access
from models.audit import people
from models.audit.events import person
from models.second_person import Makers
from models.tables import Token

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


@use_case
def create_token(caller: Caller, request: CreateToken) -> shapes.NewToken:
    name = _name(request.name)
    if name.startswith("worker:") or "/" in name or not name.strip("."):
        raise BadInput("A token's name cannot start with 'worker:', hold a / or be only dots.")
    if not request.role:
        raise BadInput(Option("role"), " is missing. A token needs at least one.")
    # The field `role` has only the first, which should not hide that it is an admin's token.
    role, *others = sorted(dict.fromkeys(request.role), key=lambda role: role != "admin")
    expiry = _expiry(request.expires)
    token, secret = access.create_token(caller.database, caller.actor, name, role, expiry, others)
    return _new_token(caller, token, secret)


@use_case
def rotate_token(caller: Caller, request: RotateToken) -> shapes.NewToken:
    overlap = _span(request.overlap) if request.overlap else timedelta()
    if overlap is None:
        raise BadInput(
            Option("overlap"), f" takes a span such as 30m, 1h or 7d, not {request.overlap!r:.80}."
        )
    name, expiry = _name(request.name), _expiry(request.expires)
    made = moment(request.created_at, Option("created_at")) if request.created_at else None
    token, secret = access.rotate_token(caller.database, caller.actor, name, overlap, expiry, made)
    ended_tokens.remember(caller.runtime)
    return _new_token(caller, token, secret)


def _new_token(caller: Caller, token: Token, secret: str) -> shapes.NewToken:
    with caller.database.read() as connection:
        made = shapes.NewToken(**_fields_of(token, Makers(connection)), token=secret)
    if made.counts_as:
        made.notes.append(
            Note(
                "counts_as_maker",
                f"For sign-off this token is the same person as {' and '.join(made.counts_as)}, "
                "and as every other token that they had a hand in making. A token that is made or "
                "rotated on the server's command line is a person of its own.",
            )
        )
    return made


def _fields_of(token: Token, makers: Makers) -> dict[str, Any]:
    return {
        **access.describe_token(token),
        "roles": token.roles,
        "last_used_at": token.last_used_at,
        "counts_as": people.names_of(makers.of_token(access.fingerprint(token))),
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
        expired, makers = access.expired_tokens(connection), Makers(connection)
        listed = [
            shapes.Token(**_fields_of(token, makers), expired=token.pk in expired)
            for token in access.every_token(connection)
        ]
    return iter(listed)


@use_case
def revoke_token(caller: Caller, request: RevokeToken) -> shapes.Token:
    token = access.revoke_token(caller.database, caller.actor, _name(request.name))
    ended_tokens.remember(caller.runtime)
    with caller.database.read() as connection:
        expired = token.pk in access.expired_tokens(connection)
        return shapes.Token(**_fields_of(token, Makers(connection)), expired=expired)


@use_case
def list_sessions(caller: Caller, request: ListSessions) -> Iterator[shapes.Session]:
    with caller.database.read() as connection:
        found = access.open_sessions(connection)
    return (shapes.Session.model_validate(one, from_attributes=True) for one in found)


@use_case
def end_sessions(caller: Caller, request: EndSessions) -> shapes.EndedSessions:
    name = line_of_text(request.name, "A name", 255)
    count = access.end_sessions_of(caller.database, caller.actor, name)
    ended = shapes.EndedSessions(name=name, sessions=count)
    known = {
        token.name
        for token in list_tokens(caller, ListTokens())
        if not (token.revoked_at or token.expired)
        if person(name) in map(person, [token.name, *token.counts_as])
    }
    if known:
        text = (
            f"{name} holds or had a hand in making tokens that still work: {some(sorted(known))}."
        )
        ended.notes.append(Note("tokens_remain", text, " Revoke or rotate them."))
    return ended
