"""The part of a message that says which reading option to give.

Some files take few options or none, such as a list of codes to avoid. Their messages keep the fact
and lose the advice.
"""

from collections.abc import Iterable, Mapping

from ladder_core.messages import Hint, Note, Option, Part


class Advice(str):
    """The first part of a piece of advice, which runs to the next such part or to the end."""


def set_option(name: str, value: object = None) -> str:
    """Name an option in text that is stored, and so is shown as it is on every face.

    >>> set_option("old_column", 2)
    'set the option “old column” to 2'
    """
    named = f"set the option “{name.replace('_', ' ')}”"
    return named if value is None else f"{named} to {value}"


def raise_limit(setting: str) -> Hint:
    """The end of an error's sentence that names the setting of a limit."""
    return Hint(f"raise {setting}.", f"ask whoever runs Ladder to raise {setting}.")


def without_advice(note: Note) -> Note:
    return Note(note.kind, *_pieces(note.parts)[0])


def for_options(parts: Iterable[Part], options: Mapping[str, str], otherwise: str) -> list[Part]:
    """Fit an error's parts to a file that takes only these options, each under the name given.

    Advice on other options is left out. If that leaves none, `otherwise` stands in its place.

    >>> parts = "It has two sheets.", Advice(" Give "), Option("sheet"), "."
    >>> for_options(parts, {}, "Save one as CSV.")
    ['It has two sheets.', ' Save one as CSV.']
    """
    fact, *advice = _pieces(parts)
    usable = [
        piece
        for piece in advice
        if all(part.name in options for part in piece if isinstance(part, Option))
    ]
    if advice and not usable:
        usable = [[f" {otherwise}"]]
    return [
        Option(options.get(part.name, part.name), part.value) if isinstance(part, Option) else part
        for piece in (fact, *usable)
        for part in piece
    ]


def _pieces(parts: Iterable[Part]) -> list[list[Part]]:
    """Split a message into its fact, and then each piece of advice."""
    pieces: list[list[Part]] = [[]]
    for part in parts:
        if isinstance(part, Advice):
            pieces.append([])
        pieces[-1].append(part)
    return pieces
