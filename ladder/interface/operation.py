"""What every operation is: a typed request, which knows its reply and its route."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar, dataclass_transform

from ladder.files.reading import ReadOptions
from ladder.interface.choices import Roles
from ladder.interface.parameters import parameters_of, values_of
from ladder_core.about import About
from ladder_core.any_of import MOST_VALUES, each
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option

Reply = TypeVar("Reply")
T = TypeVar("T")

IDEMPOTENCY_KEY = "Idempotency-Key"

JobId = Annotated[str, About(metavar="JOB", sent_as="id")]
Key = Annotated[
    str | None,
    About(
        "An idempotency key. If you send the same request with it again, you get the same job.",
        sent_as=IDEMPOTENCY_KEY,
    ),
]
Brief = Annotated[
    bool, About("Give the number of avoided codes, and leave out those and temporary codes.")
]
Timeout = Annotated[float | None, About(sent=False)]

# The options for reading that apply to a file of any kind.
FILE_OPTIONS = ("sheet", "width", "case", "header", "delimiter", "encoding", "first_row")

# A heavy request waits its turn, and so does a large one that is weighed "by size". A slow one is
# heavy, and its work grows with what is stored, so that no timeout of a client fits.
Weight = Literal["light", "by size", "heavy", "slow"]


@dataclass(frozen=True)
class Route:
    """Where an operation is found over HTTP, and who may use it."""

    name: str  # TAG.OPERATION_ID in OpenAPI. A generated client has a module of that name
    method: Literal["GET", "POST", "DELETE"]
    path: str
    roles: Roles
    status: int = 200
    body: Literal["small", "pairs", "file", "files"] = "small"  # how large a request may be
    weight: Weight = "light"
    in_query: bool = False  # its parameters go into the query, as those of a GET always do

    @property
    def takes_query(self) -> bool:
        return self.in_query or self.method == "GET"

    @property
    def takes_files(self) -> bool:
        """Whether requests come as a form. Otherwise they are a query, or JSON."""
        return self.body in ("file", "files")

    @property
    def path_names(self) -> list[str]:
        return re.findall(r"\{(\w+)\}", self.path)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Operation(Generic[Reply]):
    """A request for one thing that Ladder does. Each subclass is a frozen dataclass.

    Its fields are the parameters of a method of `Ladder`, and its docstring is that method's. The
    route, the client, the command's options and the console's fields are all made from them.
    """

    route: ClassVar[Route]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True, eq=False)(cls)

    def __post_init__(self) -> None:
        for parameter in parameters_of(type(self)):
            if parameter.group is None:
                value = parameter.checked(getattr(self, parameter.name))
                object.__setattr__(self, parameter.name, value)
        for parameter, value in values_of(self):
            # An empty list must not pass for a filter that is not set.
            if (
                parameter.is_filter
                and value is not None
                and not 0 < len(each(value)) <= MOST_VALUES
            ):
                raise BadInput(Option(parameter.name), f" takes from 1 to {MOST_VALUES} values.")
        if "where" in self.unused_options():
            raise BadInput(
                Option("where"),
                " is not used here, so every row would be taken. Leave it out, and give a file "
                "that holds only the rows that you mean.",
            )

    def run(self, ask: Callable[["Operation[Reply]"], Any]) -> Reply:
        """Get the reply. This runs where the caller is, while `ask` may reach a server."""
        reply: Reply = ask(self)
        return reply

    def used_options(self) -> set[str]:
        """The names of the options for reading files that this request acts on."""
        return {p.name for p in parameters_of(type(self)) if p.group and p.used}

    def unused_options(self) -> list[str]:
        """The names of the options for reading files that were given, and have no effect."""
        options: ReadOptions | None = getattr(self, "options", None)
        given = [name for name, value in options or () if _is_set(value)]
        return [name for name in given if name not in self.used_options()]

    def notes_on_options(self) -> list[Note]:
        """A note for each option that has no effect. One that would mislead is refused instead."""
        return list(map(unused_option, self.unused_options()))

    def changed_values(self) -> dict[str, Any]:
        """The value of each parameter that is in use and not at its default, by its name."""
        unused = self.unused_options()
        return {
            parameter.name: value
            for parameter, value in values_of(self)
            if parameter.required or value != parameter.default
            if not (parameter.group and parameter.name in unused)
        }


def unused_option(name: str) -> Note:
    return Note("unused_option", "The option ", Option(name), " is not used here, and was ignored.")


def _is_set(option: object) -> bool:
    return any(option) if isinstance(option, tuple) else option is not None


class Listing(Operation[Iterator[T]]):
    """An operation whose reply is a list that may be long. Over HTTP it comes in pages."""


class Download(Operation[Iterator[bytes]]):
    """An operation whose reply is a file, in blocks."""

    formats: ClassVar[tuple[str, ...]] = ("csv",)

    @property
    def file_name(self) -> str:
        """What a browser should call the file."""
        raise NotImplementedError
