"""A bridge, as its catalogue gains and loses codes."""

from ladder import Rules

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
    assert ladder.verify().ok


def test_a_bridge_names_the_withdrawn_code_that_it_cannot_avoid(ladder):
    ladder.import_catalogue("two", [*ENDS, "AB", "XY"])
    ladder.import_catalogue("two", ENDS)
    rules = Rules(avoid=["BA"], max_steps=2)
    bridge = ladder.bridge(job := planned(ladder, rules=rules))
    assert (sorted(bridge.register), bridge.withdrawn) == (["AB", "YX"], ["AB"])
    assert ladder.plan("AA", "BB", "two", rules).bridge.withdrawn == ["AB"]
    assert ladder.register_bridge(job).warnings == ["This brings back 1 withdrawn code: AB."]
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
