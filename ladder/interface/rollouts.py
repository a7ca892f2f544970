"""How far a plan has been applied. Every face tells that story from these shapes."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, Self

from pydantic import Field

from ladder.interface.choices import DATABASE_NAMES, EVERYONE, REVIEWERS, ReviewState, RolloutState
from ladder.interface.operation import JobId, Listing, Operation, Route
from ladder.interface.previews import Previewed
from ladder.interface.reconciling import Reconciled
from ladder.interface.shape import Shape
from ladder_core.phrases import plural, when

_NOT_APPROVED = {
    "pending": "has not been approved",  # true of a look-up too, which awaits nothing
    "rejected": "is rejected",
    "superseded": "is superseded",
}
_STATE_CLAUSES = {
    "not_started": "has not been started",
    "wrong": "has accounts that are wrong or missing",
    "abandoned": "was abandoned",
}


class RunbookMade(Shape):
    """A runbook as the audit log keeps it."""

    by: str
    at: datetime
    dialect: str | None = Field(description="It is null for CSV files.")
    waves: int
    accounts_sha256: str | None
    assign_sha256: str | None
    files: dict[str, str]

    @property
    def in_words(self) -> str:
        made_for = DATABASE_NAMES.get(self.dialect, self.dialect) if self.dialect else "CSV files"
        return f"Runbook of {plural(self.waves, 'wave')}, for {made_for}."


class Abandonment(Shape):
    by: str
    at: datetime
    reason: str


class Rollout(Shape):
    """A plan's work on one target, which is a place where its accounts are kept."""

    target: str
    state: RolloutState
    runbooks: list[RunbookMade] = Field(description="Oldest first, without drafts.")
    reconciliations: list[Reconciled] = Field(description="Oldest first, counted or not.")
    abandoned: Abandonment | None = None

    @property
    def state_in_words(self) -> str:
        return "wrongly applied" if self.state == "wrong" else self.state.replace("_", " ")

    @property
    def in_words(self) -> str:
        """Its state as a clause. A target's name may be any word, so it is marked as a name."""
        state = _STATE_CLAUSES.get(self.state, f"is {self.state_in_words}")
        return f"the target “{self.target}” {state}"

    @property
    def proof(self) -> Reconciled | None:
        """The reconciliation that its state rests on."""
        counted = [one for one in self.reconciliations if one.counted]
        return counted[-1] if counted and not self.abandoned else None

    @property
    def last_faults(self) -> str:
        """What its last reconciliation that counted found out of place, if anything."""
        return next((one.faults for one in reversed(self.reconciliations) if one.counted), "")

    @property
    def events(self) -> list[tuple[datetime, str, str]]:
        """When, who and what, oldest first."""
        events = [(one.at, one.by, one.in_words) for one in self.runbooks]
        events += [one.event for one in self.reconciliations]
        if given_up := self.abandoned:
            events.append((given_up.at, given_up.by, f"Abandoned: “{given_up.reason}”"))
        return sorted(events, key=lambda event: event[0])


class Applying(Shape):
    """Every target of a plan and every reconciliation, and the one verdict that they come to."""

    applied: bool | None = None
    review: ReviewState = "pending"
    rollouts: list[Rollout] = []
    others: list[Reconciled] = Field(default=[], description="Those that are of no target.")
    withdrawn: bool = False
    unknown: str | None = Field(
        default=None, description="Why none of this is known, if an audit entry cannot be read."
    )
    preview: Previewed | None = Field(default=None, description="The latest one.")

    @classmethod
    def of(cls, recorded: Any, review: str) -> Self:
        """`recorded` is the plan's `models.audit.rollouts.Rollouts`."""
        rollouts = recorded.targets.values()
        placed = {id(one) for rollout in rollouts for one in rollout.reconciliations}
        others = [one for one in recorded.reconciliations if id(one) not in placed]
        values = {"applied": recorded.applied, "review": review, "others": others}
        values |= {"withdrawn": recorded.is_withdrawn, "rollouts": list(map(vars, rollouts))}
        return cls.from_reply(values | {"unknown": recorded.damage, "preview": recorded.preview})

    @property
    def has_begun(self) -> bool:
        return bool(self.rollouts or self.others or self.unknown)

    @property
    def proofs(self) -> list[Reconciled]:
        """The reconciliations that the verdict rests on. One of 1.1 stands for all targets."""
        return list({one.proof.at: one.proof for one in self.rollouts if one.proof}.values())

    @property
    def explained(self) -> int:
        return sum(proof.explained for proof in self.proofs)

    @property
    def caveats(self) -> list[str]:
        """What the verdict does not cover.

        Releases up to 1.2 recorded warnings that a later decision outdates, so theirs are dated.
        """
        caveats = (
            f"As of {when(one.at)}: {text}" if one.at and one.approved is None else text
            for one in self.proofs
            for text in one.lasting_warnings
        )
        return list(dict.fromkeys(caveats))

    @property
    def applied_in_words(self) -> str:
        """How a verdict on an applied plan begins. It is empty for any other plan."""
        if not self.applied:
            return ""
        is_unsigned = self.review != "approved" and not all(one.ok for one in self.proofs)
        return "Applied without approval" if is_unsigned else "Applied"

    @property
    def in_a_word(self) -> str:
        """For a list of plans. It is empty until a target has been started."""
        if self.unknown:
            return "rollout unknown"
        states = {rollout.state for rollout in self.rollouts}
        if self.applied or not states:
            return "applied" if self.applied else ""
        if "wrong" in states:
            return "wrongly applied"
        if states & {"in_progress", "applied"}:
            return "in progress"
        return "abandoned" if states == {"abandoned"} else "not started"

    @property
    def verdict(self) -> str:
        if self.unknown:
            return f"How far this plan has been applied is not known. {self.unknown}"
        if not self.rollouts:
            return "Not applied: no target has been started, and no reconciliation counts."
        faulty = [one for one in self.rollouts if one.abandoned and one.last_faults]
        if self.applied:
            moved = plural(sum(proof.moved for proof in self.proofs), "account")
            none_wrong = "" if faulty else ", and none is wrong or missing"
            parts = [f"{self.applied_in_words}: {moved} moved{none_wrong}."]
            clean = (one for one in self.rollouts if one.abandoned and not one.last_faults)
            parts += [f"The target “{one.target}” was abandoned." for one in clean]
        else:
            parts = [f"Not applied: {'; '.join(one.in_words for one in self.rollouts)}."]
        parts += [
            f"The target “{one.target}” was abandoned with accounts out of place: "
            f"{one.last_faults}."
            for one in faulty
        ]
        if self.explained:
            parts.append(f"{plural(self.explained, 'account')} explained, and not judged.")
        return " ".join([*parts, *filter(None, [self.warning])])

    @property
    def warning(self) -> str | None:
        """What to know if accounts are being moved under a plan that does not stand approved."""
        if self.unknown:
            return self.verdict
        under_way = [f"“{one.target}”" for one in self.rollouts if not one.abandoned]
        if self.review not in _NOT_APPROVED or not under_way:
            return None
        stands = f"The plan {'was withdrawn' if self.withdrawn else _NOT_APPROVED[self.review]}"
        if self.applied:
            return f"{stands}, but its accounts have been moved."
        return (
            f"{stands}, but it is being rolled out on {', '.join(under_way)}. That does not stop "
            "its scripts: tell whoever runs them."
        )

    def lines(self) -> Iterator[str]:
        """The whole story as plain text: the verdict, then each target with what happened there."""
        yield self.verdict
        yield from (f"Warning: {text}" for text in self.caveats)
        yield from self.history()

    def history(self) -> Iterator[str]:
        """Each target, with a line for each thing that happened there."""
        sections = [(f"{one.target}: {one.state_in_words}", one.events) for one in self.rollouts]
        if self.others:
            sections.append(("Of no target", [one.event for one in self.others]))
        for heading, events in sections:
            yield heading
            yield from (f"  {when(at)}  {by}: {what}" for at, by, what in events)


class ListRollouts(Listing[Rollout]):
    """Each target of a plan, with its state, its runbooks and its reconciliations.

    >>> found = ladder.reconcile(job.id, "examples/before.csv", "examples/after.csv")
    >>> [(rollout.target, rollout.state) for rollout in ladder.rollouts(job.id)]
    [('accounts', 'wrong')]
    """

    route = Route("applying.list_rollouts", "GET", "/jobs/{id}/rollouts", EVERYONE)

    job_id: JobId


class AbandonRollout(Operation[Rollout]):
    """Give up one target of a plan that someone else submitted. It no longer holds the plan back.

    >>> found = ladder.reconcile(job.id, "examples/before.csv", "examples/after.csv")
    >>> ladder.abandon(job.id, "accounts", "That system is being shut down").state
    'abandoned'
    """

    route = Route(
        "applying.abandon", "POST", "/jobs/{id}/rollouts/abandon", REVIEWERS, weight="slow"
    )

    job_id: JobId
    target: str
    reason: str
