"""Where in a JSON document the rows lie: under "pairs", say, or under "data" and "items"."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ladder.files.advice import Advice
from ladder.files.codes import quote
from ladder.files.formats.text.decoding import Text
from ladder.files.formats.text.json_scanner import Scanner
from ladder.files.names import listed
from ladder.files.tally import Tally
from ladder_core.errors import BadInput
from ladder_core.messages import Option

Path = tuple[str, ...]

_DEEPEST = 10
_MOST_KEPT = 100  # of an object's lists, and of its objects
_FEW_MEMBERS = 10  # an object with more is itself the rows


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


def choose_member(text: Text, wanted: str | None, tally: Tally, every_line: bool = False) -> Path:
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
