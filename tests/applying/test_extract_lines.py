"""Every line of an extract is named and counted, in each format that it can have."""

import csv
import io
import json
import random
from collections import Counter

import openpyxl
import pytest

from ladder import ReadOptions, errors
from ladder.files.reading import CatalogueFacts, Limits
from ladder.service.applying.extracts.reading import open_extract, read_keys
from ladder.shapes import Upload
from tests.support.site import text_file

CODES = ["K10", "K11", "K21", "M30", "M31"]
KNOWN = CatalogueFacts("upper", frozenset({3}), CODES.__contains__)
HEADERS = [("id", "product"), ("Account No", "Product Code"), ("Konto", "Produkt")]
KEYS = ["{}", "#{}", "00{}", "A-{}", "ID{}", "//{}", "No{}", "TOTAL{}", "-{}", "({})"]


def read(file, keys=(), column=None, **options):
    asked = ReadOptions(**options)
    with open_extract(file, keys, column, asked, Limits(), KNOWN) as extract:
        return [account[1:] for account in extract.accounts], extract.count_lines()


def workbook(rows, **sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for name, more in sheets.items():
        sheet = book.create_sheet(name)
        for row in more:
            sheet.append(row)
    book.save(data)
    return Upload("accounts.xlsx", io.BytesIO(data.getvalue()))


def quoted(cells):
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerow(cells)
    return text.getvalue().strip()


def web_page(rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    return text_file(["<table>", *(f"<tr>{row}</tr>" for row in cells), "</table>"])


# How each format writes a row of two cells, and its ruler if it has one.
TEXT = {
    "csv": (",".join, "----,----"),
    "semicolons": (";".join, None),
    "tsv": ("\t".join, None),
    "quoted": (quoted, None),
    "psql": (lambda cells: " {:>12} | {}".format(*cells), "-" * 14 + "+" + "-" * 14),
    "mysql": (lambda cells: "| {:12} | {:12} |".format(*cells), f"+{'-' * 14}+{'-' * 14}+"),
    "sqlcmd": (lambda cells: "{:12} {:12}".format(*cells), f"{'-' * 12} {'-' * 12}"),
    "fixed": (lambda cells: "{:12}{}".format(*cells), None),
}
SHEETS = {"xlsx": workbook, "html": web_page}


def some_lines(chance, ruler, is_report):
    """Lines of each kind, as (kind, cells). A line of one cell is written as it is."""
    header = chance.choice(HEADERS if is_report else [*HEADERS, None])
    lines = []
    if header:
        lines += chance.choice([[], [("titles", ["Accounts at close of day"]), ("blank", [""])]])
        lines += [("headers", header), *([("rulers", [ruler])] if ruler else [])]
    numbers = chance.sample(range(1000, 9999), chance.randint(4, 30))
    for at, number in enumerate(numbers):
        others = [("blank", [""])] + [("headers", header)] * bool(header)
        if at > 2 and chance.random() < 0.2:
            lines.append(chance.choice(others))
        code = chance.choice(CODES if at % 2 else [*CODES, "ZZ9"])
        lines.append(("accounts", (chance.choice(KEYS).format(number), code)))
    counts = [f"({len(numbers)} rows)"], ("Total", str(len(numbers)))
    return lines + chance.choice([[], *([("row_counts", count)] for count in counts)])


@pytest.mark.parametrize("format", [*TEXT, *SHEETS])
def test_the_kinds_add_up_to_the_lines_and_the_accounts_are_those_written(format):
    join, ruler = TEXT.get(format, (None, None))
    for seed in range(15 if format == "xlsx" else 60):
        lines = some_lines(random.Random(seed), ruler, format in ("psql", "mysql", "sqlcmd"))
        rows = [cells for _, cells in lines]
        if join:
            file = text_file(join(cells) if cells[1:] else cells[0] for cells in rows)
        else:
            file = SHEETS[format](rows)
        columns = (["chars:1-12"], "chars:13-") if format == "fixed" else ()
        accounts, counts = read(file, *columns)
        assert accounts == [cells for kind, cells in lines if kind == "accounts"], seed
        assert +Counter(counts) == Counter(kind for kind, _ in lines), seed


@pytest.mark.parametrize("seed", range(10))
def test_every_item_of_json_is_an_account(seed):
    written = [c for kind, c in some_lines(random.Random(seed), None, False) if kind == "accounts"]
    objects = [{"id": key, "product": code} for key, code in written]
    whole = [[json.dumps(value)] for value in (objects, written, dict(written))]
    for lines in (*whole, map(json.dumps, objects)):
        counts = {"accounts": len(written), "headers": 0, "rulers": 0}
        assert read(text_file(lines)) == (written, counts)


@pytest.mark.parametrize(
    ("lines", "others"),
    [
        (["sep=;", "id;product", "1;K10", "2;K11"], {"separator_hints": 1}),
        (["id,name,product", '1,"Ann', 'Lee",K10', "2,Bo Li,K11"], {"continued": 1}),
        (["SQL> select id, product", "id,product", "1,K10", "2,K11"], {"client_messages": 1}),
        (["id,product", "1,K10", "(1 row)", "2,K11", "1 row selected."], {"row_counts": 2}),
        (["id,product", "1,K10", "2,K11", "Grand total: 2,"], {"row_counts": 1}),
        (["```csv", "id,product", "1,K10", "2,K11", "```"], {"rulers": 2}),
        (["id|product", "1|K10", "2|K11", "TRL|0000002"], {"row_counts": 1}),
        (["Report date,2026-01-31", "id,product", "1,K10", "2,K11"], {"titles": 1}),
    ],
)
def test_each_other_line_is_counted_under_its_name(lines, others):
    counts = {"accounts": 2, "headers": 1, "rulers": 0, **others}
    assert read(text_file(lines)) == ([("1", "K10"), ("2", "K11")], counts)
    assert sum(counts.values()) == len(lines)


@pytest.mark.parametrize(
    "first", [("ANN", "K10"), ("Account", "k10"), ("#", "K10"), ("Total", "K10"), ("ANN", "")]
)
def test_a_first_account_is_not_taken_for_a_header(first):
    assert read(text_file([",".join(first), "17,K10", "18,K11"]))[0][0] == first


@pytest.mark.parametrize(
    "null", ["", "NULL", "null", r"\N", "(null)", "<null>", "None", "nan", "NA"]
)
def test_null_is_no_code_however_it_is_spelt(null):
    assert read(text_file(["id,product", "1,K10", f"2,{null}"]))[0] == [("1", "K10"), ("2", "")]


TOP = ["id,product", "1,K10", "2,K11"]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ([*TOP, "(3 rows)"], "Row 4: .* does not agree with the 2 accounts"),
        ([*TOP, "1,234 rows selected."], "does not agree"),
        ([*TOP, "Total,1234.50"], "total or a trailer"),
        ([*TOP, "EOF"], "total or a trailer"),
        ([*TOP, "Insgesamt,2"], "total or a trailer"),
        ([*TOP, "Zwischensumme,2", "3,K10"], "Row 4: .* total or a trailer"),
        (["ANN,ZZZ", *TOP], "Row 1: .* could be an account"),
        ([*TOP, "9999999,2"], "total or a trailer"),
        ([*TOP, ",2"], "a total or a footer"),
        ([*TOP, "# checked by Ann", "3,K10"], "Row 4: .* a comment"),
        ([*TOP, "# checked by Ann, twice", "3,K10"], "Row 4: .* a comment"),
        ([*TOP, r"\N,K10"], "empty or null"),
        (["7,ZZ9", *TOP], "Row 1: .* could be an account"),
        (["ANN,ZZZ", *TOP[1:]], "could be a header or an account"),
        (["c1,c2", *TOP[1:]], "could be a header or an account"),
        (["id,product,name", '1,K10,"Ann', '2,K10,Bo"', "3,K10,Cy"], "quotation mark"),
        (['{"id": 1, "code": "K10"}', '# {"id": 2, "code": "K10"}'], "Row 2: .* not valid JSON"),
        (['[["1", "K10"],', '// ["2", "K10"],', '["3", "K10"]]'], "not valid JSON at line 2"),
        (['{"a": [["1", "K10"]], "b": {"c": [["2", "K10"]]}}'], "Choose one with `sheet`"),
    ],
)
def test_a_line_that_cannot_be_named_refuses_the_file(lines, says):
    with pytest.raises(errors.BadInput, match=says):
        read(text_file(lines))


@pytest.mark.parametrize("options", [{"header": True}, {"first_row": 2}])
def test_no_option_drops_an_account(options):
    with pytest.raises(errors.BadInput, match=r"Row 1: '1,K10' .* an account"):
        read(text_file(TOP[1:]), **options)


def test_a_workbook_loses_no_sheet_and_no_far_row():
    rows = [("id", "product"), ("1", "K10")]
    with pytest.raises(errors.BadInput, match="several sheets"):
        read(workbook(rows, More=[("2", "K10")]))
    accounts, counts = read(workbook([*rows, *[()] * 1500, ("#2",)]))
    assert (accounts, counts["blank"]) == ([("1", "K10"), ("#2", "")], 1500)


def test_a_pilot_keeps_a_key_that_starts_with_a_hash():
    assert read_keys(text_file(["#1", "2", "#3"]), ["id"], Limits())[0] == ["#1", "2", "#3"]
