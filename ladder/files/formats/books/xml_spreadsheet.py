"""Excel 2003's XML, which reporting programs still save under the name xls."""

from collections import defaultdict
from collections.abc import Iterator

from ladder.files import damage
from ladder.files.formats.books import xml_stream
from ladder.files.formats.books.number_formats import BUILT_IN, GENERAL
from ladder.files.formats.books.typed_cells import boolean_cell, formula_cell, iso_cell, number_cell
from ladder.files.formats.opened_file import Opened, as_bad_input
from ladder.files.formats.text.decoding import Text
from ladder.files.table import LAST_COLUMN, Book, Damaged, Merge, Row, Rows, put_cell
from ladder_core.errors import TooLarge

_NAMESPACE = "urn:schemas-microsoft-com:office:spreadsheet"
_MOST_SHEETS = 10_000
# Every format that Excel writes by name. As a format's code, the name would pass for a date's.
_NAMED = {
    "general number": GENERAL,
    "fixed": BUILT_IN[2],
    "standard": BUILT_IN[4],
    "currency": BUILT_IN[8],
    "euro currency": BUILT_IN[8],
    "percent": BUILT_IN[10],
    "scientific": BUILT_IN[11],
    "short date": BUILT_IN[14],
    "medium date": BUILT_IN[15],
    "long date": BUILT_IN[15],
    "medium time": BUILT_IN[18],
    "long time": BUILT_IN[19],
    "short time": BUILT_IN[20],
    "general date": BUILT_IN[22],
    "yes/no": '"Yes";"Yes";"No"',
    "true/false": '"True";"True";"False"',
    "on/off": '"On";"On";"Off"',
}


def read(file: Opened) -> Book | None:
    if file.text is None or file.options.delimiter is not None:
        return None
    text, start = file.text, next(file.text.pieces()).lstrip()
    if not (start.startswith("<") and _NAMESPACE in start and "Workbook" in start):
        return None
    if "<html" in start[:1000].lower():
        return None
    file.check_text("<", "tags")
    whole = _Walk()
    with as_bad_input():
        for _ in whole.rows(text):
            pass

    def rows(wanted: str) -> Rows:
        yield from (row for sheet, row in _Walk().rows(text) if sheet == wanted)

    merges = whole.merges.__getitem__
    return Book("xml", whole.sheets, whole.hidden, rows, merges, encoding=text.encoding)


class _Walk:
    def __init__(self) -> None:
        self.sheets: list[str] = []
        self.hidden: set[str] = set()
        self.merges: defaultdict[str, list[Merge]] = defaultdict(list)
        self._formats: dict[str, str] = {}  # by style
        self._column_styles: dict[int, str] = {}
        self._open: defaultdict[str, xml_stream.Attributes] = defaultdict(
            dict
        )  # the last of each name
        self._text: list[str] = []
        self._done: list[tuple[str, Row]] = []
        self._cells: list[str] = []
        self._value: str | None = None
        self._row = self._column = 0
        self._in_data = False

    def rows(self, text: Text) -> Iterator[tuple[str, Row]]:
        pieces = text.pieces()
        blocks = (piece if at else piece.lstrip() for at, piece in enumerate(pieces))
        for _ in xml_stream.parse(blocks, self._start, self._end, self._text):
            yield from self._done
            self._done.clear()

    def _start(self, name: str, attributes: xml_stream.Attributes) -> None:
        if self._in_data:  # its elements only style the text
            return
        self._text.clear()
        name, given = (
            xml_stream.local(name),
            {xml_stream.local(k): v for k, v in attributes.items()},
        )
        if name in ("Style", "Row", "Cell", "Data"):
            self._open[name] = given
        if name == "Style":
            self._formats[given.get("ID", "")] = self._formats.get(given.get("Parent", ""), GENERAL)
        elif name == "NumberFormat":
            code = given.get("Format") or GENERAL
            style = self._open["Style"].get("ID", "")
            self._formats[style] = _NAMED.get(code.lower(), code)
        elif name == "Worksheet":
            if len(self.sheets) == _MOST_SHEETS:
                raise TooLarge(f"The workbook has more than {_MOST_SHEETS:,} sheets. Keep one.")
            self.sheets.append(given.get("Name") or f"Sheet{len(self.sheets) + 1}")
            self._row, self._column, self._column_styles = 0, 0, {}
        elif name == "Row":
            self._row = int(given.get("Index", self._row + 1))
            self._cells, self._column = [], 0
        elif name in ("Cell", "Column"):
            self._column, self._value = int(given.get("Index", self._column + 1)), None
            last = self._column + int(given.get("Span", 0))
            if not 0 < self._column <= last <= LAST_COLUMN:
                raise ValueError("a cell lies beyond the edge of the sheet")
            if name == "Column":
                if self._column <= next(reversed(self._column_styles), 0):
                    raise ValueError("its columns are out of order")
                spanned = range(self._column, last + 1)
                self._column_styles |= dict.fromkeys(spanned, given.get("StyleID", ""))
                self._column = last
        self._in_data = name == "Data"

    def _end(self, name: str) -> None:
        name = xml_stream.local(name)
        if name == "Data":
            self._in_data, self._value = False, self._typed("".join(self._text))
        elif name == "Cell":
            self._end_cell(self._open["Cell"])
        elif name == "Row":
            self._done.append((self.sheets[-1], (self._row, self._cells)))
            self._row += int(self._open["Row"].get("Span", 0))
        elif name == "Visible" and "Hidden" in "".join(self._text):
            self.hidden.add(self.sheets[-1])

    def _end_cell(self, cell: xml_stream.Attributes) -> None:
        value = formula_cell(cell["Formula"], self._value) if "Formula" in cell else self._value
        if value:
            put_cell(self._cells, self._column - 1, value)
        if down := int(cell.get("MergeDown", 0)):
            merge = Merge(self._row, self._row + down, self._column - 1)
            self.merges[self.sheets[-1]].append(merge)
        self._column += int(cell.get("MergeAcross", 0))

    def _typed(self, text: str) -> str:
        own = self._open["Cell"].get("StyleID") or self._open["Row"].get("StyleID")
        style = own or self._column_styles.get(self._column) or "Default"
        number_format = self._formats.get(style, GENERAL)
        match self._open["Data"].get("Type") if text.strip() else None:
            case "Number":
                return number_cell(text.strip(), number_format)
            case "DateTime":
                return iso_cell(text.replace("1899-12-31T", ""), number_format)
            case "Boolean":
                return boolean_cell(text.strip() == "1")
            case "Error":
                return Damaged(text, damage.ERROR)
        return text
