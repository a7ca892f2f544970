"""Whatever the bytes, the reader gives sound codes or BadInput."""

import json
import subprocess
import sys
import unicodedata
from contextlib import suppress
from datetime import date

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ladder.errors import BadInput
from ladder.files.codes import clean_code
from ladder.files.formats.books.number_formats import display_number
from ladder.files.readers.mapping import read_pairs
from ladder.files.reading import Limits
from ladder.files.writers.export import RESULT_COLUMNS, csv_bytes, xlsx_bytes
from tests.files.helpers import (
    LIMITS,
    catalogue,
    knowing,
    mapping,
    ods,
    unzipped,
    xls,
    xlsx,
    zipped,
)
from tests.support.data import ROOT

SMALL = Limits(file_bytes=10**6, codes=1_000, rows=1_000)
KNOWN = knowing("SAV", "LON", "0042")


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


fragments = st.sampled_from(
    [
        *("SAV", "LON", "sav", "old", "new", "code", "Old code", "42", "0042", "1-Mar", "1E+05"),
        *("\n", "\n", "\n", "\r", ",", ",", ";", "\t", "|", " ", ": ", "->", "---", "- ", " # "),
        *('"', "'", "#", '="', "sep=", "[", "]", "{", "}", ",outcome,steps,chain,reason"),
        *("\0", "\x1a", "\u200b", "\u00a0", "\ufeff", "\u2028", "e\u0301", "ß", "İ", "А"),
    ]
)
texts = st.lists(fragments, max_size=25).map("".join)
cells = st.lists(fragments, max_size=3).map("".join) | st.text(st.characters(), max_size=4)
documents = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | cells,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(cells, inner, max_size=4),
    max_leaves=10,
).map(json.dumps)
columns = st.sampled_from(["1", "2", "9", "0", "", "old", "B"])
options = st.just({}) | st.fixed_dictionaries(
    {},
    optional={
        "column": columns,
        "old_column": columns,
        "new_column": columns,
        "sheet": columns,
        "width": st.integers(1, 64),
        "case": st.sampled_from(["upper", "lower", "keep"]),
        "header": st.booleans(),
        "delimiter": st.sampled_from([",", "tab", "spaces", "none", "->", ":", "", "\\", "#"]),
        "encoding": st.sampled_from(["utf-16", "utf-7", "idna", "unicode_escape", "cp932", "\0"]),
    },
)
edits = st.lists(
    st.tuples(st.integers(0, 10_000), st.integers(0, 3), st.binary(max_size=3)), max_size=3
)

ROWS = [["old", "new"], ["SAV", (42, "0000")], [date(2024, 3, 1), 1.5]]
XLS = xls(*ROWS)
# The time of saving would make each run's bytes differ.
ARCHIVES = [
    {name: xml for name, xml in unzipped(book(*ROWS)).items() if name != "docProps/core.xml"}
    for book in (xlsx, ods)
]


def mutated(data, changes):
    for at, cut, added in changes:
        at %= len(data)
        data = data[:at] + added + data[at + cut :]
    return data


def assert_is_code(code):
    assert type(code) is str and 1 <= len(code) <= 64 and code == code.strip()
    assert unicodedata.is_normalized("NFC", code)
    assert not {unicodedata.category(letter) for letter in code} & {"Cc", "Cs", "Zl", "Zp"}


def assert_storable(*values):
    assert b"\\u0000" not in json.dumps(values, ensure_ascii=False).replace("\\\\", "").encode()


def assert_read_or_refused(data, **options):
    with suppress(BadInput):
        codes, reading = catalogue(data, SMALL, **options)
        assert codes == sorted(set(codes))
        for code in codes:
            assert_is_code(code)
        assert_storable(reading.model_dump())
    with suppress(BadInput):
        requests, reading = mapping(data, KNOWN, SMALL, **options)
        rows = [request.row for request in requests]
        assert rows and rows == sorted(set(rows))
        assert_storable(requests, reading.model_dump())
        for request in requests:
            assert max(reading.code_columns) <= len(request.cells or "ab") <= len(reading.columns)
            if request.problem is None:
                assert_is_code(request.old)
                assert_is_code(request.new)


@seeded(300)
@given(texts | st.binary(max_size=40), options)
def test_no_text_crashes_the_reader(data, options):
    assert_read_or_refused(data, **options)


@seeded(100)
@given(st.lists(documents, min_size=1, max_size=3), edits)
def test_no_json_crashes_the_reader(lines, changes):
    assert_read_or_refused(mutated("\n".join(lines).encode() + b"\n" * 10, changes))


@seeded(100)
@given(st.sampled_from(ARCHIVES), st.integers(0, 20), edits, st.booleans())
def test_no_damage_to_an_xlsx_or_ods_crashes_the_reader(members, choice, changes, inside):
    name = sorted(members)[choice % len(members)]
    if inside:
        assert_read_or_refused(zipped(members | {name: mutated(members[name], changes)}))
    else:
        assert_read_or_refused(mutated(zipped(members), changes))


@seeded(150)
@given(st.lists(st.tuples(st.integers(0, 2_000), st.binary(min_size=1, max_size=2)), max_size=3))
def test_no_damage_to_an_xls_crashes_the_reader(changes):
    assert_read_or_refused(mutated(XLS, [(at, len(added), added) for at, added in changes]))


@seeded(100)
@given(st.floats(), st.text('0#?.,;%"\\[]$-E+@_*/ x', max_size=10))
def test_no_number_format_crashes_the_reader(value, number_format):
    assert isinstance(display_number(value, number_format), str)


@seeded(100)
@given(cells, st.sampled_from(["upper", "lower"]))
def test_folding_keeps_the_length_and_cleaning_twice_changes_nothing(text, case):
    with suppress(BadInput):
        code = clean_code(text, case)
        assert len(code) == len(clean_code(text, "keep"))
        assert clean_code(code, case) == code


@seeded(60)
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=6))
def test_any_valid_pair_survives_an_export(typed):
    known = knowing("SAV", case="keep")
    requests = list(read_pairs(typed, LIMITS, known))
    header = ("old", "new", *RESULT_COLUMNS)
    rows = [(request.old, request.new, "invalid", None, "", "") for request in requests]
    for data in (csv_bytes(header, rows), xlsx_bytes(header, rows, [])):
        again, _ = mapping(b"".join(data), known)
        for before, after in zip(requests, again, strict=True):
            if before.problem:
                assert after.problem
            else:
                assert (after.old, after.new) == (before.old, before.new)


def test_every_parser_survives_a_short_run_of_the_fuzzer():
    command = [sys.executable, "-m", "tests.files.fuzz", "--inputs", "30"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
