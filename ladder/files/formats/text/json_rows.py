"""JSON and JSON Lines: where in a document the rows lie, and reading them one at a time."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from ladder.files.advice import Advice
from ladder.files.allowance import RUN, allowance, check_pieces
from ladder.files.codes import quote, storable
from ladder.files.column_names import is_label, listed, names_remark, role_of
from ladder.files.damage import EXACT_DIGITS
from ladder.files.formats.opened_file import Opened
from ladder.files.formats.text.client_output import cut_short
from ladder.files.formats.text.decoding import Text
from ladder.files.formats.text.json_scanner import COMMENT, DECODER, Scanner
from ladder.files.reading import DEFAULT_LIMITS, Limits
from ladder.files.table import BadRow, Damaged, Number, Rows, Table, typed
from ladder.files.tally import Tally
from ladder_core.errors import BadInput, TooLarge
from ladder_core.messages import Option

_START = re.compile(r'(\[\s*(["\[\]{]|(-?[\d.]+|null)\s*[,\]])|\{\s*["}])')
_MAX_KEYS = 1_000

Path = tuple[str, ...]  # of keys, with "" for the only item of a list

_DEEPEST = 10
_MOST_KEPT = 100  # of an object's lists, and of its objects
_COLUMN_LISTS = ("columns", "cols", "fields", "headers", "meta", "metadata")
_ABOUT_THE_ROWS = (*_COLUMN_LISTS, "index", "links", "primarykey")
_MORE_PAGES = (
    "hasmore",
    "has_more",
    "truncated",
    "nextpagetoken",
    "nextrecordsurl",
    "@odata.nextlink",
)
# These could be codes too, so they count only beside a list of rows.
_NEXT_PAGE = re.compile(r"next_?(?:page_?)?(?:cursor|token|link|url)?", re.IGNORECASE)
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
    path, names = ((), []) if by_line else _choose_member(text, member, tally, every_line)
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
                        f"The objects have more than {_MAX_KEYS:,} different fields. Drop some."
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
        sheet=name_of(path) or None,
        verbatim=True,
        # Only in a list of lists can the first item be a header.
        header_row=None if type(first) is list and not names else 0,
        keys=keys if isinstance(first, dict) else names if type(first) is list and names else None,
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
            raise scanner.error(f"the field {quote(key)} is repeated")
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
    column_names: list[str] = field(default_factory=list)  # if it lists the columns of a table
    next_page: str | None = None  # a key like `next`, if it has a value
    children: list["_Node"] = field(default_factory=list)

    @property
    def is_wrapper(self) -> bool:
        """Whether it is a list of one object, which holds the rows."""
        return self.is_list and bool(self.children)

    def descendants(self) -> Iterator["_Node"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def name_of(path: Path) -> str:
    return ".".join(filter(None, path))


def _choose_member(
    text: Text, wanted: str | None, tally: Tally, every_line: bool = False
) -> tuple[Path, list[str]]:
    """Where the rows lie, and the names that the document lists for their columns."""
    root = _survey(Scanner(text), (), wanted)
    if root.is_list and not root.children:
        return (), []
    nodes = [node for node in root.descendants() if node.path[-1] and not node.is_wrapper]
    named = [node for node in nodes if name_of(node.path) == wanted]
    named = named or [node for node in nodes if node.path[-1] == wanted]
    choices = named or _lists(root, nodes) or _only_object(root)
    if every_line and choices and not named:
        choices += [node for node in _filled_lists(nodes) if node not in choices]
    if len(choices) > 1 or (choices and wanted is not None and not named):
        names = listed([name_of(node.path) for node in choices])
        raise BadInput(
            f"The JSON object holds {names}.", Advice(" Choose one with "), Option("sheet"), "."
        )
    if not choices:
        return (), []
    next_pages = [node.next_page for node in (root, *nodes) if node.next_page]
    if next_pages and choices[0].is_list:
        raise cut_short(f"The field {quote(next_pages[0])} says that more rows follow")
    path = choices[0].path
    if not named and (root.size > 1 or len(path) > 1):
        tally.note("json_member", f"Only {quote(name_of(path))} was read from the JSON object.")
    beside = (node for node in nodes if node.path[:-1] == path[:-1] and node.path != path)
    return path, next((node.column_names for node in beside if node.column_names), [])


def _survey(scanner: Scanner, path: Path, wanted: str | None) -> _Node:
    if scanner.peek() == "[":
        return _survey_list(scanner, path, wanted)
    node = _Node(path, is_list=False)
    kept = {"[": 0, "{": 0}
    for key in scanner.members():
        node.size += 1
        mark = scanner.peek()
        if mark not in kept:
            is_set = scanner.value() not in (None, False, "", "false", "0")
            if is_set and key.lower() in _MORE_PAGES and "" not in path:
                raise cut_short(f"The field {quote(key)} says that more rows follow")
            if is_set and _NEXT_PAGE.fullmatch(key) and "" not in path:
                node.next_page = key
            if node.size <= _FEW_MEMBERS:
                node.plain_keys.add(key)
        # Deeper objects keep fewer, or a tree of them would fill the memory.
        elif len(path) < _DEEPEST and (kept[mark] < _MOST_KEPT >> len(path) or key == wanted):
            kept[mark] += 1
            node.children.append(_survey(scanner, (*path, key), wanted))
        else:
            scanner.skip()
    return node


def _survey_list(scanner: Scanner, path: Path, wanted: str | None) -> _Node:
    """Look inside a list's first item, as a client may wrap its result in a list of one."""
    node = _Node(path, is_list=True)
    lists_columns = bool(path) and path[-1].lower() in _COLUMN_LISTS
    for _ in scanner.members():
        node.size += 1
        if lists_columns and node.size <= _MAX_KEYS:
            column = scanner.value()
            node.column_names.append(_cell(column.get("name") if type(column) is dict else column))
        elif node.size == 1 and scanner.peek() == "{" and len(path) < _DEEPEST:
            node.children.append(_survey(scanner, (*path, ""), wanted))
        elif path:
            scanner.value()
        else:
            break  # the whole document is the rows
    if node.size > 1 or not any(map(_wraps_rows, node.children)):
        node.children.clear()
    return node


def _wraps_rows(item: _Node) -> bool:
    """Whether an object holds a list of rows, and is not itself a row with a code."""
    is_row = any(is_label(key) and not names_remark(key) for key in item.plain_keys)
    return not is_row and any(node.is_list and node.size for node in item.descendants())


def _lists(root: _Node, nodes: list[_Node]) -> list[_Node]:
    top = [node for node in nodes if node.is_list and len(node.path) == 1]
    if not top and _holds_records(root):
        return []
    filled = _filled_lists(nodes)
    at_top = [node for node in filled if len(node.path) == 1]
    # A short list further down, such as the codes to avoid, is no rival to one at the top.
    if len(at_top) == 1 and all(
        node.size <= at_top[0].size or "rules" in node.path for node in filled
    ):
        return at_top
    return filled or top


def _filled_lists(nodes: list[_Node]) -> list[_Node]:
    """The lists that have items, less those that only describe another."""
    lists = [node for node in nodes if node.is_list]
    others = [node for node in lists if node.path[-1].lower() not in _ABOUT_THE_ROWS]
    return [node for node in others or lists if node.size]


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
