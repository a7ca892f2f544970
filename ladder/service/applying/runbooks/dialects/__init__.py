"""All that differs between the databases.

This module has how each spells names, text and expressions. The SQL files beside it have its
statements, as macros that the scripts' templates call.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from ladder.files.codes import quote
from ladder_core.errors import BadInput
from ladder_core.messages import Option

_PART = r""""(?:[^"]|"")+"|`(?:[^`]|``)+`|[^."`\s](?:[^.]*[^.\s])?"""
_LONGEST_NAME = 128


@dataclass(frozen=True)
class Dialect:
    """In each pattern, `{}` stands for a column."""

    name: str
    client: str  # the command that runs the script on its standard input
    name_quote: str
    exact_text: str  # a type that tells every two different texts apart
    as_text: str  # a value as such text, without its padding
    padded: str  # `{code}` with the padding that `{column}` has
    ignore_repeats: str
    key_as_text: str = ""  # where it is not `as_text`: a binary key is spelled in hex
    joined: str = "{} || {}"
    tab: str = "chr(9)"
    without_zeros: str = "ltrim({}, '0')"
    usual_schema: str = ""  # where the accounts are if the user does not say
    temporary_schema: str = ""  # where it is not the accounts' own
    names_ignore_case: bool = True

    def identifier(self, name: str) -> str:
        mark = self.name_quote
        return mark + name.replace(mark, mark * 2) + mark

    def key_text(self, columns: Sequence[str]) -> str:
        """An expression for a whole key as exact text, with a tab between its parts."""
        first, *rest = map((self.key_as_text or self.as_text).format, columns)
        return reduce(self.joined.format, (part for one in rest for part in (self.tab, one)), first)

    def literal(self, value: str | int) -> str:
        """Quote a value. A backslash is never written plainly, as its meaning is a setting."""
        if isinstance(value, int):
            return str(value)
        if "\\" in value and self.name == "mysql":
            return f"_utf8mb4 X'{value.encode().hex()}'"
        plain = "'" + value.replace("'", "''") + "'"
        if "\\" in value and self.name == "postgresql":
            return "E" + plain.replace("\\", "\\\\")
        return plain


DIALECTS = {
    "postgresql": Dialect(
        name="postgresql",
        client="psql DATABASE",
        name_quote='"',
        exact_text='text COLLATE "C"',
        as_text='rtrim(CAST({} AS text)) COLLATE "C"',
        padded="CAST(rpad({code}, length(CAST({column} AS text))) AS :code_type)",
        ignore_repeats="ON CONFLICT DO NOTHING",
        usual_schema=":schema",
        temporary_schema="pg_temp",
        names_ignore_case=False,
    ),
    "mysql": Dialect(
        name="mysql",
        client="mysql DATABASE",
        name_quote="`",
        exact_text="varchar(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin",
        # A BINARY column is padded with zero bytes.
        as_text=(
            "rtrim(trim(TRAILING _utf8mb4 X'00' FROM CONVERT({} USING utf8mb4))) "
            "COLLATE utf8mb4_bin"
        ),
        padded=(
            "concat({code}, substring(CONVERT({column} USING utf8mb4), char_length({code}) + 1))"
        ),
        ignore_repeats="ON DUPLICATE KEY UPDATE {0} = {0}",
        key_as_text=(
            "CONVERT(if(charset(concat({0})) = 'binary', hex({0}), rtrim({0})) USING utf8mb4) "
            "COLLATE utf8mb4_bin"
        ),
        joined="concat({}, {})",
        tab="_utf8mb4 X'09'",
        without_zeros="trim(LEADING '0' FROM {})",
    ),
    "sqlite": Dialect(
        name="sqlite",
        client="sqlite3 DATABASE",
        name_quote='"',
        exact_text="text",
        as_text="rtrim(CAST({} AS text))",
        padded="{code} || substr({column}, length({code}) + 1)",
        ignore_repeats="ON CONFLICT DO NOTHING",
        key_as_text="iif(typeof({0}) = 'blob', hex({0}), rtrim(CAST({0} AS text)))",
        tab="char(9)",
        usual_schema="main",
        temporary_schema="temp",
    ),
}


def checked_name(name: str, option: str) -> str:
    if not name.strip() or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise BadInput(
            Option(option),
            f" must be 1 to {_LONGEST_NAME} visible characters on one line, not {quote(name)}.",
        )
    return name


def table_parts(text: str) -> list[str]:
    """A table's name, after that of its schema if it has one, each with any quotes around it.

    >>> table_parts(' core . "2017.accounts"')
    ['core', '"2017.accounts"']
    """
    match = re.fullmatch(rf"(?:({_PART})\s*\.\s*)?({_PART})", text.strip())
    if match is None:
        raise BadInput(
            Option("table"),
            f" takes TABLE or SCHEMA.TABLE, not {quote(text)}. Put a name that holds a dot in "
            "double quotes.",
        )
    return [part for part in match.groups() if part]


def unquoted(part: str) -> str:
    mark = part[0]
    return part[1:-1].replace(mark * 2, mark) if mark in '"`' else part
