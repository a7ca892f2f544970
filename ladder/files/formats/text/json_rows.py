"""JSON and JSON Lines: where in a document the rows lie, and reading them one at a time."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from ladder.files.advice import Advice
from ladder.files.allowance import RUN, allowance, check_pieces
from ladder.files.codes import quote, storable
from ladder.files.column_names import listed, role_of
from ladder.files.damage import EXACT_DIGITS
from ladder.files.formats.opened_file import Opened
from ladder.files.formats.text.decoding import Text
from ladder.files.formats.text.json_scanner import COMMENT, DECODER, Scanner
from ladder.files.reading import DEFAULT_LIMITS, Limits
from ladder.files.table import BadRow, Damaged, Number, Rows, Table, typed
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option

_START = re.compile(r'(\[\s*(["\[\]{]|(-?[\d.]+|null)\s*[,\]])|\{\s*["}])')
_MAX_KEYS = 1_000

Path = tuple[str, ...]

_DEEPEST = 10
_MOST_KEPT = 100  # of an object's lists, and of its objects
_FEW_MEMBERS = 10  # an object with more is itself the rows


def read(file: Opened) -> Table | None:
    if file.text is None or file.options.delimiter is not None or not is_json(file.text):
        return None
    file.check_text("\n,[{", "lines and items")
    return json_table(file.text, file.options.sheet, file.tally, file.every_line, file.limits)


def is_json(text: Text) -> bool:
    return bool(_START.match("\n".join(_first_lines(text))))


def json_table(
    text: Text,
    member: str | None,
    tally: Tally,
    every_line: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> Table:
    """Read JSON as a table. `member` chooses among an object's lists, as one chooses a sheet."""
    by_line = _is_json_lines(text)
    path = () if by_line else _choose_member(text, member, tally, every_line)
    keys: list[str] = []

    def values(tally: Tally) -> Iterator[tuple[int, object]]:
        return _lines(text, tally, every_line) if by_line else _items(text, path, every_line)

    _, first = next(values(Tally()), (0, None))

    def rows(tally: Tally) -> Rows:
        cells, most_cells = 0, RUN * allowance(limits)
        for number, value in values(tally):
            if isinstance(value, BadRow):
                yield number, value
            elif isinstance(value, dict) != isinstance(first, dict):
                yield number, BadRow(_cell(value), "the item is not of the same kind as the first")
            elif isinstance(value, dict):
                if len(value) <= _MAX_KEYS:
                    keys.extend([key for key in value if key not in keys])
                if max(len(keys), len(value)) > _MAX_KEYS:
                    raise TooLarge(
                        f"The objects have more than {_MAX_KEYS:,} different keys. Drop some."
                    )
                # Even an empty object has a cell for every key.
                if (cells := cells + len(keys)) > most_cells:
                    check_pieces(cells // RUN, limits, f"runs of {RUN} cells")
                yield number, [_cell(value[key]) if key in value else "" for key in keys]
            else:
                items = value if isinstance(value, list | tuple) else [value]
                yield number, [_cell(item) for item in items]

    return Table(
        "jsonl" if by_line else "json",
        rows,
        encoding=text.encoding,
        sheet=name_of(path) if path else None,
        verbatim=True,
        # Only in a list of lists can the first item be a header.
        header_row=None if type(first) is list else 0,
        keys=keys if isinstance(first, dict) else None,
    )


def _first_lines(text: Text) -> list[str]:
    lines = map(str.strip, next(text.pieces()).split("\n"))
    return list(islice((line for line in lines if line and not line.startswith(COMMENT)), 2))


def _is_json_lines(text: Text) -> bool:
    lines = _first_lines(text)
    try:
        first = DECODER.decode(lines[0])
    except (ValueError, RecursionError):
        return False
    if len(lines) > 1:
        return True
    # One object on one line is a record if its keys name columns, and else maps old to new.
    if not isinstance(first, dict) or isinstance(next(iter(first.values()), 0), list | dict):
        return False
    # A reply's `code` is its status, and its rows lie further in.
    nested = any(isinstance(value, list | dict) for value in first.values())
    is_record = "code" in first and not nested
    return is_record or {"old", "new"} <= {role_of(key)[0] for key in first}


def _items(text: Text, path: Path, every_line: bool) -> Iterator[tuple[int, object]]:
    scanner = Scanner(text, comments=not every_line)
    yield from _entries_at(scanner, path)
    if scanner.peek():
        raise scanner.error("there is more text after its end")


def _entries_at(scanner: Scanner, path: Path) -> Iterator[tuple[int, object]]:
    if not path:
        keyed = scanner.peek() == "{"
        for number, key in enumerate(scanner.members(), 1):
            yield number, (key, scanner.value()) if keyed else scanner.value()
        return
    seen = False
    for key in scanner.members():
        if key != path[0]:
            scanner.skip()
        elif seen:
            raise scanner.error(f"the key {quote(key)} is repeated")
        else:
            seen = True
            yield from _entries_at(scanner, path[1:])


def _lines(text: Text, tally: Tally, every_line: bool) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(text.lines(), 1):
        if not line.strip():
            tally.add("empty_rows", number)
        elif line.lstrip().startswith(COMMENT) and not every_line:
            tally.add("comment_rows", number, line)
        else:
            try:
                yield number, DECODER.decode(line.lstrip("\ufeff"))
            except (ValueError, RecursionError):
                yield number, BadRow(line, "the line is not valid JSON")


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, Number):
        # A spreadsheet would round a longer one, so it stays text.
        fits = len(value) <= EXACT_DIGITS and "e" not in value.lower()
        return typed(value, "number", str(value), "General") if fits else value
    if isinstance(value, str):
        return storable(value)
    try:
        text = storable(json.dumps(value, ensure_ascii=False))
    except RecursionError:
        text = "…"
    cell = Damaged(text, "is a JSON list, object or boolean, not text")
    return typed(cell, "boolean", str(int(value)), "General") if isinstance(value, bool) else cell


@dataclass
class _Node:
    path: Path
    is_list: bool
    size: int = 0
    plain_keys: set[str] = field(default_factory=set)  # the first few that hold no list or object
    children: list["_Node"] = field(default_factory=list)

    def descendants(self) -> Iterator["_Node"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def name_of(path: Path) -> str:
    return ".".join(path)


def _choose_member(text: Text, wanted: str | None, tally: Tally, every_line: bool = False) -> Path:
    scanner = Scanner(text)
    if scanner.peek() != "{":
        return ()
    root = _survey(scanner, (), wanted)
    nodes = list(root.descendants())
    named = [node for node in nodes if name_of(node.path) == wanted]
    if len(named := named or [node for node in nodes if node.path[-1] == wanted]) == 1:
        return named[0].path
    choices = named or _lists(root, nodes) or _only_object(root)
    if every_line and choices and not named:
        choices += [node for node in nodes if node.is_list and node.size and node not in choices]
    if len(choices) > 1 or (choices and wanted is not None):
        names = listed([name_of(node.path) for node in choices])
        raise BadInput(
            f"The JSON object holds {names}.", Advice(" Choose one with "), Option("sheet"), "."
        )
    if choices and (root.size > 1 or len(choices[0].path) > 1):
        tally.note(
            "json_member", f"Only {quote(name_of(choices[0].path))} was read from the JSON object."
        )
    return choices[0].path if choices else ()


def _survey(scanner: Scanner, path: Path, wanted: str | None) -> _Node:
    node = _Node(path, scanner.peek() == "[")
    kept = {"[": 0, "{": 0}
    for key in scanner.members():
        node.size += 1
        mark = scanner.peek()
        if node.is_list:
            scanner.value()
        elif mark not in kept:
            scanner.value()
            if node.size <= _FEW_MEMBERS:
                node.plain_keys.add(key)
        # Deeper objects keep fewer, or a tree of them would fill the memory.
        elif len(path) < _DEEPEST and (kept[mark] < _MOST_KEPT >> len(path) or key == wanted):
            kept[mark] += 1
            node.children.append(_survey(scanner, (*path, key), wanted))
        else:
            scanner.skip()
    return node


def _lists(root: _Node, nodes: list[_Node]) -> list[_Node]:
    lists = [node for node in nodes if node.is_list]
    top = [node for node in lists if len(node.path) == 1]
    if not top and _holds_records(root):
        return []
    filled = [node for node in lists if node.size]
    at_top = [node for node in top if node.size]
    # A short list further down, such as the codes to avoid, is no rival to one at the top.
    if len(at_top) == 1 and all(
        node.size <= at_top[0].size or "rules" in node.path for node in filled
    ):
        return at_top
    return filled or top


def _holds_records(node: _Node) -> bool:
    """Whether it is like {"SAV": {"name": …, "tags": […]}, "LON": {…}}."""
    first, *others = node.children or [node]
    alike = all(other.plain_keys & first.plain_keys for other in others)
    return bool(others) and alike and not node.plain_keys


def _only_object(node: _Node) -> list[_Node]:
    """Find the one object of old and new codes, however deep it is wrapped."""
    objects = [child for child in node.children if not child.is_list]
    if len(objects) != 1 or node.size >= _FEW_MEMBERS:
        return []
    return (objects[0].size == 1 and _only_object(objects[0])) or objects
