"""XML a block at a time, through expat's own callbacks: building elements takes twice as long."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import IO
from xml.parsers import expat

from ladder.files.formats.text.decoding import MAX_LINE
from ladder_core.errors import TooLarge

Attributes = dict[str, str]

_BLOCK = 2**15
_MOST_OPEN = 100_000  # elements, which expat holds in memory
# Elements that hold no cell's value: an extension's copy of its fallback (ECMA-376 part 3), how to
# pronounce a text, and a remark on a cell of Excel 2003.
_LEFT_OUT = ("Choice", "rPh", "Comment")
_ALTERNATIVES = ("AlternateContent", "Fallback")


def blocks_of(part: IO[bytes]) -> Iterator[bytes]:
    with part:
        yield from iter(partial(part.read, _BLOCK), b"")


def parse(
    blocks: Iterable[bytes] | Iterable[str],
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None],
    text: list[str],
) -> Iterator[None]:
    """Pause after each block. Text is added to `text`, which the callbacks take and clear.

    Names keep their prefixes, and namespaces are not looked up, so the strict form of a workbook
    reads like the usual one. The elements in `_LEFT_OUT` are passed over, with all that they hold.
    """
    parser = expat.ParserCreate()
    depth = 0  # inside an element that is left out

    def start_unless_left_out(name: str, attributes: Attributes) -> None:
        nonlocal depth
        if depth or (name.endswith(_LEFT_OUT) and local(name) in _LEFT_OUT):
            depth += 1
            parser.EndElementHandler, parser.CharacterDataHandler = end_left_out, None
        else:
            start(name, attributes)

    def end_left_out(_name: str) -> None:
        nonlocal depth
        depth -= 1
        if not depth:
            parser.EndElementHandler, parser.CharacterDataHandler = end, text.append

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start_unless_left_out, end
    parser.CharacterDataHandler = text.append
    parser.StartDoctypeDeclHandler = _refuse_entities
    reached = waiting = still_open = 0
    for block in blocks:
        if (still_open := max(still_open + _left_open(block), 0)) > _MOST_OPEN:
            raise ValueError("it is nested too deeply")
        parser.Parse(block, False)
        # expat scans an unfinished tag again with every block.
        waiting = waiting + len(block) if parser.CurrentByteIndex == reached else 0
        reached = parser.CurrentByteIndex
        if waiting > 4 * MAX_LINE or sum(map(len, text)) > MAX_LINE:
            raise too_long()
        yield None
    parser.Parse(b"", True)
    yield None


def elements(part: IO[bytes]) -> Iterator[tuple[str, str, Attributes]]:
    """Each element's parent, name and attributes, all without prefixes."""
    path, text = [""], list[str]()
    found: list[tuple[str, str, Attributes]] = []

    def start(name: str, attributes: Attributes) -> None:
        found.append((path[-1], local(name), {local(k): v for k, v in attributes.items()}))
        # A fallback's elements stand where its `mc:AlternateContent` does.
        path.append(path[-1] if local(name) in _ALTERNATIVES else local(name))
        if len(path) > 1000:
            raise ValueError("it is nested too deeply")

    def end(_name: str) -> None:
        path.pop()
        text.clear()

    for _ in parse(blocks_of(part), start, end, text):
        yield from found
        found.clear()


def local(name: str) -> str:
    return name.rpartition(":")[2]


def too_long() -> TooLarge:
    return TooLarge(f"A cell is longer than the limit of {MAX_LINE:,} characters. Shorten it.")


def _left_open(block: bytes | str) -> int:
    """Estimate how many more elements a block opens than it closes, without a callback for each."""
    xml = block.encode() if isinstance(block, str) else block.replace(b"\0", b"")
    return xml.count(b"<") - 2 * xml.count(b"</") - sum(map(xml.count, (b"/>", b"<!", b"<?")))


def _refuse_entities(*_: object) -> None:
    raise ValueError("it declares a document type, which no spreadsheet does")
