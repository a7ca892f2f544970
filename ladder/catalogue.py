"""A catalogue in memory: the search that jobs use, with no server, queue or database."""

import logging
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Self

import numpy as np

from ladder import shapes
from ladder.files import sources
from ladder.files.codes import case_of, clean_code
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.readers.mapping import read_pairs
from ladder.files.reading import CatalogueFacts, Limits, ReadOptions
from ladder.interface.results import as_row
from ladder.interface.rules import checked_rules
from ladder.shapes import Rules
from ladder_core import plans
from ladder_core.errors import BadInput
from ladder_core.search import BRIDGEABLE
from ladder_core.search.interrupts import interruptible

if TYPE_CHECKING:
    from ladder_core.search.alternatives import ShortestChains

log = logging.getLogger(__name__)

_BATCH = 10_000
_LIMITS = Limits(*[2**62] * 3)  # the service's limits protect others; here there are none


class Catalogue:
    """A set of registered codes, and the chains through them. Threads may share one.

    Codes are cleaned and folded to the catalogue's case as a job's are. Whatever the command line
    would note about a file or a rule is logged as a warning.

    >>> words = Catalogue(["hot", "dot", "dog", "lot", "log", "cog"])
    >>> len(words), "dog" in words
    (6, True)
    """

    def __init__(self, codes: sources.Codes) -> None:
        if sources.is_file(codes):
            raise BadInput("Catalogue takes a list of codes. For a file, use Catalogue.read(path).")
        self._load(codes, ReadOptions(case="keep"))

    @classmethod
    def read(cls, path: sources.File | sources.Codes, options: ReadOptions | None = None) -> Self:
        """Read any file that `ladder catalogue import` reads. `reading` then says how it was read.

        >>> Catalogue.read("examples/products.txt").chain("SAV", "LON")
        ['SAV', 'SAN', 'SON', 'LON']
        """
        catalogue = cls.__new__(cls)
        catalogue._load(path, options or ReadOptions())
        return catalogue

    @interruptible()
    def _load(self, source: sources.File | sources.Codes, options: ReadOptions) -> None:
        from ladder_core.search.index import build_index  # noqa: PLC0415 (Numba)

        with sources.opened(sources.codes_file(source)) as file:
            codes, self.reading = read_catalogue(file.stream, file.name, options, _LIMITS)
        _tell(self.reading.notes)
        self._index = build_index([codes])
        self._facts = CatalogueFacts(case_of(codes), frozenset(map(len, codes)), self._index.has)

    def __len__(self) -> int:
        return len(self._index)

    def __iter__(self) -> Iterator[str]:
        return iter(self._index.decode(np.arange(len(self))))

    def __contains__(self, code: object) -> bool:
        try:
            return isinstance(code, str) and self._index.has(clean_code(code, self._facts.case))
        except BadInput:
            return False

    def __repr__(self) -> str:
        return f"<Catalogue of {len(self):,} codes>"

    def chain(self, old: str, new: str, rules: Rules | None = None) -> list[str]:
        """The first shortest chain in code-point order, or [] if there is none; `solve` says why.

        >>> words.chain("hit", "cog")
        ['hit', 'hot', 'dot', 'dog', 'cog']
        >>> words.chain("hit", "cog", Rules(avoid=["dot"]))
        ['hit', 'hot', 'lot', 'log', 'cog']
        """
        return list(self._one(old, new, self._checked(rules)).chain)

    def length(self, old: str, new: str, rules: Rules | None = None) -> int:
        """How many codes a shortest chain has, with both ends, or 0 if there is none.

        >>> words.length("hit", "cog"), words.length("hit", "cat")
        (5, 0)
        """
        return len(self.chain(old, new, rules))

    def count(self, old: str, new: str, rules: Rules | None = None) -> int:
        """How many shortest chains there are. They are counted without being listed.

        >>> words.count("hit", "cog")
        2
        """
        found = self._shortest(old, new, rules)
        return found.count() if found else 0

    def chains(self, old: str, new: str, rules: Rules | None = None) -> Iterator[list[str]]:
        """Every shortest chain in code-point order, each made when it is asked for.

        >>> [" ".join(chain) for chain in words.chains("hit", "cog")]
        ['hit hot dot dog cog', 'hit hot lot log cog']
        """
        return iter(self._shortest(old, new, rules) or ())

    @interruptible()
    def neighbours(self, code: str, rules: Rules | None = None) -> list[str]:
        """The registered codes that a chain could pass through next, in order.

        >>> words.neighbours("hot"), words.neighbours("hot", Rules(avoid=["dot"]))
        (['dot', 'lot'], ['lot'])
        """
        checked = self._checked(rules)
        code = clean_code(sources.code_in(code, "The code"), self._facts.case)
        return [
            other
            for other in self._index.decode(self._index.neighbours(code))
            if other != code and other not in checked.avoid
            if not checked.broken_locks(code, other)
        ]

    def solve(self, pairs: sources.Pairs, rules: Rules | None = None) -> list[shapes.Row]:
        """One row for each pair, as a job would give it.

        >>> for row in words.solve([("hot", "dog"), {"old": "hot", "new": "cat"}, (None, "dog")]):
        ...     print(row.row, row.outcome, row.chain)
        1 found ['hot', 'dot', 'dog']
        2 unknown_new []
        3 invalid []
        """
        return list(map(as_row, self._results(pairs, self._checked(rules))))

    @interruptible()
    def bridge(self, pairs: sources.Pairs, rules: Rules | None = None) -> shapes.Proposal:
        """Few codes to register so that the pairs with no chain get one. Rows count from 1.

        >>> bridge = Catalogue(["BND", "BNK", "CRD"]).bridge([("BND", "BNK"), ("BND", "CRD")])
        >>> bridge.register, bridge.unblocks
        (['BRD'], [2])
        """
        from ladder_core.search.bridges.proposals import Bridges  # noqa: PLC0415 (Numba)

        checked = self._checked(rules)
        stuck = [
            plans.Pair(result.row, result.old, result.new)
            for result in self._results(pairs, checked)
            if result.outcome in BRIDGEABLE
        ]
        return shapes.Proposal(**Bridges(self._index, stuck, checked).propose())

    def stats(self) -> shapes.Stats:
        """How well the codes are connected.

        >>> words.stats()
        Stats(codes=6, edges=8, components=1, largest=6, isolated=0)
        """
        from ladder.interface import from_index  # noqa: PLC0415 (Numba)

        return from_index.stats(self._index)

    @interruptible()
    def explain(self, old: str, new: str, rules: Rules | None = None) -> shapes.Explanation:
        """The codes that plain breadth-first search visits, and those that Ladder's search does.

        >>> words.explain("hit", "cog").forward
        Effort(levels=[1, 1, 2, 2, 1], visited=7, from_old=5)
        """
        from ladder.interface import from_index  # noqa: PLC0415 (Numba)

        checked = self._checked(rules)
        return from_index.explanation(self._index, self._one(old, new, checked), checked)

    def _checked(self, rules: Rules | None) -> plans.Rules:
        checked, notes = checked_rules(
            rules, self._facts, among=self._index.among, live=self.__iter__
        )
        _tell(notes)
        return checked

    @interruptible()
    def _results(self, pairs: sources.Pairs, rules: plans.Rules) -> list[plans.Result]:
        from ladder_core.search.solve import solve  # noqa: PLC0415 (Numba)

        if not (listed := list(sources.pairs_in(pairs))):
            return []
        rows, results = iter(read_pairs(listed, _LIMITS, self._facts)), []
        while batch := list(islice(rows, _BATCH)):
            results += solve(self._index, batch, rules)
        return results

    def _one(self, old: str, new: str, rules: plans.Rules) -> plans.Result:
        return self._results([(old, new)], rules)[0]

    @interruptible()
    def _shortest(self, old: str, new: str, rules: Rules | None) -> "ShortestChains | None":
        from ladder_core.search.alternatives import shortest_chains  # noqa: PLC0415 (Numba)

        checked = self._checked(rules)
        result = self._one(old, new, checked)
        return (
            shortest_chains(self._index, result.old, result.new, checked) if result.chain else None
        )


def _tell(notes: Sequence[str]) -> None:
    for note in notes:
        log.warning("%s", note)
