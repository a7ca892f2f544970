"""Column types and SQL that behave alike on SQLite and PostgreSQL."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

# SQLite numbers rows by itself only for a column that is declared INTEGER.
Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
# Compared byte by byte, whatever the database's locale.
Exact = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


class Utc(sa.TypeDecorator[datetime]):
    """An aware time. SQLite has no zones, so there it is kept as UTC without one."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and in_utc(value)


class Now(FunctionElement[datetime]):
    """The database's clock, plus some seconds if given. Workers' clocks need not agree."""

    type = Utc()
    inherit_cache = True


@compiles(Now, "postgresql")
def _now_postgresql(element: Now, compiler: SQLCompiler, **options: Any) -> str:
    seconds = compiler.process(element.clauses, **options)
    return f"(clock_timestamp() + {seconds} * interval '1s')" if seconds else "clock_timestamp()"


@compiles(Now, "sqlite")
def _now_sqlite(element: Now, compiler: SQLCompiler, **options: Any) -> str:
    seconds = compiler.process(element.clauses, **options) or "0"
    return f"strftime('%Y-%m-%d %H:%M:%f000', 'now', {seconds} || ' seconds')"


class Bytes(FunctionElement[int]):
    """The size of a text, which PostgreSQL knows without fetching it."""

    type = sa.Integer()
    inherit_cache = True


@compiles(Bytes, "postgresql")
def _bytes_postgresql(element: Bytes, compiler: SQLCompiler, **options: Any) -> str:
    return f"octet_length({compiler.process(element.clauses, **options)})"


@compiles(Bytes, "sqlite")
def _bytes_sqlite(element: Bytes, compiler: SQLCompiler, **options: Any) -> str:
    return f"length(CAST({compiler.process(element.clauses, **options)} AS BLOB))"


class Encoded(FunctionElement[bytes]):
    """A text's bytes. SQLite can hold some that are not UTF-8, and then fails the whole query."""

    type = sa.LargeBinary()
    inherit_cache = True


@compiles(Encoded, "postgresql")
def _encoded_postgresql(element: Encoded, compiler: SQLCompiler, **options: Any) -> str:
    return f"convert_to(CAST({compiler.process(element.clauses, **options)} AS text), 'UTF8')"


@compiles(Encoded, "sqlite")
def _encoded_sqlite(element: Encoded, compiler: SQLCompiler, **options: Any) -> str:
    return f"CAST({compiler.process(element.clauses, **options)} AS BLOB)"


def one_of(column: str, values: type[StrEnum]) -> sa.CheckConstraint:
    listed = ", ".join(f"'{value}'" for value in values)
    return sa.CheckConstraint(f"{column} IN ({listed})", name=f"known_{column}")


def partial_index(
    name: str | None, *columns: str, where: sa.TextClause, unique: bool = False
) -> sa.Index:
    """An index of only the rows that meet a condition."""
    index = sa.Index(name, *columns, unique=unique, sqlite_where=where)

    # Naming PostgreSQL's option imports its whole dialect, which a command on SQLite does not need.
    @sa.event.listens_for(index, "before_create")
    def _on_postgresql_too(*_: object, **__: object) -> None:
        index.dialect_kwargs["postgresql_where"] = where

    return index


class _Position(FunctionElement[int]):
    """Where a text first has another, counted from 1, or else 0."""

    type = sa.Integer()
    inherit_cache = True


@compiles(_Position)
def _position(element: _Position, compiler: SQLCompiler, **options: Any) -> str:
    name = "instr" if compiler.dialect.name == "sqlite" else "strpos"
    return f"{name}({compiler.process(element.clauses, **options)})"


def holds(text: sa.SQLColumnExpression[str], part: str) -> sa.ColumnElement[bool]:
    """SQL for whether a text contains `part`. LIKE will not do, as SQLite's ignores case."""
    return _Position(text, part) > 0


def in_utc(time: datetime) -> datetime:
    """Convert a time to UTC. One with no zone is taken to be UTC already."""
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def stamp(time: datetime | None) -> str | None:
    """A time as the audit log writes it."""
    return time.isoformat(timespec="microseconds").replace("+00:00", "Z") if time else None
