"""What errors, notes and warnings are made of, so that each face can word them in its own way.

A message is a sequence of parts: plain text, `Option`s and `Hint`s. Text that is stored is shown
as it is on every face, so it has only plain parts, and names no flag and no command.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Self

from pydantic_core import core_schema


@dataclass(frozen=True)
class Option:
    """An option that a message names, with the value that it suggests, if any.

    Each front end spells it in its own way. This is Python's:

    >>> print(Option("old_column"), Option("delimiter", "none"))
    `old_column` `delimiter='none'`
    """

    name: str
    value: str | int | bool | None = None

    def __str__(self) -> str:
        return f"`{self.name}`" if self.value is None else f"`{self.name}={self.value!r}`"


class Hint(str):
    """Text for a terminal, such as a command to run, and what a page says in its place."""

    on_a_page: str

    def __new__(cls, text: str, on_a_page: str = "") -> Self:
        hint = super().__new__(cls, text)
        hint.on_a_page = on_a_page
        return hint


Part = str | Option


def part_from_json(sent: Any) -> Part:
    """A part as the server sends it: text, or an option's name and value."""
    return sent if isinstance(sent, str) else Option(sent["name"], sent["value"])


def spelled(parts: Iterable[object], spell: Callable[[Option], str] = str) -> str:
    """A message as text, with its options written as `spell` writes them."""
    return "".join(spell(part) if isinstance(part, Option) else str(part) for part in parts)


class Note(str):
    """A note or a warning. Users get its text, and code tells it from others by its `kind`.

    >>> note = Note("unused_option", Option("sheet"), " was ignored.")
    >>> note, note.kind
    ('`sheet` was ignored.', 'unused_option')
    """

    kind: str
    parts: tuple[Part, ...]

    def __new__(cls, kind: str, *parts: Part) -> Self:
        note = super().__new__(cls, spelled(parts))
        note.kind, note.parts = kind, parts
        return note

    def __getnewargs__(self) -> tuple[Part, ...]:  # type: ignore[override]
        return self.kind, *self.parts

    @classmethod
    def of(cls, text: object) -> Self:
        """A note as it is, or one for text that was stored or that a server sent."""
        if not isinstance(text, str):
            raise ValueError("a note must be text")
        return text if isinstance(text, cls) else cls("as_written", text)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        text = core_schema.str_schema()
        return core_schema.no_info_wrap_validator_function(lambda given, _: cls.of(given), text)


FINISH_THE_JOB = Hint(
    " Wait for it with `ladder status --wait`, or resume it with `ladder retry`.",
    " Wait for it to end or, if it has stopped, press Retry on its page.",
)
VERIFY_THE_LOG = Hint(
    " Run `ladder audit verify`, and restore what it names from a backup.",
    " Have the log verified under Audit, and tell whoever runs Ladder what that finds.",
)
