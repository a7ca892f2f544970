"""Small files of every format, and short ways to read them."""

import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

import openpyxl
import xlwt

from ladder.files.readers.catalogue import read_catalogue
from ladder.files.readers.mapping import read_mapping
from ladder.files.reading import CatalogueFacts, Limits, ReadOptions

LIMITS = Limits()
SHEET = "xl/worksheets/sheet1.xml"


def knowing(*codes, case="upper"):
    return CatalogueFacts(case, frozenset(map(len, codes)), set(codes).__contains__)


PRODUCTS = knowing("SAV", "SAL", "SOL", "LOL", "LON", "SON", "SAN")


def _stream(data):
    return io.BytesIO(data.encode() if isinstance(data, str) else data)


def catalogue(data, limits=LIMITS, **options):
    return read_catalogue(_stream(data), "file", ReadOptions(**options), limits)


def codes(data, **options):
    return catalogue(data, **options)[0]


def mapping(data, known=PRODUCTS, limits=LIMITS, **options):
    rows = read_mapping(_stream(data), "file", ReadOptions(**options), limits, known)
    return list(rows), rows.reading()


def pairs(data, **options):
    requests, _ = mapping(data, **options)
    assert [request.problem for request in requests] == [None] * len(requests)
    return [(request.old, request.new) for request in requests]


def said(reading):
    return " ".join(reading.notes)


# In the workbook writers a cell is a value, or a value and its number format.


def xlsx(*rows, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in (sheets or {"Sheet1": rows}).items():
        sheet = book.create_sheet(name)
        for row, column, value, number_format in _cells(content):
            cell = sheet.cell(row + 1, column + 1, value)
            cell.number_format = number_format
    return _saved(book)


def xls(*rows, **sheets):
    book = xlwt.Workbook()
    for name, content in (sheets or {"Sheet1": rows}).items():
        sheet = book.add_sheet(name)
        for row, column, value, number_format in _cells(content):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=number_format))
    return _saved(book)


def ods(*rows, **sheets):
    """Here a number's format is the text that it displays."""
    tables = {
        name: "".join(f"<t:table-row>{''.join(map(_ods_cell, row))}</t:table-row>" for row in rows)
        for name, rows in (sheets or {"Sheet1": rows}).items()
    }
    return raw_ods(**tables)


def raw_ods(prolog="", **tables):
    namespace = "urn:oasis:names:tc:opendocument:xmlns"
    body = "".join(f'<t:table t:name="{name}">{xml}</t:table>' for name, xml in tables.items())
    content = (
        f'{prolog}<o:document-content xmlns:o="{namespace}:office:1.0" '
        f'xmlns:t="{namespace}:table:1.0" xmlns:x="{namespace}:text:1.0">'
        f"<o:body><o:spreadsheet>{body}</o:spreadsheet></o:body></o:document-content>"
    )
    return zipped({"content.xml": content})


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def raw_xlsx(rows, strings=(), styles="", settings="", after=""):
    """A workbook of one sheet, from the XML of its rows and of whatever else a test is about."""
    schemas = "http://schemas.openxmlformats.org"
    links = f"{schemas}/officeDocument/2006/relationships"
    main = f'xmlns="{schemas}/spreadsheetml/2006/main"'

    def related(**parts):
        listed = "".join(
            f'<Relationship Id="{kind}" Type="{links}/{kind}" Target="{path}"/>'
            for kind, path in parts.items()
        )
        namespace = f"{schemas}/package/2006/relationships"
        return f'<Relationships xmlns="{namespace}">{listed}</Relationships>'

    shared = "".join(s if s.startswith("<si") else f"<si><t>{s}</t></si>" for s in strings)
    sheets = '<sheets><sheet name="Data" sheetId="1" r:id="worksheet"/></sheets>'
    return zipped(
        {
            "_rels/.rels": related(officeDocument="xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook {main} xmlns:r="{links}">{sheets}{settings}</workbook>',
            "xl/_rels/workbook.xml.rels": related(
                worksheet="worksheets/sheet1.xml",
                sharedStrings="sharedStrings.xml",
                styles="styles.xml",
            ),
            SHEET: f"<worksheet {main}><sheetData>{rows}</sheetData>{after}</worksheet>",
            "xl/sharedStrings.xml": f"<sst {main}>{shared}</sst>",
            "xl/styles.xml": f"<styleSheet {main}>{styles}</styleSheet>",
        }
    )


def xml_spreadsheet(rows, styles=""):
    namespace = "urn:schemas-microsoft-com:office:spreadsheet"
    return (
        f'<?xml version="1.0"?>\n<Workbook xmlns="{namespace}" xmlns:ss="{namespace}">'
        f'<Styles>{styles}</Styles><Worksheet ss:Name="Data"><Table>{rows}</Table></Worksheet>'
        "</Workbook>"
    )


def _ods_cell(cell):
    value, shown = cell if isinstance(cell, tuple) else (cell, str(cell))
    if value is None:
        return "<t:table-cell/>"
    kind = "string" if isinstance(value, str) else "date" if isinstance(value, date) else "float"
    number = f' o:value="{value}"' if kind == "float" else ""
    return f'<t:table-cell o:value-type="{kind}"{number}><x:p>{escape(shown)}</x:p></t:table-cell>'


def _cells(rows):
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            default = "d-mmm" if isinstance(cell, date) else "General"
            if cell is not None:
                yield row, column, *(cell if isinstance(cell, tuple) else (cell, default))


def _saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
