"""Pages for jobs and plans. None reads more than a page of rows, however large the plan."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import Form, Query, Request, Response

from ladder.api.access import Serving, allow
from ladder.api.replies import download, download_reply, first
from ladder.console.bridge_plot import plot_of
from ladder.console.next_step import next_step
from ladder.console.pages import REFUSALS, go_to, render
from ladder.console.session import console_router
from ladder.console.situation import Action, Audit, Situation, Viewer, allowed, situation_of
from ladder.interface.choices import (
    EVERYONE,
    REVIEWERS,
    SUBMITTERS,
    Decision,
    Format,
    JobList,
    Outcome,
    View,
)
from ladder.interface.results import ExportList, ExportResults
from ladder.service.corrections.changes import page_of_changes
from ladder.service.corrections.replan import has_remaining_rows
from ladder.service.in_process import Service
from ladder.service.jobs import bridges
from ladder.service.jobs.causes import Causes, causes_of, registered_codes_removed
from ladder.service.jobs.stored_jobs import find_own
from ladder.service.sign_off import findings
from ladder.service.sign_off.family import family_of, own_decisions
from ladder.service.sign_off.signers import rights_of
from ladder.shapes import Check, Job
from ladder_core.errors import Forbidden, NotFound, Refused

router = console_router()

After = Annotated[int, Query(ge=0, lt=2**31)]

_JOBS = 50
_CHANGES = 12
_ROWS = 24
_EXCEPTIONS_OF_EACH = 5
_LADDERS = 5
_BARS = 20
_CODES_NAMED = 10


@router.get("/reviews", openapi_extra=allow(EVERYONE))
def reviews_page(request: Request, service: Serving, after: str | None = None) -> Response:
    jobs, more = first(service.jobs(None, "pending", after, brief=True), _JOBS)
    families = {job.id: family_of(service, job.id) for job in jobs}
    return render(request, "reviews", jobs=jobs, more=more, families=families)


@router.get("/jobs/{id}", openapi_extra=allow(EVERYONE, heavy_with="check"))
def job_page(request: Request, service: Serving, id: str, check: bool = False) -> Response:
    """A large plan's page opens with no verdict, and then asks for itself again with `check`."""
    return job_page_with(request, service, id, in_full=check)


def job_page_with(
    request: Request,
    service: Service,
    id: str,
    error: Exception | None = None,
    in_full: bool = False,
    of_the_bridge: bool = False,
) -> Response:
    """Show a job. An `error` that is `of_the_bridge` stands beside the bridge."""
    job, bridge, comparison = with_few_codes(service, id), None, None
    audit, check, fault = _checked(service, job, in_full)
    if check:
        with suppress(NotFound):
            bridge = service.stored_bridge(job.id)
        with suppress(NotFound):
            comparison = service.stored_comparison(job.id)

    def rows(outcome: Outcome, count: int) -> list[Any]:
        found = service.results(job.id, outcome, page_size=count + 1, partial=True)
        return first(found, count)[0]

    registered = bridges.registered_in(service, bridge) if bridge and bridge.register else None
    family = family_of(service, job.id)
    causes = causes_of(service, job.id) if check else Causes()
    situation = situation_of(job, audit, check, bridge, bool(registered), family, causes)
    if audit == "passed" and situation.awaits_a_follower:
        situation = replace(situation, can_be_followed=has_remaining_rows(service, job.id))
    if check and any(finding.kind == "removed" for finding in check.findings):
        situation = replace(situation, removed=registered_codes_removed(service, job.id))
    rights = rights_of(service, job.id)
    viewer = Viewer(service.actor.roles, rights, has_approved=family.decision == "approve")
    unsolved = [outcome for outcome, count in job.counts.items() if count and outcome != "found"]
    return render(
        request,
        "job",
        error,
        job=job,
        bridge=bridge,
        comparison=comparison,
        plot=comparison and plot_of(comparison.choices),
        registered=registered,
        check=check,
        audit=audit,
        fault=fault,
        step=next_step(situation, viewer),
        may=allowed(situation, viewer),
        Action=Action,
        refresh="" if comparison and comparison.state == "pending" else _refresh(situation),
        exceptions={outcome: rows(outcome, _EXCEPTIONS_OF_EACH) for outcome in unsolved},
        ladders=rows("found", _LADDERS),
        bars=_bars(job),
        temporary_codes=findings.temporary_codes_of(service, job.id) if check else [],
        family=family,
        rights=rights,
        causes=causes,
        of_the_bridge=of_the_bridge and check,
    )


def _checked(service: Service, job: Job, in_full: bool) -> tuple[Audit, Check | None, str | None]:
    """Hold a plan against the log if there is time. No result is kept, to go out of date."""
    if not job.plan_digest:
        return "passed", None, None
    if not (in_full or findings.is_quick_to_check(service, job)):
        return "waiting", findings.as_stored(service, job.id), None
    check, fault = findings.check_or_fault(service, job.id)
    return "passed" if check else "failed", check, fault


def _refresh(job: Situation) -> str | None:
    """What the script adds to the page's address to ask for it again, or None if it is final."""
    if job.state in ("queued", "running") or job.bridge == "pending":
        return ""
    return "?check=true" if job.audit == "waiting" else None


def with_few_codes(service: Service, id: str) -> Job:
    """For a page that shows the rules. A long list of avoided codes is only counted."""
    job = service.status(id, brief=True)
    return service.status(job.id) if 0 < job.avoided <= _CODES_NAMED else job


def _bars(job: Job) -> list[tuple[str, int]]:
    """Chains by their steps, several lengths to a bar where there would be too many."""
    rows = {int(steps): n for steps, n in job.summary.steps.items()} if job.summary else {}
    if not rows:
        return []
    span = (max(rows) - min(rows)) // _BARS + 1
    return [
        (f"{low}+" if span > 1 else str(low), sum(rows.get(low + n, 0) for n in range(span)))
        for low in range(min(rows), max(rows) + 1, span)
    ]


@router.get("/jobs/{id}/rows", openapi_extra=allow(EVERYONE))
def rows_page(
    request: Request,
    service: Serving,
    id: str,
    outcome: Outcome | Literal[""] = "",
    code: str = "",
    after: After = 0,
    unregistered_old: bool = False,
    partial: bool = False,
) -> Response:
    job = service.status(id, brief=True)
    found = service.results(
        job.id, outcome or None, code.strip() or None, after, _ROWS + 1, unregistered_old, partial
    )
    rows, more = first(found, _ROWS)
    return render(
        request,
        "rows",
        job=job,
        rows=rows,
        more=more,
        outcome=outcome,
        code=code,
        unregistered_old=unregistered_old,
    )


@router.get("/jobs/{id}/changes", openapi_extra=allow(EVERYONE, weight="heavy"))
def changes_page(request: Request, service: Serving, id: str, after: After = 0) -> Response:
    changes, rows, more = page_of_changes(service, id, after, _CHANGES)
    job = service.status(id, brief=True)
    return render(request, "changes", job=job, changes=changes, rows=rows, more=more)


@router.get("/jobs/{id}/download", openapi_extra=allow(EVERYONE, weight="heavy"))
def download_results(
    service: Serving, id: str, format: Format = "xlsx", view: View = "rows", partial: bool = False
) -> Response:
    mark = "" if service.status(id, brief=True).plan_digest else "PARTIAL-"
    export = ExportResults(id, format, view, partial=partial)
    return download(service.perform(export), mark + export.file_name)


@router.get("/jobs/{id}/lists/{name}", openapi_extra=allow(EVERYONE, weight="heavy"))
def download_list(service: Serving, id: str, name: JobList) -> Response:
    return download_reply(service, ExportList(id, name))


@router.post("/jobs/{id}/review", openapi_extra=allow(REVIEWERS, weight="heavy"))
def decide(
    request: Request,
    service: Serving,
    id: str,
    decision: Annotated[Decision, Form()],
    reason: Annotated[str, Form()] = "",
    ticket: Annotated[str, Form()] = "",
    seen: Annotated[str | None, Form()] = None,
    accept: Annotated[list[str] | None, Form()] = None,
) -> Response:
    reason = reason.replace("\r\n", "\n")  # a browser counts a line break as one character
    try:
        accepted = accept if accept and decision == "approve" else ()
        service.review(id, decision, reason, ticket.strip(), seen, accepted)
    except REFUSALS as error:
        own = own_decisions(service, id)[-1:]
        if [(r.decision, r.reason, r.ticket or "") for r in own] != [
            (decision, reason.strip(), ticket.strip())
        ]:
            return job_page_with(request, service, id, error)
        # Otherwise it is this very form, sent twice.
    return go_to(request, f"/jobs/{id}")


@router.get("/jobs/{id}/withdraw", openapi_extra=allow(SUBMITTERS))
def withdraw_form(request: Request, service: Serving, id: str) -> Response:
    find_own(service, id)
    plan = findings.find_plan(service, id)
    return render(request, "withdraw", job=service.status(plan.id, brief=True))


@router.post("/jobs/{id}/withdraw", openapi_extra=allow(SUBMITTERS))
def withdraw(
    request: Request, service: Serving, id: str, reason: Annotated[str, Form()] = ""
) -> Response:
    reason = reason.replace("\r\n", "\n")  # a browser counts a line break as one character
    try:
        service.withdraw(id, reason)
    except REFUSALS as error:
        job = service.status(id, brief=True)
        done = job.withdrawn
        if not done or (done.by, done.reason) != (service.actor.name, reason.strip()):
            return render(request, "withdraw", error, job=job)
        # Otherwise it is this very form, sent twice.
    return go_to(request, f"/jobs/{id}")


@router.post("/jobs/{id}/{action}", openapi_extra=allow(SUBMITTERS))
def act(
    request: Request,
    service: Serving,
    id: str,
    action: Literal["cancel", "retry"],
) -> Response:
    try:
        if action == "retry":
            service.retry(id, only_if_stopped=True)
        else:
            service.cancel(id)
    except (Refused, Forbidden) as error:
        return job_page_with(request, service, id, error)
    return go_to(request, f"/jobs/{id}")
