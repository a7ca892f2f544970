"""Refusing a query that FastAPI would read only in part.

It passes over a name that it does not know, and keeps just the last of a repeated value. Either
would answer another question than the one that was asked.
"""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, get_args, get_origin

from fastapi import Request
from fastapi.routing import APIRoute
from pydantic import BaseModel

from ladder_core.errors import BadInput
from ladder_core.messages import Option

_LONGEST_NAME = 80


async def refuse_what_would_be_dropped(request: Request) -> None:
    times_given = Counter(name for name, _ in request.query_params.multi_items())
    types = _types_by_name(request.scope["route"])
    for name, times in times_given.items():
        if name not in types:
            raise _unknown(name[:_LONGEST_NAME], list(types))
        if times > 1 and not _takes_several(types[name]):
            raise BadInput(Option(name), f" takes one value, and was given {times}. Give it once.")


def one_value_each(sent: dict[str, Any]) -> dict[str, Any]:
    """A query for a page whose form has one field for each filter. The page shows what it used."""
    return {name: value[-1] if isinstance(value, list) else value for name, value in sent.items()}


def _types_by_name(route: APIRoute) -> dict[str, Any]:
    """The parameters of a route's query. Its endpoint takes them singly, or as one model."""
    types: dict[str, Any] = {}
    for parameter in route.dependant.query_params:
        hint = parameter.field_info.annotation
        if isinstance(hint, type) and issubclass(hint, BaseModel):
            types |= {name: field.annotation for name, field in hint.model_fields.items()}
        else:
            types[parameter.alias] = hint
    return types


def _takes_several(hint: Any) -> bool:
    return any(get_origin(one) in (list, Sequence) for one in (hint, *get_args(hint)))


def _unknown(name: str, known: list[str]) -> BadInput:
    advice = f"It takes: {', '.join(known)}." if known else "It takes none."
    if close := get_close_matches(name.lower(), known, n=1):
        advice = f"Did you mean `{close[0]}`? {advice}"
    return BadInput(Option(name), f" is not a parameter of this route's query. {advice}")
