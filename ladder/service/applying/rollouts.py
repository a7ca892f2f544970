"""A plan's targets: listing them, naming one, and giving one up."""

from collections.abc import Iterator

from ladder import shapes
from ladder.interface.rollouts import AbandonRollout, ListRollouts
from ladder.service.caller import Caller, line_of_text, use_case
from ladder.service.jobs import stored_jobs
from ladder.service.sign_off import findings, signers
from ladder.service.sign_off.reviews import reason_in
from ladder_core.errors import BadInput, Refused
from ladder_core.messages import Option
from ladder_core.phrases import some
from models import applying
from models.audit.rollouts import CSV_TARGET, Rollouts


@use_case
def list_rollouts(caller: Caller, request: ListRollouts) -> Iterator[shapes.Rollout]:
    job = stored_jobs.find(caller, request.job_id, brief=True)
    with caller.database.read() as connection:
        story = stored_jobs.applying_of(connection, job)
    if story.unknown:
        raise Refused(story.verdict)
    return iter(story.rollouts)


@use_case
def abandon(caller: Caller, request: AbandonRollout) -> shapes.Rollout:
    target, reason = line_of_text(request.target, Option("target"), 300), reason_in(request.reason)
    plan = findings.find_plan(caller, request.job_id)
    signers.require_abandoner(caller, plan)
    job, _, _ = findings.checked(caller, plan, "no target is abandoned")
    with caller.database.read() as connection:
        _require_known(target, applying.rollouts_of(connection, job.id))
    applying.abandon(caller.database, caller.actor, job, target, reason)
    return next(one for one in list_rollouts(caller, ListRollouts(job.id)) if one.target == target)


def target_named(text: str | None) -> str | None:
    """The name that a user gave a target, tidied, or None if they gave none."""
    return line_of_text(text, Option("target"), 300) if text else None


def target_to_reconcile(named: str | None, rollouts: Rollouts) -> str:
    """The target that a reconciliation is of. It must be named if there are several."""
    if not rollouts.targets:
        return named or CSV_TARGET
    if named:
        _require_known(named, rollouts)
        return named
    first, *others = rollouts.targets
    if others:
        raise BadInput(
            f"The plan has several targets: {some(list(rollouts.targets))}. Give the extracts that "
            "a SQL runbook saved, or say which target these are of with ",
            Option("target"),
            ".",
        )
    return first


def _require_known(target: str, rollouts: Rollouts) -> None:
    if target not in rollouts.targets:
        known = f"Its targets are {some(list(rollouts.targets))}." if rollouts.targets else ""
        raise BadInput(
            Option("target"),
            f" {target!r} is no target of this plan. {known or 'It has none yet.'} "
            "A runbook starts a new one.",
        )
