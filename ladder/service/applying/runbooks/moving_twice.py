"""Refusing a runbook that could take accounts which have moved for ones that have not.

SQL keeps its notes in the bank's database, and so knows what other SQL has done. CSV files know
only their extract, and leave no notes.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof.verdicts import what_to_give
from ladder.service.sign_off.other_plan_findings import plans_at_rest
from ladder_core.errors import Refused
from ladder_core.findings import Kind
from ladder_core.messages import Option
from ladder_core.phrases import some
from models import applying, reviews
from models.audit.baselines import EarlierExtract
from models.audit.rollouts import Record, Rollout, Rollouts
from models.database import Database
from models.tables import Job

_RISK = "This plan puts accounts on its own old codes, so they could move twice."
_ABANDON = "have a reviewer make sure that the runbook stays unused, and abandon its target"


@dataclass(frozen=True)
class NewRunbook:
    target: str
    is_named: bool  # the user named the target
    extract: EarlierExtract | None  # that CSV files are made from; None for SQL
    ledger: Ledger

    def require_safe(self, database: Database, job: Job) -> None:
        """Refuse it if an earlier runbook, of this plan or another, may have moved its accounts."""
        with database.read() as connection:
            rollouts = applying.rollouts_of(connection, job.id)
            accepted = reviews.acceptances(connection, job).get(Kind.REPEATS, {})
        self._require_safe_after(rollouts)
        if (own := rollouts.targets.get(self.target)) and self._refills_old_codes(own):
            self._require_not_run(job, [own])
        for other in plans_at_rest(database, job):
            if other.plan.id not in accepted:
                targets = other.rollouts.targets
                same = [targets[self.target]] if self.target in targets else targets.values()
                self._require_not_run(other.plan, same)

    def _require_safe_after(self, rollouts: Rollouts) -> None:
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
        return self._cascades or (rollout.could_be_midway and self._crosses_old_codes)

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
                    f"{what_to_give(baseline)} If no account has moved, reconcile that file with "
                    "this one first. If these accounts are kept in another place, name that with ",
                    Option("target"),
                    ".",
                )

    def _require_not_run(self, job: Job, rollouts: Iterable[Rollout]) -> None:
        """A runbook may be run after its target was shown at its start, with no word to Ladder.

        SQL after SQL finds that out in the bank, and CSV files after CSV files by their extract.
        Neither form can tell what the other has done, so that takes a reviewer's word.
        """
        idle = [one for one in rollouts if one.idle_runbooks]
        if unlike := [one for one in idle if not all(map(self._has_form_of, one.runbooks))]:
            raise Refused(
                f"{_could_have_run(job, unlike)} SQL and CSV files cannot see each other's work. "
                f"To change between them, {_ABANDON}."
            )
        if idle and self.extract and not any(one.is_at_its_start_in(self.extract) for one in idle):
            raise Refused(
                f"{_could_have_run(job, idle)} Show that it was not: reconcile that job with this "
                f"extract as the later one. Or {_ABANDON}."
            )

    def _has_form_of(self, runbook: Record) -> bool:
        return bool(runbook["table"]) == (self.extract is None)


def _could_have_run(job: Job, rollouts: list[Rollout]) -> str:
    targets = some([f"“{one.target}”" for one in rollouts])
    return (
        f"Job {job.id} was shown to be at its start on {targets}, but its runbook may have been "
        "run since, and accounts could then move twice."
    )
