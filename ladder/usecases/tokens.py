"""Giving people and programs access to the API, and taking it away."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from ladder import shapes
from ladder.given import check_choice
from ladder.usecases.caller import Caller, line_of_text, moment
from ladder.words import Role
from ladder_core.errors import BadInput, Option
from models import tokens

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


def create_token(
    caller: Caller, name: str, role: Role, expires: str | None = None
) -> shapes.NewToken:
    """`expires` is a date, a time, or a span from now such as `90d` or `12h`."""
    check_choice("role", role, Role)
    name = _name(name)
    if name.startswith("worker:") or "/" in name or not name.strip("."):
        raise BadInput("A token's name cannot start with 'worker:', hold a / or be only dots.")
    token, secret = tokens.create(caller.database, caller.actor, name, role, _expiry(expires))
    return shapes.NewToken(**tokens.describe(token), token=secret)


def _name(text: str) -> str:
    return line_of_text(text, "A token's name", 100)


def _expiry(text: str | None) -> datetime | None:
    if text is None:
        return None
    now = datetime.now(UTC)
    if span := re.fullmatch("([0-9]{1,6})([smhd])", text):
        at = now + timedelta(**{_UNITS[span[2]]: int(span[1])})
    else:
        try:
            at = moment(text, Option("expires"), end_of_day=True)
        except BadInput as error:
            raise BadInput(*error.args, " It also takes a span such as 90d or 12h.") from None
    if at <= now:
        raise BadInput(Option("expires"), f" must lie in the future, and {text} does not.")
    return at


def list_tokens(caller: Caller) -> Iterator[shapes.Token]:
    with caller.database.read() as connection:
        return iter([shapes.Token(**tokens.describe(token)) for token in tokens.every(connection)])


def revoke_token(caller: Caller, name: str) -> shapes.Token:
    token = tokens.revoke(caller.database, caller.actor, _name(name))
    return shapes.Token(**tokens.describe(token))
