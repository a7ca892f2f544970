"""A request's JSON, parsed by msgspec one level at a time.

A single call would hold up every other request until it was through, and could keep a body in
twenty times its size. So each part's size and shape are checked before it is turned into objects,
and msgspec calls back for every field and every pair, which lets other threads run.
"""

import codecs
from collections.abc import Iterable, Iterator
from itertools import count
from typing import IO, Any

import msgspec

from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option

_MOST_FIELDS = 50
_MOST_ITEMS = 5_000_000
_PAIRS_PACKED = 5_000

_Path = tuple[str, ...]
_Scalar = str | int | float | bool | None


class CheckedPairs:
    """The `pairs` of a body, packed into less room than their text took."""

    def __init__(self, pairs: Iterable[object] = ()) -> None:
        self._packed: list[bytes] = []
        self._unpacked: list[object] = []
        for pair in pairs:
            self.append(pair)

    def append(self, pair: object) -> None:
        self._unpacked.append(pair)
        if len(self._unpacked) == _PAIRS_PACKED:
            self._packed.append(msgspec.msgpack.encode(self._unpacked))
            self._unpacked = []

    def __len__(self) -> int:
        return len(self._packed) * _PAIRS_PACKED + len(self._unpacked)

    def __iter__(self) -> Iterator[Any]:
        for batch in self._packed:
            yield from msgspec.msgpack.decode(batch)
        yield from self._unpacked


class _FieldName(str):
    """A type that msgspec does not know, so that it calls back for each field of an object."""


def parsed(file: IO[bytes], path: _Path = ()) -> object:
    """Parse a JSON object in UTF-8. `path` names the field of a form that it came in."""
    file.seek(0)
    text = file.read().removeprefix(codecs.BOM_UTF8)  # Windows puts one before a saved file
    try:
        return _object(msgspec.Raw(text), path)
    except msgspec.DecodeError as error:
        cause = str(error)
    except UnicodeDecodeError:  # from msgspec 0.19; later ones raise DecodeError
        cause = "it has bytes that are not UTF-8"
    except RecursionError:
        cause = "it is nested too deeply"
    raise BadInput(_named(path), f" is not valid JSON: {cause}. Send plain JSON, in UTF-8.")


def _object(text: msgspec.Raw, path: _Path) -> dict[str, object] | None:
    numbers = count(1)

    def counted(_: type, name: str) -> _FieldName:
        if next(numbers) > _MOST_FIELDS:
            raise BadInput(_named(path), f" has over {_MOST_FIELDS} fields. See /openapi.json.")
        return _FieldName(name)

    try:
        fields = msgspec.json.decode(
            text, type=dict[_FieldName, msgspec.Raw] | None, dec_hook=counted
        )
    except msgspec.ValidationError:
        raise BadInput(_named(path), " must be a JSON object. See /openapi.json.") from None
    if fields is None:
        return None
    _limit_items({(*path, name): value for name, value in fields.items()})
    return {str(name): _value(value, (*path, name)) for name, value in fields.items()}


def _limit_items(fields: dict[_Path, msgspec.Raw]) -> None:
    """Refuse lists that would fill the memory. Their commas can be counted before they are read."""
    commas = 0
    for path, text in fields.items():
        if not _is_pairs(text, path):
            commas += bytes(text).count(b",")
            if commas > _MOST_ITEMS:
                raise TooLarge(
                    _named(path), f" takes the request over {_MOST_ITEMS:,} items. Send fewer."
                )


def _value(text: msgspec.Raw, path: _Path) -> object:
    """Parse one field. No request has anything deeper than `rules.avoid`, but for its pairs."""
    if _is_pairs(text, path):
        return _pairs(text)
    if len(path) == 1 and _starts_with(text, b"{"):
        return _object(text, path)
    try:
        return msgspec.json.decode(text, type=_Scalar | list[_Scalar])
    except msgspec.ValidationError:
        fault = " cannot be an object, a list of lists or objects, or a number that is too large."
        raise BadInput(_named(path), fault, " See /openapi.json.") from None


def _pairs(text: msgspec.Raw) -> CheckedPairs:
    checked = CheckedPairs()

    class Pair(msgspec.Struct, forbid_unknown_fields=True, gc=False):
        old: str | None
        new: str | None

        def __post_init__(self) -> None:
            checked.append({"old": self.old, "new": self.new})
            self.old = self.new = None  # msgspec keeps every pair to the end, but need not its text

    try:
        msgspec.json.decode(text, type=list[Pair])
    except msgspec.ValidationError as error:
        raise _bad_pair(len(checked), error) from None
    return checked


def _bad_pair(number: int, error: msgspec.ValidationError) -> BadInput:
    for end in ("old", "new"):
        if str(error).endswith(f"`$[{number}].{end}`"):  # msgspec gives the place in no other way
            return BadInput(
                Option(f"pairs.{number}.{end}"),
                " must be a string or null. Put a code in quotes, so that it keeps its zeros.",
            )
    return BadInput(
        Option(f"pairs.{number}"),
        ' must have the fields old and new, and no others: {"old": "SAV", "new": "LON"}.',
    )


def _is_pairs(text: msgspec.Raw, path: _Path) -> bool:
    return path == ("pairs",) and _starts_with(text, b"[")


def _starts_with(text: msgspec.Raw, mark: bytes) -> bool:
    return memoryview(text)[:1] == mark


def _named(path: _Path) -> Option | str:
    return Option(".".join(path)[:100]) if path else "The request"
