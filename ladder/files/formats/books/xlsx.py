"""Excel's xlsx: finding its parts. openpyxl is not used, because it changes codes and is slow."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import IO, NamedTuple

from ladder.files.formats.books.number_formats import BUILT_IN, GENERAL, UNDEFINED
from ladder.files.formats.books.xlsx_sheet import Shared, sheet_merges, sheet_rows
from ladder.files.formats.books.xlsx_strings import SharedStrings, unescape
from ladder.files.formats.books.xml_stream import elements
from ladder.files.formats.opened_file import Opened, as_bad_input
from ladder.files.formats.zip_archive import Archive
from ladder.files.reading import DEFAULT_LIMITS, Limits
from ladder.files.table import Book
from ladder.files.temporary import TemporaryFile
from ladder_core.errors import BadInput

_YES, _NO = ("1", "true"), ("0", "false")
_MOST_STYLES = 2**20  # Excel itself stops at 65,490


class _Link(NamedTuple):
    kind: str
    part: str


def read(file: Opened) -> Book | None:
    if file.archive is None:
        return None
    with as_bad_input():
        if file.archive.find("_rels/.rels") or file.archive.find("xl/workbook.xml"):
            file.archive.check_workbook_size(file.limits)
        if _workbook_part(file.archive) is None:
            return None
        return file.stack.enter_context(open_xlsx(file.source.file, file.limits))


@contextmanager
def open_xlsx(file: IO[bytes], limits: Limits = DEFAULT_LIMITS) -> Iterator[Book]:
    with Archive(file, limits) as archive, TemporaryFile() as spill:
        main = _workbook_part(archive) or "xl/workbook.xml"
        if main.lower().endswith(".bin"):
            raise BadInput("The file is a binary workbook (xlsb). Save it as xlsx or CSV.")
        links = _links(archive, main)
        parts: dict[str, str] = {}
        hidden: set[str] = set()
        settings: dict[str, str] = {}
        for parent, name, attributes in elements(archive.part(main)):
            if (parent, name) == ("sheets", "sheet"):
                link, title = links.get(attributes.get("id", "")), unescape(attributes["name"])
                if link and link.kind == "worksheet":
                    parts[title] = link.part
                if attributes.get("state", "visible") != "visible":
                    hidden.add(title)
            elif parent == "workbook" and name in ("workbookPr", "calcPr"):
                settings |= attributes

        def part(kind: str) -> IO[bytes] | None:
            named = [link.part for link in links.values() if link.kind == kind.lower()]
            usual = posixpath.join(posixpath.dirname(main), f"{kind}.xml")
            return next((archive.part(p) for p in (*named, usual) if archive.find(p)), None)

        strings = SharedStrings(spill)
        if found := part("sharedStrings"):
            strings.load(found)
        formats = _formats(part("styles"))
        shared = Shared(strings, formats, settings.get("date1904") in _YES, _calculated(settings))
        yield Book(
            "xlsx",
            list(parts),
            hidden,
            lambda sheet: sheet_rows(archive.part(parts[sheet]), shared),
            cache(lambda sheet: sheet_merges(archive.part(parts[sheet]))),
        )


def _workbook_part(archive: Archive) -> str | None:
    named = [link.part for link in _links(archive, "").values() if link.kind == "officedocument"]
    for part in (*named, "xl/workbook.xml", "xl/workbook.bin"):
        if archive.find(part) and not part.lower().startswith(("word/", "ppt/")):
            return part
    return None


def _links(archive: Archive, part: str) -> dict[str, _Link]:
    """A part's relationships, by their ids."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    if not archive.find(listing):
        return {}
    links = {}
    for _, element, attributes in elements(archive.part(listing)):
        if element == "Relationship":
            target = attributes.get("Target", "").replace("\\", "/")
            path = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
            kind = attributes.get("Type", "").rpartition("/")[2].lower()
            links[attributes.get("Id", "")] = _Link(kind, path if archive.find(path) else target)
    return links


def _formats(styles: IO[bytes] | None) -> dict[str, str]:
    """Each style's number format. Nothing else of a style matters, so nothing else can be wrong."""
    codes = {str(number): code for number, code in BUILT_IN.items()}
    used = []
    for parent, name, attributes in elements(styles) if styles else ():
        if (parent, name) == ("numFmts", "numFmt"):
            codes[attributes.get("numFmtId", "")] = unescape(attributes.get("formatCode", ""))
        elif (parent, name) == ("cellXfs", "xf"):
            used.append(attributes.get("numFmtId") or "0")
            if len(used) > _MOST_STYLES:
                raise ValueError("it has more styles than any spreadsheet can hold")
    return {
        str(at): codes.get(number, UNDEFINED) or GENERAL for at, number in enumerate(used or ["0"])
    }


def _calculated(settings: dict[str, str]) -> bool:
    """Whether formulas have results. A program that cannot calculate asks the next one to."""
    asks = any(settings.get(name) in _YES for name in ("fullCalcOnLoad", "forceFullCalc"))
    return not asks and not any(settings.get(n) in _NO for n in ("calcOnSave", "calcCompleted"))
