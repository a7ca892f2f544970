"""One suite for `ladder.local()` and for `Client`."""

import inspect
from collections import namedtuple

import numpy as np
import pandas as pd
import polars as pl
import pytest

from ladder import Ladder, ReadOptions, Rules, errors
from ladder.shapes import LogQuery
from tests.support.data import BANK
from tests.support.site import text_file

COLUMNS = {"new": ["LON", "SOL", None], "note": [1, 2, 3], "old": ["SAV", None, "SAL"]}
Backwards = namedtuple("Backwards", "new old")


def test_each_has_every_method_of_the_protocol_with_its_parameters(ladder):
    def signatures(kind):
        methods = inspect.getmembers(kind, inspect.isfunction)
        return {
            name: [(p.name, p.kind, p.default) for p in inspect.signature(one).parameters.values()]
            for name, one in methods
            if not name.startswith("_")
        }

    assert isinstance(ladder, Ladder)
    assert signatures(type(ladder)) == signatures(Ladder)
    assert len(signatures(Ladder)) > 40


def test_a_list_goes_on_from_where_it_was_left(ladder, job):
    newer = ladder.submit([("SAV", "SAN")], "products")
    assert [one.id for one in ladder.jobs(after=newer.id)] == [job.id]
    assert [row.row for row in ladder.results(job.id, after=1, page_size=1)] == [2]
    assert [entry.index for entry in ladder.audit_log(after=0, page_size=2)][:3] == [1, 2, 3]


def test_a_dry_run_lists_as_many_examples_as_are_asked_for(ladder):
    pairs = [(f"S{n:02}", "LON") for n in range(30)] * 2
    listed = [ladder.dry_run(pairs, "products", examples=n).repeated.examples for n in (2, None)]
    assert [*map(len, listed), len(ladder.dry_run(pairs, "products").repeated.examples)] == [
        2,
        30,
        20,
    ]


def test_a_decision_is_refused_if_the_findings_are_not_those_that_were_seen(ladder, job):
    with pytest.raises(errors.Refused, match="findings have changed"):
        ladder.review(job.id, "approve", "Fine", seen="0" * 64)


def test_a_filter_that_would_be_ignored_is_refused(ladder, job):
    ladder.approve(job.id, "Fine")
    options, extract = ReadOptions(where=("region=N",)), "examples/before.csv"
    for call in [
        lambda: ladder.runbook(job.id, "out", accounts=extract, options=options),
        lambda: ladder.reconcile(job.id, extract, extract, options=options),
        lambda: ladder.submit([("SAV", "LON")], "products", options=options),
        lambda: ladder.dry_run([("SAV", "LON")], "products", options=options),
    ]:
        with pytest.raises(errors.BadInput, match="every row would be taken") as raised:
            call()
        assert raised.value.option == "where"
    assert [entry.action for entry in ladder.audit_log()][-1] == "review.recorded"


def test_a_filter_chooses_the_rows_of_a_file_and_the_job_says_so(ladder):
    options = ReadOptions(where=("product=Salary account",))
    tried = ladder.dry_run("examples/moves.csv", "products", options=options)
    job = ladder.wait(ladder.submit("examples/moves.csv", "products", options=options).id)
    assert [(row.row, row.old) for row in ladder.results(job.id)] == [(3, "SAL")]
    assert (tried.total, tried.reading) == (1, job.reading)
    assert job.reading.counts == {"filtered_rows": 2}
    assert "Only the rows where 'product' is 'Salary account' were read." in job.reading.notes
    for call in (ladder.dry_run, ladder.submit):
        with pytest.raises(errors.BadInput, match="No row meets"):
            call("examples/moves.csv", "products", options=ReadOptions(where=("product=x",)))
    assert [one.id for one in ladder.jobs()] == [job.id]


def test_pairs_are_taken_alike_by_a_dry_run_and_a_submission(ladder):
    for call in (ladder.dry_run, ladder.submit):
        with pytest.raises(errors.BadInput, match="`old_column` is only for a file"):
            call([("SAV", "LON")], "products", options=ReadOptions(old_column="2", new_column="1"))
    ladder.import_catalogue("mixed", ["SAV", "LAV", "x"], ReadOptions(case="keep"))
    asked = {"catalogue": "mixed", "options": ReadOptions(case="upper")}
    job = ladder.wait(ladder.submit([("sav", "lav")], **asked).id)
    assert ladder.dry_run([("sav", "lav")], **asked).counts == job.counts


def test_none_stands_for_the_default_and_any_whole_number_is_one(ladder, job):
    assert b"".join(ladder.export(job.id, None, None)) == b"".join(ladder.export(job.id))
    assert ladder.plan("SAV", "LON", "products", None, np.int64(2), explain=None).count == 1
    assert next(ladder.jobs("")).state == "succeeded"
    with pytest.raises(errors.BadInput, match="whole number"):
        ladder.diff("products", "products", 2.5)


def test_a_harmless_option_that_is_not_used_gets_one_note(ladder, job):
    ladder.approve(job.id, "Fine")
    extract, sql = "examples/before.csv", {"table": "t", "key": "k", "column": "c"}
    for name, call in [
        ("old_column", lambda o: ladder.import_catalogue("more", ["A"], o)),
        ("column", lambda o: ladder.submit("examples/moves.csv", "products", options=o)),
        ("sheet", lambda o: ladder.submit([("SAV", "LON")], "products", options=o)),
        ("column", lambda o: ladder.dry_run("examples/moves.csv", "products", options=o)),
        ("sheet", lambda o: ladder.runbook(job.id, "out", dialect="sqlite", **sql, options=o)),
        ("new_column", lambda o: ladder.reconcile(job.id, extract, extract, options=o)),
    ]:
        notes = call(ReadOptions(**{name: "9"})).notes
        assert notes.count(f"The option `{name}` is not used here, and was ignored.") == 1


def test_pairs_are_read_in_every_form_and_a_gap_makes_its_row_invalid(ladder):
    forms = {
        "tuples": lambda: [("SAV", "LON"), (None, "SOL"), ("SAL", float("nan"))],
        "lists": lambda: iter([["SAV", "LON"], [pd.NA, "SOL"], ["SAL", pd.NaT]]),
        "named": lambda: [Backwards("LON", "SAV"), Backwards("SOL", None), Backwards(None, "SAL")],
        "array": lambda: np.array([["SAV", "LON"], ["", "SOL"], ["SAL", ""]]),
        "mappings": lambda: pl.DataFrame(COLUMNS).to_dicts(),
        "pandas": lambda: pd.DataFrame(COLUMNS, index=[7, 7, 1]),
        "nullable": lambda: pd.DataFrame(COLUMNS).convert_dtypes(),
        "polars": lambda: pl.DataFrame(COLUMNS),
        "lazy": lambda: pl.LazyFrame(COLUMNS),
    }
    for form, pairs in forms.items():
        job = ladder.wait(ladder.submit(pairs(), "products").id)
        assert [(row.row, row.old, row.new, row.outcome) for row in ladder.results(job.id)] == [
            (1, "SAV", "LON", "found"),
            (2, "", "SOL", "invalid"),
            (3, "SAL", "", "invalid"),
        ], form
        assert ladder.dry_run(pairs(), BANK).counts == job.counts, form


def test_anything_else_is_refused_and_stores_nothing(ladder):
    for pairs, says in [
        (["c1", "c2"], "Pair 1 is 'c1'"),
        ([("SAV", "LON"), ("SAV",)], "Pair 2"),
        ([("SAV", "SAN", "LON")], "not a pair"),
        ([{"SAV", "LON"}], "not a pair"),
        ([{"from": "SAV", "to": "LON"}], "fields old and new"),
        ({"SAV": "LON"}, ".items()"),
        ([(742, "0763")], "dtype=str"),
        ([(b"SAV", b"LON")], "a code is text"),
        (pd.DataFrame({"from": ["SAV"], "to": ["LON"]}), "one column named old"),
        (pd.DataFrame({"old": [742], "new": [763]}), "leading zeros"),
        (b"SAV,LON", "not a list of pairs"),
        (None, "not a list of pairs"),
        ([], "No pairs"),
    ]:
        with pytest.raises(errors.BadInput) as raised:
            ladder.submit(pairs, "products")
        assert says in str(raised.value)
    assert list(ladder.jobs()) == []


def test_a_list_of_codes_is_taken_for_a_file_of_them(ladder):
    awkward = ["code", "#1", 'a"b', "1,2", "1e+05", "é"]
    for codes in (awkward, set(awkward), pd.Series(awkward), pl.Series(awkward)):
        ladder.import_catalogue("odd", codes)
        assert b"".join(ladder.export_catalogue("odd@1")).decode().split() == sorted(awkward)
    for codes in ([], [742], {"SAV": 1}, pd.DataFrame({"code": BANK}), 7):
        with pytest.raises(errors.BadInput):
            ladder.import_catalogue("odd", codes)
    assert len(list(ladder.catalogues())) == 2


def test_both_raise_the_same_errors_at_the_call(ladder, job):
    bad, lost = errors.BadInput, errors.NotFound
    ladder.submit([("SAV", "LON")], "products", key="k")
    mine = ladder.plan("SAV", "LON", "products").job
    for kind, option, call in [
        (lost, None, lambda: ladder.status("0000")),
        (lost, None, lambda: ladder.results("0000")),
        (lost, None, lambda: ladder.catalogue("nothing")),
        (lost, None, lambda: ladder.impact("nothing")),
        (lost, None, lambda: ladder.stored_bridge(job.id)),
        (lost, None, lambda: ladder.revoke_token("nobody")),
        (errors.Refused, None, lambda: ladder.cancel(job.id)),
        (errors.Refused, None, lambda: ladder.changes(job.id)),
        (errors.Forbidden, None, lambda: ladder.approve(mine, "Mine")),
        (errors.KeyReused, None, lambda: ladder.submit([("SAV", "SON")], "products", key="k")),
        (bad, "format", lambda: ladder.export(job.id, "json")),
        (bad, "view", lambda: ladder.export(job.id, view="step")),
        (bad, "outcome", lambda: ladder.export(job.id, outcome="Found")),
        (bad, "outcome", lambda: ladder.results(job.id, "Found")),
        (bad, "state", lambda: ladder.jobs("done")),
        (bad, "review", lambda: ladder.jobs(review="Approved")),
        (bad, "decision", lambda: ladder.review(job.id, "approved", "Fine")),
        (bad, "role", lambda: ladder.create_token("eve", "root")),
        (bad, "format", lambda: ladder.export_log(format="xlsx")),
        (bad, "limit", lambda: ladder.diff("products", "products", -1)),
        (bad, "alternatives", lambda: ladder.plan("SAV", "LON", "products", alternatives=-1)),
        (bad, "lock", lambda: ladder.plan("SAV", "LON", "products", Rules(lock=[9]))),
        (bad, "since", lambda: ladder.audit_log(LogQuery(since="soon"))),
        (bad, None, lambda: ladder.plan(742, "LON", "products")),
    ]:
        with pytest.raises(errors.LadderError) as raised:
            call()
        assert (raised.type, raised.value.option) == (kind, option), raised.value
        assert "--" not in str(raised.value)


def test_an_option_is_spelled_as_in_python(ladder):
    with pytest.raises(errors.BadInput, match="Give `case='upper'` or") as raised:
        ladder.import_catalogue("mixed", text_file(["SAV", "lon"]))
    assert raised.value.option == "case"
    options = ReadOptions(case="upper")
    assert ladder.import_catalogue("mixed", text_file(["SAV", "lon"]), options).codes == 2
