"""An operation's parameters as a flat list, from which each face makes its options or fields."""

import dataclasses
import reprlib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property
from numbers import Real
from os import PathLike
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from annotated_types import Interval

from ladder.interface.choices import OneOf
from ladder.interface.rules import Rules
from ladder_core.about import About, Spread
from ladder_core.any_of import Filtering
from ladder_core.errors import BadInput
from ladder_core.messages import Option

Request = TypeVar("Request")
T = TypeVar("T")

Kind = Literal["text", "number", "flag", "choice", "file", "rules"]


@dataclasses.dataclass(frozen=True)
class Parameter:
    """A field of an operation, or a field of its `options`."""

    name: str
    annotation: Any
    default: Any
    group: str | None = None  # the operation's field that holds it, such as `options`
    used: bool = True  # False for an option that is accepted only because a release took it

    @cached_property
    def about(self) -> About:
        return _marker(self.annotation, About) or About()

    @cached_property
    def bounds(self) -> Interval | None:
        return _marker(self.annotation, Interval)

    @cached_property
    def required(self) -> bool:
        return self.default is dataclasses.MISSING

    @cached_property
    def offered(self) -> bool:
        """Whether the command line and the console show it."""
        return self.used and self.about.shown and bool(self.about.help)

    @cached_property
    def sent_as(self) -> str:
        return self.about.sent_as or self.name

    @cached_property
    def label(self) -> str:
        return self.about.label or self.name.replace("_", " ").capitalize()

    @cached_property
    def types(self) -> tuple[Any, ...]:
        """The types that it takes. `str | None` gives both."""
        hint = self.annotation
        hint = get_args(hint)[0] if get_origin(hint) is Annotated else hint
        return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)

    @cached_property
    def repeated(self) -> bool:
        """Whether it takes several values."""
        return get_origin(self.types[0]) in (tuple, Collection, Sequence)

    @cached_property
    def is_filter(self) -> bool:
        """Whether its type is `AnyOf`."""
        return _marker(self.annotation, Filtering) is not None

    @cached_property
    def item_type(self) -> Any:
        """The type of one value."""
        return get_args(self.types[0])[0] if self.repeated else self.types[0]

    @cached_property
    def choices(self) -> tuple[str, ...]:
        if listed := _marker(self.annotation, OneOf) or _marker(self.item_type, OneOf):
            return listed.words
        return get_args(self.item_type) if get_origin(self.item_type) is Literal else ()

    @cached_property
    def kind(self) -> Kind:
        kinds: dict[Any, Kind] = {
            PathLike[str]: "file",
            Rules: "rules",
            bool: "flag",
            int: "number",
        }
        plain: Kind = "choice" if self.choices else "text"
        return next((kind for one, kind in kinds.items() if one in self.types), plain)

    def checked(self, value: Any) -> Any:
        """The value, if it is one of the choices or within the bounds. Several become a tuple.

        A slip must not pass for a filter that nothing matches.
        """
        if value is None and NoneType in self.types:
            return None
        if not self.required and (value is None or (self.choices and value == "")):
            return self.default
        if self.repeated:
            items = [value] if isinstance(value, str) else value
            blanks_count = self.choices or self.is_filter
            return tuple(self._checked_item(item) for item in items if item != "" or blanks_count)
        return self._checked_item(value)

    def _checked_item(self, value: Any) -> Any:
        bounds: Any = self.bounds
        if self.choices and value not in self.choices:
            wanted = f"one of {', '.join(self.choices)};"
        elif bounds and not (isinstance(value, Real) and _is_within(value, bounds)):
            wanted = f"a whole number from {bounds.ge:,} to {bounds.le:,},"
        else:
            return int(value) if bounds else value
        raise BadInput(Option(self.name), f" takes {wanted} not {reprlib.repr(value)}.")


def _is_within(number: Any, bounds: Any) -> bool:
    return bool(bounds.ge <= number <= bounds.le and number == int(number))


def _marker(annotation: Any, kind: type[T]) -> T | None:
    markers = getattr(annotation, "__metadata__", ())
    return next((one for one in markers if isinstance(one, kind)), None)


@cache
def _fields_of(operation: Any) -> list[Parameter]:
    hints = get_type_hints(operation, include_extras=True)
    return [Parameter(f.name, hints[f.name], f.default) for f in dataclasses.fields(operation)]


def parameters_of(operation: Any) -> list[Parameter]:
    """An operation's parameters in order, with the fields of a `Spread` one in its place."""
    return _spread_fields_of(operation)


@cache
def _spread_fields_of(operation: Any) -> list[Parameter]:
    fields, found = _fields_of(operation), []
    for field in fields:
        if (spread := _marker(field.annotation, Spread)) is None:
            found.append(field)
            continue
        model = field.types[0]
        hints = get_type_hints(model, include_extras=True)
        for name, info in model.model_fields.items():
            if all(name != own.name for own in fields):
                used = name in spread.used or not spread.used
                found.append(Parameter(name, hints[name], info.default, field.name, used))
    return found


def values_of(request: object) -> Iterator[tuple[Parameter, Any]]:
    """Each parameter of a request, with its value."""
    for parameter in parameters_of(type(request)):
        holder = getattr(request, parameter.group) if parameter.group else request
        yield parameter, getattr(holder, parameter.name) if holder else parameter.default


def request_from(operation: Callable[..., Request], values: Mapping[str, Any]) -> Request:
    """A request, from its parameters' values by name. Those that are missing get their default."""
    arguments = {f.name: values[f.name] for f in _fields_of(operation) if f.name in values}
    for field in _fields_of(operation):
        parts = [p.name for p in parameters_of(operation) if p.group == field.name]
        if given := {name: values[name] for name in parts if name in values}:
            arguments[field.name] = field.types[0](**given)
    return operation(**arguments)


def reply_type(operation: Any) -> Any:
    """What the operation names in brackets: its reply or, for a listing, one item of that."""
    return get_args(operation.__orig_bases__[0])[0]
