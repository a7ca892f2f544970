"""The accounts after a migration, held against the accounts before it and the plan."""

from collections import Counter
from collections.abc import Iterator

from ladder.applying.extracts import KEY_SEPARATOR
from ladder.applying.ledger import Ledger
from ladder_core.phrases import counted

REPORT_COLUMNS = ("key", "problem", "before", "expected", "found")

_JUDGED = """
    SELECT key, CASE
        WHEN after.code IS NULL THEN 'missing'
        WHEN after.code = coalesce(new, accounts.code)
            THEN iif(after.code = accounts.code, 'untouched', 'moved')
        WHEN after.code = accounts.code THEN 'not_moved'
        WHEN instr(chain, char(9) || after.code || char(9)) THEN 'midway'
        ELSE 'wrong'
    END AS verdict, accounts.code, coalesce(new, accounts.code), after.code
    FROM accounts LEFT JOIN after USING (key)
"""
_VERDICTS = ("moved", "untouched", "missing", "not_moved", "midway", "wrong")


def counts(ledger: Ledger) -> dict[str, int]:
    """`wrong` takes in those that stopped midway, or never left."""
    found = Counter(dict.fromkeys(_VERDICTS, 0))
    # In the order of the keys, so that both indexes are read from end to end.
    found.update(row[0] for row in ledger.run(f"SELECT verdict FROM ({_JUDGED}) ORDER BY key"))
    added = ledger.count("after") - (found.total() - found["missing"])
    return {**found, "wrong": found["wrong"] + found["midway"] + found["not_moved"], "added": added}


def wrong_accounts(ledger: Ledger) -> Iterator[tuple[str, str, str, str, str | None]]:
    found = ledger.run(
        f"SELECT * FROM ({_JUDGED}) WHERE verdict NOT IN ('moved', 'untouched') ORDER BY key"
    )
    return ((key.replace(KEY_SEPARATOR, ", "), *rest) for key, *rest in found)


def strays(ledger: Ledger) -> list[str]:
    """A new account is never wrong, but it should not have been opened on a retired code."""
    count = ledger.count(
        "after WHERE code IN (SELECT old FROM routes EXCEPT SELECT new FROM routes) "
        "AND NOT EXISTS (SELECT 1 FROM before WHERE before.key = after.key)"
    )
    return [f"{counted(count, 'added account', 'is', 'are')} on an old code."] if count else []
