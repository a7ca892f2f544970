"""A job's bridges: within a limit, compared, and as its catalogue gains and loses codes."""

import pytest

from ladder import Catalogue, Rules
from ladder.errors import BadInput, NotFound, Refused
from models import bridges, jobs, temporary_codes
from tests.support.bridges import BRANCHES, MOVES
from tests.support.data import write_pairs
from worker.embedded import advance

# Either AB or BA joins AA to BB, and either XY or YX joins XX to YY.
PAIRS = [("AA", "BB"), ("XX", "YY")]
ENDS = [code for pair in PAIRS for code in pair]


def planned(ladder, pairs=PAIRS, rules=None):
    return ladder.wait(ladder.submit(pairs, "two", rules).id).id


def test_a_bridge_keeps_off_codes_that_were_withdrawn(ladder):
    ladder.import_catalogue("two", ENDS)
    usual = ladder.bridge(first := planned(ladder)).register
    ladder.register_bridge(first)
    ladder.import_catalogue("two", usual, remove=True)
    ladder.import_catalogue("two", ["ZZZ"], add=True)
    bridge = ladder.bridge(planned(ladder))
    assert (bridge.unblocks, bridge.withdrawn, bridge.caution) == ([1, 2], [], "")
    assert not set(bridge.register) & set(usual)
    assert not set(ladder.plan("AA", "BB", "two").bridge.register) & set(usual)
    assert ladder.stored_bridge(first).withdrawn == sorted(usual)
    with pytest.raises(Refused, match="has withdrawn"):
        ladder.register_bridge(first)
    assert ladder.verify().ok


def test_a_bridge_names_the_withdrawn_code_that_it_cannot_avoid(ladder):
    ladder.import_catalogue("two", [*ENDS, "AB", "XY"])
    ladder.import_catalogue("two", ENDS)
    rules = Rules(avoid=["BA"], max_steps=2)
    bridge = ladder.bridge(job := planned(ladder, rules=rules))
    assert (sorted(bridge.register), bridge.withdrawn) == (["AB", "YX"], ["AB"])
    assert ladder.plan("AA", "BB", "two", rules).bridge.withdrawn == ["AB"]
    with pytest.raises(Refused, match="has withdrawn: AB"):
        ladder.register_bridge(job)
    imported = ladder.import_catalogue("two", bridge.register, add=True)
    assert (imported.version, imported.warnings) == (3, ["This brings back 1 withdrawn code: AB."])
    assert ladder.wait(ladder.replan(job).id).counts["found"] == 2


def test_nothing_is_registered_for_rows_that_the_latest_version_connects(ladder):
    ladder.import_catalogue("two", ENDS)
    proposed = ladder.bridge(job := planned(ladder)).register
    first, second = (code[::-1] for code in proposed)
    ladder.import_catalogue("two", [first], add=True)
    partly = ladder.stored_bridge(job)
    assert (partly.connected_in, "connects 1 of these rows" in partly.notes[0]) == (None, True)
    strict = planned(ladder, rules=Rules(avoid=[second]))

    ladder.import_catalogue("two", [second], add=True)
    assert ladder.stored_bridge(job).connected_in == "two@3"
    assert ladder.bridge(strict).connected_in is None
    reply = ladder.register_bridge(job)
    assert (reply.ref, reply.created, "Replan" in reply.warnings[0]) == ("two@3", False, True)
    assert ladder.catalogue("two").version == 3


def test_a_choice_is_taken_by_its_limit_and_the_latest_proposal_stands(ladder):
    ladder.import_catalogue("two", BRANCHES)
    choices = ladder.compare_bridges(job := planned(ladder, MOVES)).choices
    assert [tuple(dict(choice).values()) for choice in choices] == [(4, 1, 4, 10), (2, 3, 2, 6)]
    assert choices == Catalogue(BRANCHES).compare_bridges(MOVES).choices
    with pytest.raises(NotFound, match="Nobody has asked for a bridge"):
        ladder.stored_bridge(job)

    short, fewest = ladder.bridge(job, max_steps=2), ladder.bridge(job)
    assert (len(short.register), short.longest, short.steps, short.max_steps) == (3, 2, 6, 2)
    assert (len(fewest.register), fewest.longest, fewest.steps) == (1, 4, 10)
    assert short.register == Catalogue(BRANCHES).bridge(MOVES, max_steps=2).register
    assert (ladder.stored_bridge(job), ladder.stored_bridge(job, 2)) == (fewest, short)
    assert ladder.bridge(job, max_steps=2) == ladder.stored_bridge(job) == short
    assert ladder.bridge(job, max_steps=2) == short
    assert sum(entry.action == "bridge.proposed" for entry in ladder.audit_log()) == 3

    # Chains that are too long do not pass for those that were asked for.
    ladder.register_bridge(job, 0)
    assert ladder.stored_bridge(job, 0).connected_in == "two@2"
    assert ladder.stored_bridge(job).connected_in is None
    ladder.register_bridge(job)
    assert {row.steps for row in ladder.results(ladder.wait(ladder.replan(job).id).id)} == {2}
    assert ladder.verify().ok
    for ask in (
        lambda: ladder.bridge(job, max_steps=0),
        lambda: Catalogue(ENDS).bridge([], None, 0),
    ):
        with pytest.raises(BadInput, match="from 1 to"):
            ask()


def test_a_proposal_stands_when_a_later_one_is_cancelled_and_all_count_as_temporary(site):
    site.add_catalogue("two", BRANCHES)
    service, job = site.service(), site.solved(MOVES, "two").id
    short = service.bridge(job, max_steps=2)
    service.register_bridge(job)
    fewest = service.bridge(job)
    with service.database.read() as connection:
        stored = jobs.resolve(connection, job)
    for question in (bridges.Question(3), bridges.COMPARISON):
        bridges.request(service.database, service.actor, stored, question, lease=60)
    assert (service.stored_bridge(job).state, service.stored_bridge(job).max_steps) == (
        "pending",
        3,
    )

    assert service.cancel_bridge(job).cancelled
    assert service.stored_bridge(job, 3).cancelled
    assert service.stored_comparison(job).cancelled
    stands = service.stored_bridge(job)
    assert (stands.register, stands.notes[-1].kind) == (fewest.register, "later_bridge_failed")
    assert len(service.compare_bridges(job).choices) == 2

    replan = service.wait(service.replan(job).id).id
    with service.database.read() as connection:
        temporary = temporary_codes.of_plan(connection, jobs.resolve(connection, replan))
    assert temporary == sorted(short.register)
    assert service.verify().problems == []


def test_the_command_prints_the_choices_and_registers_the_one_that_was_taken(direct, tmp_path):
    direct("catalogue", "import", "two", "-", input="\n".join(BRANCHES))
    job = direct.json("submit", write_pairs(tmp_path / "moves.csv", MOVES), "--catalogue", "two")[
        "id"
    ]
    table = direct("bridge", job, "--compare").stdout.splitlines()
    assert [line.split() for line in table[1:3]] == [["4", "1", "4", "10"], ["2", "3", "2", "6"]]
    assert direct.json("bridge", job, "--compare") == {
        "choices": [
            {"max_steps": 4, "codes": 1, "longest": 4, "steps": 10},
            {"max_steps": 2, "codes": 3, "longest": 2, "steps": 6},
        ]
    }
    assert (
        "either --compare or --register"
        in direct("bridge", job, "--compare", "--register", exits=2).stderr
    )
    assert "No bridge was found, within 1 step," in direct("bridge", job, "--max-steps", "1").stdout
    assert (
        "has 2 steps, and the rows take 6 steps" in direct("bridge", job, "--max-steps", "2").stdout
    )
    assert len(direct.json("bridge", job, "--register")["register"]) == 3


def left_under_way(service, job, max_steps):
    """Ask for a bridge and leave it, as Ctrl-C does. Returns the job's key."""
    with service.database.read() as connection:
        stored = jobs.resolve(connection, job)
    bridges.request(service.database, service.actor, stored, bridges.Question(max_steps), lease=60)
    return stored.pk


def test_a_bridge_that_ends_late_does_not_replace_one_that_was_asked_for_since(local):
    local.add_catalogue("two", BRANCHES)
    service, job = local.service(), local.solved(MOVES, "two").id
    fewest = service.bridge(job)
    job_pk = left_under_way(service, job, 2)
    assert service.bridge(job) == fewest
    while advance(service.runtime, job_pk):
        pass
    assert len(service.stored_bridge(job, 2).register) == 3
    assert service.stored_bridge(job) == fewest
    assert service.register_bridge(job).codes == len(BRANCHES) + 1
    assert service.verify().problems == []


def test_a_bridge_that_nobody_has_seen_is_not_registered_for_the_one_that_stands(local, direct):
    local.add_catalogue("two", BRANCHES)
    service, job = local.service(), local.solved(MOVES, "two").id
    service.bridge(job)
    left_under_way(service, job, 2)
    assert "still being worked out" in direct("bridge", job, "--register", exits=2).stderr
    with pytest.raises(Refused, match="still being worked out"):
        service.register_bridge(job)
    assert service.catalogue("two").version == 1
    direct("bridge", job, "--cancel")
    assert len(direct.json("bridge", job, "--register")["register"]) == 1


def test_the_command_sends_a_bridge_on_to_the_job_that_has_the_corrections(direct):
    service = direct.site.service()
    service.import_catalogue("few", ["AA", "BB", "CC", "CD"])
    first = direct.job("AA,BB\nCC,XD\n", catalogue="few")["id"]
    mended = service.wait(service.replan(first, file=[("AA", "BB"), ("CC", "CD")]).id).id
    assert f"Next: ladder replan {mended}\n" in direct("bridge", first, "--register").stderr
    done = direct.json("replan", mended)["id"]
    assert f"ladder status {done}\n" in direct("bridge", first).stdout
