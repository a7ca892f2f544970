"""A file of account keys and codes, such as an extract from the bank's own system."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from ladder.files.codes import flaw_in, fold, quote, tidy
from ladder.files.damage import DATE, damage_in, is_digits
from ladder.files.names import is_the_code, role_of, same_name, words_of
from ladder.files.shapes import CatalogueFacts, Limits, ReadOptions
from ladder.files.table import BadRow, Damaged, Number, cell_at
from ladder.files.tables.columns import Columns
from ladder.files.tables.layout import Layout, open_layout
from ladder.shapes import Upload
from ladder_core.errors import BadInput, Option
from ladder_core.phrases import plural

Account = tuple[int, str, str]  # its row in the file, its key and its code

KEY_SEPARATOR = "\t"  # between the parts of a key that has several columns

_KEY_WORDS = {"key", "id", "account", "acct", "number", "no", "iban"}
_SAMPLE = 20


@dataclass(frozen=True)
class Extract:
    """Its accounts can be read once, and its notes after that."""

    layout: Layout
    accounts: Iterator[Account]

    @property
    def sha256(self) -> str:
        return self.layout.sha256

    def notes(self) -> list[str]:
        return [f"{self.layout.name}: {note}" for note in self.layout.tally.notes()]


@contextmanager
def open_extract(
    file: Upload,
    key: str | Sequence[str] | None,
    column: str | None,
    options: ReadOptions,
    limits: Limits,
    known: CatalogueFacts,
) -> Iterator[Extract]:
    """Codes lose their padding and nothing else, unless the options ask for more.

    A mapping's codes are folded to the catalogue's case. An account's are not: the bank's system
    may tell `sav` from `SAV`, as the SQL of a runbook does.
    """

    def as_stored(text: str) -> str:
        padded = text.zfill(options.width or 0) if is_digits(text) else text
        return fold(padded, options.case or "keep")

    @lru_cache(maxsize=1_000)
    def registered(text: str) -> bool:
        code = as_stored(text)
        return len(code) in known.lengths and not flaw_in(code) and known.has(code)

    keys = [key] if isinstance(key, str) else list(key or ())
    asked = options.model_copy(
        update={"old_column": keys[0] if keys else None, "new_column": column}
    )
    try:
        with open_layout(file.stream, file.name, asked, limits, registered) as layout:
            if not layout.columns.names:
                raise layout.nothing_found("accounts")
            keys_at, code_at = _columns(layout.columns, keys, column, registered)
            layout.announce({**_key_roles(keys_at), "code": code_at})
            yield Extract(layout, _accounts(layout, keys_at, code_at, as_stored, options, known))
    except BadInput as error:
        raise type(error)(f"{file.name}: ", *error.args) from None


def read_keys(file: Upload, keys: Sequence[str], limits: Limits) -> tuple[list[str], Layout]:
    """Read a file of account keys, such as a pilot's. `keys` names the key's columns."""
    try:
        options = ReadOptions()
        with open_layout(file.stream, file.name, options, limits) as layout:
            columns = layout.columns
            used = columns.in_use(len(keys))
            named = [[at for at in used if same_name(columns.names[at], key)] for key in keys]
            if all(len(found) == 1 for found in named):
                used = [at for [at] in named]
            elif len(used) != len(keys) or (len(keys) > 1 and layout.header):
                raise BadInput(
                    f"Give only the keys, or head their columns {', '.join(keys)}. The columns are "
                    f"{columns.describe() or 'none'}."
                )
            layout.announce(_key_roles(used))
            found = []
            for row, cells in layout.rows():
                try:
                    _check_shape(layout, cells, max(used) + 1, len(columns.names))
                    found.append(KEY_SEPARATOR.join(_key_of(cell_at(cells, at)) for at in used))
                except BadInput as error:
                    raise BadInput(f"Row {row}: ", *error.args) from None
            if not found:
                raise layout.nothing_found("keys")
            return found, layout
    except BadInput as error:
        raise type(error)(f"{file.name}: ", *error.args) from None


def shown_key(key: str) -> str:
    return quote(key.replace(KEY_SEPARATOR, ", "))


def _key_roles(keys_at: Sequence[int]) -> dict[str, int]:
    return {f"key {n}" if keys_at[1:] else "key": at for n, at in enumerate(keys_at, 1)}


def _columns(
    columns: Columns, keys: Sequence[str], column: str | None, registered: Callable[[str], bool]
) -> tuple[list[int], int]:
    keys_at = [columns.find(key, "key") for key in keys]
    key_at = keys_at[0] if keys_at else None
    code_at = None if column is None else columns.find(column, "column")
    if len(set(keys_at)) < len(keys_at):
        raise BadInput(Option("key"), " names one column twice. Give each once.")
    if code_at in keys_at:
        raise BadInput(
            Option("key"),
            " and ",
            Option("column"),
            " name the same column. Choose two different ones.",
        )
    used = [at for at in columns.in_use(2) if at not in keys_at[1:]]

    def only(test: Callable[[int], object], taken: int | None) -> int | None:
        fitting = [at for at in used if at != taken and test(at)]
        return fitting[0] if len(fitting) == 1 else None

    def holds_codes(at: int) -> bool:
        values = columns.values(at)[:_SAMPLE]
        return 2 * sum(map(registered, values)) > len(values)

    def names_key(at: int) -> bool:
        return bool(words := words_of(columns.names[at])) and _KEY_WORDS.issuperset(words)

    def names_code(at: int) -> bool:
        return is_the_code(columns.names[at]) or role_of(columns.names[at]) in (
            ("new", 2),
            ("new", 3),
        )

    for test in (names_code, holds_codes):
        code_at = only(test, key_at) if code_at is None else code_at
    key_at = only(names_key, code_at) if key_at is None else key_at
    if len(used) == 2:
        rest = [at for at in used if at not in (key_at, code_at)]
        key_at = rest.pop(0) if key_at is None else key_at
        code_at = rest.pop(0) if code_at is None else code_at
    if key_at is None or code_at is None:
        raise BadInput(
            "Choose the column of keys with ",
            Option("key"),
            " and the column of codes with ",
            Option("column"),
            f": {columns.describe()}.",
        )
    return [key_at, *keys_at[1:]], code_at


def _accounts(
    layout: Layout,
    keys_at: Sequence[int],
    code_at: int,
    as_stored: Callable[[str], str],
    options: ReadOptions,
    known: CatalogueFacts,
) -> Iterator[Account]:
    """One bad row refuses the file: an account that is passed over would be proved of nothing."""
    key_at, *others = keys_at
    needed, label = max(*keys_at, code_at) + 1, layout.header and cell_at(layout.header[1], key_at)
    widest = len(layout.header[1] if layout.header else layout.columns.names)

    @lru_cache(maxsize=200_000, typed=True)
    def code_of(cell: str) -> str:
        code = as_stored(tidy(cell))
        if tidy(cell) != cell.strip(" "):
            layout.tally.remark(
                "Some codes were cleared of invisible marks, or had accents composed."
            )
        if flaw := code and flaw_in(code):
            raise BadInput(f"the code {quote(code)} {flaw}.")
        if len(code) in known.lengths or not code:
            return code
        if damage := damage_in(code):
            raise BadInput(f"the code {quote(code)} {damage}.")
        longer = [length for length in known.lengths if length > len(code)]
        if isinstance(cell, Number) and is_digits(code) and longer and not options.width:
            raise BadInput(
                f"the code {code} is stored as a number, and may have lost its leading zeros. ",
                Option("width", min(longer)),
                " restores them.",
            )
        return code

    for row, cells in layout.rows():
        try:
            if type(cells) is not list or not needed <= len(cells) <= widest:
                _check_shape(layout, cells, needed, widest)
            key, code = cell_at(cells, key_at), cell_at(cells, code_at)
            if key == label and layout.repeats_header(cells):
                layout.tally.add("repeated_headers", row)
                continue
            if type(key) is not str or not key.isalnum():
                key = _key_of(key)
            for at in others:
                key += KEY_SEPARATOR + _key_of(cell_at(cells, at))
            if isinstance(code, Damaged):
                raise BadInput(f"the code {quote(code)} {code.flaw}.")
            yield row, key, code_of(code)
        except BadInput as error:
            raise BadInput(f"Row {row}: ", *error.args) from None


def _check_shape(layout: Layout, cells: list[str], needed: int, widest: int) -> None:
    if isinstance(cells, BadRow):
        raise BadInput(f"{cells.problem}: {quote(cells[0])}.")
    # A workbook leaves out the empty cells at the end of a row. A line of text does not.
    if layout.table.delimiter and (len(cells) < needed or any(map(tidy, cells[widest:]))):
        raise BadInput(
            f"it has {plural(len(cells), 'cell')} where the others have {widest}, so its key and "
            f"code cannot be told: {quote(' '.join(cells))}. Mend it, or remove a footer."
        )


def _key_of(cell: str) -> str:
    key = str(cell.strip())
    damage = cell.flaw if isinstance(cell, Damaged) else damage_in(key)
    if not key:
        raise BadInput("the key is empty. Every account needs a key of its own.")
    if damage and (damage != DATE or isinstance(cell, Damaged)):  # a key may well look like a date
        raise BadInput(f"the key {quote(key)} {damage}.")
    if not key.isprintable() or "\ufffd" in key:
        raise BadInput(f"the key {quote(key)} holds a character that cannot be seen or decoded.")
    return key
