"""An xlsx file, written as its rows arrive. Joining strings is many times faster than a library."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, product
from string import ascii_uppercase
from typing import Any, Self
from zipfile import ZIP_DEFLATED, ZipFile

from ladder.files.formats.books.number_formats import BUILT_IN, FIRST_CUSTOM, GENERAL, UNDEFINED
from ladder_core.plans import Typed

Cells = Sequence[str | int | None]

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_FROZEN = (
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" '
    'activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
)
_TEXT, _HEADING, _WHOLE, _FIRST_OWN = 1, 2, 3, 4  # styles
_MOST_STYLES = 60_000  # Excel takes 65,490
_NUMBERS = {code: number for number, code in BUILT_IN.items()} | {UNDEFINED: 0}

# Beyond 2 GiB a part needs zip64, which some spreadsheets cannot read from a stream.
_SHEET_BYTES = 2**31 - 2**28
_BLOCK = 2**16
_ROWS_MEASURED = 100
_SURELY_FITS = 16_000  # characters

_UNSAFE = re.compile(r'[&<>"\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\r": "&#13;"}


class _Outbox(io.RawIOBase):
    """Collects what zipfile writes. As it cannot seek, zipfile never goes back to what was sent."""

    def __init__(self) -> None:
        self._data = bytearray()

    def write(self, data: Any) -> int:
        self._data += data
        return len(data)

    def take(self) -> bytes:
        data = bytes(self._data)
        self._data.clear()
        return data


class Workbook:
    """Writes an xlsx file in blocks. `fit` cuts each long text down to what a cell can hold."""

    def __init__(self, fit: Callable[[str], str]) -> None:
        self._fit = fit
        self._outbox = _Outbox()
        self._zip = ZipFile(self._outbox, "w", ZIP_DEFLATED, compresslevel=1)
        self._sheets: dict[str, str | None] = {}  # with the range that each one filters
        self._styles: dict[str, int] = {}  # by number format
        self._letters: list[str] = []
        self._add("_rels/.rels", _relationships([("officeDocument", "xl/workbook.xml")]))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()

    def sheet(
        self, name: str, rows: Iterator[Cells], header: Sequence[str] | None = None
    ) -> Iterator[bytes]:
        """Write a sheet and yield its bytes. If it grows too large, the other rows are left."""
        first = list(islice(rows, _ROWS_MEASURED))
        top = f"{_PROLOG}<worksheet {_MAIN}>{_FROZEN if header else ''}"
        lines = [top, _widths([header or (), *first]), "<sheetData>"]
        last = size = written = 0
        if header:
            lines.append(self._row(last := 1, header, _HEADING))
        with self._zip.open(f"xl/worksheets/sheet{len(self._sheets) + 1}.xml", "w") as part:
            for cells in chain(first, rows):
                lines.append(line := self._row(last := last + 1, cells, _TEXT))
                if (size := size + len(line)) > _BLOCK:
                    written += part.write("".join(lines).encode(errors="replace"))
                    lines, size = [], 0
                    if data := self._outbox.take():
                        yield data
                    if header and written > _SHEET_BYTES and last > len(first):
                        break
            lines.append("</sheetData>")
            self._sheets[name] = None
            if header:
                corner = self._letters[len(header) - 1]
                self._sheets[name] = f"$A$1:${corner}${last}"
                lines.append(
                    f'<autoFilter ref="A1:{corner}{last}"/><ignoredErrors><ignoredError '
                    f'sqref="A1:XFD{last}" numberStoredAsText="1"/></ignoredErrors>'
                )
            part.write("".join([*lines, "</worksheet>"]).encode(errors="replace"))

    def finish(self) -> bytes:
        """Write the parts that follow the sheets, and return the last bytes of the file."""
        sheets = [("worksheet", f"worksheets/sheet{n + 1}.xml") for n in range(len(self._sheets))]
        parts = [*sheets, ("styles", "styles.xml")]
        self._add("xl/workbook.xml", _workbook(self._sheets))
        self._add("xl/_rels/workbook.xml.rels", _relationships(parts))
        self._add("xl/styles.xml", _style_sheet(list(self._styles)))
        self._add("[Content_Types].xml", _content_types([("sheet.main", "workbook.xml"), *parts]))
        self._zip.close()
        return self._outbox.take()

    def _add(self, name: str, xml: str) -> None:
        with self._zip.open(name, "w") as part:
            part.write((_PROLOG + xml).encode(errors="replace"))

    def _row(self, number: int, cells: Cells, style: int) -> str:
        if len(cells) > len(self._letters):
            names = (product(ascii_uppercase, repeat=length) for length in (1, 2, 3))
            self._letters = list(map("".join, islice(chain(*names), len(cells))))
        row = str(number)
        # Inline text needs no table of strings in memory, and is never taken for a formula.
        text = f'{row}" s="{style}" t="inlineStr"><is><t'
        parts = [f'<row r="{row}">']
        for letters, cell in zip(self._letters, cells, strict=False):
            if type(cell) is str and len(cell) <= _SURELY_FITS and cell.isalnum():
                parts.append(f'<c r="{letters}{text}>{cell}</t></is></c>')
            elif isinstance(cell, int):
                parts.append(f'<c r="{letters}{row}" s="{_WHOLE}"><v>{int(cell)}</v></c>')
            elif isinstance(cell, Typed):
                own = self._styles.get(cell.number_format) or self._new_style(cell.number_format)
                kind = ' t="b"' if cell.type == "boolean" else ""
                parts.append(f'<c r="{letters}{row}" s="{own}"{kind}><v>{cell.value}</v></c>')
            elif cell:
                safe = _escaped(self._fit(cell) if len(cell) > _SURELY_FITS else cell)
                parts.append(f'<c r="{letters}{text} xml:space="preserve">{safe}</t></is></c>')
        parts.append("</row>")
        return "".join(parts)

    def _new_style(self, number_format: str) -> int:
        if number_format == GENERAL or len(self._styles) == _MOST_STYLES:
            return 0
        return self._styles.setdefault(number_format, _FIRST_OWN + len(self._styles))


def _escaped(text: str) -> str:
    if text.isprintable() and "_x" not in text:
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _UNSAFE.sub(_escape, text)


def _escape(unsafe: re.Match[str]) -> str:
    return _ENTITIES.get(unsafe[0]) or f"_x{ord(unsafe[0]):04X}_"


def _widths(sample: list[Cells]) -> str:
    columns = []
    for at in range(max(map(len, sample), default=0)):
        cells = [row[at] for row in sample if at < len(row)]
        # A number that is too wide for its column shows as ####.
        lengths = (
            max(len(c), len(c.number_format)) if isinstance(c, Typed) else len(str(c or ""))
            for c in cells
        )
        width = min(max(1.2 * max(lengths) + 3, 10), 80)
        # The text format also covers what the user types into the column later.
        style = 0 if any(isinstance(cell, Typed) for cell in cells) else _TEXT
        columns.append(
            f'<col min="{at + 1}" max="{at + 1}" width="{width:.1f}" style="{style}" '
            'customWidth="1"/>'
        )
    return f"<cols>{''.join(columns)}</cols>" if columns else ""


def _workbook(sheets: dict[str, str | None]) -> str:
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="rId{n}"/>' for n, name in enumerate(sheets, 1)
    )
    filters = "".join(
        f'<definedName name="_xlnm._FilterDatabase" localSheetId="{at}" hidden="1">'
        f"'{name}'!{cells}</definedName>"
        for at, (name, cells) in enumerate(sheets.items())
        if cells
    )
    return (
        f'<workbook {_MAIN} xmlns:r="{_LINKS}"><bookViews><workbookView/></bookViews>'
        f"<sheets>{listed}</sheets>{filters and f'<definedNames>{filters}</definedNames>'}"
        "</workbook>"
    )


def _style_sheet(formats: list[str]) -> str:
    custom = {c: n for n, c in enumerate((c for c in formats if c not in _NUMBERS), FIRST_CUSTOM)}
    codes = "".join(
        f'<numFmt numFmtId="{number}" formatCode="{_UNSAFE.sub(_escape, code)}"/>'
        for code, number in custom.items()
    )
    numbers = [(_NUMBERS | custom)[code] for code in ("General", "@", "@", "0")]
    numbers += [custom.get(code) or _NUMBERS[code] for code in formats]
    styles = "".join(
        f'<xf numFmtId="{number}" fontId="{at == _HEADING:d}" fillId="0" '
        f'borderId="{at == _HEADING:d}" xfId="0" applyNumberFormat="1" applyFont="1" '
        'applyBorder="1"/>'
        for at, number in enumerate(numbers)
    )
    font = '<sz val="11"/><name val="Calibri"/><family val="2"/>'
    return (
        f"<styleSheet {_MAIN}>"
        + (f'<numFmts count="{len(custom)}">{codes}</numFmts>' if custom else "")
        + f'<fonts count="2"><font>{font}</font><font><b/>{font}</font></fonts>'
        '<fills count="2"><fill><patternFill patternType="none"/></fill>'
        '<fill><patternFill patternType="gray125"/></fill></fills>'
        '<borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border>'
        '<border><left/><right/><top/><bottom style="thin"/><diagonal/></border></borders>'
        '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>'
        f'</cellStyleXfs><cellXfs count="{len(numbers)}">{styles}</cellXfs>'
        '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
        "</styleSheet>"
    )


def _relationships(parts: list[tuple[str, str]]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_LINKS}/{kind}" Target="{path}"/>'
        for number, (kind, path) in enumerate(parts, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


def _content_types(parts: list[tuple[str, str]]) -> str:
    vendor = "application/vnd.openxmlformats"
    overrides = "".join(
        f'<Override PartName="/xl/{path}" '
        f'ContentType="{vendor}-officedocument.spreadsheetml.{kind}+xml"/>'
        for kind, path in parts
    )
    return (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{vendor}-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
    )
