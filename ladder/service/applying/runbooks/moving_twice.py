"""Refusing a runbook that could take accounts which have moved for ones that have not.

SQL keeps its notes in the bank's database, and so knows what other SQL has done. CSV files know
only their extract, and leave no notes.
"""

from dataclasses import dataclass
from functools import cached_property

from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof.verdicts import what_to_give
from ladder_core.errors import Refused
from ladder_core.messages import Option
from ladder_core.phrases import some
from models.audit.baselines import EarlierExtract
from models.audit.rollouts import Rollout, Rollouts

_RISK = "This plan puts accounts on its own old codes, so they could move twice."


@dataclass(frozen=True)
class NewRunbook:
    target: str
    is_named: bool  # the user named the target
    extract: EarlierExtract | None  # that CSV files are made from; None for SQL
    ledger: Ledger

    def require_safe_after(self, rollouts: Rollouts) -> None:
        rollout = rollouts.targets.get(self.target)
        if rollout is None:
            self._require_name(list(rollouts.targets.values()))
        elif self.extract:
            self._require_baseline(rollout, self.extract)
        elif rollout.first_baseline and rollout.has_no_notes and self._refills_old_codes(rollout):
            raise Refused(
                f"Accounts of the target “{self.target}” may have moved without SQL scripts, and "
                f"these could not tell which. {_RISK} Go on with CSV files, or undo the work and "
                "reconcile it first."
            )

    def _refills_old_codes(self, rollout: Rollout) -> bool:
        """Whether accounts that have moved there may be on an old code, at their end or midway."""
        return self._cascades or (rollout.may_be_midway and self._crosses_old_codes)

    @cached_property
    def _cascades(self) -> bool:
        return self.ledger.cascades()

    @cached_property
    def _crosses_old_codes(self) -> bool:
        return self.ledger.crosses_old_codes()

    def _require_name(self, earlier: list[Rollout]) -> None:
        if self.is_named:
            return
        unseen = (one for one in earlier if self.extract or one.has_no_notes)
        if unrelated := [one.target for one in unseen if self._refills_old_codes(one)]:
            raise Refused(
                f"This runbook could not tell which accounts have moved on {some(unrelated)}. "
                f"{_RISK} If its accounts are kept in another place, name that with ",
                Option("target"),
                ".",
            )

    def _require_baseline(self, rollout: Rollout, extract: EarlierExtract) -> None:
        refills = self._refills_old_codes(rollout)
        kept = rollout.first_baseline if refills else None
        for baseline in filter(None, [kept, rollout.standing_baseline]):
            if not baseline.admits(extract, by_number=not refills):
                raise Refused(
                    f"The work on the target “{self.target}” began with other accounts on old "
                    "codes than this extract has, so its waves could move some twice. "
                    f"{what_to_give(baseline)} If "
                    "no account has moved, reconcile that file with itself first. If these "
                    "accounts are kept in another place, name that with ",
                    Option("target"),
                    ".",
                )
