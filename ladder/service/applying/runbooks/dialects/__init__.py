"""All that differs between the databases.

This module has how each spells names, text and expressions. The SQL files beside it have its
statements, as macros that the scripts' templates call.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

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
    now: str  # the time in UTC, as in 2027-01-31T09:30:00.000000Z
    needs_quotes: str  # whether a text has a comma, a double quote or a line break
    key_as_text: str = ""  # where it is not `as_text`: a binary key is spelled in hex
    joined: str = "{}"  # around texts that have `between` between them
    between: str = " || "
    character: str = "chr({})"  # the one with this number
    without_zeros: str = "ltrim({}, '0')"
    usual_schema: str = ""  # where the accounts are if the user does not say
    temporary_schema: str = ""  # where it is not the accounts' own
    names_ignore_case: bool = True
    options_for_bare_lines: str = ""  # for the client, where a script cannot set how it prints

    def identifier(self, name: str) -> str:
        mark = self.name_quote
        return mark + name.replace(mark, mark * 2) + mark

    def key_text(self, columns: Sequence[str]) -> str:
        """An expression for a whole key as exact text, with a tab between its parts."""
        return self._join(self.tab, [(self.key_as_text or self.as_text).format(c) for c in columns])

    def csv_line(self, key_columns: Sequence[str], code: str) -> str:
        """An expression for an account's line in an extract. `code` is text already.

        If one cell needs quotes then all get them, as one test of a line is quicker than several.
        """
        texts = [*(self.key_text([column]) for column in key_columns), code]
        cells = [f"coalesce({text}, '')" for text in texts]
        doubled = [f"""replace({cell}, '"', '""')""" for cell in cells]
        mark = self.literal('"')
        quoted = [mark, self._join(self.literal('","'), doubled), mark]
        together = self.joined.format(self.between.join(cells))
        return (
            f"CASE WHEN {self.needs_quotes.format(f'({together})')}\n"
            f"  THEN {self.joined.format(self.between.join(quoted))}\n"
            f"  ELSE {self._join(self.literal(','), cells)} END"
        )

    @property
    def tab(self) -> str:
        return self.character.format(9)

    def _join(self, separator: str, texts: Sequence[str]) -> str:
        if len(texts) == 1:
            return texts[0]
        return self.joined.format(f"{self.between}{separator}{self.between}".join(texts))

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
        now="""to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')""",
        needs_quotes=r"""{} LIKE ANY (ARRAY['%,%', '%"%', E'%\r%', E'%\n%'])""",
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
        now="date_format(utc_timestamp(6), '%Y-%m-%dT%H:%i:%s.%fZ')",
        needs_quotes="{} REGEXP _utf8mb4 X'5B2C220D0A5D'",  # [,"\r\n]
        joined="concat({})",
        between=", ",
        options_for_bare_lines=" --batch --raw --skip-column-names --skip-table --quick",
        character="_utf8mb4 X'{:02X}'",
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
        now="strftime('%Y-%m-%dT%H:%M:%f000Z', 'now')",
        needs_quotes="""{} GLOB ('*[,"' || char(13, 10) || ']*')""",
        character="char({})",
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
