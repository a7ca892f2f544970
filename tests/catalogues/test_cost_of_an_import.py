"""An import that drops codes, and `impact`, read only the plans that name those codes."""

from itertools import combinations

from ladder.service.sign_off.findings import find_plan
from models.results import rows_using_codes
from tests.sign_off.test_other_plans import add_old_plans, counting_steps
from tests.support.office import Office
from tests.support.site import Site


def work_of_dropping_a_code(folder, rounds):
    folder.mkdir()
    with Site(folder) as site:
        office = Office(site)
        broken = office.approved("SOL,LOL")
        add_old_plans(office, rounds)
        with counting_steps(office.ada.database) as steps:
            warnings = office.retire("LOL")
            impact = [(plan.job, plan.codes) for plan in office.ada.impact("products")]
    assert "It breaks 1 approved plan" in warnings[1]
    assert impact == [(broken, ["LOL"])]
    return len(steps)


def test_plans_that_name_no_dropped_code_add_no_work(tmp_path):
    few, many = (work_of_dropping_a_code(tmp_path / str(rounds), rounds) for rounds in (1, 11))
    # Passing over the 40 more plans would take several instructions each. The log is longer, too.
    assert 0 < many < few + 100


def work_past_a_version_with_no_approved_plan(folder, jobs):
    with Site(folder) as site:
        office = Office(site)
        for _ in range(jobs):
            office.plan("SAV,SAN")
        office.retire("PEN")
        office.approved("SOL,LOL")
        with counting_steps(office.ada.database) as steps:
            warnings = office.retire("PEN", "LOL")
    assert "It breaks 1 approved plan" in warnings[1]
    return len(steps)


def test_a_version_with_no_approved_plan_adds_no_work_for_its_jobs(tmp_path):
    few, many = (work_past_a_version_with_no_approved_plan(tmp_path / str(n), n) for n in (1, 41))
    assert 0 < many < few + 100


def test_the_import_and_impact_name_the_plans_of_every_earlier_version(site):
    office = Office(site)
    first = office.approved("SOL,LOL")
    office.retire("PEN")
    unapproved = office.plan("SOL,LOL")
    office.retire("PEN", "CAP")
    second = office.approved("LON,LOL")
    warning = office.retire("LOL")[-1]
    assert [job in warning for job in (first, unapproved, second)] == [True, False, True]
    assert [plan.job for plan in office.ada.impact("products")] == [first, unapproved, second]


def test_impact_finds_what_reading_every_plan_would(office):
    rows = ("SAV,LON", "SAV,SAV", "SAB,SAN", "CAP,CUR FXD,FXR", "SAV,PEN SOL,", "BND,SAV")
    jobs = [office.plan(row) for row in rows]
    found = 0
    for gone in combinations(["SAV", "SAN", "LON", "CAR", "SOL"], 2):
        office.retire(*gone)
        expected = {
            job: [row for row, _ in needed]
            for job in jobs
            for plan in [find_plan(office.ada, job)]
            if (needed := list(rows_using_codes(office.ada.database, plan, set(gone))))
        }
        impact = [(plan.job, plan.rows) for plan in office.ada.impact("products")]
        assert impact == list(expected.items())
        found += len(impact)
    assert found > 20
