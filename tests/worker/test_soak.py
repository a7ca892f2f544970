"""The soak runs only before a release, so a few of its faults keep it in working order."""

import pytest

from benchmarks.faults import soak_one_site, undisturbed


@pytest.mark.server
@pytest.mark.slow
@pytest.mark.usefixtures("postgres", "redis")  # for their checks that the programs are installed
def test_a_short_soak_rolls_out_several_plans_and_loses_nothing(monkeypatch):
    monkeypatch.setattr("benchmarks.faults.JOBS_FOR_EACH_ROLLOUT", 1)
    expected, bridge = undisturbed()
    tally = soak_one_site(seed=1, faults=2, lease=4, spoil=False, expected=expected, bridge=bridge)
    assert (tally.damage.total(), tally.problems) == (0, [])
    assert tally.done["rollouts"] > 1
