"""The accounts after a migration, held against the accounts before it and the plan."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ladder.service.applying.extracts.reading import KEY_SEPARATOR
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


@dataclass(frozen=True)
class Comparison:
    """How many accounts are of each kind. Only the last two count those that were explained."""

    moved: int
    untouched: int
    not_moved: int
    midway: int
    off_chain: int
    missing: int
    added: int
    added_on_emptied: int  # on an old code that is no new one
    added_on_the_way: int  # on a code that a chain leaves or crosses
    to_move: int
    may_have_moved: int  # of those, on an old code that a chain also leads onto
    at_step: dict[int, int]  # those that are still on their way, by the steps that they have taken
    explained: int
    on_old_codes: int  # in the earlier extract

    @property
    def wrong(self) -> int:
        """All that are in the later extract, but not where the plan wants them."""
        return self.not_moved + self.midway + self.off_chain


def compare(ledger: Ledger, explained: int = 0, explained_on_old_codes: int = 0) -> Comparison:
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
        added_on_the_way=added and _added_on_the_way(ledger),
        to_move=to_move + arrived,
        may_have_moved=ledger.count_on_codes_stepped_onto(),
        at_step=dict(sorted(at_step.items())),
        explained=explained,
        on_old_codes=explained_on_old_codes + ledger.count_on_old_codes(),
    )


def _added_on_the_way(ledger: Ledger) -> int:
    ledger.tabulate_codes("on_the_way", (code for _, _, code, _ in ledger.steps()))
    return ledger.count(f"{_ADDED} AND code IN on_the_way")


def wrong_accounts(ledger: Ledger) -> Iterator[tuple[str, str, str, str, str | None]]:
    """Each account that keeps the plan from being applied, as a line of the report."""
    found = ledger.run(
        f"SELECT key, verdict, old, new, found FROM ({_JUDGED}) "
        "WHERE verdict NOT IN ('moved', 'untouched') ORDER BY key"
    )
    for key, verdict, old, new, code in found:
        yield key.replace(KEY_SEPARATOR, ", "), verdict, old, new, code
    for key, code in ledger.run(f"SELECT key, code FROM {_ADDED} AND code IN ({_EMPTIED})"):
        yield key.replace(KEY_SEPARATOR, ", "), "added_on_old_code", "", "", code
