"""Reading a request: its query, JSON or form as an operation's parameters, and its address."""

import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from difflib import get_close_matches
from types import NoneType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from fastapi import Depends, Header, Request, UploadFile
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from ladder.api import json_body
from ladder.api.problems import invalid
from ladder.interface.operation import IDEMPOTENCY_KEY, Operation, Route
from ladder.interface.parameters import Parameter, parameters_of, request_from
from ladder.shapes import Rules, Upload
from ladder_core.errors import BadInput
from ladder_core.messages import Option

Model = TypeVar("Model", bound=BaseModel)
Asked = TypeVar("Asked")

MULTIPART = "multipart/form-data"

_LONGEST_NAME = 80


class Body(BaseModel):
    # A misspelt rule must not be passed over in silence.
    model_config = ConfigDict(extra="forbid")


def with_fields_of(
    operation: type[Operation[Any]], without: Collection[str] = (), route: Route | None = None
) -> Callable[[type[Model]], type[Model]]:
    """Give a model a field for each parameter that it does not have, apart from those in the path.

    `without` names parameters to leave out, or a group of them such as `options`.
    """
    route = route or operation.route

    def extend(model: type[Model]) -> type[Model]:
        taken = {*model.model_fields, *route.path_names, IDEMPOTENCY_KEY}
        fields: dict[str, Any] = {
            parameter.sent_as: _field(parameter, route)
            for parameter in parameters_of(operation)
            if parameter.about.sent and parameter.sent_as not in taken
            if parameter.name not in without and parameter.group not in without
        }
        return create_model(model.__name__, __base__=model, **fields)

    return extend


def _field(parameter: Parameter, route: Route) -> tuple[Any, Any]:
    hint: Any = parameter.annotation
    default = ... if parameter.required else parameter.default
    description = parameter.about.help or None
    if parameter.kind == "file":
        hint = UploadFile if parameter.required else UploadFile | None
    elif parameter.kind == "rules" and route.takes_files:
        hint, description = str | None, "The rules, as JSON."
    elif parameter.repeated and not parameter.group:
        hint = list[parameter.item_type]  # type: ignore[name-defined]
        if not parameter.required:
            hint, default = hint | None, None
        if parameter.item_type in parameter.types:
            hint |= parameter.item_type
    if not parameter.used:
        description = "Not used by this operation."
    return hint, Field(default, description=description)


def request_of(operation: Callable[..., Asked], sent: BaseModel | None, **known: Any) -> Asked:
    """The request that a model's fields spell. `known` adds parameters, or overrules fields."""
    fields, values = dict(sent or ()), {}
    for parameter in parameters_of(operation):
        if (value := fields.get(parameter.sent_as, ...)) is ... or parameter.name in known:
            continue
        if parameter.kind == "file":
            value = upload(value) if parameter.required else chosen(value)
        elif parameter.kind == "rules" and isinstance(value, str):
            value = _rules_in(value)
        if value is not None or NoneType in parameter.types:
            values[parameter.name] = value
    return request_from(operation, values | known)


def _rules_in(text: str) -> Rules:
    file = io.BytesIO(text.encode(errors="surrogatepass"))
    try:
        return Rules.model_validate(json_body.parsed(file, ("rules",)))
    except ValidationError as error:
        raise invalid(error) from None


def upload(file: UploadFile) -> Upload:
    return Upload(file.filename or "upload", file.file)


def chosen(file: UploadFile | None) -> Upload | None:
    """An optional file, or None. A browser sends a file with no name where none was chosen."""
    return upload(file) if file and file.filename else None


async def _key(idempotency_key: Annotated[str | None, Header()] = None) -> str | None:
    """The Idempotency-Key header, which may be bare or an RFC 8941 quoted string."""
    if idempotency_key is None:
        return None
    key = idempotency_key.encode("latin-1").decode(errors="surrogateescape")
    quoted = re.fullmatch(r'"(.*)"', key)
    return re.sub(r'\\(["\\])', r"\1", quoted[1]) if quoted else key


Key = Annotated[str | None, Depends(_key)]


async def refuse_what_would_be_dropped(request: Request) -> None:
    """Refuse a query that FastAPI would read only in part, and so answer another question.

    It passes over a name that it does not know, and keeps just the last of a repeated value.
    """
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


def prefix(request: Request) -> str:
    """The path under which a proxy serves Ladder, as LADDER_ROOT_PATH says."""
    return str(request.scope.get("root_path", "")).rstrip("/")


def own_path(request: Request) -> str:
    """The path without that prefix, whether or not the proxy has taken it off."""
    path, root = str(request.scope["path"]), prefix(request)
    return (path.removeprefix(root) or "/") if f"{path}/".startswith(f"{root}/") else path
