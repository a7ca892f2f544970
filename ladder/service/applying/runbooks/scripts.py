"""What the templates of a runbook's SQL need to know: the target, its names and the plan's rows."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from ladder import shapes
from ladder.interface.runbooks import USUAL_BATCH, WriteRunbook
from ladder.service.applying.ledger import Ledger, Route
from ladder.service.applying.runbooks.dialects import (
    DIALECTS,
    Dialect,
    checked_name,
    table_parts,
    unquoted,
)
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from models.records import digest

_TEMPORARY = (
    "problems",
    "stop",
    "values",
    "trial",
    "padded",
    "moving",
    "strays",
    "totals",
    "listed",
)
# What a value in the first line of an extract cannot hold as it is. The percent sign must be first.
_ESCAPED_IN_A_STAMP = '%,"\\\t\r\n'


@dataclass(frozen=True)
class Target:
    """Where the accounts are. Every name is quoted, so it must be exactly the database's."""

    dialect: Dialect
    name: str  # the table as the user wrote it, less any spaces around its parts
    table: list[str]  # the table's name, after that of its schema if it has one
    keys: list[str]
    column: str

    @classmethod
    def of(cls, dialect: str, table: str, key: str | Sequence[str], column: str) -> "Target":
        names = [key] if isinstance(key, str) else key
        keys = [checked_name(name.strip(), "key") for name in names]
        column = checked_name(column.strip(), "column")
        if column.casefold() in map(str.casefold, keys):
            raise BadInput(
                Option("key"),
                " and ",
                Option("column"),
                " name the same column. Choose two different ones.",
            )
        if len(set(keys)) < len(keys):
            raise BadInput(Option("key"), " names one column twice. Give each once.")
        parts = table_parts(table)
        bare = [checked_name(unquoted(part), "table") for part in parts]
        return cls(DIALECTS[dialect], ".".join(parts), bare, keys, column)


@dataclass(frozen=True)
class Setup:
    """How the scripts are to work, apart from where."""

    family: str  # the id of the first job of which this one is a replan
    other_families: Sequence[str]  # of the same moves; only the bank knows if one has run after all
    target_name: str
    batch: int  # 0 means all at once
    stepwise: bool
    pilot_sha256: str | None

    @classmethod
    def of(
        cls,
        request: WriteRunbook,
        family: str,
        other_families: Sequence[str],
        target_name: str,
        pilot_sha256: str | None,
    ) -> "Setup":
        batch = USUAL_BATCH if request.batch is None else request.batch
        return cls(family, other_families, target_name, batch, request.stepwise, pilot_sha256)


@dataclass(frozen=True)
class Stamp:
    """What Ladder knows beforehand of an extract's first two lines. The database adds the rest."""

    job_id: str
    draft: bool
    target: Target
    target_name: str

    def start(self, side: str) -> str:
        """The first line, up to the database's name."""
        return (
            f"#ladder-extract,side={side},job={self.job_id},target={_escaped(self.target_name)},"
            f"draft={'yes' if self.draft else 'no'},database="
        )

    @property
    def end(self) -> str:
        """The first line, after the times."""
        keys = "".join(f",key={_escaped(key)}" for key in self.target.keys)
        return f"{keys},column={_escaped(self.target.column)},backslash=\\"

    @property
    def header(self) -> str:
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow([*self.target.keys, self.target.column])
        return line.getvalue()

    def escaped(self, text: str) -> str:
        """An expression that does to a text in the database what `_escaped` does here."""
        for mark in _ESCAPED_IN_A_STAMP:
            found = self.target.dialect.character.format(ord(mark))
            text = f"replace({text}, {found}, '{_escaped(mark)}')"
        return text


def _escaped(text: str) -> str:
    return "".join(f"%{ord(c):02X}" if c in _ESCAPED_IN_A_STAMP else c for c in text)


def script_values(
    job: shapes.Job,
    ledger: Ledger,
    target: Target,
    setup: Setup,
    draft: bool,
    assign_sha256: str | None,
) -> dict[str, Any]:
    """The variables of the scripts' templates."""
    dialect, quoted = target.dialect, target.dialect.identifier
    place = [target.table[-1], target.column]
    claimed = [name.lower() if dialect.names_ignore_case else name for name in place]
    # The batch and the form of the waves are left out, so they can change while the work goes on.
    assignments = assign_sha256 and ledger.assignments_digest()
    identity = [job.id, *place, target.keys, draft, assignments, setup.pilot_sha256]
    tag = digest(json.dumps(identity))[:12]
    schema = quoted(target.table[0]) if len(target.table) > 1 else ""
    beside = schema or dialect.usual_schema

    def within(schema: str, name: str) -> str:
        return f"{schema}.{name}" if schema else name

    loaded = _rows_to_load(ledger, assigned=bool(assign_sha256), pilot=bool(setup.pilot_sha256))
    # These are what cannot be made again. A column that release 1.2 prepared has no others.
    vital_tables = [*(name for name, _, _ in loaded), "noted", "progress"]
    own_tables = ["held", "prepared", *vital_tables]
    keys = [quoted(key) for key in target.keys]
    account_keys = [f"account.{key}" for key in keys]
    return {
        "dialect": dialect,
        "target": target,
        "family": setup.family,
        "other_families": setup.other_families,
        "batch": setup.batch,
        "stepwise": setup.stepwise,
        "stamp": Stamp(job.id, draft, target, setup.target_name),
        "pilot": setup.pilot_sha256 is not None,
        "tag": tag,
        "prefix": f"ladder_{tag}",
        "claimed_table": claimed[0],
        "claimed_column": claimed[1],
        "schema": schema,
        "bare_table": quoted(target.table[-1]),
        "table": within(schema, quoted(target.table[-1])),
        "runbooks": within(beside, "ladder_runbooks"),
        "vital_tables": vital_tables,
        "own_tables": own_tables,
        "own": {name: within(beside, f"ladder_{tag}_{name}") for name in own_tables},
        "named": {name: within(schema, f"ladder_{tag}_{name}") for name in own_tables},  # by hand
        "temp": SimpleNamespace(
            **{n: within(dialect.temporary_schema or schema, f"ladder_{n}") for n in _TEMPORARY}
        ),
        "keys": keys,
        "account_keys": ", ".join(account_keys),
        "columns_of_key": {
            "account": account_keys,
            "noted": [f"noted.key_{n}" for n in range(1, len(keys) + 1)],
        },
        "key_text": dialect.key_text(account_keys),
        "column": quoted(target.column),
        "code": dialect.as_text.format(f"account.{quoted(target.column)}"),
        "loaded": loaded,
        "sizes": {
            name: ledger.count_steps() if name == "steps" else ledger.count(name)
            for name, _, _ in loaded
        },
        "has_leading_zeros": bool(ledger.count("routes WHERE old LIKE '0_%'")),
    }


def _rows_to_load(
    ledger: Ledger, assigned: bool, pilot: bool
) -> list[tuple[str, list[str], Iterable[Any]]]:
    """Each table that prepare.sql fills from the plan, with its columns and its rows."""
    route = ["route", "old_code", "new_code", "is_split", "last_step", "catches_up", "is_first"]
    tables: list[tuple[str, list[str], Iterable[Any]]] = [
        ("routes", route, _with_firsts(ledger.routes())),
        ("steps", ["wave", "route", "from_code", "to_code"], ledger.steps()),
    ]
    if assigned:
        rows = ledger.run("SELECT key, code FROM assigned ORDER BY key")
        tables.append(("assigned", ["account_key", "new_code"], rows))
    if pilot:
        tables.append(("pilot", ["account_key"], ledger.run("SELECT key FROM pilot ORDER BY key")))
    return tables


def _with_firsts(routes: Iterable[Route]) -> Iterator[tuple[object, ...]]:
    """Add to each route whether it is the first of its old code."""
    split_codes = set[str]()
    for route in routes:
        yield *route, int(route.old not in split_codes)
        if route.split:
            split_codes.add(route.old)
