"""The rules that a user gives, and how they become those that the search is given."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from operator import not_
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field

from ladder.files.advice import for_options, without_advice
from ladder.files.codes import clean_code, flaw_in, fold, quote, tidy
from ladder.files.damage import is_digits
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.reading import CatalogueFacts, Limits, ReadOptions
from ladder.files.sources import Upload
from ladder.interface.shape import Shape
from ladder_core import plans
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option
from ladder_core.phrases import counted, plural, some
from ladder_core.plans import MAX_CODE_LENGTH

MAX_NOTES, MAX_NOTE_LENGTH = 50, 2000  # on a file of codes to avoid


def _counting(method: Any) -> Any:
    """A method of `list` that also counts a change."""

    def change(codes: "_WatchedList", *arguments: Any) -> Any:
        try:
            return method(codes, *arguments)
        finally:
            codes.changes += 1

    return change


class _WatchedList(list[str]):
    """A list that counts the changes to what it holds, so that nobody need read it to find one."""

    changes = 0
    append, extend, insert = map(_counting, (list.append, list.extend, list.insert))
    clear, pop, remove = map(_counting, (list.clear, list.pop, list.remove))
    __setitem__, __delitem__ = map(_counting, (list.__setitem__, list.__delitem__))
    __iadd__, __imul__ = map(_counting, (list.__iadd__, list.__imul__))


class Rules(Shape):
    """What a chain may not do.

    >>> Rules(avoid=["SAN"], lock=[1], max_steps=4).in_words()
    'avoid SAN; lock position 1; at most 4 steps'
    """

    model_config = ConfigDict(extra="forbid", validate_assignment=True, validate_default=True)

    avoid: Annotated[list[str], AfterValidator(_WatchedList)] = Field(
        default=[], fail_fast=True, description="Codes never to use as intermediates."
    )
    lock: list[Annotated[int, Field(ge=1, le=MAX_CODE_LENGTH)]] = Field(
        default=[], fail_fast=True, description="Positions, from 1, that may not change."
    )
    max_steps: int | None = Field(default=None, ge=0, le=1_000_000_000)
    require_old: bool = Field(default=False, description="The old code must be registered too.")
    # These two are only given. A job keeps them in `avoid` and `rule_notes`.
    avoid_live: bool = Field(
        default=False,
        exclude_if=not_,
        description="Avoid every code that the catalogue has now. The job lists them in `avoid`.",
    )
    avoid_notes: list[Annotated[str, Field(max_length=MAX_NOTE_LENGTH)]] = Field(
        default=[],
        max_length=MAX_NOTES,
        exclude_if=not_,
        description="Notes on reading the file that `avoid` came from, for the job's `rule_notes`.",
    )

    def in_words(self, avoided: int = 0) -> str:
        """`avoided` is how many codes to speak of, if `avoid` has been left out."""
        parts = (
            (self.avoid or avoided) and f"avoid {some(self.avoid) or plural(avoided, 'code')}",
            self.avoid_live and "avoid every live code",
            self.lock and f"lock position {', '.join(map(str, self.lock))}",
            self.max_steps is not None and f"at most {plural(self.max_steps, 'step')}",
            self.require_old and "the old code must be registered",
        )
        return "; ".join(part for part in parts if isinstance(part, str)) or "none"


class RulesAsSeen:
    """Rules as they were at one moment. Their owner may change them afterwards."""

    def __init__(self, rules: Rules) -> None:
        self._see(rules)

    def matches(self, rules: Rules) -> bool:
        """Whether some rules say the same. Asked again, this does not read `avoid` again."""
        fields, changes = self._seen
        if getattr(fields["avoid"], "changes", 0) != changes or vars(rules) != fields:
            return False
        if rules.avoid is not fields["avoid"]:
            self._see(rules)
        return True

    def _see(self, rules: Rules) -> None:
        # A watched list is not copied, as Python finds a list equal to itself without reading it.
        fields = {
            name: list(value) if type(value) is list else value
            for name, value in vars(rules).items()
        }
        self._seen: tuple[dict[str, Any], int] = fields, getattr(rules.avoid, "changes", 0)


# Those of some codes that a catalogue has.
Among = Callable[[Collection[str]], set[str]]

_BETWEEN_CODES = re.compile(r"""[\s,;|'"\[\]()]+""")


def read_avoided(file: Upload, width: int | None, limits: Limits) -> tuple[list[str], list[str]]:
    """The codes in a file of codes to avoid, and the notes on reading it.

    The options for reading a file do not reach this one, so advice to give them is left out.
    """
    try:
        options = ReadOptions(case="keep", width=width)
        codes, reading = read_catalogue(file.stream, file.name, options, limits)
    except BadInput as error:
        cause = for_options(error.args, {}, "Save the codes alone, as UTF-8 text.")
        raise BadInput(
            Option("avoid_file"), " takes a list of codes, one a line. ", *cause
        ) from None
    notes = (f"{file.name}: {without_advice(note)}" for note in reading.notes[:MAX_NOTES])
    return codes, [_on_one_line(note)[:MAX_NOTE_LENGTH] for note in notes]


def _on_one_line(note: str) -> str:
    return "".join(character if character.isprintable() else " " for character in note)


def checked_rules(
    given: Rules | None,
    known: CatalogueFacts,
    width: int | None = None,
    among: Among | None = None,
    live: Callable[[], Iterable[str]] | None = None,
) -> tuple[plans.Rules, list[Note]]:
    """The rules as they are stored, and notes on whatever was not taken as typed or has no effect.

    `width` pads numbers, as it does those of the rows. `among` looks many codes up at once, and
    `live` lists all of the catalogue's. A replan keeps the notes with the codes to avoid, so each
    must stay true of a later version.
    """
    given = given or Rules()
    if max(given.lock, default=0) > max(known.lengths):
        raise BadInput(
            Option("lock"),
            f" names position {max(given.lock)}, but the catalogue's longest code has "
            f"{max(known.lengths)} characters. Positions count from 1.",
        )
    among = among or (lambda codes: set(filter(known.has, codes)))
    avoid, notes = _avoided(given.avoid, known, width or 0, among) if given.avoid else (set(), [])
    notes[:0] = (
        Note("avoid_file", f"Codes to avoid, from {_on_one_line(note)}")
        for note in given.avoid_notes
    )
    if given.avoid_live:
        if live is None:
            raise BadInput(Option("avoid_live"), " needs the catalogue's codes.")
        avoid.update(live())
        notes.append(
            Note(
                "avoid_live",
                "Every code that the catalogue had when this rule was given is avoided as live. A "
                "replan that keeps the rule may pass through codes that are registered later.",
            )
        )
    checked = plans.Rules(
        frozenset(avoid), frozenset(given.lock), given.max_steps, given.require_old
    )
    return checked, notes


def _avoided(
    texts: Sequence[str], known: CatalogueFacts, width: int, among: Among
) -> tuple[set[str], list[Note]]:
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
        notes.append(
            Note(
                "avoid_lists", f"Lists of codes to avoid were taken apart: {'; '.join(lists[:3])}."
            )
        )
    if padded:
        notes.append(
            Note("avoid_padded", f"Codes to avoid were padded with zeros: {some(padded, 3)}.")
        )
    if unknown:
        notes.append(
            Note(
                "avoid_unregistered",
                f"{counted(len(unknown), 'avoided code', 'was', 'were')} not registered when this "
                f"rule was given: {some(sorted(unknown))}. Avoiding an unregistered code changes "
                "nothing.",
            )
        )
    return avoid, notes
