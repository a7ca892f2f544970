"""A runbook's files: SQL for a database's own client, or CSV for a system that takes none."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import jinja2

from ladder import shapes
from ladder.applying.archive import DRAFT, Archive
from ladder.applying.dialects import DIALECTS, Dialect, checked_name, table_parts
from ladder.applying.ledger import Ledger
from ladder_core import phrases
from ladder_core.errors import BadInput, Option
from models.records import digest

_OWN = (
    "routes",
    "steps",
    "assigned",
    "noted",
    "noted_keys",
    "trial",
    "prepared",
    "problems",
    "stop",
)
_LINES = 5_000
_STEPS = "length(chain) - length(replace(chain, char(9), ''))"


@dataclass(frozen=True)
class Target:
    """Where the accounts are. Every name is quoted, so it must be exactly the database's."""

    dialect: Dialect
    table: list[str]
    key: str
    column: str

    @classmethod
    def of(cls, dialect: str, table: str, key: str, column: str) -> "Target":
        if key.casefold() == column.casefold():
            raise BadInput(
                Option("key"),
                " and ",
                Option("column"),
                " name the same column. Choose two different ones.",
            )
        names = table_parts(table), checked_name(key, "key"), checked_name(column, "column")
        return cls(DIALECTS[dialect], *names)


class Writer:
    """Nothing here depends on the time or on who asks, so a request always gives the same bytes."""

    def __init__(
        self,
        archive: Archive,
        ledger: Ledger,
        job: shapes.Job,
        draft: bool,
        assign_sha256: str | None,
    ) -> None:
        self._archive, self._ledger, self._job, self._draft = archive, ledger, job, draft
        self._assign_sha256 = assign_sha256
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader("ladder.applying"),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._templates.filters |= {n: getattr(phrases, n) for n in ("plural", "visible", "when")}
        self._values: dict[str, Any] = {"job": job, "draft": draft, "assign_sha256": assign_sha256}
        self.waves = 0

    def scripts(self, target: Target, warnings: Sequence[str]) -> None:
        ledger, dialect, name = self._ledger, target.dialect, target.dialect.identifier
        self._count_waves("routes")
        # Every runbook of a plan uses the same tables, so one cannot be prepared on top of another.
        tag = digest(json.dumps([self._job.plan_digest, target.table[-1], target.column]))[:10]
        key, column = (f"account.{name(part)}" for part in (target.key, target.column))

        def beside(table: str) -> str:
            return ".".join(map(name, [*target.table[:-1], table]))

        self._templates.filters["literal"] = dialect.literal
        self._values |= {
            **{other: other == dialect.name for other in DIALECTS},
            "dialect": dialect,
            "name": name,
            "tag": tag,
            "prefix": f"ladder_{tag}",
            "fingerprint": digest(json.dumps([tag, target.key, self._assign_sha256]))[:16],
            "own": {table: beside(f"ladder_{tag}_{table}") for table in _OWN},
            "table": beside(target.table[-1]),
            "key": key,
            "key_text": dialect.as_text.format(key),
            "column": column,
            "bare_column": name(target.column),
            "code": dialect.as_text.format(column),
        }
        assigned = ledger.run("SELECT key, code FROM assigned ORDER BY key")
        self._render("prepare.sql", routes=ledger.routes(), steps=ledger.steps(), assigned=assigned)
        for stem, wave in self._wave_files():
            self._render("wave.sql", f"{stem}.sql", wave=wave, undo=stem.startswith("undo"))
        self._render("verify.sql")
        self._render("cleanup.sql")
        facts = [("table", self._values["table"]), ("key", target.key), ("column", target.column)]
        self._readme(facts, warnings)

    def lists(self, extract_sha256: str, warnings: Sequence[str]) -> int:
        """Returns how many accounts move."""
        ledger, mark = self._ledger, [DRAFT] * self._draft
        ledger.run(
            "CREATE TABLE moving AS SELECT key, chain FROM accounts WHERE new <> code ORDER BY key"
        )
        self._count_waves("moving")
        sizes = [ledger.count(f"moving WHERE {_STEPS} >= {n}") for n in range(1, self.waves + 1)]
        for stem, wave in self._wave_files():
            direction = -1 if stem.startswith("undo") else 1
            rows = (
                [key, *chain.split("\t")[wave - 1 : wave + 1][::direction], *mark]
                for key, chain in ledger.run(
                    f"SELECT key, chain FROM moving WHERE {_STEPS} >= {wave}"
                )
            )
            header = ["key", "from", "to", *map(str.lower, mark)]
            self._archive.add(f"{stem}.csv", _exact_csv(header, rows))
        self._values |= {"dialect": None, "sizes": sizes}
        self._readme([("extract", f"SHA-256 {extract_sha256}")], warnings)
        return ledger.count("moving")

    def _count_waves(self, table: str) -> None:
        self.waves = self._ledger.run(f"SELECT max({_STEPS}) FROM {table}").fetchone()[0] or 0
        self._values |= {"waves": self.waves, "number": self._number}

    def _number(self, wave: int) -> str:
        """So that the files sort in their order."""
        return str(wave).zfill(max(3, len(str(self.waves))))

    def _wave_files(self) -> Iterator[tuple[str, int]]:
        for kind in ("wave", "undo"):
            yield from ((f"{kind}-{self._number(n)}", n) for n in range(1, self.waves + 1))

    def _readme(self, facts: list[tuple[str, str]], warnings: Sequence[str]) -> None:
        if self._assign_sha256:
            facts = [*facts, ("assignments", f"SHA-256 {self._assign_sha256}")]
        self._render("README.md", facts=facts, warnings=warnings, left_out=self._ledger.left_out())

    def _render(self, template: str, name: str | None = None, **values: Any) -> None:
        pieces = self._templates.get_template(template).stream(self._values | values)
        pieces.enable_buffering(_LINES)
        self._archive.add(name or template, map(str.encode, pieces))


def _exact_csv(header: list[str], rows: Iterable[list[str]]) -> Iterator[bytes]:
    """An export's guard against formulas is left off: a program would take it for part of a key."""
    batch, rest = [header], iter(rows)
    while batch:
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue().encode()
        batch = list(islice(rest, _LINES))
