"""Making a plan's runbook."""

from collections.abc import Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from ladder import shapes
from ladder.interface.archive import Archive, Zipped
from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying.account_files import AccountFiles
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.rollouts import target_named
from ladder.service.applying.runbooks.forms import Order, write_csv, write_sql
from ladder.service.applying.runbooks.moving_twice import NewRunbook
from ladder.service.applying.runbooks.scripts import Target
from ladder.service.caller import Caller, use_case
from ladder.service.sign_off import findings
from ladder_core.errors import BadInput, Refused
from ladder_core.findings import REFUSING_A_RUNBOOK, Kind
from ladder_core.messages import Note, Option
from ladder_core.phrases import counted, some
from ladder_core.plans import Finding
from models import applying, catalogues, families, other_plans, results
from models.audit.details import RunbookDetails
from models.audit.rollouts import CSV_TARGET, default_target
from models.tables import Job, Version

_SPLITS_NAMED = 50


class _FitPlan(NamedTuple):
    """A plan that may have a runbook, and the state of things in which that was found."""

    job: Job
    findings: list[Finding]
    latest: Version
    last_entry: int | None


@use_case
def runbook(caller: Caller, request: WriteRunbook) -> Zipped[shapes.Runbook]:
    table = _table_of(request)
    target = target_named(request.target) or (
        default_target(table.name, table.column) if table else CSV_TARGET
    )
    fit = _fit_plan(caller, findings.find_plan(caller, request.job_id), request.draft)
    job = fit.job
    with (
        closing(Ledger(results.batches(caller.database, job))) as ledger,
        closing(AccountFiles(caller, job, ledger, request)) as reader,
        Archive() as files,
    ):
        sequence = [*_on_plans_followed(caller, job, target), *_on_rows_that_cannot_follow(ledger)]
        if request.assign is None:
            _leave_out_splits(ledger, request.draft)
        told = [*sequence, *_told(fit.findings, settled=request.assign is not None)]
        order = Order(caller, job, request, target, ledger, reader, files, told)
        written = write_sql(order, table) if table else write_csv(order)
        new = NewRunbook(target, bool(request.target), written.extract, ledger)
        _record(caller, fit, new, written.details, request.once)
        warnings = [*_refusals(fit.findings), *sequence, *written.doubts]
        notes = [*request.notes_on_options(), *reader.notes, *warnings]
        about = {**written.details, "job": job.id, "accounts": written.moving, "notes": notes}
        made = shapes.Runbook.model_validate(about | {"warnings": warnings})
        return Zipped(made, files.finish(made))


def _fit_plan(caller: Caller, plan: Job, draft: bool) -> _FitPlan:
    """Check a plan for a runbook. Only a draft's may be unfit."""
    with caller.database.read() as connection:
        last_entry = applying.last_rollout_entry(connection)
    job, found, latest = findings.checked(caller, plan, "no runbook is made")
    if job.summary and set(job.summary["steps"]) <= {"0"}:
        raise Refused(
            "No account can move under this plan, as no row has a chain to another code. Correct "
            "its rows or bridge them, and replan it."
        )
    if not draft and (unfit := _refusals(found)):
        raise Refused(
            f"{' '.join(unfit)} To rehearse it all the same, give ", Option("draft", True), "."
        )
    return _FitPlan(job, found, latest, last_entry)


def _refusals(found: Sequence[Finding]) -> list[Note]:
    refusing = (one for one in found if one["blocking"] and one["kind"] in REFUSING_A_RUNBOOK)
    return [Note(one["kind"], one["message"]) for one in refusing]


def _record(
    caller: Caller, fit: _FitPlan, new: NewRunbook, details: RunbookDetails, once: bool
) -> None:
    """Record the runbook. If the catalogue or any rollout has changed meanwhile, check again."""
    while True:
        if not details["draft"]:
            new.require_safe(caller.database, fit.job)
        with suppress(catalogues.Outdated):
            applying.record_runbook(
                caller.database, caller.actor, fit.job, details, fit.latest, fit.last_entry, once
            )
            return
        fit = _fit_plan(caller, fit.job, details["draft"])


def _table_of(request: WriteRunbook) -> Target | None:
    """The table that SQL is asked for, or None for CSV files."""
    dialect, table, key, column = request.dialect, request.table, request.key, request.column
    if dialect and table and key and column and request.accounts is None:
        return Target.of(dialect, table, key, column)
    if request.accounts is None or dialect or table:
        raise BadInput(
            *("For SQL, give ", Option("dialect"), ", ", Option("table"), ", ", Option("key")),
            *(" and ", Option("column"), ". For CSV files, give ", Option("accounts"), " instead."),
        )
    for name in ("batch", "pilot"):
        if getattr(request, name) is not None:
            raise BadInput(
                Option(name), " is only for SQL. CSV files move all the accounts of their extract."
            )
    return None


def _on_plans_followed(caller: Caller, job: Job, target: str) -> list[Note]:
    with caller.database.read() as connection:
        return [
            Note(
                "follows_unapplied",
                f"This plan follows job {plan.id}, which is not applied yet on “{target}”. Finish "
                "that one there first, or it could move these accounts again.",
            )
            for plan in families.plans_followed(connection, job.pk)
            if target not in other_plans.applied_on(connection, plan.id)
        ]


def _on_rows_that_cannot_follow(ledger: Ledger) -> list[Note]:
    count, first = ledger.mark_rows_on_new_codes()
    warning = (
        f"{counted(count, 'row', 'has', 'have')} no chain, and an old code that is a new code of "
        f"this plan: {some(first, total=count)}. Once it is applied, accounts on such a code would "
        "move twice, so a plan of the remaining rows leaves these out. Give them a chain first."
    )
    return [Note("rows_cannot_follow", warning)] if count else []


def _leave_out_splits(ledger: Ledger, draft: bool) -> None:
    if (count := ledger.count("splits")) and not draft:
        raise Refused(
            f"{counted(count, 'old code', 'is', 'are')} sent to several new ones: "
            f"{some(ledger.splits(_SPLITS_NAMED), _SPLITS_NAMED, count)}. Say which account goes "
            "where, in a file of keys and new codes given as ",
            Option("assign"),
            ".",
        )
    ledger.leave_out_splits()


def _told(found: Sequence[Finding], settled: bool) -> list[str]:
    """The findings that the runbook's README tells of."""
    told = (one for one in found if not (settled and one["kind"] == Kind.SPLITS))
    return [f"{one['kind']}: {one['message']}" for one in told]
