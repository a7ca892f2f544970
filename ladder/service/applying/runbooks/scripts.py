"""What the templates of a runbook's SQL need to know: the target, its names and the plan's rows."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from ladder import shapes
from ladder.service.applying.ledger import Ledger, Route
from ladder.service.applying.runbooks.dialects import DIALECTS, Dialect, checked_name, table_parts
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from models.records import digest

_TEMPORARY = ("problems", "stop", "values", "trial", "padded", "moving", "strays", "totals")


@dataclass(frozen=True)
class Target:
    """Where the accounts are. Every name is quoted, so it must be exactly the database's."""

    dialect: Dialect
    table: list[str]
    key: str
    column: str
    more_keys: Sequence[str] = ()  # the other columns of a key that has several

    @classmethod
    def of(cls, dialect: str, table: str, key: str | Sequence[str], column: str) -> "Target":
        keys = [checked_name(name, "key") for name in ([key] if isinstance(key, str) else key)]
        if column.casefold() in map(str.casefold, keys):
            raise BadInput(
                Option("key"),
                " and ",
                Option("column"),
                " name the same column. Choose two different ones.",
            )
        if len(set(keys)) < len(keys):
            raise BadInput(Option("key"), " names one column twice. Give each once.")
        column = checked_name(column, "column")
        return cls(DIALECTS[dialect], table_parts(table), keys[0], column, keys[1:])

    @property
    def keys(self) -> list[str]:
        return [self.key, *self.more_keys]


@dataclass(frozen=True)
class OlderRunbooks:
    """The runbooks that Ladder 1.1 wrote, by the table that each leaves while it is at work."""

    on_this_column: Mapping[str, str] = field(default_factory=dict)  # with the job of each
    elsewhere: Sequence[str] = ()

    @classmethod
    def of(cls, made: Iterable[tuple[str, Mapping[str, Any]]], target: Target) -> "OlderRunbooks":
        """`made` has the job and the audit entry's details of every runbook."""
        here, elsewhere = {}, set()
        for job_id, details in made:
            if details["dialect"] and "status.sql" not in details["files"]:
                place = [table_parts(details["table"])[-1], details["column"]]
                name = (
                    f"ladder_{digest(json.dumps([details['plan_digest'], *place]))[:10]}_prepared"
                )
                if [*map(str.casefold, place)] == [
                    target.table[-1].casefold(),
                    target.column.casefold(),
                ]:
                    here[name] = job_id
                else:
                    elsewhere.add(name)
        return cls(here, sorted(elsewhere))


@dataclass(frozen=True)
class Setup:
    """How the scripts are to work, apart from where."""

    family: str | None = None  # the id of the first job of which this one is a replan
    batch: int | None = None
    pilot_sha256: str | None = None
    older: OlderRunbooks = field(default_factory=OlderRunbooks)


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
    # The size of a batch is left out, so that it can be changed while the work goes on.
    assignments = assign_sha256 and ledger.assignments_digest()
    identity = [job.id, *place, target.keys, draft, assignments, setup.pilot_sha256]
    tag = digest(json.dumps(identity))[:12]
    schema = quoted(target.table[0]) if len(target.table) > 1 else ""
    beside = schema or dialect.usual_schema

    def within(schema: str, name: str) -> str:
        return f"{schema}.{name}" if schema else name

    loaded = _rows_to_load(ledger, assigned=bool(assign_sha256), pilot=bool(setup.pilot_sha256))
    own_tables = [*(name for name, _, _ in loaded), "noted", "progress"]
    keys = [quoted(key) for key in target.keys]
    account_keys = [f"account.{key}" for key in keys]
    return {
        "dialect": dialect,
        "target": target,
        "family": setup.family or job.id,
        "batch": setup.batch,
        "pilot": setup.pilot_sha256 is not None,
        "older": setup.older,
        "tag": tag,
        "prefix": f"ladder_{tag}",
        "claimed_table": claimed[0],
        "claimed_column": claimed[1],
        "schema": schema,
        "bare_table": quoted(target.table[-1]),
        "table": within(schema, quoted(target.table[-1])),
        "runbooks": within(beside, "ladder_runbooks"),
        "own_tables": own_tables,
        "own": {name: within(beside, f"ladder_{tag}_{name}") for name in own_tables},
        "temp": SimpleNamespace(
            **{n: within(dialect.temporary_schema or schema, f"ladder_{n}") for n in _TEMPORARY}
        ),
        "keys": keys,
        "account_keys": ", ".join(account_keys),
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
