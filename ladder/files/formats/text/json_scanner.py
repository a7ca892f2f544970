"""Walks the outer levels of a JSON document, so that only one item is in memory at a time."""

import json
import re
from collections.abc import Iterator

from ladder.files.advice import Advice
from ladder.files.formats.text.decoding import MAX_LINE, Text
from ladder.files.table import Number
from ladder_core.errors import BadInput
from ladder_core.messages import Option

COMMENT = ("#", "//", "```")
_DEEPEST = 10
_SPACE = re.compile(r"\s*")


def _number(literal: str) -> Number:
    return Number(literal.removesuffix(".0"))


# Numbers stay as they were written: 1E5 and 12.10 are codes.
DECODER = json.JSONDecoder(
    parse_int=Number, parse_float=_number, parse_constant=lambda _: None, strict=False
)


class Scanner:
    def __init__(
        self, text: Text | Iterator[str], decoder: json.JSONDecoder = DECODER, comments: bool = True
    ) -> None:
        self._pieces = text if isinstance(text, Iterator) else text.pieces()
        self._decoder = decoder
        self._comments = comments
        self._buffer = ""
        self._at = 0
        self._line = 1

    def peek(self) -> str:
        while True:
            if space := _SPACE.match(self._buffer, self._at):
                self._at = space.end()
            if self._comments and self._buffer.startswith(COMMENT, self._at):
                if (end := self._buffer.find("\n", self._at)) >= 0:
                    self._at = end
                elif len(self._buffer) > MAX_LINE or not self._refill():
                    self._at = len(self._buffer)
            elif self._at < len(self._buffer) or not self._refill():
                return self._buffer[self._at : self._at + 1]

    def take(self, marks: str) -> str:
        mark = self.peek()
        if not mark or mark not in marks:
            raise self.error(f"expected {' or '.join(marks)}")
        self._at += 1
        return mark

    def value(self) -> object:
        self.peek()
        if len(self._buffer) - self._at < 1000:  # or a number could be cut in two
            self._refill()
        while True:
            try:
                value, self._at = self._decoder.raw_decode(self._buffer, self._at)
            except RecursionError as error:
                raise self.error("it is nested too deeply") from error
            except json.JSONDecodeError as error:
                if len(self._buffer) - self._at > MAX_LINE or not self._refill():
                    raise self.error("a value is malformed, cut short or too long") from error
            else:
                return value

    def members(self) -> Iterator[str]:
        """Stop before each value of a list or object, and give its key if it has one."""
        end = "]" if self.take("[{") == "[" else "}"
        while self.peek() != end:
            key = ""
            if end == "}":
                key = str(self.value())
                self.take(":")
            yield key
            if self.take("," + end) == end:
                return
        self.take(end)

    def skip(self, depth: int = 0) -> None:
        """Pass over a value. The objects around a list may be far longer than one item."""
        mark = self.peek()
        if mark not in ("[", "{") or depth > _DEEPEST:
            self.value()
            return
        for _ in self.members():
            if mark == "{":
                self.skip(depth + 1)
            else:
                self.value()

    @property
    def line(self) -> int:
        return self._line + self._buffer.count("\n", 0, self._at)

    def error(self, cause: str) -> BadInput:
        return BadInput(
            f"The file is not valid JSON at line {self.line}: {cause}.",
            Advice(" If it is not meant to be JSON, give "),
            Option("delimiter"),
            ".",
        )

    def _refill(self) -> bool:
        piece = next(self._pieces, None)
        if piece is not None:
            self._line += self._buffer.count("\n", 0, self._at)
            self._buffer, self._at = self._buffer[self._at :] + piece, 0
        return piece is not None
