"""Making a plan's runbook."""

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from ladder import shapes
from ladder.files.codes import quote
from ladder.files.export_marks import guard
from ladder.interface.archive import Archive, Zipped
from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying.account_files import AccountFiles
from ladder.service.applying.extracts.keys import KEY_SEPARATOR, shown_key
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.rollouts import target_named
from ladder.service.applying.runbooks.moving_twice import NewRunbook
from ladder.service.applying.runbooks.scripts import Setup, Target
from ladder.service.applying.runbooks.writer import Writer
from ladder.service.caller import Caller, use_case
from ladder.service.jobs import stored_jobs
from ladder.service.sign_off import findings, other_plan_findings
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
_NO_FORMULA = re.compile(r"'.*|[+-][0-9]+")  # though an export would guard it


class _FitPlan(NamedTuple):
    """A plan that may have a runbook, and the state of things in which that was found."""

    job: Job
    findings: list[Finding]
    latest: Version
    last_entry: int | None


@use_case
def runbook(caller: Caller, request: WriteRunbook) -> Zipped[shapes.Runbook]:
    table = _table_of(request)
    accounts, assign, draft = request.accounts, request.assign, request.draft
    target = target_named(request.target) or (
        default_target(table.name, table.column) if table else CSV_TARGET
    )
    plan = findings.find_plan(caller, request.job_id)
    fit = _fit_plan(caller, plan, draft)
    job, found = fit.job, fit.findings
    with (
        closing(Ledger(results.batches(caller.database, job))) as ledger,
        closing(AccountFiles(caller, job, ledger, request)) as reader,
        Archive() as files,
    ):
        sequence = [*_on_plans_followed(caller, job, target), *_on_rows_that_cannot_follow(ledger)]
        if assign is None:
            _leave_out_splits(ledger, draft)
        opened = None if accounts is None else reader.open_extract("before", accounts, target)
        assign_sha256 = None if assign is None else reader.assignments(assign)
        writer = Writer(files, ledger, stored_jobs.as_job(caller, job), draft, assign_sha256)
        extract = moving = setup = None
        pilot_sha256 = None if request.pilot is None else reader.pilot(request.pilot)
        doubts, told = list[Note](), [*sequence, *_told(found, settled=assign is not None)]
        if table:
            _refuse_assignments_without_a_chain(ledger)
            with caller.database.read() as connection:
                family = families.line_of(connection, job)[0].id
            at_rest = other_plan_findings.families_at_rest(caller.database, job)
            setup = Setup.of(request, family, at_rest, target, pilot_sha256)
            writer.scripts(table, told, setup)
        elif opened:
            if opened.stamp and opened.stamp.is_draft and not draft:
                raise BadInput(f"{opened.name} was saved by a draft. Give an extract of the bank.")
            extract = reader.accounts(opened)
            ledger.check_settled()
            _refuse_keys_like_formulas(ledger)
            doubts = list(ledger.warnings())
            moving = writer.lists(opened.sha256, [*told, *doubts], reader.key_columns)
        details = RunbookDetails(
            plan_digest=job.plan_digest or "",
            draft=draft,
            dialect=request.dialect,
            table=table.name if table else None,
            key=", ".join(table.keys) if table else None,
            column=table.column if table else None,
            target=target,
            assignments_digest=ledger.assignments_digest() if assign_sha256 else None,
            on_old_codes=extract.on_old_codes if extract else None,
            baseline_digest=extract.digest if extract else None,
            batch=setup.batch if setup else None,
            stepwise=setup.stepwise if setup else True,
            pilot_sha256=pilot_sha256,
            accounts_sha256=extract.sha256 if extract else None,
            assign_sha256=assign_sha256,
            waves=writer.waves,
            left_out=ledger.count("plan WHERE chain = ''"),
            files=dict(files.digests),
        )
        new = NewRunbook(target, bool(request.target), extract, ledger)
        _record(caller, fit, new, details, request.once)
        unfit = _refusals(found)
        notes = [*request.notes_on_options(), *reader.notes, *unfit, *sequence, *doubts]
        about = {**details, "job": job.id, "accounts": moving, "notes": notes}
        made = shapes.Runbook.model_validate(about)
        return Zipped(made, files.finish(made))


def _fit_plan(caller: Caller, plan: Job, draft: bool) -> _FitPlan:
    """Check a plan for a runbook. Only a draft's may be unfit."""
    with caller.database.read() as connection:
        last_entry = applying.last_rollout_entry(connection)
    job, found, latest = findings.checked(caller, plan, "no runbook is made")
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
            with caller.database.read() as connection:
                new.require_safe_after(applying.rollouts_of(connection, fit.job.id))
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


def _refuse_keys_like_formulas(ledger: Ledger) -> None:
    """A wave must hold each key exactly, so it cannot guard one as an export does."""
    for [key] in ledger.run("SELECT key FROM accounts WHERE new <> code"):
        parts = key.split(KEY_SEPARATOR)
        if any(guard(part) != part and not _NO_FORMULA.fullmatch(part) for part in parts):
            raise BadInput(
                f"A spreadsheet would run the key {shown_key(key)} as a formula, and a wave cannot "
                "guard a key without changing it. Mend the key, choose another column with ",
                Option("key"),
                ", or make a SQL runbook.",
            )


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


def _refuse_assignments_without_a_chain(ledger: Ledger) -> None:
    """The scripts would find these only in the bank, as Ladder does not see its accounts."""
    if unreachable := ledger.run(
        "SELECT row, code FROM assigned "
        "WHERE code NOT IN (SELECT new FROM plan WHERE chain <> '') ORDER BY row"
    ).fetchone():
        row, code = unreachable
        raise BadInput(
            f"Row {row} of the assignments: the plan has no chain to {quote(code)}. Assign the "
            "account another of its new codes, or bridge the plan and replan it."
        )


def _told(found: Sequence[Finding], settled: bool) -> list[str]:
    """The findings that the runbook's README tells of."""
    told = (one for one in found if not (settled and one["kind"] == Kind.SPLITS))
    return [f"{one['kind']}: {one['message']}" for one in told]
