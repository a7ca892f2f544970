"""A target's baseline: the accounts that were on old codes when its work began."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from ladder_core.states import BaselineKind


@dataclass(frozen=True)
class EarlierExtract:
    """What tells an extract from before the work from any other, without its keys."""

    sha256: str | None = None
    on_old_codes: int | None = None
    digest: str | None = None  # of those accounts' keys and codes; releases up to 1.2 had none
    is_stamped: bool = False  # by the before.sql of the target in question

    @classmethod
    def of_reconciliation(cls, details: Mapping[str, Any]) -> Self:
        # Release 1.1 did not record the number, but these were all on old codes.
        to_move = details["moved"] + details["midway"] + details["not_moved"]
        return cls(
            sha256=details["before_sha256"],
            on_old_codes=details.get("on_old_codes", to_move),
            digest=details.get("baseline_digest"),
            is_stamped=bool(details.get("before_stamp")),
        )


@dataclass(frozen=True)
class Baseline:
    kind: BaselineKind
    extract: EarlierExtract = EarlierExtract()  # empty where the bank's database keeps the accounts

    @classmethod
    def of_runbook(cls, details: Mapping[str, Any]) -> Self | None:
        """SQL without a before.sql fixes no baseline, nor do CSV files that move no account."""
        if details["table"]:
            return cls(BaselineKind.SQL_RUNBOOK) if "before.sql" in details["files"] else None
        extract = EarlierExtract(
            details["accounts_sha256"], details.get("on_old_codes"), details.get("baseline_digest")
        )
        return cls(BaselineKind.CSV_RUNBOOK, extract) if details["waves"] else None

    @classmethod
    def of_reconciliation(cls, earlier: EarlierExtract) -> Self:
        """A stamped extract has its accounts from the runbook, whoever brings it."""
        if earlier.is_stamped:
            return cls(BaselineKind.SQL_RUNBOOK)
        return cls(BaselineKind.RECONCILIATION, earlier)

    def admits(self, given: EarlierExtract, by_number: bool = False) -> bool:
        """Whether an extract has just the accounts of this baseline.

        Releases up to 1.2 recorded only the file's hash and the number of those accounts. The
        number is enough with `by_number`, which is for a plan whose every move lowers it.
        """
        if self.kind == BaselineKind.SQL_RUNBOOK:
            return given.is_stamped
        if self.extract.digest:
            return given.digest == self.extract.digest
        if by_number and self.extract.on_old_codes == given.on_old_codes:
            return True
        return given.sha256 == self.extract.sha256
