"""The accounts after a migration, held against the accounts before it and the plan."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ladder.service.applying.extracts.keys import KEY_SEPARATOR
from ladder.service.applying.ledger import Ledger

REPORT_COLUMNS = ("key", "problem", "before", "expected", "found")

_AT = "instr(chain, char(9) || after.code || char(9))"
_JUDGED = f"""
    SELECT key, CASE
        WHEN after.code IS NULL THEN 'missing'
        WHEN after.code = coalesce(new, accounts.code)
            THEN iif(after.code = accounts.code, 'untouched', 'moved')
        WHEN after.code = accounts.code THEN 'not_moved'
        WHEN {_AT} THEN 'midway'
        ELSE 'wrong'
    END AS verdict, accounts.code AS old, coalesce(new, accounts.code) AS new, after.code AS found,
    -- The codes of a chain are all of one length, and each has a tab after it.
    coalesce({_AT} / (length(after.code) + 1), 0) AS step
    FROM accounts LEFT JOIN after USING (key)
"""
_ADDED = "after WHERE NOT EXISTS (SELECT 1 FROM before WHERE before.key = after.key)"
_EMPTIED = "SELECT old FROM routes EXCEPT SELECT new FROM routes"
_TO_END_EMPTY = f"{_EMPTIED} UNION SELECT code FROM temporary_codes"


@dataclass(frozen=True)
class Comparison:
    """How many accounts are of each kind. Only the last counts those that were explained."""

    moved: int
    untouched: int
    not_moved: int
    midway: int
    off_chain: int
    missing: int
    added: int
    added_on_emptied: int  # on an old code that is no new one
    added_on_temporary: int
    untouched_on_temporary: int
    added_on_the_way: int  # on a code that a chain leaves or crosses
    to_move: int
    at_step: dict[int, int]  # those that are still on their way, by the steps that they have taken
    explained: int

    @property
    def stranded(self) -> int:
        """The added accounts that are on a code which must end empty."""
        return self.added_on_emptied + self.added_on_temporary

    @property
    def wrong(self) -> int:
        """All that are in the later extract, but not where the plan wants them."""
        return self.not_moved + self.midway + self.off_chain


def compare(ledger: Ledger, explained: int = 0) -> Comparison:
    """Judge the ledger's accounts, from which those that are explained have been taken out."""
    verdicts, at_step, to_move = Counter[str](), Counter[int](), 0
    # In the order of the keys, so that both indexes are read from end to end.
    judged = ledger.run(f"SELECT verdict, step, old <> new FROM ({_JUDGED}) ORDER BY key")
    for (verdict, step, is_to_move), count in Counter(judged).items():
        verdicts[verdict] += count
        to_move += count * is_to_move
        if verdict in ("not_moved", "midway"):
            at_step[step] += count
    added = ledger.count("after") - (verdicts.total() - verdicts["missing"])
    arrived = ledger.in_place("old <> new")
    return Comparison(
        moved=verdicts["moved"] + arrived,
        untouched=verdicts["untouched"] + ledger.in_place("old = new") + ledger.bystanders,
        not_moved=verdicts["not_moved"],
        midway=verdicts["midway"],
        off_chain=verdicts["wrong"],
        missing=verdicts["missing"],
        added=added,
        added_on_emptied=added and ledger.count(f"{_ADDED} AND code IN ({_EMPTIED})"),
        added_on_temporary=added and ledger.count(f"{_ADDED} AND code IN temporary_codes"),
        untouched_on_temporary=ledger.in_place("old IN temporary_codes")
        + ledger.count("before JOIN after USING (key, code) WHERE code IN temporary_codes"),
        added_on_the_way=added and _added_on_the_way(ledger),
        to_move=to_move + arrived,
        at_step=dict(sorted(at_step.items())),
        explained=explained,
    )


def _added_on_the_way(ledger: Ledger) -> int:
    ledger.tabulate_codes("on_the_way", (code for _, _, code, _ in ledger.steps()))
    return ledger.count(f"{_ADDED} AND code IN on_the_way")


def count_explained_unmoved(ledger: Ledger, after_is_whole: bool) -> int:
    """Count the explained accounts that were to move, or have come onto a code that must end empty.

    If the later extract is known to be whole, one that it lacks was closed, and is not counted.
    """
    were_to_move = (
        "SELECT key FROM accounts WHERE key IN explained AND new IS NOT code "
        "AND code IN (SELECT old FROM routes)"
    )
    if after_is_whole:
        were_to_move += " AND key IN (SELECT key FROM after)"
    are_stranded = (
        "SELECT key FROM after LEFT JOIN before USING (key) WHERE key IN explained "
        f"AND after.code IN ({_TO_END_EMPTY}) AND after.code IS NOT before.code"
    )
    return ledger.count(f"({were_to_move} UNION {are_stranded})")


def wrong_accounts(
    ledger: Ledger, every_added: bool
) -> Iterator[tuple[str, str, str, str, str | None]]:
    """Each account that keeps the plan from being applied, as a line of the report."""
    found = ledger.run(
        f"SELECT key, verdict, old, new, found FROM ({_JUDGED}) "
        "WHERE verdict NOT IN ('moved', 'untouched') ORDER BY key"
    )
    for key, verdict, old, new, code in found:
        yield key.replace(KEY_SEPARATOR, ", "), verdict, old, new, code
    added = ledger.run(
        f"SELECT key, code, CASE WHEN code IN ({_EMPTIED}) THEN 'added_on_old_code' "
        "WHEN code IN temporary_codes THEN 'added_on_temporary_code' ELSE 'added' END AS problem "
        f"FROM {_ADDED} AND (? OR problem <> 'added') ORDER BY key",
        [every_added],
    )
    for key, code, problem in added:
        yield key.replace(KEY_SEPARATOR, ", "), problem, "", "", code
