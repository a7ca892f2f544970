"""Opening a file of accounts: where its header is, and which options its messages may name.

A catalogue's header is found by guesses that could cost an account. These rules are stricter.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from ladder.files.advice import for_options, without_advice
from ladder.files.column_names import is_only_header_words, same_name, words_of
from ladder.files.column_options import pieces_asked
from ladder.files.formats.opened_file import FileCopy, Opened, open_source
from ladder.files.formats.text.client_output import is_report_line
from ladder.files.formats.text.delimiters import is_fence
from ladder.files.formats.text.fixed_width import FIXED_WIDTH
from ladder.files.placeholders import is_gap
from ladder.files.reading import Limits, ReadOptions
from ladder.files.table import Row, Table, head_of
from ladder.files.tables.cell_shapes import column_of, shape_of
from ladder.files.tables.columns import position_of
from ladder.files.tables.header import MAX_TITLES, Top
from ladder.files.tables.layout import Layout, columns_of
from ladder.files.tables.sheets import table_in
from ladder.files.tally import Tally
from ladder.shapes import Upload
from ladder_core.errors import BadInput
from ladder_core.messages import Note

IsCode = Callable[[str], bool]  # whether a text is a code of the catalogue or of the plan

KEY_WORDS = {"key", "id", "account", "acct", "number", "no", "nr", "iban"}
REASON_WORDS = {"reason", "reasons", "why", "explanation", "comment", "note", "remark", "remarks"}

_SAVE_PLAINLY = "Save the table alone, as CSV in UTF-8 with a header, and with its cells as text."


@dataclass(frozen=True)
class Copied(Upload):
    """A file whose private copy has been made, and hashed, already."""

    source: FileCopy


@contextmanager
def open_table(
    file: Upload,
    names: Sequence[str],
    options: ReadOptions,
    limits: Limits,
    is_code: IsCode,
    one_column: bool = False,
) -> Iterator[Layout]:
    """Open a file so that no line is left out. `names` are columns that its header may have."""
    tally, pieces = Tally(), pieces_asked(options, pairs=True)
    with ExitStack() as stack:
        if isinstance(file, Copied):
            source = file.source
        else:
            source = stack.enter_context(open_source(file.stream, limits))
        opened = Opened(source, options, limits, not one_column, tally, stack, every_line=True)
        table = table_in(opened)
        head = [
            (number, cells)
            for number, cells in head_of(table.rows(Tally()))
            if any(map(is_code, cells[:10])) or not is_decoration(line_of(table, cells))
        ]
        wanted = [name for name in names if position_of(name) is None]
        header = _header(table, head, wanted, options, is_code, 1 if one_column else 2)
        start = options.first_row or (header[0] + 1 if header else 1)
        top = Top(header, [row for row in head if row[0] >= start])
        columns = columns_of(table, top, pieces if table.format == FIXED_WIDTH else [])
        yield Layout(
            file.name, source.sha256, table, tally, header, columns, None, options.first_row
        )


def line_of(table: Table, cells: list[str]) -> str:
    """Put a row's cells together again, to see whether it is a report's line and no account."""
    return ("," if table.delimiter == "," else " ").join(filter(None, map(str.strip, cells)))


def is_decoration(line: str) -> bool:
    """Whether a line is one that a database's client, or Markdown, puts around a table."""
    return is_report_line(line) or is_fence(line)


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def are_numbered(cells: list[str]) -> bool:
    """Whether most of a column's cells have a digit, as keys mostly do and words do not."""
    return 2 * sum(map(has_digit, cells)) > len(cells)


def _header(
    table: Table,
    head: list[Row],
    wanted: Sequence[str],
    options: ReadOptions,
    is_code: IsCode,
    narrowest: int,
) -> Row | None:
    if table.header_row is not None or options.header is False:
        return None
    above = [row for row in head[:MAX_TITLES] if row[0] < (options.first_row or 2**31)]
    for row in above if wanted else ():
        if all(any(same_name(cell, name) for cell in row[1]) for name in wanted):
            return row
    wide = [row for row in above if len(row[1]) - row[1].count("") >= narrowest]
    found = None
    for row in wide:
        filled = [cell for cell in row[1] if cell]
        if any(is_code(cell) and not _is_label(cell) for cell in filled[:50]):
            break
        if found and row[1] == found[1]:
            break
        # Under a title, or in a header of two rows, the lower row names the columns.
        if found and any(map(_is_label, found[1])):
            is_heading = all(map(_is_label, filled))
        else:
            below = [other for other in head if other[0] > row[0] and other[1] != row[1]]
            is_heading = _is_heading(row, below, table)
        if is_heading:
            found = row
        elif found:
            break
    if options.header and not found and wide:
        return wide[-1 if options.first_row else 0]
    return found


def _is_label(cell: str) -> bool:
    words = set(words_of(cell))
    return is_only_header_words(cell) or bool(words and words <= KEY_WORDS | REASON_WORDS)


def _is_heading(row: Row, below: list[Row], table: Table) -> bool:
    """Whether a row has a header's words, or is unlike the rows below it in every column."""
    judged = [(cell, column_of(below, at)) for at, cell in enumerate(row[1][:50]) if cell]
    for cell, column in judged:
        is_numbered = has_digit(cell) and (not column or shape_of(cell) in map(shape_of, column))
        if is_numbered or is_gap(cell) or (cell != "#" and not any(map(str.isalpha, cell))):
            return False
    if row[0] == table.underlined or any(_is_label(c) and c not in col for c, col in judged):
        return True
    if any(has_digit(cell) for cell, _ in judged) or (len(judged) == 1 and judged[0][0].isupper()):
        return False
    numbered = any(are_numbered(column) for _, column in judged)
    return numbered and not any(
        cell in column or (cell.isupper() and len(cell) in {len(c) for c in column if c.isupper()})
        for cell, column in judged
    )


@contextmanager
def naming(file: Upload, options: Mapping[str, str]) -> Iterator[None]:
    """Put the file's name before an error, and let it name only the options that reach the file.

    `options` gives the name that users know for each of the reader's own.
    """
    try:
        yield
    except BadInput as error:
        parts = for_options(error.args, options, _SAVE_PLAINLY)
        raise type(error)(f"{file.name}: ", *parts) from None


def notes_of(name: str, tally: Tally, takes_options: bool) -> list[Note]:
    """What was done to a file, less any advice on options that would not reach it."""
    notes = tally.notes() if takes_options else map(without_advice, tally.notes())
    return [Note(note.kind, f"{name}: ", *note.parts) for note in notes]
