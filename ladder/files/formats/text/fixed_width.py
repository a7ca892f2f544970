"""Records whose fields are known by their place alone, as `chars:1-9` gives it."""

from itertools import islice

from ladder.files.column_options import pieces_asked
from ladder.files.export_marks import EXPORT_HEADER
from ladder.files.formats.opened_file import Opened
from ladder.files.formats.text.client_output import find_underline
from ladder.files.formats.text.delimiters import comments_beside
from ladder.files.formats.text.lines import data_lines, every_row
from ladder.files.table import HEAD_ROWS, Rows, Table
from ladder.files.tally import Tally
from ladder_core.errors import BadInput

FIXED_WIDTH = "fixed-width"
_LONGEST_LONE_RECORD = 2_000


def read(file: Opened) -> Table | None:
    pieces = [slice(*span) for span in pieces_asked(file.options, file.pairs)]
    if not pieces or (text := file.text) is None:
        return None
    file.check_text("\n", "lines")
    first = list(islice(text.lines(), HEAD_ROWS))
    if first and EXPORT_HEADER.search(first[0]):
        return None
    if len(first) == 1 and len(first[0]) > _LONGEST_LONE_RECORD:
        raise BadInput(
            "The file has no line ends, so its records cannot be told apart. Transfer it again as "
            "text, with a record on each line."
        )

    def split(_: int, line: str) -> list[str]:
        return [line[piece].strip() for piece in pieces]

    def rows(tally: Tally) -> Rows:
        lines = enumerate(text.lines(), 1)
        if file.every_line:
            return every_row(lines, split, tally)
        data = data_lines(lines, tally, comments_beside(file.registered))
        return ((number, split(number, line)) for number, line in data)

    underline = find_underline(enumerate(first, 1))
    underlined = underline.row if underline else None
    return Table(FIXED_WIDTH, rows, text.encoding, FIXED_WIDTH, underlined=underlined)
