"""A runbook's files: SQL for a database's own client, or CSV for a system that takes none."""

import csv
import io
import shlex
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

import jinja2

from ladder import shapes
from ladder.interface.archive import Archive
from ladder.interface.runbooks import DRAFT
from ladder.service.applying.extracts.keys import KEY_SEPARATOR
from ladder.service.applying.ledger import STEPS, Ledger
from ladder.service.applying.runbooks.dialects import Dialect
from ladder.service.applying.runbooks.scripts import Setup, Target, script_values
from ladder_core import phrases
from ladder_core.findings import TEMPORARY_CODES_FILE

_LINES = 5_000


class Writer:
    """Writes a runbook into an archive. The same plan and options always give the same waves."""

    def __init__(
        self,
        archive: Archive,
        ledger: Ledger,
        job: shapes.Job,
        draft: bool,
        assign_sha256: str | None,
    ) -> None:
        self._archive, self._ledger, self._job, self._draft = archive, ledger, job, draft
        self.assign_sha256 = assign_sha256
        self._values: dict[str, Any] = {"job": job, "draft": draft, "assign_sha256": assign_sha256}
        self.waves = 0

    def scripts(self, target: Target, warnings: Sequence[str], setup: Setup) -> None:
        """Write the SQL scripts, the shell script that runs them, and the README."""
        steps = range(1, self._longest_chain("routes") + 1)
        steps_by_wave = [[step] for step in steps] if setup.stepwise or not steps else [[*steps]]
        self._set_waves(len(steps_by_wave))
        self._values |= script_values(
            self._job, self._ledger, target, setup, self._draft, self.assign_sha256
        )
        self._render("prepare.sql")
        for stem, wave in self._wave_files():
            self._render(
                "wave.sql",
                f"{stem}.sql",
                steps=steps_by_wave[wave - 1],
                undo=stem.startswith("undo"),
            )
        for side in ("before", "after"):
            self._render("extract.sql", f"{side}.sql", side=side)
        for name in ("verify.sql", "cleanup.sql", "status.sql", "catch-up.sql", "accept.sql"):
            self._render(name)
        self._render("run.sh", numbers=[self._number(n) for n in range(1, self.waves + 1)])
        keys = ", ".join(target.keys)
        facts = [("table", self._values["table"]), ("key", keys), ("column", target.column)]
        if setup.pilot_sha256:
            self._render("release.sql")
            facts.append(("pilot", f"SHA-256 {setup.pilot_sha256}"))
        self._readme(facts, warnings)

    def lists(self, extract_sha256: str, warnings: Sequence[str], keys: Sequence[str] = ()) -> int:
        """Write the waves as CSV files, and return how many accounts move.

        `keys` names the columns of a key that has several.
        """
        ledger, mark = self._ledger, [DRAFT] * self._draft
        key_columns = [key.strip() for key in keys] if len(keys) > 1 else ["key"]
        ledger.run(
            "CREATE TABLE moving AS SELECT key, chain FROM accounts WHERE new <> code ORDER BY key"
        )
        self._set_waves(self._longest_chain("moving"))
        sizes = [ledger.count(f"moving WHERE {STEPS} >= {n}") for n in range(1, self.waves + 1)]
        for stem, wave in self._wave_files():
            direction = -1 if stem.startswith("undo") else 1
            rows = (
                [
                    *key.split(KEY_SEPARATOR),
                    *chain.split("\t")[wave - 1 : wave + 1][::direction],
                    *mark,
                ]
                for key, chain in ledger.run(
                    f"SELECT key, chain FROM moving WHERE {STEPS} >= {wave}"
                )
            )
            header = [*key_columns, "from", "to", *map(str.lower, mark)]
            self._archive.add(f"{stem}.csv", _exact_csv(header, rows))
        self._values |= {"dialect": None, "sizes": sizes, "key_columns": key_columns}
        self._readme([("extract", f"SHA-256 {extract_sha256}")], warnings)
        return ledger.count("moving")

    def _longest_chain(self, table: str) -> int:
        return self._ledger.run(f"SELECT max({STEPS}) FROM {table}").fetchone()[0] or 0

    def _set_waves(self, waves: int) -> None:
        self.waves = waves
        self._values |= {"waves": waves, "number": self._number}

    def _number(self, wave: int) -> str:
        """Pad a wave's number with zeros, so that its file sorts in order."""
        return str(wave).zfill(max(3, len(str(self.waves))))

    def _wave_files(self) -> Iterator[tuple[str, int]]:
        for kind in ("wave", "undo"):
            yield from ((f"{kind}-{self._number(n)}", n) for n in range(1, self.waves + 1))

    def _readme(self, facts: list[tuple[str, str]], warnings: Sequence[str]) -> None:
        if self.assign_sha256:
            facts = [*facts, ("assignments", f"SHA-256 {self.assign_sha256}")]
        if codes := self._job.temporary_codes:
            self._archive.add(TEMPORARY_CODES_FILE, ["".join(f"{c}\n" for c in codes).encode()])
        self._render("README.md", facts=facts, warnings=warnings, left_out=self._ledger.left_out())

    def _render(self, template: str, name: str | None = None, **values: Any) -> None:
        templates = _templates(self._values["dialect"])
        pieces = templates.get_template(template).stream(self._values | values)
        pieces.enable_buffering(_LINES)
        self._archive.add(name or template, map(str.encode, pieces))


@cache
def _templates(dialect: Dialect | None) -> jinja2.Environment:
    """The templates, for a database or for CSV. Compiling them takes longer than most runbooks."""
    templates = jinja2.Environment(
        loader=jinja2.ChoiceLoader(
            [jinja2.PackageLoader(__package__, folder) for folder in ("templates", "dialects")]
        ),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(plural=phrases.plural, visible=phrases.visible, when=phrases.when)
    templates.filters["for_shell"] = shlex.quote
    if dialect:
        templates.filters["literal"] = dialect.literal
    return templates


def _exact_csv(header: list[str], rows: Iterable[list[str]]) -> Iterator[bytes]:
    """Write CSV with no guard against formulas, which a program would take for part of a key."""
    batch, rest = [header], iter(rows)
    while batch:
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue().encode()
        batch = list(islice(rest, _LINES))
