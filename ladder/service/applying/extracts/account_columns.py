"""Which columns of a file hold the accounts' keys, codes and reasons. Any doubt is a question."""

from collections.abc import Sequence

from ladder.files.advice import Advice
from ladder.files.column_names import is_the_code, names_code, role_of, same_name, words_of
from ladder.files.placeholders import is_suspect
from ladder.files.tables.columns import Columns
from ladder.files.tables.layout import Layout
from ladder.service.applying.extracts.account_tables import KEY_WORDS, REASON_WORDS, IsCode
from ladder_core.errors import BadInput
from ladder_core.messages import Option


def key_and_code_columns(
    columns: Columns, keys: Sequence[str], column: str | None, is_code: IsCode, assigns: bool
) -> tuple[list[int], int]:
    """Find the columns of an extract or, with `assigns`, of a file of keys and new codes."""
    keys_at = [columns.find(key, "key") for key in keys]
    code_at = None if column is None else columns.find(column, "column")
    if len(set(keys_at)) < len(keys_at):
        raise BadInput(Option("key"), " names one column twice. Give each once.")
    if code_at in keys_at:
        raise BadInput(
            *(Option("key"), " and ", Option("column")),
            " name the same column. Choose two different ones.",
        )
    free = [at for at in columns.in_use(2) if at not in (*keys_at, code_at)]
    if not keys_at and len(named := [at for at in free if _names_key(columns, at)]) == 1:
        keys_at = named
        free.remove(named[0])
    if code_at is None:
        code_at = _code_column(columns, free, is_code, assigns, needs_key=not keys_at)
        free = [at for at in free if at != code_at]
    if not keys_at and code_at is not None and len(free) == 1:
        keys_at = free
    if keys_at and code_at is not None:
        return keys_at, code_at
    codes = ("the column of new codes with " if assigns else "the column of codes with ",)
    asked: list[str | Option] = [] if keys_at else ["the column of keys with ", Option("key")]
    if code_at is None:
        asked += [" and " if asked else "", *codes, Option("column")]
    raise BadInput(f"The columns are {columns.describe()}.", Advice(" Choose "), *asked, ".")


def _code_column(
    columns: Columns, free: list[int], is_code: IsCode, assigns: bool, needs_key: bool
) -> int | None:
    """The one column that could be the codes, or None if there is none or there are several."""
    values = {at: [v for v in columns.values(at) if not is_suspect(v)] for at in free}
    names = columns.names

    def could_be(at: int) -> bool:
        known = sum(map(is_code, values[at]))
        # Among a column of amounts or serial numbers, a few will be codes by chance.
        by_chance = all(map(str.isdigit, values[at])) and not names_code(names[at])
        return 2 * known > len(values[at]) if by_chance else known > 0

    found = [at for at in free if could_be(at)]
    if assigns:
        if new := [at for at in free if role_of(names[at])[0] == "new"]:
            found = [at for at in new if at in found or len(free) == 1 or not columns.body]
            return found[0] if len(found) == 1 else None
        if any(role_of(names[at])[0] == "old" for at in found):
            return None
    if found:
        return found[0] if len(found) == 1 else None
    # The first rows hold no known code. Later ones may, in any column that is not plainly prose.
    found = [at for at in free if not any(" " in value for value in values[at])] or free
    if needs_key and len(free) == 2:
        return free[0] if is_the_code(names[free[0]]) else free[1]
    if not columns.body:
        return next(iter(free), None)
    return found[0] if len(found) == 1 else None


def key_columns(layout: Layout, keys: Sequence[str]) -> list[int]:
    """Find the columns of a file that holds only keys, or that heads them as `keys` does."""
    columns = layout.columns
    used = columns.in_use(len(keys))
    if named := _named(columns, keys):
        return named
    if len(used) != len(keys) or (len(keys) > 1 and layout.header):
        raise BadInput(
            f"Give only the keys, or head their columns {', '.join(keys)}. The columns are "
            f"{columns.describe() or 'none'}."
        )
    return used


def key_and_reason_columns(layout: Layout, keys: Sequence[str]) -> tuple[list[int], int]:
    """Find the columns of a file of keys and reasons. Without a header, the keys come first."""
    columns = layout.columns
    used = columns.in_use(len(keys) + 1)
    reasons = [at for at in used if REASON_WORDS.intersection(words_of(columns.names[at]))]
    keys_at = _named(columns, keys)
    if not any(columns.names):
        keys_at = used[: len(keys)]
    elif not keys_at and len(keys) == 1:
        others = [at for at in used if at not in reasons]
        keys_at = [at for at in others if _names_key(columns, at)]
        keys_at = keys_at or (others[:1] if len(used) == 2 else [])
    rest = [at for at in used if at not in keys_at]
    reasons = [at for at in reasons if at in rest] or (rest if not any(columns.names) else [])
    if len(keys_at) != len(keys) or not (reasons or len(rest) == 1):
        raise BadInput(
            f"Give each key a reason, in columns headed {', '.join(keys)} and reason. The columns "
            f"are {columns.describe() or 'none'}."
        )
    return keys_at, (reasons or rest)[0]


def has_columns(columns: Columns, names: Sequence[str]) -> bool:
    return bool(_named(columns, names))


def _named(columns: Columns, keys: Sequence[str]) -> list[int]:
    """The column that each key names, or nothing unless each names exactly one."""
    named = [[at for at, name in enumerate(columns.names) if same_name(name, key)] for key in keys]
    return [at for [at] in named] if all(len(found) == 1 for found in named) else []


def _names_key(columns: Columns, at: int) -> bool:
    return bool(words := words_of(columns.names[at])) and KEY_WORDS.issuperset(words)
