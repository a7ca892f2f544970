"""What a program may pass as a file, as pairs or as codes. Anything else is refused."""

import io
import json
import math
import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, Protocol

from typing_extensions import TypeIs

from ladder_core.errors import BadInput


@dataclass(frozen=True)
class Upload:
    """A user's file, open for reading."""

    name: str
    stream: BinaryIO


class Frame(Protocol):
    """A pandas or Polars frame. Neither library is imported."""

    @property
    def columns(self) -> Any: ...


File = Upload | os.PathLike[str] | str
Pairs = Iterable[tuple[str | None, str | None] | Mapping[str, Any]] | Frame
Codes = Iterable[str]

_PAIRS = "Give (old, new) tuples, dicts with the fields old and new, or a frame with those columns."
_ROLES = ("old", "new")


def is_file(source: object) -> TypeIs[File]:
    return isinstance(source, Upload | os.PathLike | str)


@contextmanager
def opened(file: File) -> Iterator[Upload]:
    if isinstance(file, Upload):
        yield file
        return
    with Path(file).open("rb") as stream:
        yield Upload(Path(file).name, stream)


def pairs_in(source: Any) -> Iterator[tuple[str, str]]:
    """Yield each pair's old and new code. A missing one is empty, which makes its row invalid."""
    if _is_lazy(source):
        source = source.collect()
    if hasattr(source, "columns"):
        source = _rows_of(source)
    elif isinstance(source, Mapping):
        raise BadInput(f"One mapping is not a list of pairs; its .items() may be. {_PAIRS}")
    elif not _is_collection(source):
        raise BadInput(f"{reprlib.repr(source)} is not a list of pairs. {_PAIRS}")
    for row, pair in enumerate(source, 1):
        old, new = pair if type(pair) is tuple and len(pair) == 2 else _ends(row, pair)
        if type(old) is not str or type(new) is not str:
            old, new = (
                code_in(old, f"Pair {row}: the old code"),
                code_in(new, f"Pair {row}: the new code"),
            )
        yield old, new


def _rows_of(frame: Any) -> Iterable[tuple[Any, Any]]:
    names = list(frame.columns)
    if any(names.count(role) != 1 for role in _ROLES):
        raise BadInput(
            f"A frame needs one column named old and one named new, and this one has "
            f"{reprlib.repr(names)}. Rename them."
        )
    return zip(frame["old"], frame["new"], strict=True)


def _ends(row: int, pair: Any) -> Iterable[Any]:
    if set(getattr(pair, "_fields", ())) == set(_ROLES):  # a named tuple may have them either way
        return pair.old, pair.new
    if hasattr(pair, "keys") and set(pair.keys()) >= set(_ROLES):
        return pair["old"], pair["new"]
    in_order = _is_collection(pair) and not isinstance(pair, Mapping | Set)
    if in_order and len(ends := list(islice(pair, 3))) == 2:
        return ends
    raise BadInput(f"Pair {row} is {reprlib.repr(pair)}, which is not a pair. {_PAIRS}")


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(
        value, str | bytes | bytearray | io.IOBase
    )


def code_in(value: object, what: str) -> str:
    if isinstance(value, str):
        return str.__str__(value)
    if _is_missing(value):
        return ""
    raise BadInput(
        f"{what} is the {type(value).__name__} {reprlib.repr(value)}, and a code is text. A number "
        "has lost any leading zeros, so read the codes as text, as dtype=str does in pandas."
    )


def codes_file(source: File | Codes) -> File:
    """A list of codes as a file, so that it is read, noted and recorded like any other."""
    if is_file(source):
        return source
    if not _is_collection(source) or isinstance(source, Mapping) or hasattr(source, "columns"):
        raise BadInput(
            f"{reprlib.repr(source)} is not a list of codes. Give a list, one column of a frame, "
            "or the path of a file."
        )
    items: Any = source
    codes = [c if type(c) is str else code_in(c, f"Code {n}") for n, c in enumerate(items, 1)]
    if not codes:
        raise BadInput("No codes were given.")
    return _json_file("codes", codes)


def pairs_file(source: File | Pairs) -> File:
    if is_file(source):
        return source
    if not (pairs := [{"old": old, "new": new} for old, new in pairs_in(source)]):
        raise BadInput("No pairs were given.")
    return _json_file("pairs", pairs)


def with_own_columns(source: Any) -> Any:
    """A frame or mappings as a file, if they have more than `old` and `new`, so that it is kept."""
    rows = source.collect() if _is_lazy(source) else source
    if hasattr(rows, "columns"):
        if len(names := list(rows.columns)) <= len(_ROLES):
            return rows
        _rows_of(rows)  # which refuses a frame that lacks either column
        cells = rows.iter_rows() if hasattr(rows, "iter_rows") else rows.itertuples(index=False)
        rows = (dict(zip(names, row, strict=True)) for row in cells)
    elif not _is_collection(rows) or isinstance(rows, Mapping):
        return source
    first = list(islice(rest := iter(rows), 1))
    rows = chain(first, rest) if rest is rows else rows
    if not (first and isinstance(first[0], Mapping) and set(first[0]) > set(_ROLES)):
        return rows
    listed = list(rows)
    records = [
        {str(name): _as_json(cell) for name, cell in row.items()} | {"old": old, "new": new}
        if isinstance(row, Mapping)
        else {"old": old, "new": new}
        for row, (old, new) in zip(listed, pairs_in(listed), strict=True)
    ]
    return _json_file("pairs", records)


def _as_json(cell: object) -> object:
    """A cell that is no code: a number or a boolean as it is, a gap as null, all else as text."""
    if isinstance(cell, str | int):
        return cell
    if _is_missing(cell):
        return None
    return cell if isinstance(cell, float) and math.isfinite(cell) else str(cell)


def _is_lazy(source: object) -> bool:
    """Whether it is a Polars frame that is yet to be collected."""
    return hasattr(source, "collect_schema") and not hasattr(source, "height")


def _is_missing(value: object) -> bool:
    try:
        return value is None or bool(value != value)  # NaN
    except TypeError:  # pandas.NA is neither true nor false
        return True
    except ValueError:  # an array
        return False


def _json_file(name: str, items: list[Any]) -> Upload:
    return Upload(name, io.BytesIO(json.dumps(items, separators=(",\n", ":")).encode()))
