"""Sending any operation to its route, and reading the reply."""

import json
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import IO, Any
from urllib.parse import quote

from ladder import shapes
from ladder.client.transport import Connection
from ladder.files import sources
from ladder.files.temporary import TemporaryFile
from ladder.interface.corrections import given_rules
from ladder.interface.operation import IDEMPOTENCY_KEY, Download, Listing, Operation, Route
from ladder.interface.parameters import parameters_of, reply_type
from ladder_core.errors import NotFound

LEFT_OUT = object()  # as a change, this keeps a value from being sent

_LONGEST_PAGE = 10_000


def send(
    http: Connection, request: Operation[Any], route: Route | None = None, **changes: Any
) -> Any:
    """The reply to a request. `changes` replace its values or add to them, by their sent names."""
    with as_http(request, route or request.route, changes) as parts:
        if isinstance(request, Download):
            return http.file(**parts)
        if isinstance(request, Listing):
            size = min(getattr(request, "page_size", 100), _LONGEST_PAGE)
            return _items(http, reply_type(type(request)), parts, size)
        return reply_type(type(request)).from_reply(http.json(**parts))


@contextmanager
def as_http(
    request: Operation[Any], route: Route, changes: Mapping[str, Any]
) -> Iterator[dict[str, Any]]:
    """A request as the arguments for `Connection`. Its files are open within the block.

    A value that is at its default is left out.
    """
    parameters, changed = parameters_of(type(request)), request.changed_values()
    values = {p.sent_as: changed[p.name] for p in parameters if p.about.sent and p.name in changed}
    values = {name: v for name, v in {**values, **changes}.items() if v is not LEFT_OUT}
    patient = route.weight == "slow"
    parts = {"method": route.method, "path": _path(route, values), "patient": patient}
    if any(parameter.sent_as == IDEMPOTENCY_KEY for parameter in parameters):
        parts["key"] = values.pop(IDEMPOTENCY_KEY, uuid.uuid4().hex)
    rules: shapes.Rules | None = values.pop("rules", None)
    if route.takes_query:
        yield {**parts, "params": values}
    elif route.takes_files:
        names = {p.sent_as for p in parameters if p.kind == "file"}
        files = [n for n, v in values.items() if n in names or isinstance(v, shapes.Upload)]
        with ExitStack() as stack:
            uploads = {name: _rewindable(values.pop(name), stack) for name in files}
            fields = {**values, "rules": json.dumps(given_rules(rules))} if rules else values
            yield {**parts, "data": fields, "files": uploads}
    else:
        body = {**values, "rules": given_rules(rules)} if rules else values
        yield {**parts, "json": body or None}


def _path(route: Route, values: dict[str, Any]) -> str:
    """The route's path, with the values that belong in it taken out of `values`."""
    quoted = {}
    for name in route.path_names:
        text = values.pop(name)
        if "/" in text or not text.strip("."):  # either would be taken for part of the route
            raise NotFound(f"None of the {route.path.split('/')[1]} is named {text!r}.")
        quoted[name] = quote(text, safe="@", errors="replace")
    return route.path.format(**quoted)


def _items(
    http: Connection, shape: type[shapes.Shape], parts: dict[str, Any], size: int
) -> Iterator[shapes.Shape]:
    """Every item of a list. The first page is fetched at once, so that an error comes at once."""

    def page_at(**cursor: str) -> Any:
        return http.json(**{**parts, "params": {**parts["params"], "limit": size, **cursor}})

    def items(page: Any) -> Iterator[shapes.Shape]:
        yield from map(shape.from_reply, page["items"])
        while page["next"] is not None:
            page = page_at(cursor=page["next"])
            yield from map(shape.from_reply, page["items"])

    return items(page_at())


def _rewindable(file: sources.File, stack: ExitStack) -> tuple[str, IO[bytes]]:
    """Open a file for sending. A retry sends it again, so a pipe is copied first."""
    file = stack.enter_context(sources.opened(file))
    name = file.name.encode(errors="replace").decode()
    if file.stream.seekable() and not file.stream.tell():
        return name, file.stream
    copy = stack.enter_context(TemporaryFile())
    shutil.copyfileobj(file.stream, copy)
    copy.seek(0)
    return name, copy
