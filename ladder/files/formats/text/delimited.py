"""Any other text: which of the ways to part its cells it uses."""

from functools import partial
from itertools import dropwhile, islice

from ladder.files.allowance import FREE_PIECES
from ladder.files.column_options import EXAMPLE_SPAN
from ladder.files.export_marks import EXPORT_HEADER
from ladder.files.formats.opened_file import Opened
from ladder.files.formats.text import aligned, delimiters
from ladder.files.formats.text.aligned import Alignment
from ladder.files.formats.text.client_output import Lines, find_box, find_underline, is_report_line
from ladder.files.formats.text.csv_rows import Dialect, csv_rows
from ladder.files.formats.text.decoding import Text
from ladder.files.formats.text.delimiters import ALIGNED, NONE, SPACES
from ladder.files.formats.text.lines import (
    data_lines,
    every_row,
    loose_cells,
    loose_rows,
    unwrap,
)
from ladder.files.table import Offer, Rows, Table
from ladder.files.tally import Tally
from ladder_core.errors import BadInput
from ladder_core.messages import Option

_TOP_LINES = 40


def read(file: Opened) -> Table | None:
    if file.text is None:
        return None
    file.check_text("\n", "lines")
    return _table(file, file.text)


def _table(file: Opened, text: Text) -> Table:
    option, first_row, every_line = file.options.delimiter, file.options.first_row, file.every_line
    is_comment = delimiters.comments_beside(file.registered)
    first_line = next(text.lines(), "")
    hint = delimiters.hinted_delimiter(first_line)
    box = None if hint or option else find_box(list(islice(_numbered(text, None), _TOP_LINES)))

    def numbered() -> Lines:
        return box.redrawn(_numbered(text, None)) if box else _numbered(text, hint)

    top = list(islice(numbered(), _TOP_LINES))
    first_lines = delimiters.sample_of(line for _, line in top)[:10]
    export = EXPORT_HEADER.search("\n".join([first_line, *first_lines]))
    underline = None if export else find_underline(top)
    ruler = underline.ruler if underline else ""
    start = 1 if export else first_row or (underline.row if underline else 1)
    below = dropwhile(lambda line: line[0] < start, numbered())
    # A file with so many lines and no full sample among them is refused once its rows are read.
    near = islice(below, 2 * FREE_PIECES)
    sample = delimiters.sample_of(
        (line for _, line in near if line and not is_report_line(line)),
        (lambda _: False) if every_line else is_comment,
    )
    if export:
        delimiter, alignment = export[1], None
    elif option is not None:
        delimiter = delimiters.named_delimiter(option)
        alignment = _required_alignment(sample, ruler) if delimiter == ALIGNED else None
    elif known := (box.bar if box else hint):
        delimiter, alignment = known, None
    else:
        delimiter, alignment = _guess(sample, ruler, may_be_list=not file.pairs)
    underlined = underline.row if underline else None
    table = partial(Table, encoding=text.encoding, underlined=underlined)

    def lines(tally: Tally) -> Lines:
        if hint and every_line:
            tally.add("separator_hints", 1)
        return numbered()

    if delimiters.allows_quotes(delimiter):
        dialect = Dialect(
            delimiter,
            delimiters.usual_width(sample, delimiter),
            is_export=bool(export),
            is_report=any(is_report_line(line) for _, line in top),
            # In a wider file " # " is more likely part of a description.
            trailing_comments=all(s.partition(" # ")[0].count(delimiter) <= 1 for s in sample),
            is_comment=is_comment,
            every_line=every_line,
        )
        name = "tsv" if delimiter == "\t" else "csv"
        return table(
            name,
            lambda t: csv_rows(lines(t), dialect, t),
            delimiter=delimiter,
            skim=None
            if hint or box
            else lambda t, offer: csv_rows(_not_taken(text, offer), dialect, t),
        )

    def rows(tally: Tally) -> Rows:
        def split(number: int, line: str) -> list[str]:
            if alignment:
                return _aligned_cells(number, line, alignment, tally)
            return loose_cells(number, line, delimiter, tally)

        if every_line:
            return every_row(lines(tally), split, tally)
        if alignment:
            return (
                (row, split(row, line)) for row, line in data_lines(lines(tally), tally, is_comment)
            )
        return loose_rows(lines(tally), delimiter, tally, is_comment)

    if delimiter == NONE:
        return table("list", rows, blocks=None if hint else text.blocks)
    padded = option is None and delimiter in (ALIGNED, SPACES)
    return table("text", rows, delimiter=delimiter, padded=padded)


def _guess(sample: list[str], ruler: str, may_be_list: bool) -> tuple[str, Alignment | None]:
    if sample and "|" in sample[0] and "-+-" in ruler:
        return "|", None
    delimiter = delimiters.guess_delimiter(sample, may_be_list)
    alignment = aligned.find_alignment(sample, ruler)
    if alignment and aligned.suits_better(alignment, delimiter, sample):
        return ALIGNED, alignment
    padded = delimiters.allows_quotes(delimiter) and aligned.are_padded_records(sample)
    if padded and not aligned.is_separator(delimiter, sample, len(sample[0])):
        return SPACES, None
    return delimiter, None


def _required_alignment(sample: list[str], ruler: str) -> Alignment:
    if alignment := aligned.find_alignment(sample, ruler):
        return alignment
    raise BadInput(
        "The lines have no columns that spaces keep apart. Leave out ",
        Option("delimiter"),
        f", or give the place of each column, as in {EXAMPLE_SPAN}.",
    )


def _aligned_cells(number: int, line: str, alignment: Alignment, tally: Tally) -> list[str]:
    cells = alignment.split(line)
    return [unwrap(number, cell, tally) for cell in cells] if '="' in line else cells


def _not_taken(text: Text, offer: Offer) -> Lines:
    row = 1
    for block in text.blocks():
        taken = offer(row, block)
        left = block.count("\n") + 1 - taken
        yield from enumerate(block.rsplit("\n", left)[-left:], row + taken)
        row += taken + left


def _numbered(text: Text, hint: str | None) -> Lines:
    lines = enumerate(text.lines(), 1)
    if hint:
        next(lines)
    return lines
