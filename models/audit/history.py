"""What a job's audit entries say of it. The database and an evidence pack are held against this."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, cast

from ladder_core.states import Decision, ReviewState
from models.audit import people
from models.audit.details import (
    ChunkDetails,
    EndingDetails,
    JobDetails,
    ReconciliationDetails,
    ReviewDetails,
    RunbookDetails,
    WithdrawalDetails,
)
from models.audit.events import Action, Actor
from models.audit.rollouts import Rollouts
from models.records import Json


@dataclass
class History:
    submitted: JobDetails = field(default_factory=lambda: cast(JobDetails, {}))  # empty if none
    state: str = "queued"
    review: str = "pending"
    started_at: str | None = None
    # Of the entry that ended it, unless it was retried.
    ending: EndingDetails = field(default_factory=lambda: EndingDetails())
    chunks: list[ChunkDetails] = field(default_factory=list)  # in the order of their rows
    reviews: list[ReviewDetails] = field(default_factory=list)
    bridge_digest: str | None = None  # of the proposal that stands
    proposals: list[tuple[int | None, str]] = field(default_factory=list)  # limit and digest
    has_compared_bridges: bool = False
    runbooks: list[RunbookDetails] = field(default_factory=list)
    reconciliations: list[ReconciliationDetails] = field(default_factory=list)
    rollouts: Rollouts = field(default_factory=Rollouts)
    withdrawn: WithdrawalDetails | None = None
    submitter: Actor = field(default_factory=lambda: Actor(""))
    decisions: list[people.Decided] = field(default_factory=list)
    breaches: list[str] = field(default_factory=list)  # of the rule that a second person signs
    # Everyone who acted but the workers, and whether they were authenticated.
    actors: dict[tuple[Actor, bool], None] = field(default_factory=dict)

    @property
    def applied(self) -> bool | None:
        return self.rollouts.applied

    @property
    def reviews_as_stored(self) -> list[dict[str, object]]:
        """The decisions as their table has them. Only the log has what they found and accepted."""
        return [
            {name: value for name, value in review.items() if name not in ("findings", "accepted")}
            for review in self.reviews
        ]

    @property
    def counts(self) -> dict[str, int]:
        return dict(sum((Counter(chunk["counts"]) for chunk in self.chunks), Counter()))


def replay(entries: Iterable[Json]) -> History:
    history = History()
    for entry in entries:
        details: Any = dict(entry["details"])
        history.rollouts.add(entry)
        actor = Actor.of_entry(entry)
        if entry["authenticated"] or not actor.name.startswith("worker:"):
            history.actors[actor, entry["authenticated"]] = None
        match entry["action"]:
            case Action.JOB_SUBMITTED:
                history.submitted, history.submitter = details, actor
            case Action.JOB_STARTED:
                history.state, history.started_at = "running", details["started_at"]
            case Action.JOB_RETRIED:
                history.state, history.started_at, history.ending = "queued", None, {}
            case Action.JOB_SUCCEEDED | Action.JOB_FAILED | Action.JOB_CANCELLED as action:
                history.state, history.ending = action.removeprefix("job."), details
            case Action.CHUNK_SOLVED:
                history.chunks.append(details)
            case Action.REVIEW_RECORDED:
                adds_nobody = details.pop("same_as", None)
                history.decisions.append((actor, None if adds_nobody else details["decision"]))
                history.breaches += _breaches(history, actor, details)
                history.review = details.pop("review")
                del details["required"]
                history.reviews.append(details)
            case Action.JOB_SUPERSEDED | Action.JOB_REINSTATED:
                history.review = details["review"]
            case Action.JOB_WITHDRAWN:
                history.review, history.withdrawn = details.pop("review"), details
            case Action.BRIDGE_PROPOSED:
                history.bridge_digest = details["bridge_digest"]
                history.proposals.append((details.get("max_steps"), details["bridge_digest"]))
            case Action.BRIDGE_COMPARED:
                history.has_compared_bridges = True
            case Action.RUNBOOK_MADE:
                history.runbooks.append(details)
            case Action.PLAN_RECONCILED:
                history.reconciliations.append(details)
    history.chunks.sort(key=lambda chunk: chunk["first_row"])
    return history


def _breaches(history: History, reviewer: Actor, decided: Json) -> Iterator[str]:
    """Hold the latest decision against the rule that others than the submitter approve a plan."""
    is_approval = decided["decision"] == Decision.APPROVE
    if is_approval and people.are_one_in_every_release(reviewer, history.submitter):
        yield f"it was approved by its own submitter, as {reviewer.name}"
    approvers, required = people.count_approvers(history.decisions), decided["required"]
    if decided["review"] == ReviewState.APPROVED and approvers < required:
        yield f"it was approved by only {approvers} of the {required} different people required"
