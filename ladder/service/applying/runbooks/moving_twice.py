"""Refusing a runbook that could take accounts which have moved for ones that have not.

SQL keeps its notes in the bank's database, and so knows what other SQL has done. CSV files know
only their extract, and leave no notes.
"""

from dataclasses import dataclass

from ladder.service.applying.proof.verdicts import what_to_give
from ladder_core.errors import Refused
from ladder_core.messages import Option
from ladder_core.phrases import some
from models.audit.baselines import EarlierExtract
from models.audit.rollouts import Rollout, Rollouts

_RISK = "A new code of this plan is also an old one, so accounts could move twice."


@dataclass(frozen=True)
class NewRunbook:
    target: str
    is_named: bool  # the user named the target
    extract: EarlierExtract | None  # that CSV files are made from; None for SQL
    cascades: bool  # a new code of the plan is also an old one

    def require_safe_after(self, rollouts: Rollouts) -> None:
        rollout = rollouts.targets.get(self.target)
        if rollout is None:
            self._require_name(list(rollouts.targets.values()))
        elif self.extract:
            self._require_baseline(rollout, self.extract)
        elif self.cascades and rollout.first_baseline and rollout.has_no_notes:
            raise Refused(
                f"Accounts of {self.target} may have moved without SQL scripts, and these could "
                f"not tell which. {_RISK} Go on with CSV files, or undo the work and "
                "reconcile it first."
            )

    def _require_name(self, earlier: list[Rollout]) -> None:
        unrelated = [one.target for one in earlier if self.extract or one.has_no_notes]
        if self.cascades and unrelated and not self.is_named:
            raise Refused(
                f"This runbook could not tell which accounts have moved on {some(unrelated)}. "
                f"{_RISK} If its accounts are kept in another place, name that with ",
                Option("target"),
                ".",
            )

    def _require_baseline(self, rollout: Rollout, extract: EarlierExtract) -> None:
        kept = rollout.first_baseline if self.cascades else None
        for baseline in filter(None, [kept, rollout.standing_baseline]):
            if not baseline.admits(extract, by_number=not self.cascades):
                raise Refused(
                    f"The work on {self.target} began with other accounts on old codes than this "
                    f"extract has, so its waves could move some twice. {what_to_give(baseline)} If "
                    "no account has moved, reconcile that file with itself first. If these "
                    "accounts are kept in another place, name that with ",
                    Option("target"),
                    ".",
                )
