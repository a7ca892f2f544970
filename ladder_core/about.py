"""What the command line, the console and HTTP need to know of a parameter besides its type."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class About:
    """Goes into a parameter's `Annotated` type. With `help`, the parameter is offered to people."""

    help: str = ""
    label: str = ""  # in the console, where it is not just the parameter's name
    metavar: str | None = None  # on the command line, as in `--table T`
    flags: tuple[str, ...] = ()  # on the command line, where they are not just `--name`
    choices: Mapping[str, str] = field(default_factory=dict)  # the console's words for each value
    sent_as: str = ""  # over HTTP, where it is not just the parameter's name
    sent: bool = True  # False for what stays with the caller, such as a folder or a callback
    shown: bool = True  # False for what only programs give


class Spread:
    """Marks a parameter such as `options`, whose model's fields are each offered on their own.

    `used` names those that the operation acts on. If it names none, they are all used.
    """

    def __init__(self, *used: str) -> None:
        self.used = used
