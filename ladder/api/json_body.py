"""A request's JSON, parsed an item at a time.

`json.loads` would hold up every other request until it was through, and keep a large body in ten
times its size. Pydantic would then build an error for every item that is wrong.
"""

import codecs
import json
import pickle
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import IO, Any

from ladder.files.formats.text.json_scanner import Scanner
from ladder_core.errors import BadInput, Option, TooLarge

_BLOCK = 2**16
_MOST_KEYS = 50
_MOST_ITEMS = 5_000_000
_PAIRS_PACKED = 5_000
_ENDS = {"old", "new"}
_CODE = (str, type(None))


class CheckedPairs:
    """The `pairs` of a body, packed into less room than their text took."""

    def __init__(self, pairs: Iterator[object]) -> None:
        self._packed = []
        while batch := list(islice(pairs, _PAIRS_PACKED)):
            self._packed.append(pickle.dumps(batch))

    def __iter__(self) -> Iterator[Any]:
        return chain.from_iterable(map(pickle.loads, self._packed))


class _Body(Scanner):
    def error(self, cause: str) -> BadInput:
        return BadInput(f"The request is not valid JSON at line {self.line}: {cause}.")


def parsed(file: IO[bytes], path: tuple[str, ...] = ()) -> object:
    """`path` names the field of a form that the JSON came in."""
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    blocks = iter(partial(file.read, _BLOCK), b"")
    body = _Body(codecs.iterdecode(blocks, encoding, "surrogatepass"), json.JSONDecoder())
    try:
        value = _value(body, path)
        if body.peek():
            raise body.error("something follows its end")
    except UnicodeError:
        raise body.error("it is not UTF-8") from None
    except ValueError:
        raise body.error("a number is too long") from None
    return value


def _value(body: _Body, path: tuple[str, ...]) -> object:
    """No request has anything deeper than `rules.avoid`, but for its pairs."""
    mark = body.peek()
    if mark == "{" and len(path) < 2:
        fields = {}
        for count, key in enumerate(body.members(), 1):
            if count > _MOST_KEYS:
                raise BadInput(_named(path), f" has over {_MOST_KEYS} fields. See /openapi.json.")
            fields[key] = _value(body, (*path, key))
        return fields
    if mark == "[" and path == ("pairs",):
        return CheckedPairs(_pairs(body))
    if mark == "[":
        return list(_items(body, path))
    return body.value()


def _pairs(body: _Body) -> Iterator[object]:
    for number, _ in enumerate(body.members()):
        pair = body.value()
        if not isinstance(pair, dict) or pair.keys() != _ENDS:
            raise BadInput(
                Option(f"pairs.{number}"),
                ' must have the keys old and new, and no others: {"old": "SAV", "new": "LON"}.',
            )
        if not (isinstance(pair["old"], _CODE) and isinstance(pair["new"], _CODE)):
            end = "new" if isinstance(pair["old"], _CODE) else "old"
            raise BadInput(
                Option(f"pairs.{number}.{end}"),
                " must be a string or null. Put a code in quotes, so that it keeps its zeros.",
            )
        yield pair


def _items(body: _Body, path: tuple[str, ...]) -> Iterator[object]:
    for count, _ in enumerate(body.members(), 1):
        if count > _MOST_ITEMS:
            raise TooLarge(_named(path), f" has over {_MOST_ITEMS:,} items. Send fewer.")
        if body.peek() in ("[", "{"):
            raise BadInput(
                _named(path), " cannot be a list of lists or objects. See /openapi.json."
            )
        yield body.value()


def _named(path: tuple[str, ...]) -> Option | str:
    return Option(".".join(path)[:100]) if path else "The request"
