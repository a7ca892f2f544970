"""From what a user sent to what a job is made of."""

import hashlib
import tempfile
from collections.abc import Iterable, Iterator
from itertools import islice

from ladder import shapes
from ladder.errors import BadInput
from ladder.files.codes import clean_code
from ladder.files.mapping import Mapping, read_mapping, read_pairs
from ladder.files.shapes import Known, ReadOptions
from ladder.usecases.caller import Caller
from ladder.usecases.catalogues import letter_case
from models import catalogues
from models.records import Pair, Rules
from models.tables import Version

Source = shapes.Upload | Iterable[tuple[str, str]]

_SPOOL_MEMORY = 4 * 2**20
_AVOIDED_LOOKED_UP = 10


def known_of(caller: Caller, version: Version) -> Known:
    def has(code: str) -> bool:
        with caller.database.read() as connection:
            return catalogues.has(connection, version, code)

    return Known(letter_case(version), frozenset(version.lengths), has)


def open_mapping(
    caller: Caller, source: Source, options: ReadOptions | None, known: Known
) -> Mapping:
    options = options or ReadOptions()
    if isinstance(source, shapes.Upload):
        return read_mapping(source.stream, source.name, options, caller.limits, known)
    return read_pairs(source, caller.limits, known, options.width)


def in_chunks(caller: Caller, mapping: Mapping) -> Iterator[list[Pair]]:
    pairs = map(Pair._make, mapping)
    while chunk := list(islice(pairs, caller.runtime.settings.chunk_rows)):
        yield chunk


def checked_rules(given: shapes.Rules | None, known: Known) -> tuple[Rules, list[str]]:
    """The rules as they are stored, and notes on any that will have no effect."""
    given = given or shapes.Rules()
    if max(given.lock, default=0) > max(known.lengths):
        raise BadInput(
            f"--lock names position {max(given.lock)}, but the catalogue's longest code has "
            f"{max(known.lengths)} characters. Positions count from 1."
        )
    avoid = frozenset(clean_code(code, known.case) for code in given.avoid)
    notes = [
        f"{code} is not registered, so avoiding it changes nothing. Give each code on its own."
        for code in (sorted(avoid) if len(avoid) <= _AVOIDED_LOOKED_UP else ())
        if not known.has(code)
    ]
    return Rules(avoid, frozenset(given.lock), given.max_steps, given.require_old), notes


class Spool:
    """A job's input on its way to the database.

    The whole file is read first, so a refused one stores nothing and a slow one holds no lock.
    """

    def __init__(self) -> None:
        self.sizes: list[int] = []
        self._lengths: list[int] = []
        self._digest = hashlib.sha256()
        self._file = tempfile.SpooledTemporaryFile(_SPOOL_MEMORY)  # noqa: SIM115

    def add(self, text: str) -> None:
        data = text.encode()
        self.sizes.append(text.count("\n"))
        self._lengths.append(self._file.write(data))
        self._digest.update(data)

    @property
    def digest(self) -> str:
        return self._digest.hexdigest()

    def texts(self) -> Iterator[str]:
        self._file.seek(0)
        return (self._file.read(length).decode() for length in self._lengths)

    def close(self) -> None:
        self._file.close()
