from hypothesis import given

from ladder_core.plans import Pair
from ladder_core.search.collisions import Collisions
from ladder_core.search.index import build_index
from ladder_core.search.solve import solve
from tests.ladder_core.oracle import cases


@given(cases())
def test_collisions_agree_with_their_definition_however_the_rows_are_batched(case):
    codes, pairs, rules = case
    index = build_index([codes])
    results = solve(index, [Pair(n, *pair) for n, pair in enumerate(pairs, 1)], rules)
    expected = {}
    for code in codes:
        through = [result for result in results if code in result.chain[1:-1]]
        shared = len({result.new for result in through}) > 1
        end = next((result.row for result in results if code in (result.old, result.new)), None)
        if shared or (through and end):
            expected[code] = (len(through), shared, end, through[0].row)

    tally = Collisions(index)
    for start in range(0, len(results), 5):
        tally.add(results[start : start + 5])
    found = list(tally.describe(tally.colliding()))
    assert {
        c["code"]: (c["chains"], c["shared"], c["end_of_row"], c["rows"][0]) for c in found
    } == expected
    assert [c["chains"] for c in found] == sorted((c["chains"] for c in found), reverse=True)
