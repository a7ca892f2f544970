"""Whole jobs whose rows get no chain, beside jobs whose rows all do."""

import random
from collections import Counter
from functools import partial

from benchmarks.catalogues import distinct_pairs, ifsc, million, words
from benchmarks.installs import Install
from benchmarks.measure import least, sized, within
from ladder_core.plans import Pair, Rules
from ladder_core.search.index import build_index
from ladder_core.search.solve import solve

ROWS = 30_000


def mistyped(catalogue, pairs):
    """Each new code gets random characters of the catalogue's until it is not registered."""
    draw, characters = random.Random(1), sorted(set("".join(catalogue.codes)))
    for old, new in pairs:
        while new in catalogue.ids:
            at = draw.randrange(len(new))
            new = new[:at] + draw.choice(characters) + new[at + 1 :]
        yield old, new


def cut_in_two(catalogue, pairs):
    """Codes to avoid that part two large halves, which is the worst case; and pairs across."""
    index, rows = build_index([catalogue.codes]), len(pairs)
    connected = sorted({code for pair in pairs for code in pair})
    at = next(p for p in range(len(connected[0])) if len({code[p] for code in connected}) > 8)
    common = Counter(code[at] for code in connected).most_common()
    left = {character for character, _ in common[::2]}

    def is_wall(code):
        return code[at] in left and any(
            other[at] not in left for other in index.decode(index.neighbours(code))
        )

    avoid = frozenset(code for code in catalogue.codes if len(code) > at and is_wall(code))
    tried = distinct_pairs([code for code in connected if code not in avoid], 8 * rows)
    results = solve(index, [Pair(1, *pair) for pair in tried], Rules(avoid))
    return avoid, *(
        [(result.old, result.new) for result in results if result.outcome == outcome][:rows]
        for outcome in ("blocked", "found")
    )


def outcomes(folder):
    rows = sized(ROWS)
    for catalogue in (words(), ifsc(), million()):
        install, pairs = Install(folder / catalogue.name, catalogue), catalogue.pairs(rows)
        typos = list(mistyped(catalogue, pairs))
        found, unknown = least(2, partial(install.submit, pairs), partial(install.submit, typos))
        assert install.latest()["counts"]["unknown_new"] == rows
        within(f"{rows:,} rows `unknown_new`, {catalogue.name}", unknown, "found", found, 1)

        avoid, *kinds = cut_in_two(catalogue, pairs)
        (file := folder / "avoid.txt").write_text("\n".join(sorted(avoid)))
        jobs = (partial(install.submit, kind, "--avoid-file", file) for kind in kinds[::-1])
        found, blocked = least(2, *jobs)
        assert install.latest()["counts"]["blocked"] == len(kinds[1]) == rows
        within(f"{rows:,} rows `blocked`, {catalogue.name}", blocked, "found", found, 1)
