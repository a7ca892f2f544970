"""A dry run and a plan's check find splits and cascades each in a way of its own."""

import pytest

from tests.support.data import BANK, pairs_of


@pytest.mark.parametrize("seed", range(5))
def test_a_dry_run_foretells_the_plans_splits_and_cascades(local, seed):
    local.add_catalogue("bank", BANK)
    pairs = [("SAV", "SAL"), ("SAV", "SON"), ("SON", "LON"), ("LON", "LON"), ("LOL", "")]
    pairs += pairs_of([*BANK, "XXX", "LOAN", ""], 8, seed)
    service = local.service()
    tried = service.dry_run(pairs, "bank")
    found = {f.kind: f.count for f in service.check(local.solved(pairs, "bank").id).findings}
    assert (tried.conflicting.count, tried.chained.count) == (found["splits"], found["cascades"])
