"""Keys that one file spells differently from another, as 4101.0 for 4101."""

from ladder.service.applying.extracts.keys import (
    CASE_OR_MARKS,
    SEPARATORS,
    ZEROS,
    bare,
    differences,
    shown_key,
)
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof.sieve import Sieve
from ladder_core.messages import Note
from ladder_core.phrases import counted, some

_NAMED = 5
_ONLY_IN = "{0} WHERE NOT EXISTS (SELECT 1 FROM {1} WHERE {1}.key = {0}.key)"
_IN_NEITHER = (
    "explained WHERE key NOT IN (SELECT key FROM before) AND key NOT IN (SELECT key FROM after)"
)
_MEND = "Save the files with their keys as text, spelt alike."


def match_extracts(ledger: Ledger, sieve: Sieve) -> None:
    """Give the later extract the earlier one's spelling if that is safe, and else only warn."""
    added, missing = _ONLY_IN.format("after", "before"), _ONLY_IN.format("before", "after")
    if not (ledger.count(f"(SELECT 1 FROM {added} LIMIT 1)") and ledger.count(missing)):
        return
    count, causes = _find_twins(ledger, added, missing)
    if not count:
        return
    said = (
        f"{counted(count, 'key', 'differs', 'differ')} between the extracts only in "
        f"{_listed(causes)}."
    )
    if _is_one_spelling_throughout(ledger, sieve, causes):
        ledger.run(
            "INSERT INTO after SELECT row, twin, code FROM twins JOIN after USING (key) "
            "ORDER BY twin"
        )
        ledger.run("DELETE FROM after WHERE key IN (SELECT key FROM twins)")
        said += " The whole files differ so, and the keys were matched one to one."
    else:
        said += f" They could be different accounts, so they were not matched. {_MEND}"
    ledger.key_warnings["after"] = Note("key_spelling", said)


def check_assignments(ledger: Ledger, sieve: Sieve) -> None:
    """Warn of assignments that miss their accounts only by the spelling of their keys."""
    idle, unassigned = _ONLY_IN.format("assigned", "before"), _ONLY_IN.format("before", "assigned")
    if not ledger.count(idle):
        return
    sieve.put_back()
    count, causes = _find_twins(ledger, idle, unassigned)
    if count:
        ledger.key_warnings["assigned"] = Note(
            "key_spelling",
            f"{counted(count, 'key', 'differs', 'differ')} between the assignments and the "
            f"extract only in {_listed(causes)}. {_MEND}",
        )


def notes_on_explained(ledger: Ledger, sieve: Sieve) -> list[Note]:
    """Name the explained keys that neither extract has. The notes are not to be recorded."""
    if not (absent := ledger.count(_IN_NEITHER)):
        return []
    first = ledger.run(f"SELECT key FROM {_IN_NEITHER} LIMIT {_NAMED}")
    note = Note(
        "idle_explanations",
        f"{counted(absent, 'explained key', 'is', 'are')} in neither extract, and had no effect: "
        f"{some([shown_key(key) for [key] in first], total=absent)}.",
    )
    sieve.put_back()
    either = "(SELECT key FROM before UNION ALL SELECT key FROM after)"
    count, causes = _find_twins(ledger, _IN_NEITHER, either)
    if count:
        ledger.key_warnings["explained"] = Note(
            "key_spelling",
            f"{counted(count, 'key', 'differs', 'differ')} between the explained accounts and "
            f"the extracts only in {_listed(causes)}. {_MEND}",
        )
    return [note]


def _find_twins(ledger: Ledger, strays: str, others: str) -> tuple[int, set[str]]:
    """Fill the table `twins` with each stray key and one of the others that is spelt nearly alike.

    Returns how many there are, and how they differ.
    """
    ledger.database.create_function("bare", 1, bare, deterministic=True)
    for table, rows in (("strays", strays), ("others", others)):
        ledger.run(f"CREATE TABLE {table} AS SELECT bare(key) AS bare, key FROM {rows}")
    ledger.run("CREATE INDEX others_bare ON others (bare, key)")
    ledger.run("DROP TABLE IF EXISTS twins")
    ledger.run(
        "CREATE TABLE twins AS SELECT * FROM (SELECT key, "
        "(SELECT min(key) FROM others WHERE others.bare = strays.bare) AS twin FROM strays) "
        "WHERE twin IS NOT NULL"
    )
    for table in ("strays", "others"):
        ledger.run(f"DROP TABLE {table}")
    causes = set[str]()
    for key, twin in ledger.run("SELECT key, twin FROM twins"):
        causes |= differences(key, twin)
    return ledger.count("twins"), causes


def _is_one_spelling_throughout(ledger: Ledger, sieve: Sieve, causes: set[str]) -> bool:
    """Whether a program changed every key that it could, and no two keys of a file are alike."""
    if causes & {ZEROS, CASE_OR_MARKS}:  # 007 and 7, or 1-23 and 12-3, may be two accounts
        return False
    sieve.put_back()
    too_short_to_change = 3 if causes == {SEPARATORS} else 0
    if ledger.count(f"before JOIN after USING (key) WHERE length(key) > {too_short_to_change}"):
        return False
    return not any(
        ledger.count(f"(SELECT 1 FROM {table} GROUP BY bare(key) HAVING count(*) > 1 LIMIT 1)")
        for table in ("before", "after")
    )


def _listed(causes: set[str]) -> str:
    return " and in ".join(sorted(causes))
