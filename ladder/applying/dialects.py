"""How each database spells names, text and the few expressions that a runbook needs."""

import re
from dataclasses import dataclass

from ladder.files.codes import quote
from ladder_core.errors import BadInput, Option

_PART = r""""(?:[^"]|"")+"|`(?:[^`]|``)+`|[^."`][^.]*"""
_LONGEST_NAME = 128


@dataclass(frozen=True)
class Dialect:
    """In each pattern, `{}` stands for a column."""

    name: str
    client: str  # the command that runs a file
    name_quote: str
    exact_text: str  # a type that tells every two different texts apart
    as_text: str  # a value as such text, without its padding
    padded: str  # `{code}` with the padding that `{column}` has
    ignore_repeats: str

    def identifier(self, name: str) -> str:
        mark = self.name_quote
        return mark + name.replace(mark, mark * 2) + mark

    def literal(self, value: str | int) -> str:
        """A backslash means what a server's setting says, so it is never written plainly."""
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
        client="psql DATABASE -f FILE",
        name_quote='"',
        exact_text='text COLLATE "C"',
        as_text='rtrim(CAST({} AS text)) COLLATE "C"',
        padded="rpad({code}, length(CAST({column} AS text)))",
        ignore_repeats="ON CONFLICT DO NOTHING",
    ),
    "mysql": Dialect(
        name="mysql",
        client="mysql DATABASE < FILE",
        name_quote="`",
        exact_text="varchar(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin",
        as_text="rtrim(CONVERT({} USING utf8mb4)) COLLATE utf8mb4_bin",
        padded="rpad({code}, char_length({column}), ' ')",
        ignore_repeats="ON DUPLICATE KEY UPDATE {0} = {0}",
    ),
    "sqlite": Dialect(
        name="sqlite",
        client="sqlite3 -bail DATABASE < FILE",
        name_quote='"',
        exact_text="text",
        as_text="rtrim(CAST({} AS text))",
        padded="{code} || substr({column}, length({code}) + 1)",
        ignore_repeats="ON CONFLICT DO NOTHING",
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
    """A table's name, after that of its schema if it has one.

    >>> table_parts('core."2017.accounts"')
    ['core', '2017.accounts']
    """
    match = re.fullmatch(rf"(?:({_PART})\.)?({_PART})", text)
    if match is None:
        raise BadInput(
            Option("table"),
            f" takes TABLE or SCHEMA.TABLE, not {quote(text)}. Put a name that holds a dot in "
            "double quotes.",
        )
    parts = (part for part in match.groups() if part)
    bare = (p[1:-1].replace(p[0] * 2, p[0]) if p[0] in '"`' else p for p in parts)
    return [checked_name(part, "table") for part in bare]
