"""Files of accounts: extracts and assignments, which hold codes, and files of keys."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from ladder.files.codes import flaw_in, fold, quote, tidy
from ladder.files.damage import damage_in, is_digits
from ladder.files.placeholders import is_gap
from ladder.files.reading import CatalogueFacts, Limits, ReadOptions
from ladder.files.table import Damaged, Number, cell_at
from ladder.files.tables.layout import Layout
from ladder.service.applying.extracts import account_columns
from ladder.service.applying.extracts.account_arrays import Accounts
from ladder.service.applying.extracts.account_lines import AccountLines
from ladder.service.applying.extracts.account_tables import IsCode, naming, notes_of, open_table
from ladder.service.applying.extracts.keys import KEY_SEPARATOR, Account
from ladder.service.applying.extracts.plain_lines import PlainLines
from ladder.shapes import Upload
from ladder_core.errors import BadInput
from ladder_core.messages import Option

__all__ = ["KEY_SEPARATOR", "Extract", "code_test", "open_explained", "open_extract", "read_keys"]

# The options that reach each kind of file, and their names there.
_OF_EXTRACTS = {name: name for name in (*ReadOptions.model_fields, "key")} | {
    "old_column": "key",
    "new_column": "column",
}
_OF_ASSIGNMENTS = {
    name: f"assign_{_OF_EXTRACTS[name]}"
    for name in ("key", "column", "sheet", "old_column", "new_column")
}
_NULL_WORDS = {"none", "nil", "nan", "na"}  # as Python, Ruby, pandas and R write it
_DECIMAL = re.compile(r"\d+\.0")


@dataclass(frozen=True)
class Extract:
    """Its accounts can be read once, and its notes and counts of lines after that.

    `in_bulk` may be read instead of `accounts`. It gives a run of plain lines as one array.
    """

    layout: Layout
    accounts: Iterator[Account]
    count_lines: Callable[[], dict[str, int]] = dict
    in_bulk: Iterable[Account | Accounts] = ()

    @property
    def sha256(self) -> str:
        return self.layout.sha256

    def notes(self) -> list[str]:
        return notes_of(self.layout, takes_options=True)


def code_test(known: CatalogueFacts, resembles_old_code: IsCode) -> IsCode:
    """Make a test for a code of the catalogue or the plan, in any case and with any zeros."""

    @lru_cache(maxsize=10_000)
    def is_code(text: str) -> bool:
        if flaw_in(text):
            return False
        spellings = {text, fold(text, known.case)}
        if is_digits(text):
            spellings |= {text.zfill(length) for length in sorted(known.lengths)[:3]}
        fitting = (code for code in spellings if len(code) in known.lengths)
        return resembles_old_code(text) or any(map(known.has, fitting))

    return is_code


@contextmanager
def open_extract(
    file: Upload,
    key: str | Sequence[str] | None,
    column: str | None,
    options: ReadOptions,
    limits: Limits,
    known: CatalogueFacts,
    is_code: IsCode | None = None,
    assigns: bool = False,
    likely_key: str | None = None,
) -> Iterator[Extract]:
    """Open an extract or, with `assigns`, a file of keys and new codes.

    Without `key`, a column headed `likely_key` is the key. Codes lose their padding and nothing
    else, unless the options ask for more: the bank's system may tell `sav` from `SAV`, as the SQL
    of a runbook does.
    """
    keys = [key] if isinstance(key, str) else list(key or ())
    is_code = is_code or code_test(known, _no_code)
    asked = options.model_copy(
        update={"old_column": keys[0] if keys else None, "new_column": column}
    )
    names = [*keys, *filter(None, [column])]
    with (
        naming(file, _OF_ASSIGNMENTS if assigns else _OF_EXTRACTS),
        open_table(file, names, asked, limits, is_code) as layout,
    ):
        if not layout.columns.names:
            raise layout.nothing_found("accounts")
        if likely_key and not keys and account_columns.has_column(layout.columns, likely_key):
            keys = [likely_key]
        keys_at, code_at = account_columns.key_and_code_columns(
            layout.columns, keys, column, is_code, assigns
        )
        _announce(layout, keys_at, code=code_at)
        lines = AccountLines(layout, keys_at, code_at, is_code, options.header)
        code_of = _code_reader(layout, options, known, is_code)
        plain = PlainLines(
            delimiter=layout.table.delimiter,
            width=lines.width,
            key_at=keys_at[0],
            code_at=code_at,
            key_label=cell_at(layout.header[1], keys_at[0]) if layout.header else "",
            code_of=code_of,
            code_lengths=known.lengths,
            options=options,
        )
        accounts = _accounts(lines.accounts(), code_at, code_of)
        in_bulk = accounts if keys_at[1:] else _in_bulk(lines, plain)
        yield Extract(layout, accounts, lines.counts, in_bulk)


def read_keys(file: Upload, keys: Sequence[str], limits: Limits) -> tuple[list[str], Layout]:
    """Read a file of account keys, such as a pilot's. `keys` names the key's columns."""
    with (
        naming(file, {}),
        open_table(file, keys, ReadOptions(), limits, _no_code, len(keys) == 1) as layout,
    ):
        keys_at = account_columns.key_columns(layout, keys)
        _announce(layout, keys_at)
        found = [key for _, key, _ in AccountLines(layout, keys_at, None, _no_code).accounts()]
        if not found:
            raise layout.nothing_found("keys")
        return found, layout


@contextmanager
def open_explained(
    file: Upload, keys: Sequence[str], limits: Limits, is_code: IsCode
) -> Iterator[tuple[Iterator[str], Layout]]:
    """Open a file of keys and reasons, and give its keys. Each reason is checked, but not kept."""
    with naming(file, {}), open_table(file, keys, ReadOptions(), limits, _no_code) as layout:
        keys_at, reason_at = account_columns.key_and_reason_columns(layout, keys)
        _announce(layout, keys_at, reason=reason_at)
        reasons = layout.columns.values(reason_at)
        if 2 * sum(map(is_code, reasons)) > len(reasons):
            raise BadInput(
                f"Column {reason_at + 1} holds codes, as an extract does. Give each key a reason "
                "in words, in a column headed reason."
            )
        lines = AccountLines(layout, keys_at, None, _no_code, may_run_on=reason_at > max(keys_at))

        def explained() -> Iterator[str]:
            for row, key, cells in lines.accounts():
                reason = tidy(cell_at(cells, reason_at))
                if _is_null(reason) or damage_in(reason) or not any(map(str.isalpha, reason)):
                    raise BadInput(
                        f"Row {row}: the account has no reason. Say in words why it is not to be "
                        "judged."
                    )
                yield key

        yield explained(), layout


def _no_code(_: str) -> bool:
    return False


def _is_null(text: str) -> bool:
    return is_gap(text) or text.lower() in _NULL_WORDS


def _announce(layout: Layout, keys_at: Sequence[int], **others: int) -> None:
    roles = {f"key {n}" if keys_at[1:] else "key": at for n, at in enumerate(keys_at, 1)}
    layout.announce(roles | others)
    if any(_DECIMAL.fullmatch(key) for at in keys_at for key in layout.columns.values(at)):
        layout.tally.remark(
            "Some keys end in .0, as whole numbers do once a program has read them as decimals."
        )


def _accounts(
    lines: Iterable[tuple[int, str, list[str]]], code_at: int, code_of: Callable[[str], str]
) -> Iterator[Account]:
    """One bad row refuses the file: an account that is passed over would be proved of nothing."""
    for row, key, cells in lines:
        try:
            yield row, key, code_of(cells[code_at] if code_at < len(cells) else "")
        except BadInput as error:
            raise BadInput(f"Row {row}: ", *error.args) from None


def _in_bulk(lines: AccountLines, plain: PlainLines) -> Iterator[Account | Accounts]:
    taken: list[Accounts] = []

    def take(first_row: int, block: str) -> int:
        if (accounts := plain.read(first_row, block)) is None:
            return 0
        taken.append(accounts[:-1])  # the last line could be the file's, which has its own checks
        return len(accounts) - 1

    for account in _accounts(lines.accounts(take), plain.code_at, plain.code_of):
        if taken:
            yield taken.pop()
        yield account


def _code_reader(
    layout: Layout, options: ReadOptions, known: CatalogueFacts, is_code: IsCode
) -> Callable[[str], str]:
    """Make the function that turns a cell into its code, or into "" if the account has none."""

    @lru_cache(maxsize=200_000, typed=True)
    def code_of(cell: str) -> str:
        if isinstance(cell, Damaged):
            raise BadInput(f"the code {quote(cell)} {cell.flaw}.")
        text = tidy(cell)
        if text != cell.strip(" "):
            layout.tally.remark(
                "Some codes were cleared of invisible marks, or had accents composed."
            )
        if _is_null(text) and not is_code(text):
            layout.tally.remark(f"{quote(text)} was read as no code.")
            return ""
        code = fold(
            text.zfill(options.width or 0) if is_digits(text) else text, options.case or "keep"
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
                f"the code {code} is stored as a number, and may have lost its leading zeros.",
                " Then ",
                Option("width", min(longer)),
                " restores them.",
            )
        return code

    return code_of
