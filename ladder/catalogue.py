"""A catalogue in memory: the search that jobs use, with no server, queue or database."""

import logging
from collections.abc import Iterator
from typing import Self

from ladder import shapes
from ladder.files import sources
from ladder.files.readers.catalogue import read_catalogue
from ladder.files.reading import Limits, ReadOptions
from ladder.interface.bridges import checked_max_steps
from ladder.shapes import Rules
from ladder_core.errors import BadInput
from ladder_core.search.interrupts import unmasks_interrupts

log = logging.getLogger(__name__)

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

    @unmasks_interrupts
    def _load(self, source: sources.File | sources.Codes, options: ReadOptions) -> None:
        from ladder.in_memory import InMemory  # noqa: PLC0415 (Numba)

        with sources.opened(sources.codes_file(source)) as file:
            codes, self.reading = read_catalogue(file.stream, file.name, options, _LIMITS)
        for note in self.reading.notes:
            log.warning("%s", note)
        self._memory = InMemory(codes, _LIMITS)

    def __len__(self) -> int:
        return len(self._memory.index)

    def __iter__(self) -> Iterator[str]:
        return iter(self._memory.codes())

    def __contains__(self, code: object) -> bool:
        try:
            return isinstance(code, str) and self._memory.look_up(code)[1] >= 0
        except BadInput:
            return False

    def __repr__(self) -> str:
        return f"<Catalogue of {len(self):,} codes>"

    @unmasks_interrupts
    def chain(self, old: str, new: str, rules: Rules | None = None) -> list[str]:
        """The first shortest chain in code-point order, or [] if there is none; `solve` says why.

        >>> words.chain("hit", "cog")
        ['hit', 'hot', 'dot', 'dog', 'cog']
        >>> words.chain("hit", "cog", Rules(avoid=["dot"]))
        ['hit', 'hot', 'lot', 'log', 'cog']
        """
        return self._memory.search(rules).chain(*self._memory.ends(old, new))

    def length(self, old: str, new: str, rules: Rules | None = None) -> int:
        """How many codes a shortest chain has, with both ends, or 0 if there is none.

        >>> words.length("hit", "cog"), words.length("hit", "cat")
        (5, 0)
        """
        return len(self.chain(old, new, rules))

    @unmasks_interrupts
    def count(self, old: str, new: str, rules: Rules | None = None) -> int:
        """How many shortest chains there are. They are counted without being listed.

        >>> words.count("hit", "cog")
        2
        """
        found = self._memory.search(rules).shortest_chains(*self._memory.ends(old, new))
        return found.count() if found else 0

    @unmasks_interrupts
    def chains(self, old: str, new: str, rules: Rules | None = None) -> Iterator[list[str]]:
        """Every shortest chain in code-point order, each made when it is asked for.

        >>> [" ".join(chain) for chain in words.chains("hit", "cog")]
        ['hit hot dot dog cog', 'hit hot lot log cog']
        """
        return iter(self._memory.search(rules).shortest_chains(*self._memory.ends(old, new)) or ())

    @unmasks_interrupts
    def neighbours(self, code: str, rules: Rules | None = None) -> list[str]:
        """The registered codes that a chain could pass through next, in order.

        >>> words.neighbours("hot"), words.neighbours("hot", Rules(avoid=["dot"]))
        (['dot', 'lot'], ['lot'])
        """
        return self._memory.search(rules).neighbours(*self._memory.look_up(code))

    @unmasks_interrupts
    def solve(self, pairs: sources.Pairs, rules: Rules | None = None) -> list[shapes.Row]:
        """One row for each pair, as a job would give it.

        >>> for row in words.solve([("hot", "dog"), {"old": "hot", "new": "cat"}, (None, "dog")]):
        ...     print(row.row, row.outcome, row.chain)
        1 found ['hot', 'dot', 'dog']
        2 unknown_new []
        3 invalid []
        """
        return self._memory.rows(pairs, rules)

    @unmasks_interrupts
    def bridge(
        self, pairs: sources.Pairs, rules: Rules | None = None, max_steps: int | None = None
    ) -> shapes.Proposal:
        """Few codes to register so that the pairs with no chain get one. Rows count from 1.

        With `max_steps`, none of those chains has more steps.

        >>> bridge = Catalogue(["BND", "BNK", "CRD"]).bridge([("BND", "BNK"), ("BND", "CRD")])
        >>> bridge.register, bridge.unblocks, bridge.longest
        (['BRD'], [2], 2)
        """
        limit = checked_max_steps(max_steps)
        return shapes.Proposal(**self._memory.bridges(pairs, rules).propose(limit))

    @unmasks_interrupts
    def compare_bridges(self, pairs: sources.Pairs, rules: Rules | None = None) -> shapes.Choices:
        """Bridges to choose from, with few codes or short chains. `bridge` gives each one's codes.

        >>> Catalogue(["BND", "CRD"]).compare_bridges([("BND", "CRD")]).choices
        [Choice(max_steps=2, codes=1, longest=2, steps=2)]
        """
        choices = self._memory.bridges(pairs, rules).compare()
        return shapes.Choices(choices=[shapes.Choice(**choice) for choice in choices])

    def stats(self) -> shapes.Stats:
        """How well the codes are connected.

        >>> words.stats()
        Stats(codes=6, edges=8, components=1, largest=6, isolated=0)
        """
        return self._memory.stats()

    @unmasks_interrupts
    def explain(self, old: str, new: str, rules: Rules | None = None) -> shapes.Explanation:
        """The codes that plain breadth-first search visits, and those that Ladder's search does.

        >>> words.explain("hit", "cog").forward
        Effort(levels=[1, 1, 2, 2, 1], visited=7, from_old=5)
        """
        return self._memory.explain(old, new, rules)
