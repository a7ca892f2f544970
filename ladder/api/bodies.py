"""An operation's parameters as a query, JSON or a form, and those turned back into a request."""

import io
import re
from collections.abc import Callable, Collection
from types import NoneType
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Header, UploadFile
from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from ladder.api import json_body
from ladder.api.problems import invalid
from ladder.interface.operation import IDEMPOTENCY_KEY, Operation, Route
from ladder.interface.parameters import Parameter, Request, parameters_of, request_from
from ladder.shapes import Rules, Upload

Model = TypeVar("Model", bound=BaseModel)

MULTIPART = "multipart/form-data"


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


def request_of(operation: Callable[..., Request], sent: BaseModel | None, **known: Any) -> Request:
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
