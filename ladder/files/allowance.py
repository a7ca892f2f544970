"""How much work a file may ask of a reader, whether its rows are kept or skipped.

Work is counted in pieces, each of which takes a few microseconds: a line, a row, a tag, a JSON
item, or a run of characters or cells. Compression and repeat counts can pack millions of pieces
into a few bytes, so the allowance follows the size of the file as it was sent.
"""

from ladder.files.advice import raise_limit
from ladder.files.reading import Limits
from ladder_core.errors import TooLarge

FREE_PIECES = 2_000_000  # Excel may save all of a sheet's 1,048,576 rows, though they are empty
RUN = 64  # so many characters or cells are one piece

_PIECES_PER_BYTE_SENT = 10
_BYTES_OF_LIMIT_PER_PIECE = 8


def allowance(limits: Limits) -> int:
    """Return the most pieces that the file may hold."""
    return FREE_PIECES + min(_for_its_size(limits), _for_any_size(limits))


def check_size(size: int, limits: Limits, what: str = "The file is") -> None:
    if size > limits.file_bytes:
        raise TooLarge(
            f"{what} larger than the limit of {limits.file_bytes:,} bytes. Split it, or ",
            raise_limit("LADDER_MAX_FILE_BYTES"),
        )


def check_pieces(pieces: int, limits: Limits, what: str) -> None:
    """Refuse a file that is over its allowance. `what` names its pieces, as in "lines"."""
    if pieces <= allowance(limits):
        return
    if _for_its_size(limits) < _for_any_size(limits):
        raise TooLarge(
            f"The file's {limits.sent_bytes:,} bytes unfold into more than the limit of "
            f"{allowance(limits):,} {what}, so nearly all of it is empty or repeated. "
            "Remove that part, or save the table alone as CSV and do not compress it."
        )
    raise TooLarge(
        f"The file has more than the limit of {allowance(limits):,} {what}. "
        "Remove whatever is empty or not needed, or ",
        raise_limit("LADDER_MAX_FILE_BYTES"),
    )


def _for_its_size(limits: Limits) -> int:
    return _PIECES_PER_BYTE_SENT * (limits.sent_bytes or limits.file_bytes)


def _for_any_size(limits: Limits) -> int:
    return limits.file_bytes // _BYTES_OF_LIMIT_PER_PIECE
