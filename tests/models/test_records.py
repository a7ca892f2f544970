import hashlib
import json

import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st

from ladder_core.plans import Outcome, Pair, Result, Typed
from models import records
from tests.support.data import BANK
from worker.embedded import run_next

texts = st.text(st.characters(codec="utf-8"))
rows = st.integers(1, 2**31)
typed = st.builds(Typed, texts, st.sampled_from(["number", "date", "boolean"]), texts, texts)
pairs = st.builds(Pair, rows, texts, texts, st.none() | texts, st.none() | st.lists(texts))
outcomes = st.sampled_from(Outcome)
results = st.builds(Result, rows, texts, texts, outcomes, texts, st.lists(texts), st.booleans())


def canonical_lines(items):
    return b"".join(rfc8785.dumps(item._asdict()) + b"\n" for item in items).decode()


@given(st.lists(pairs, min_size=1), st.lists(results))
def test_rows_are_written_in_canonical_json(pairs, results):
    assert records.pair_lines(pairs) == canonical_lines(pairs)
    assert records.parse_pairs(records.pair_lines(pairs)) == pairs
    assert records.result_lines(results) == canonical_lines(results)


@given(st.lists(texts | typed))
def test_a_typed_cell_is_an_object_among_the_strings(cells):
    def spelled_out(cells):
        return [
            {"format": c.number_format, "text": str(c), "type": c.type, "value": c.value}
            if isinstance(c, Typed)
            else c
            for c in cells
        ]

    line = records.pair_lines([Pair(1, "A", "B", None, cells)])
    assert line == canonical_lines([Pair(1, "A", "B", None, spelled_out(cells))])
    assert spelled_out(records.parse_pairs(line)[0].cells) == spelled_out(cells)


def test_the_digests_are_those_of_the_documented_bytes(site):
    """These bytes are released. If this fails, stored plans no longer verify."""

    def sha256(text):
        return hashlib.sha256(text.encode()).hexdigest()

    site.add_catalogue("bank", BANK)
    job = site.solved([("SAV", "LON")], "bank")
    plan = {
        "catalogue_digest": sha256("LOL\nLON\nSAL\nSAN\nSAV\nSOL\nSON\n"),
        "format": 1,
        "input_digest": sha256('{"cells":null,"new":"LON","old":"SAV","problem":null,"row":1}\n'),
        "results_digest": sha256(
            '{"chain":["SAV","SAN","SON","LON"],"new":"LON","old":"SAV","old_registered":true,'
            '"outcome":"found","reason":"The shortest chain has 3 steps.","row":1}\n'
        ),
        "rules_digest": sha256('{"avoid":[],"lock":[],"max_steps":null,"require_old":false}'),
    }
    assert job.plan_digest == sha256(json.dumps(plan, separators=(",", ":")))


@pytest.mark.parametrize("handed_over_at", [None, 1, 3])
def test_a_seal_is_the_same_whoever_solved_the_earlier_chunks(local, handed_over_at):
    local.add_catalogue("bank", BANK)
    pairs = [(old, new) for old in [*BANK, "SAX"] for new in [*BANK, "XXX"]]
    whole = local.solved(pairs, "bank")
    service = local.service(chunk_rows=10)
    job = service.submit(pairs, "bank")
    for number in range(1, 8):
        assert run_next(local.runtime if number == handed_over_at else service.runtime)
    sealed = service.status(job.id)
    assert (sealed.plan_digest, sealed.summary) == (whole.plan_digest, whole.summary)
    assert service.verify().problems == []
