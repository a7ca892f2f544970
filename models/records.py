"""The records that digests are taken of, and their exact bytes (see docs/formats.md).

These bytes are a released format: a change here needs a new `FORMAT` and a reader for the old one.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any, Self

import msgspec
import rfc8785

from ladder_core.columns import Columns
from ladder_core.errors import Refused
from ladder_core.plans import CellType, Pair, Result, Typed, new_pair
from models.audit.details import PlanInputs

FORMAT = 1
# Reviewers have signed plans' digests, so a later format of entries must leave them as they are.
_PLAN_FORMAT = 1

Json = dict[str, Any]


class UnreadableEntry(Refused):
    """An audit entry is damaged, or is of a later format."""

    @classmethod
    def at(cls, index: int, why: str) -> Self:
        return cls(f"Audit entry {index} {why}. An auditor should verify the log.")


def too_new(format: int) -> str:
    """Why an entry cannot be read, in words that follow its name."""
    return (
        f"is of format {format}, and this Ladder reads formats up to {FORMAT}. Use a newer Ladder"
    )


def canonical(data: Any) -> str:
    """RFC 8785 canonical JSON."""
    return rfc8785.dumps(data).decode()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def digest_all(texts: Iterable[str]) -> str:
    """The digest of the texts joined, without joining them."""
    state = hashlib.sha256()
    for text in texts:
        state.update(text.encode())
    return state.hexdigest()


def code_lines(codes: Sequence[str]) -> str:
    return "\n".join(codes) + "\n" if codes else ""


def parse_codes(text: str) -> list[str]:
    return text.split("\n")[:-1]


# Rows are written by msgspec, which is fifty times as quick as the RFC 8785 library. With the keys
# in order, as they are here, the bytes are the same. A test holds the two against each other.
class _TypedCell(msgspec.Struct, gc=False):
    format: str
    text: str
    type: CellType
    value: str


class _PairLine(msgspec.Struct, gc=False):
    cells: list[str | _TypedCell] | None
    new: str
    old: str
    problem: str | None
    row: int


class BarePair(msgspec.Struct, gc=False):
    """A `Pair` without the user's other cells, which the search has no use for."""

    new: str
    old: str
    problem: str | None
    row: int


class _ResultLine(msgspec.Struct, gc=False):
    chain: Sequence[str] | msgspec.Raw
    new: str
    old: str
    old_registered: bool
    outcome: str
    reason: str
    row: int


def _plain(cell: str) -> str | _TypedCell:
    """Turn one of the kinds of string that a file's reader gives into what JSON can hold."""
    if isinstance(cell, Typed):
        return _TypedCell(str(cell.number_format), str(cell), cell.type, str(cell.value))
    return str(cell)


_write_lines = msgspec.json.Encoder(enc_hook=_plain).encode_lines
_read_pairs = msgspec.json.Decoder(_PairLine).decode_lines
parse_bare_pairs = msgspec.json.Decoder(BarePair).decode_lines


def pair_lines(pairs: Iterable[Pair]) -> str:
    rows: Iterable[Any] = pairs
    lines = [_PairLine(cells, new, old, problem, row) for row, old, new, problem, cells in rows]
    return _write_lines(lines).decode()


def column_bytes(columns: Columns) -> bytes:
    """Write a batch of results as `result_bytes` would, with no object for each code."""
    rows, olds, news, outcomes, reasons, chains, registered = columns
    # No code holds a control character, so JSON escapes nothing else in one.
    text = "\n".join(chains).replace("\\", "\\\\").replace('"', '\\"')
    text = '["' + text.replace("\t", '","').replace("\n", '"]\n["') + '"]'
    arrays = map(msgspec.Raw, text.replace('[""]', "[]").encode().split(b"\n"))
    return _write_lines(map(_ResultLine, arrays, news, olds, registered, outcomes, reasons, rows))


def result_bytes(results: Iterable[Result]) -> bytes:
    """Write results as the lines that their digest is taken of."""
    return _write_lines(
        _ResultLine(chain, new, old, registered, outcome, reason, row)
        for row, old, new, outcome, reason, chain, registered in results
    )


def result_lines(results: Iterable[Result]) -> str:
    return result_bytes(results).decode()


def parse_pairs(text: str) -> list[Pair]:
    lines: list[Any] = _read_pairs(text)
    if '{"format":' in text:
        for cells in (line.cells for line in lines if line.cells):
            cells[:] = [
                c if type(c) is str else Typed(c.text, c.type, c.value, c.format) for c in cells
            ]
    return [new_pair((line.row, line.old, line.new, line.problem, line.cells)) for line in lines]


def plan_digest(digests: PlanInputs, results: str) -> str:
    """What a reviewer signs: the results, and all that they were computed from."""
    bound = {name: value for name, value in digests.items() if name in PlanInputs.__annotations__}
    return digest(canonical({"format": _PLAN_FORMAT, **bound, "results_digest": results}))
