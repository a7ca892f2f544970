"""The analyst's forms: a mapping with its dry run, one pair, and a replan."""

from dataclasses import replace
from typing import Annotated, Any, Literal

import anyio.to_thread
from fastapi import Form, Request, Response

from ladder.api.access import Serving, allow
from ladder.api.replies import download
from ladder.api.requests import request_of, with_fields_of
from ladder.console.forms import RulesForm
from ladder.console.pages import REFUSALS, go_to, render
from ladder.console.session import console_router
from ladder.interface.choices import SUBMITTERS
from ladder.interface.corrections import ReplanJob
from ladder.interface.dry_runs import TryJob
from ladder.interface.jobs import SubmitJob
from ladder.interface.look_ups import PlanPair
from ladder.service.corrections.kept import avoided_by
from ladder.service.in_process import Service
from ladder.service.jobs.stored_jobs import find
from ladder.service.jobs.submit import REUSED
from ladder.service.reports import listings
from ladder.service.sign_off.family import family_of
from ladder.shapes import Job, Rules
from ladder_core.errors import TimedOut

router = console_router()

_PATIENCE = 20  # seconds, after which a look-up is watched on its job's page
_ALTERNATIVES = 6
_CODES_LISTED = 200


@with_fields_of(SubmitJob, without=["rules"])
class MappingForm(RulesForm):
    action: Literal["dry-run", "list", "submit"]


@with_fields_of(PlanPair, without=["rules"])
class PairForm(RulesForm):
    old: str = ""  # an empty code gets its answer on the page
    new: str = ""


@with_fields_of(ReplanJob, without=["rules"])
class ReplanForm(RulesForm):
    no_rules: bool = False  # the form showed the job's rules, so an empty field drops one
    keep_avoided: bool = False  # for a list that is too long to show
    # For a job that keeps off live codes, this takes the place of `avoid_live`.
    live: Literal["kept", "all", "none"] | None = None

    def rules_after(self, service: Service, id: str) -> Rules:
        """The rules that the form sets. A replan keeps the job's others."""
        typed = self.typed_rules(service.limits)
        if not self.no_rules:
            return Rules(**typed.model_dump(exclude_defaults=True))
        if self.keep_avoided:
            typed.avoid += avoided_by(service, find(service, id)).listed
        if self.live == "kept":
            return Rules(**{name: value for name, value in typed if name != "avoid_live"})
        typed.avoid_live |= self.live == "all"
        return typed


def _page(request: Request, service: Service, name: str, **values: Any) -> Response:
    versions = list(service.catalogues())[::-1]
    return render(request, name, versions=versions, **{"answer": None, **values})


def _once(service: Service) -> Service:
    """The service for a form, which makes no job that exists already."""
    return replace(service, reuses_jobs=True)


def _go_to_job(request: Request, job: Job) -> Response:
    reused = any(note.kind == REUSED.kind for note in job.notes)
    return go_to(request, f"/jobs/{job.id}", reused="true" if reused else None)


@router.get("/submit", openapi_extra=allow(SUBMITTERS))
def submit_form(request: Request, service: Serving) -> Response:
    return _page(request, service, "submit")


@router.post("/submit", openapi_extra=allow(SUBMITTERS, "files", weight="by size"))
def submit(request: Request, service: Serving, form: Annotated[MappingForm, Form()]) -> Response:
    try:
        rules = form.typed_rules(service.limits)
        if form.action == "submit":
            asked = request_of(SubmitJob, form, rules=rules)
            return _go_to_job(request, _once(service).perform(asked))
        if form.action == "list":
            whole = service.perform(request_of(TryJob, form, rules=rules, examples=None))
            return download(listings.dry_run_csv(whole), "dry-run.csv")
        report = service.perform(request_of(TryJob, form, rules=rules))
    except REFUSALS as error:
        return _page(request, service, "submit", error=error)
    return _page(request, service, "submit", answer=report)


@router.get("/plan", openapi_extra=allow(SUBMITTERS))
def pair_form(request: Request, service: Serving) -> Response:
    return _page(request, service, "plan")


@router.post("/plan", openapi_extra=allow(SUBMITTERS, "file"))
async def look_up(
    request: Request, service: Serving, form: Annotated[PairForm, Form()]
) -> Response:
    planners = request.app.state.planners  # a look-up that waits for a worker holds up nothing else
    return await anyio.to_thread.run_sync(_look_up, request, service, form, limiter=planners)


def _look_up(request: Request, service: Service, form: PairForm) -> Response:
    try:
        rules = form.typed_rules(service.limits)
        extras = {"alternatives": _ALTERNATIVES, "timeout": _PATIENCE, "explain": True}
        answer = _once(service).perform(request_of(PlanPair, form, rules=rules, **extras))
    except TimedOut as delay:
        return go_to(request, f"/jobs/{delay.job}")
    except REFUSALS as error:
        return _page(request, service, "plan", error=error)
    return _page(request, service, "plan", answer=answer)


@router.get("/jobs/{id}/replan", openapi_extra=allow(SUBMITTERS))
def replan_form(
    request: Request, service: Serving, id: str, remaining: bool = False, catalogue: str = ""
) -> Response:
    shown = _to_replan(service, id)
    rules, listed = shown["job"].rules, shown["avoided"].listed
    filled = {
        "avoid": "" if shown["is_long_list"] else "\n".join(listed),
        "keep_avoided": True,
        "lock": ",".join(map(str, rules.lock)),
        "max_steps": "" if rules.max_steps is None else rules.max_steps,
        "require_old": rules.require_old,
        "remaining": remaining,
        "catalogue": catalogue,
    }
    given = getattr(request.state, "unsent", filled)
    return _page(request, service, "replan", given=given, **shown)


@router.post("/jobs/{id}/replan", openapi_extra=allow(SUBMITTERS, "files", weight="heavy"))
def replan(
    request: Request, service: Serving, id: str, form: Annotated[ReplanForm, Form()]
) -> Response:
    try:
        rules = form.rules_after(service, id)
        asked = request_of(ReplanJob, form, job_id=id, rules=rules, no_rules=False)
        job = _once(service).perform(asked)
    except REFUSALS as error:
        if not form.no_rules:
            raise  # a button was pressed, and a form of empty rules would drop the job's
        return _page(request, service, "replan", error=error, **_to_replan(service, id))
    return _go_to_job(request, job)


def _to_replan(service: Service, id: str) -> dict[str, Any]:
    """What the replan's form shows of the job. A long list of codes is not put in a text area."""
    avoided = avoided_by(service, find(service, id))
    return {
        "job": service.status(id, brief=True),
        "family": family_of(service, id),
        "avoided": avoided,
        "is_long_list": len(avoided.listed) > _CODES_LISTED,
    }
