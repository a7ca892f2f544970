"""A plan's moves and the bank's accounts side by side, in a scratch database."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from operator import itemgetter
from typing import Literal, NamedTuple

from ladder.files.codes import quote
from ladder.service.applying.extracts.keys import Account, shown_key
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option
from ladder_core.phrases import counted, some
from ladder_core.plans import MAX_CODE_LENGTH, Outcome, Result
from models.records import digest_all
from worker.scratch import Scratch
from worker.survey import CASCADING_CODES, SPLIT_CODES

_TABLES = f"""
    CREATE TABLE plan (row INTEGER PRIMARY KEY, old, new, outcome, reason, chain);
    CREATE VIEW moves AS SELECT old, new FROM plan WHERE outcome <> '{Outcome.INVALID}';
    CREATE TABLE temporary_codes (code PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE splits (old PRIMARY KEY) WITHOUT ROWID;
    -- Each distinct move that has a chain. Staying put is a move only as one side of a split.
    CREATE TABLE routes (route INTEGER PRIMARY KEY, old, new, split, chain, UNIQUE (old, new));
    CREATE TABLE assigned (row, key PRIMARY KEY, code) WITHOUT ROWID;
    CREATE TABLE old_codes (alike, old, PRIMARY KEY (alike, old)) WITHOUT ROWID;
    CREATE TABLE pilot (key PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE explained (key PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE before (row, key PRIMARY KEY, code) WITHOUT ROWID;
    CREATE TABLE after (row, key PRIMARY KEY, code) WITHOUT ROWID;
    -- The sieve's counts of accounts that are where the plan wants them, and in neither table.
    CREATE TABLE in_place (old, new, n);
    -- Every account of `before` with its route, or with null where it has none.
    CREATE VIEW accounts AS
        SELECT before.key, before.code, assigned.code AS assigned, route, new, chain
        FROM before LEFT JOIN assigned USING (key)
        LEFT JOIN routes ON old = before.code AND coalesce(assigned.code = new, NOT split);
"""
_MISSPELT = """
    SELECT extract, code, n, min(old) AS old FROM held JOIN old_codes ON alike = alike(code)
    WHERE code NOT IN (SELECT old FROM plan UNION SELECT new FROM plan)
    AND +old IN (SELECT old FROM routes) GROUP BY extract, code
"""
_CODES = "SELECT old AS code FROM plan UNION SELECT new FROM plan"
_WATCHED = f"{_CODES} UNION SELECT code FROM temporary_codes"
_NAMED = 5
_FIRST_BATCH, _LARGEST_BATCH = 100, 50_000
_ON_AN_OLD_CODE = "code IN (SELECT old FROM routes)"

# How many steps a row's `chain` has.
STEPS = "length(chain) - length(replace(chain, char(9), ''))"


class Route(NamedTuple):
    number: int
    old: str
    new: str
    split: int
    steps: int = 0
    catches_up: int = 0  # 0 if the old code is split, or is a new code too


class Ledger:
    def __init__(self, batches: Iterable[Sequence[Result]]) -> None:
        self.database = Scratch(_TABLES)
        self.run, self.count = self.database.execute, self.database.count
        self.key_warnings: dict[str, Note] = {}  # by the table that spells keys unlike `before`
        self.bystanders = 0  # in place too, and on codes that are nothing like the plan's
        self.database.create_function("alike", 1, _alike, deterministic=True)
        for batch in batches:
            rows = [(*result[:5], "\t".join(result.chain)) for result in batch]
            self.database.executemany("INSERT INTO plan VALUES (?, ?, ?, ?, ?, ?)", rows)
        self.run(f"INSERT INTO splits {SPLIT_CODES}")
        self.run(
            "INSERT INTO routes SELECT min(row), old, new, old IN splits, chain FROM plan "
            "WHERE chain <> '' AND (old <> new OR old IN splits) GROUP BY old, new"
        )
        self.run("INSERT OR IGNORE INTO old_codes SELECT alike(old), old FROM moves")

    def close(self) -> None:
        self.database.close()

    def cascades(self) -> bool:
        """Whether the plan moves accounts onto a code that it also moves accounts off."""
        return bool(self.count(f"(WITH moves AS (SELECT old, new FROM routes) {CASCADING_CODES})"))

    def crosses_old_codes(self) -> bool:
        """Whether a chain passes through an old code that the plan sends somewhere else."""
        elsewhere = "SELECT 1 FROM routes WHERE old = ? AND new <> ?"
        return any(
            self.run(elsewhere, [code, new]).fetchone()
            for new, chain in self.run("SELECT new, chain FROM routes")
            for code in chain.split("\t")[1:-1]
        )

    def splits(self, limit: int) -> list[str]:
        """The first, each with its new codes."""
        first = f"SELECT old FROM splits ORDER BY old LIMIT {limit}"
        found: dict[str, list[str]] = {}
        for old, new in self.run(
            f"SELECT DISTINCT old, new FROM moves WHERE old IN ({first}) ORDER BY old, new"
        ):
            found.setdefault(old, []).append(new)
        return [f"{old} (to {some(news, _NAMED)})" for old, news in found.items()]

    def leave_out_splits(self) -> None:
        self.run("DELETE FROM routes WHERE split")
        self.run(
            "UPDATE plan SET chain = '', reason = ? WHERE chain <> '' AND old IN splits",
            ["Its old code is split, and no account is assigned."],
        )

    def mark_rows_on_new_codes(self) -> tuple[int, list[str]]:
        """Add a warning to each row with no chain whose old code other accounts are moved onto.

        Returns how many there are, and the first of them.
        """
        rows = "chain = '' AND old IN (SELECT new FROM plan WHERE chain <> '')"
        warning = " Its old code is a new code of this plan, so it cannot be finished afterwards."
        count = self.run(f"UPDATE plan SET reason = reason || ? WHERE {rows}", [warning]).rowcount
        first = self.run(f"SELECT row, old FROM plan WHERE {rows} LIMIT {_NAMED}")
        return count, [f"row {row} ({old})" for row, old in first]

    def left_out(self) -> Iterator[tuple[int, str, str, str, str]]:
        return self.run("SELECT row, old, new, outcome, reason FROM plan WHERE chain = ''")

    def routes(self) -> Iterator[Route]:
        """Every route, under the number of the first row that asks for it."""
        new_codes = "SELECT new FROM moves"
        found = self.run(
            f"SELECT route, old, new, split, {STEPS}, NOT split AND old NOT IN ({new_codes}) "
            "FROM routes ORDER BY route"
        )
        return map(Route._make, found)

    def count_steps(self) -> int:
        steps: int = self.run(f"SELECT coalesce(sum({STEPS}), 0) FROM routes").fetchone()[0]
        return steps

    def steps(self) -> Iterator[tuple[int, int, str, str]]:
        for route, chain in self.run("SELECT route, chain FROM routes ORDER BY route"):
            for wave, step in enumerate(pairwise(chain.split("\t")), 1):
                yield wave, route, *step

    def load(
        self, table: Literal["assigned", "before", "after"], accounts: Iterable[Account]
    ) -> None:
        """Add accounts a batch at a time. A repeated key stops the reading with its batch."""
        rest, size = iter(accounts), _FIRST_BATCH
        while True:
            batch: list[Account] = []
            try:
                batch.extend(islice(rest, size))
            finally:  # a repeated key is named before a fault in a later row
                self._add(table, batch)
            if len(batch) < size:
                return
            size = min(2 * size, _LARGEST_BATCH)

    def _add(self, table: str, batch: list[Account]) -> None:
        batch.sort(key=itemgetter(1))  # so that each page of the table is visited once
        changes = self.database.total_changes
        try:
            self.database.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", batch)
        except sqlite3.IntegrityError:
            row, key, _ = batch[self.database.total_changes - changes]
            [first] = self.run(f"SELECT row FROM {table} WHERE key = ?", [key]).fetchone()
            raise BadInput(
                f"The key {shown_key(key)} is in rows {first} and {row}. "
                "Every account needs a key of its own."
            ) from None

    def named_keys(self) -> Iterator[str]:
        """The keys that are assigned or explained."""
        keys = self.run("SELECT key FROM assigned UNION ALL SELECT key FROM explained")
        return (key for [key] in keys)

    def alike_codes(self) -> Iterator[str]:
        """Each code of the plan, less what tells one spelling of it from another."""
        return (_alike(code) for [code] in self.run(_WATCHED))

    def destinations(self) -> Iterator[tuple[str, str]]:
        """Each code of the plan in order, with where its accounts belong, unless it is split."""
        return self.run(
            f"SELECT code, coalesce(new, code) FROM ({_WATCHED}) LEFT JOIN routes ON old = code "
            f"WHERE split IS NOT 1 AND length(code) <= {MAX_CODE_LENGTH} ORDER BY code"
        )

    def count_in_place(self, counts: Iterable[tuple[str, str, int]], bystanders: int) -> None:
        """Say how many accounts were left out of both extracts, by their codes before and after."""
        self.run("DELETE FROM in_place")
        self.database.executemany("INSERT INTO in_place VALUES (?, ?, ?)", counts)
        self.bystanders = bystanders

    def in_place(self, condition: str) -> int:
        number: int = self.run(f"SELECT sum(n) FROM in_place WHERE {condition}").fetchone()[0] or 0
        return number

    def resembles_old_code(self, text: str) -> bool:
        """Whether the text is an old code of the plan, but for the way it is spelt."""
        found = self.run("SELECT 1 FROM old_codes WHERE alike = ?", [_alike(text)])
        return bool(text and found.fetchone())

    def misspelt_old_codes(self) -> Iterator[tuple[str, str]]:
        """Each code of the extracts that is not the plan's, with the old code that it resembles."""
        self._count_codes()
        return self.run(f"SELECT DISTINCT code, old FROM ({_MISSPELT}) ORDER BY code")

    def load_pilot(self, keys: Iterable[str]) -> None:
        self.database.add("pilot", zip(keys))

    def load_temporary_codes(self, codes: Iterable[str]) -> None:
        self.database.add("temporary_codes", zip(codes))

    def load_explained(self, keys: Iterable[str]) -> None:
        self.database.add("explained", zip(keys))

    def set_explained_aside(self) -> int:
        """Take the explained accounts out of both extracts, and return how many there were."""
        count = self.count(
            "explained WHERE key IN (SELECT key FROM before) OR key IN (SELECT key FROM after)"
        )
        for table in ("before", "after"):
            self.run(f"DELETE FROM {table} WHERE key IN explained")
        return count

    def count_on_old_codes(self) -> int:
        return self.count(f"before WHERE {_ON_AN_OLD_CODE}") + self.in_place("old <> new")

    def accounts_on_old_codes(self) -> Iterator[Account]:
        """Those of the earlier extract, less any that the sieve has only counted."""
        return self.run(f"SELECT row, key, code FROM before WHERE {_ON_AN_OLD_CODE}")

    def tabulate_codes(self, table: str, codes: Iterable[str]) -> None:
        """Keep these codes, each once, in a table that a query can name after IN."""
        self.run(f"CREATE TABLE IF NOT EXISTS {table} (code PRIMARY KEY) WITHOUT ROWID")
        rest = iter(codes)
        while batch := set(islice(rest, _LARGEST_BATCH)):
            self.database.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?)", zip(batch))

    def assignments_digest(self) -> str:
        """A digest of the assignments as they were read, however their file was saved."""
        rows = self.run("SELECT key, code FROM assigned ORDER BY key")
        return digest_all(f"{key}\n{code}\n" for key, code in rows)

    def check_assigned(self) -> None:
        """Refuse assignments to codes that the plan lacks."""
        if bad := self.run(
            f"SELECT row, code FROM assigned WHERE code NOT IN ({_CODES}) ORDER BY row"
        ).fetchone():
            raise BadInput(
                f"Row {bad[0]}: the plan does not offer the code {quote(bad[1])}. "
                "Use one of its new codes."
            )

    def check_settled(self) -> None:
        """Every account on a code that the plan moves must have exactly one way to go."""
        if not (self.count("assigned") or self.count("routes WHERE split")):
            return
        unsettled = "accounts WHERE route IS NULL AND code IN (SELECT old FROM routes)"
        if not (count := self.count(unsettled)):
            return
        named = [
            f"{shown_key(key)} on {code} is not assigned"
            if not assigned
            else f"{shown_key(key)} on {code} is assigned {assigned}, "
            "which the plan does not offer it"
            for key, code, assigned in self.run(
                f"SELECT key, code, assigned FROM {unsettled} LIMIT {_NAMED}"
            )
        ]
        raise BadInput(
            f"{counted(count, 'account', 'has', 'have')} no settled way to go: "
            f"{some(named, total=count)}. Give each a new code of the plan's in the file of ",
            Option("assign"),
            f". {self.key_warnings.get('assigned', '')}".rstrip(),
        )

    def warnings(self) -> Iterator[Note]:
        """Why accounts that the user may expect to move do not. These name no account."""
        yield from self.key_warnings.values()
        if idle := self.count("assigned") and self.count("assigned") - self.count(
            "accounts WHERE assigned IS NOT NULL AND route IS NOT NULL"
        ):
            yield Note(
                "idle_assignments",
                f"{counted(idle, 'assignment', 'has', 'have')} no effect: the account is not in "
                "the extract, or is on a code that the plan does not move.",
            )
        self._count_codes()
        moved, left = (
            "SELECT old FROM routes",
            "SELECT old FROM plan WHERE chain = '' AND old <> ''",
        )
        if not self._held(f"code IN ({moved})"):
            yield Note(
                "nothing_to_move",
                "No account is on a code that the plan moves. Check the extract and its columns.",
            )
        if stuck := self._held(f"code IN ({left}) AND code NOT IN ({moved})"):
            yield Note(
                "left_out",
                f"{counted(stuck, 'account', 'stays', 'stay')} on the old code of a row that the "
                "plan leaves out.",
            )
        if near := self._held(f"code IN (SELECT code FROM ({_MISSPELT}))"):
            yield Note(
                "like_an_old_code",
                f"{counted(near, 'account', 'is', 'are')} taken for no part of the plan, though "
                "the code differs from an old code only in case, leading zeros or quotes. If it is "
                "the same code, read the extract with a case or a width, or save it without "
                "quotes.",
            )
        if near := self._held(
            "code NOT IN (SELECT code FROM held WHERE extract = 'before' "
            "UNION SELECT new FROM plan UNION SELECT old FROM plan) "
            "AND alike(code) IN (SELECT alike(new) FROM routes)",
            "after",
        ):
            yield Note(
                "like_a_new_code",
                f"In the later extract, {counted(near, 'account', 'has', 'have')} a code that "
                "differs from a new code only in case or in leading zeros. If it is the same "
                "code, read the extract with a case or a width.",
            )

    def _count_codes(self) -> None:
        """Count the accounts on each code, once the extracts are loaded."""
        self.run(
            "CREATE TABLE IF NOT EXISTS held AS "
            "SELECT 'before' AS extract, code, count(*) AS n FROM before GROUP BY code UNION ALL "
            "SELECT 'after', code, count(*) FROM after GROUP BY code UNION ALL "
            "SELECT 'before', old, n FROM in_place UNION ALL SELECT 'after', new, n FROM in_place"
        )

    def _held(self, condition: str, extract: str = "before") -> int:
        number: int = self.run(
            f"SELECT coalesce(sum(n), 0) FROM held WHERE extract = ? AND {condition}", [extract]
        ).fetchone()[0]
        return number


def _alike(code: str) -> str:
    return code.strip("'\"").removesuffix(".0").casefold().lstrip("0") or code[:1]
