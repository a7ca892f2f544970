"""Which format a file has, once it has been taken out of any gzip file or zip archive."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from gzip import GzipFile
from typing import IO
from zipfile import ZipInfo

from ladder.files.advice import Advice
from ladder.files.codes import quote
from ladder.files.column_names import listed
from ladder.files.formats.books import ods, xls, xlsx, xml_spreadsheet
from ladder.files.formats.opened_file import Opened, as_bad_input, copy_of
from ladder.files.formats.text import delimited, fixed_width, html, json_rows
from ladder.files.formats.zip_archive import Archive
from ladder.files.reading import Limits
from ladder.files.table import Book, Table
from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option

# In the order in which they are tried. The last takes any text.
FORMATS: tuple[Callable[[Opened], Book | Table | None], ...] = (
    ods.read,
    xlsx.read,
    xls.read,
    fixed_width.read,
    xml_spreadsheet.read,
    html.read,
    json_rows.read,
    delimited.read,
)
_MOST_WRAPPINGS = 2

# Folders, and what an operating system adds to an archive.
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^/]*$|Thumbs\.db$)|/$")
_COMPANION = re.compile(r"(?i)(^|/)(read.?me|licen[cs]e)[^/]*$|\.(pdf|docx?|md5|sha\d*|sig|asc)$")
_OF_APPLE = re.compile(
    r"(^|/)Index/.*\.iwa$|\.(numbers|pages)/|^(Index\.zip|buildVersionHistory\.plist)$"
)
_WHAT = "Unpacked, the file is"
_SPARE_READS = 100_000


def read_cells(file: Opened) -> tuple[Opened, Book | Table]:
    """Return the file that holds the cells, which may be packed in the given one, and its cells."""
    sent_bytes = file.source.file.seek(0, os.SEEK_END)
    file = replace(file, limits=replace(file.limits, sent_bytes=sent_bytes))
    for _ in range(_MOST_WRAPPINGS + 1):
        for read in FORMATS:
            if found := read(file):
                return file, found
        file = unpacked(file)
    raise BadInput("The file is an archive of archives. Unpack it first.")


class _Packed:
    """A gzip file's bytes. `GzipFile` passes over padding and empty members a few at a time."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        self.seek = file.seek
        self._file = file
        self._reads_left = _SPARE_READS + limits.file_bytes // 1024

    def read(self, size: int, /) -> bytes:
        self._reads_left -= 1
        if self._reads_left < 0:
            raise TooLarge("The gzip file is mostly padding or tiny pieces. Unpack it first.")
        return self._file.read(size)


def unpacked(file: Opened) -> Opened:
    options = file.options
    with as_bad_input("compressed file"):
        if file.archive is None:
            file.source.file.seek(0)
            with GzipFile(fileobj=_Packed(file.source.file, file.limits), mode="rb") as stream:
                inner = file.stack.enter_context(copy_of(stream, file.limits, _WHAT))
            file.tally.note("unpacked", "The file was unpacked from gzip.")
        else:
            member, named = _choose(file.archive, options.sheet)
            with file.archive.unpack(member) as part:
                inner = file.stack.enter_context(copy_of(part, file.limits, _WHAT))
            file.tally.note(
                "unpacked", f"Only {quote(member.filename)} was read from the zip archive."
            )
            options = options.model_copy(update={"sheet": None}) if named else options
    return replace(file, source=inner, options=options)


def _choose(archive: Archive, wanted: str | None) -> tuple[ZipInfo, bool]:
    """Choose an archive's file, and say whether `wanted` named it and not a sheet inside it."""
    paths = [(member.filename.replace("\\", "/"), member) for member in archive.infolist()]
    files = [(path, member) for path, member in paths if not _LITTER.search(path)]
    if not files:
        raise BadInput("The zip archive is empty.")
    if archive.find("[Content_Types].xml"):
        raise BadInput("The file is an Office document, but not a workbook. Save its table as CSV.")
    if any(_OF_APPLE.search(path) for path, _ in files):
        raise BadInput(
            "The file is a document of Apple's Numbers, Pages or Keynote. Open it there, and "
            "export its table as Excel or CSV."
        )
    if wanted is not None:
        name = wanted.replace("\\", "/").casefold()
        named = [member for path, member in files if path.casefold() == name] or [
            member for path, member in files if path.casefold().endswith("/" + name)
        ]
        if len(named) == 1:
            return named[0], True
    data = [(path, member) for path, member in files if not _COMPANION.search(path)] or files
    if len(data) > 1:
        raise BadInput(
            f"The zip archive holds {listed([path for path, _ in data])}.",
            Advice(" Choose one with "),
            Option("sheet"),
            ", or unpack it first.",
        )
    return data[0][1], False
