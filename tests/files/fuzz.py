"""Damage valid files of every format, and read them: python -m tests.files.fuzz [--inputs N]

Each input must give rows or a BadInput, within a cap on memory and on processor time. One that
does not is saved, and the command exits 1. The same seed gives the same inputs.
"""

import argparse
import gzip
import json
import random
import re
import resource
import signal
import tempfile
import traceback
from collections import Counter
from datetime import date
from pathlib import Path
from xml.etree.ElementTree import fromstring

import xlwt

from ladder.errors import BadInput
from ladder.files.reading import Limits
from ladder.files.writers.export import RESULT_COLUMNS, csv_bytes, xlsx_bytes
from models import records
from tests.files import helpers
from tests.files.helpers import SHEET, unzipped, zipped

MEMORY = 2**29  # beyond what the process holds at the start
SECONDS = 10
LIMITS = Limits(file_bytes=2**22, codes=5_000, rows=5_000)
KNOWN = helpers.knowing("SAV", "LON", "0042")

PIECES = [
    *b'" "" \' < > </ /> <!-- --> <![ &# &#0; &amp; [ ] { } , ; | : # --- = . \\'.split(),
    *b"0 -1 E+ 1e999 nan 99999999999 1048576 16384 XFD ZZZZ _x _xD800_ NULL (2".split(),
    *(b"\xff", "\u2028".encode(), "²".encode()),
    *(b"\n", b"\r", b"\t", b" ", b"    ", b"\0", b"\xff\xff\xff\x7f"),
]
OPTIONS = [
    *[{}] * 6,
    *({"column": c, "old_column": c, "new_column": "2"} for c in ("1", "old", "chars:1-")),
    {"column": "chars:1-3", "old_column": "chars:1-3", "new_column": "chars:3-7"},
    *({"delimiter": delimiter} for delimiter in ("aligned", "tab", "spaces", "none")),
    *({"first_row": 2}, {"first_row": 40}, {"header": True}, {"header": False}, {"sheet": "1"}),
    *({"where": ["2=LON"]}, {"encoding": "cp037"}, {"width": 4, "case": "lower"}),
]


def samples():
    """By name, a file's bytes or, for an archive, its members."""
    rows = [["old", "new", "a"], ["SAV", (42, "0000"), date(2024, 3, 1)], ["LON", "SAV", 1.5]]
    usual = "".join(
        f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c><c r="B{n}" s="1"><v>42</v></c></row>'
        for n in range(1, 500)
    )
    rich = (
        '<row><c t="s"><v>0</v></c><c t="inlineStr"><is><r><t>L_x004F_N</t></r></is></c></row>'
        '<row><c><f>A1</f><v>0</v></c><c t="d"><v>2024-03-01</v></c><c t="b"><v>1</v></c></row>'
    )
    styles = (
        '<numFmts><numFmt numFmtId="164" formatCode="[$-409]#,##0.0,;[Red]\\(0%\\)"/></numFmts>'
        '<cellXfs><xf/><xf numFmtId="164"/></cellXfs>'
    )
    merge = '<mergeCells><mergeCell ref="A1:A2"/></mergeCells>'
    ods = unzipped(helpers.ods(*rows))["content.xml"].replace(
        b"<o:body>",
        b'<o:automatic-styles xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0" '
        b'xmlns:n="urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0"><n:number-style s:name="n">'
        b'<n:text>P</n:text><n:number n:decimal-places="2" n:min-integer-digits="4"/>'
        b'<s:map s:condition="value()&gt;=0" s:apply-style-name="n"/></n:number-style>'
        b'<s:style s:name="c" s:family="table-cell" s:data-style-name="n"/>'
        b"</o:automatic-styles><o:body>",
    )
    spanned = b' t:style-name="c" t:number-rows-spanned="2" t:number-columns-repeated="1" o:value='
    texts = {
        "csv": 'Plan\nFrom,To\nPG2019,PG2024\n"SAV",="0042"\nLON,"S\nAV"\nSAV,NULL # x\nSAV,LON\n',
        "tsv": 'old\tnew\tnote\nSAV\tLON\t"\nLON\tSAV\t"a\nb"\nSAV\tSAV\t"\n',
        "list": "# all\ncode\n- SAV\nLON\nNoDx\n0042\n",
        "psql": " old | new\n-----+-----\n SAV | LON\n LON | SAV\n(2 rows)\n",
        "sqlplus": "SQL> x\nOLD\t NEW\n-------- ---\nSAV\t LON\n\n1 row selected.\n",
        "aligned": "Old code  New code  Name\nSAV       LON       Day saver\nLON       SAV\n" * 2,
        "fixed": "SAV0042ALDER BANK     NORTH 1\nLON0042ELM, THE       SOUTH 0\n" * 2,
        "json": json.dumps({"a": {"b": [], "c": [{"old": "SAV", "new": 42, "x": True}] * 2}}),
        "jsonl": '{"old": "SAV", "new": "LON", "a": 1.5}\n{"old": "LON", "new": null}\n',
        "html": "<meta charset=cp1252><table><tr><th colspan=2>Plan<tr><td rowspan=2>SAV<td>LON"
        "<tr><td>S&#65;V<br><table><td>x</table></table>",
        "xml": helpers.xml_spreadsheet(
            '<Column ss:Span="1" ss:StyleID="a"/><Row ss:Index="2"><Cell ss:MergeDown="1">'
            '<Data ss:Type="String">SAV</Data></Cell><Cell><Data ss:Type="Number">42</Data></Cell>'
            '<Cell ss:Index="4"><Data ss:Type="DateTime">2024-03-01T00:00:00</Data></Cell></Row>',
            '<Style ss:ID="a"><NumberFormat ss:Format="0000"/></Style>',
        ),
    }
    return {
        **{name: text.encode() for name, text in texts.items()},
        "xlsx": unzipped(helpers.raw_xlsx(rich, ["SAV"], styles, after=merge)),
        "usual xlsx": unzipped(helpers.raw_xlsx(usual, ["SAV"], styles)),
        "ods": {"content.xml": ods.replace(b" o:value=", spanned)},
        "xls": helpers.xls(*rows, ["SAV", xlwt.Formula("1+1")]),
        "zip": {"a/plan.csv": b"SAV,LON\n", "README": b"x"},
        "gzip": gzip.compress(b"SAV,LON\n" * 9, mtime=0),
    }


def damaged(data, draw, keep_length):
    for _ in range(draw.choice([1, 1, 2, 4])):
        start = draw.randrange(min(len(data), 2_500 if keep_length else len(data)) + 1)
        end = start + draw.choice([0, 1, 1, 3, 20])
        piece = draw.choice([draw.choice(PIECES), draw.randbytes(1), b""])
        if keep_length:
            end = start + len(piece)
        elif draw.random() < 0.5 and (
            words := list(re.finditer(rb'(?<=[">])[^"<>=]+(?=["<])|\w+', data))
        ):
            start, end = draw.choice(words).span()  # which leaves the syntax whole
        elif draw.random() < 0.3:
            piece = (data[start:end] or piece) * draw.choice([2, 50, 5_000])
        data = data[:start] + piece + data[end:]
    return data


def variant(name, sample, draw):
    if isinstance(sample, bytes):
        return damaged(sample, draw, keep_length=name == "xls")
    if draw.random() < 0.1:
        return damaged(zipped(sample), draw, keep_length=True)
    member = SHEET if SHEET in sample and draw.random() < 0.5 else draw.choice(sorted(sample))
    return zipped(sample | {member: damaged(sample[member], draw, keep_length=False)})


def as_catalogue(data, options):
    codes, reading = helpers.catalogue(data, LIMITS, **options)
    assert codes and codes == sorted(set(codes))
    records.code_lines(codes).encode()
    records.canonical(reading.to_json())


def as_mapping(data, options):
    """Whatever is read must also be fit to store and to export."""
    requests, reading = helpers.mapping(data, KNOWN, LIMITS, **options)
    records.canonical(reading.to_json())
    stored = records.pair_lines(requests[:5])
    assert b"\\u0000" not in stored.replace("\\\\", "").encode()
    rows = [pair.cells or [pair.old, pair.new] for pair in records.parse_pairs(stored)]
    header = [*reading.columns, *RESULT_COLUMNS]
    assert b"".join(csv_bytes(header, rows))
    for xml in unzipped(b"".join(xlsx_bytes(header, rows, []))).values():
        fromstring(xml)


class TooSlow(BaseException):
    """Not an Exception, so that no reader can take it for damage."""


def set_caps():
    def stop(*_):
        raise TooSlow

    signal.signal(signal.SIGPROF, stop)
    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(
        resource.RLIMIT_AS, (held + MEMORY, resource.getrlimit(resource.RLIMIT_AS)[1])
    )


def outcome(read, data, options):
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        read(data, options)
    except BadInput as error:
        str(error).encode()
        return "refused"
    except (Exception, TooSlow):
        with tempfile.NamedTemporaryFile(prefix="ladder-fuzz-", delete=False) as file:
            file.write(data)
        print(f"{file.name} {read.__name__} {options}\n{traceback.format_exc(-3)}")
        return "failed"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "read"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=20_000, help="for each sample")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    valid, failed = samples(), False
    set_caps()
    for name, sample in valid.items():
        draw, counts = random.Random(f"{given.seed} {name}"), Counter()
        for _ in range(given.inputs):
            data, options = variant(name, sample, draw), draw.choice(OPTIONS)
            counts.update(outcome(read, data, options) for read in (as_catalogue, as_mapping))
        print(name, dict(sorted(counts.items())), flush=True)
        # A sample that is always refused tests only the first check.
        failed |= bool(counts["failed"]) or not counts["read"]
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
