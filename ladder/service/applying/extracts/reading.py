"""Files of accounts: extracts and assignments, which hold codes, and files of keys."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial

from ladder.files import sources
from ladder.files.advice import Advice
from ladder.files.codes import flaw_in, fold, quote, tidy
from ladder.files.damage import damage_in, is_digits
from ladder.files.formats.opened_file import open_source
from ladder.files.formats.text.decoding import Text
from ladder.files.placeholders import is_gap
from ladder.files.reading import CatalogueFacts, Limits, ReadOptions
from ladder.files.sources import File
from ladder.files.table import Damaged, Number, cell_at
from ladder.files.tables.layout import Layout
from ladder.files.tally import Tally
from ladder.service.applying.extracts import account_columns
from ladder.service.applying.extracts.account_arrays import Accounts, singly
from ladder.service.applying.extracts.account_lines import AccountLines
from ladder.service.applying.extracts.account_tables import (
    Copied,
    IsCode,
    naming,
    notes_of,
    open_table,
)
from ladder.service.applying.extracts.keys import Account
from ladder.service.applying.extracts.plain_lines import PlainLines
from ladder.service.applying.extracts.stamps import Stamp, StampedLines, stamped_text
from ladder.shapes import Upload
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option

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

    name: str
    sha256: str
    tally: Tally
    accounts: Iterator[Account]
    in_bulk: Iterable[Account | Accounts]
    count_lines: Callable[[], dict[str, int]]
    no_accounts: Callable[[], BadInput]  # the error for a file that has none

    def notes(self, takes_options: bool = True) -> list[Note]:
        return notes_of(self.name, self.tally, takes_options)


@dataclass(frozen=True)
class ExtractFile:
    """An extract of which only the stamp, if it has one, has been read."""

    copy: Copied
    stamp: Stamp | None = None
    stamped_text: Text | None = None

    @property
    def name(self) -> str:
        return self.copy.name

    @property
    def sha256(self) -> str:
        return self.copy.source.sha256


@contextmanager
def open_extract_file(file: File, limits: Limits) -> Iterator[ExtractFile]:
    with ExitStack() as stack:
        with sources.opened(file) as upload, naming(upload, _OF_EXTRACTS):
            source = stack.enter_context(open_source(upload.stream, limits))
            stamped = stamped_text(source, limits, stack)
        yield ExtractFile(Copied(upload.name, upload.stream, source), *stamped or ())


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
    likely_keys: Sequence[str] = (),
    likely_column: str | None = None,
) -> Iterator[Extract]:
    """Open an extract or, with `assigns`, a file of keys and new codes.

    Without `key` or `column`, the likely names choose the columns if the header has them. Codes
    lose their padding and nothing else, unless the options ask for more: the bank's system may
    tell `sav` from `SAV`, as the SQL of a runbook does.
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
        if not keys and account_columns.has_columns(layout.columns, likely_keys):
            keys = list(likely_keys)
        if likely_column and account_columns.has_columns(layout.columns, [likely_column]):
            column = column or likely_column
        keys_at, code_at = account_columns.key_and_code_columns(
            layout.columns, keys, column, is_code, assigns
        )
        _announce(layout, keys_at, code=code_at)
        lines = AccountLines(layout, keys_at, code_at, is_code, options.header)
        code_of = _code_reader(layout.tally, options, known, is_code)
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
        no_accounts = partial(layout.nothing_found, "accounts")
        yield Extract(
            file.name, layout.sha256, layout.tally, accounts, in_bulk, lines.counts, no_accounts
        )


@contextmanager
def open_stamped_extract(
    file: ExtractFile, options: ReadOptions, known: CatalogueFacts, is_code: IsCode
) -> Iterator[Extract]:
    """Open an extract that a runbook saved. Of the options, only case and width apply to it."""
    stamp, text, tally = file.stamp, file.stamped_text, Tally()
    assert stamp
    assert text
    plain = PlainLines(
        delimiter=",",
        width=len(stamp.keys) + 1,
        key_at=0,
        code_at=len(stamp.keys),
        key_label="",
        code_of=_code_reader(tally, options, known, is_code),
        code_lengths=known.lengths,
        options=options,
    )
    lines = StampedLines(stamp, text, plain)
    in_bulk, no_accounts = lines.accounts(), partial(BadInput, "The table had no accounts.")
    with naming(file.copy, _OF_EXTRACTS):
        yield Extract(
            file.name, file.sha256, tally, singly(in_bulk), in_bulk, lines.counts, no_accounts
        )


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
        layout.tally.note(
            "decimal_keys",
            "Some keys end in .0, as whole numbers do once a program has read them as decimals.",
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
    tally: Tally, options: ReadOptions, known: CatalogueFacts, is_code: IsCode
) -> Callable[[str], str]:
    """Make the function that turns a cell into its code, or into "" if the account has none."""

    @lru_cache(maxsize=200_000, typed=True)
    def code_of(cell: str) -> str:
        if isinstance(cell, Damaged):
            raise BadInput(f"the code {quote(cell)} {cell.flaw}.")
        text = tidy(cell)
        if text != cell.strip(" "):
            tally.note(
                "cleared_codes",
                "Some codes were cleared of invisible marks, or had accents composed.",
            )
        if _is_null(text) and not is_code(text):
            tally.note("no_code", f"{quote(text)} was read as no code.")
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
                Advice(" Then "),
                Option("width", min(longer)),
                " restores them.",
            )
        return code

    return code_of
