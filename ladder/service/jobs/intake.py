"""From what a user sent to what a job is made of."""

import hashlib
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Any

from ladder import shapes
from ladder.files.codes import storable
from ladder.files.readers.mapping import Mapping, read_mapping, read_pairs
from ladder.files.reading import CatalogueFacts, ReadOptions
from ladder.files.sources import Pairs, pairs_in
from ladder.files.temporary import TemporaryFile
from ladder.interface.corrections import ReplanJob
from ladder.interface.jobs import SubmitJob
from ladder.interface.rules import checked_rules
from ladder.service.caller import Caller
from ladder.service.catalogues.versions import letter_case
from ladder_core.batches import bounded
from ladder_core.messages import Note
from ladder_core.plans import Pair, ReadingJson, Rules
from models import catalogues
from models.tables import Version

FileOrPairs = shapes.Upload | Pairs

_SPOOL_MEMORY = 4 * 2**20
_CHUNK_MEMORY = 16 * 2**20
_CELL_MEMORY = 60  # what a string takes beside its text
_LOOKED_UP_SINGLY = 10


def facts_of(caller: Caller, version: Version) -> CatalogueFacts:
    def has(code: str) -> bool:
        with caller.database.read() as connection:
            return catalogues.has(connection, version, code)

    return CatalogueFacts(letter_case(version), frozenset(version.lengths), has)


def rules_for(
    caller: Caller, given: shapes.Rules | None, version: Version, options: ReadOptions | None = None
) -> tuple[Rules, list[Note]]:
    known = facts_of(caller, version)

    def among(codes: Collection[str]) -> set[str]:
        if len(codes) <= _LOOKED_UP_SINGLY:
            return set(filter(known.has, codes))
        return set(codes).intersection(catalogues.codes(caller.database, version))

    live = partial(catalogues.codes, caller.database, version)
    return checked_rules(given, known, options.width if options else None, among, live=live)


def options_of(request: SubmitJob | ReplanJob) -> dict[str, Any]:
    """The options for reading that a request gives and uses, as they are stored with its job."""
    stored: dict[str, Any] = {}
    for name, value in request.options or ():
        if name in request.used_options() and value not in (None, ()):
            if isinstance(value, tuple):
                stored[name] = list(map(storable, value))
            else:
                stored[name] = storable(value) if isinstance(value, str) else value
    return stored


def open_mapping(
    caller: Caller,
    source: FileOrPairs,
    options: ReadOptions | None,
    known: CatalogueFacts,
    like: ReadingJson | None = None,
) -> Mapping:
    options = options or ReadOptions()
    if isinstance(source, shapes.Upload):
        return read_mapping(source.stream, source.name, options, caller.limits, known, like)
    return read_pairs(pairs_in(source), caller.limits, known, options.width)


def in_chunks(caller: Caller, mapping: Iterable[Pair]) -> Iterator[list[Pair]]:
    """Where rows are wide, a chunk has fewer of them."""
    return bounded(mapping, _memory_of, _CHUNK_MEMORY, caller.runtime.settings.chunk_rows)


def _memory_of(pair: Pair) -> int:
    cells = pair.cells
    return _CELL_MEMORY * len(cells) + len("".join(cells)) if cells else 4 * _CELL_MEMORY


class Spool:
    """A job's input on its way to the database.

    The whole file is read first, so a refused one stores nothing and a slow one holds no lock.
    """

    def __init__(self) -> None:
        self.sizes: list[int] = []
        self._lengths: list[int] = []
        self._digest = hashlib.sha256()
        self._file = TemporaryFile(_SPOOL_MEMORY)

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
