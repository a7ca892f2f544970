"""Replies that are read off an index, for a `Catalogue` and a stored version alike."""

from itertools import islice

from ladder.interface.catalogues import Stats
from ladder.interface.look_ups import Effort, Explanation
from ladder_core.plans import Outcome, Result, Rules
from ladder_core.search.chains import Search
from ladder_core.search.index import Index

_SEARCHABLE = (Outcome.FOUND, Outcome.BLOCKED, Outcome.NO_CHAIN)


def stats(index: Index) -> Stats:
    return Stats(
        codes=len(index),
        edges=index.edges,
        components=len(index.sizes),
        largest=int(index.sizes.max()),
        isolated=int((index.sizes == 1).sum()),
    )


def alternatives(
    index: Index, old: str, new: str, rules: Rules, limit: int
) -> tuple[int, list[list[str]]]:
    """How many shortest chains a pair has, and the first `limit` in code-point order."""
    found = Search(index, rules).shortest_chains(old, new, index.id_of(old), index.id_of(new))
    return (found.count(), list(islice(found, limit))) if found else (0, [])


def explanation(index: Index, result: Result, rules: Rules) -> Explanation:
    """Count the codes that each search visits. A row that is refused for its codes visits none."""

    def effort(both_ends: bool) -> Effort:
        from_old, from_new = list[int](), list[int]()
        if result.outcome in _SEARCHABLE:
            from_old, from_new = Search(index, rules).levels(result.old, result.new, both_ends)
        levels = from_old + from_new[::-1]
        return Effort(levels=levels, visited=sum(levels), from_old=len(from_old))

    return Explanation(forward=effort(False), bidirectional=effort(True))
