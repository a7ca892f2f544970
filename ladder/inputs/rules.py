"""From the rules that a user typed to those that the search is given."""

import re
from collections.abc import Callable, Collection, Sequence

from ladder import shapes
from ladder.files.codes import clean_code, flaw_in, fold, quote, tidy
from ladder.files.damage import is_digits
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.shapes import CatalogueFacts, Limits, ReadOptions
from ladder_core.errors import BadInput, Option
from ladder_core.phrases import counted, some
from ladder_core.plans import Rules

# Those of some codes that a catalogue has.
Among = Callable[[Collection[str]], set[str]]

_BETWEEN_CODES = re.compile(r"""[\s,;|'"\[\]()]+""")


def read_avoided(
    file: shapes.Upload, width: int | None, limits: Limits
) -> tuple[list[str], list[str]]:
    """The codes in a file of codes to avoid, and the notes on reading it."""
    try:
        options = ReadOptions(case="keep", width=width)
        codes, reading = read_catalogue(file.stream, file.name, options, limits)
    except BadInput as error:
        hint = " takes a list of codes, one a line. "
        raise BadInput(Option("avoid_file"), hint, *error.args) from None
    return codes, [f"{file.name}: {note}" for note in reading.notes]


def checked_rules(
    given: shapes.Rules | None,
    known: CatalogueFacts,
    width: int | None = None,
    among: Among | None = None,
) -> tuple[Rules, list[str]]:
    """The rules as they are stored, and notes on whatever was not taken as typed or has no effect.

    `width` pads numbers, as it does those of the rows. `among` looks many codes up at once.
    """
    given = given or shapes.Rules()
    if max(given.lock, default=0) > max(known.lengths):
        raise BadInput(
            Option("lock"),
            f" names position {max(given.lock)}, but the catalogue's longest code has "
            f"{max(known.lengths)} characters. Positions count from 1.",
        )
    among = among or (lambda codes: set(filter(known.has, codes)))
    avoid, notes = _avoided(given.avoid, known, width or 0, among) if given.avoid else (set(), [])
    return Rules(frozenset(avoid), frozenset(given.lock), given.max_steps, given.require_old), notes


def _avoided(
    texts: Sequence[str], known: CatalogueFacts, width: int, among: Among
) -> tuple[set[str], list[str]]:
    """Text that is a registered code means that code. Other text is read as it was likely meant."""
    typed = {fold(tidy(text), known.case) for text in texts}
    avoid = among(typed)
    doubtful = {
        text: [part for part in _BETWEEN_CODES.split(text) if part] for text in typed - avoid
    }

    def spellings(code: str) -> list[str]:
        if not is_digits(code):
            return [code]
        lost_zeros = [] if len(code) in known.lengths else sorted(known.lengths)
        return [code.zfill(length) for length in ([width] if width else [0, *lost_zeros])]

    tried = {
        s for text, parts in doubtful.items() for part in (text, *parts) for s in spellings(part)
    }
    registered = avoid | among(tried - typed)
    lists, padded, unknown = [], [], set()
    for text, parts in sorted(doubtful.items()):
        is_list = parts not in ([], [text]) and bool(
            flaw_in(text) or any(registered.intersection(spellings(part)) for part in parts)
        )
        if is_list:
            lists.append(f"{quote(text)} as {some(parts, 5)}")
        for part in parts if is_list else [text]:
            meant = spellings(clean_code(part, known.case))
            code = next(filter(registered.__contains__, meant), meant[0])
            avoid.add(code)
            if code != part:
                padded.append(f"{part} as {code}")
            if code not in registered:
                unknown.add(code)

    notes = []
    if lists:
        notes.append(f"Lists of codes to avoid were taken apart: {'; '.join(lists[:3])}.")
    if padded:
        notes.append(f"Codes to avoid were padded with zeros: {some(padded, 3)}.")
    if unknown:
        notes.append(
            f"{counted(len(unknown), 'avoided code', 'is', 'are')} not registered, so avoiding "
            f"{'it' if len(unknown) == 1 else 'them'} changes nothing: {some(sorted(unknown))}."
        )
    return avoid, notes
