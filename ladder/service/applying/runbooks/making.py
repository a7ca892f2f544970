"""Making a plan's runbook."""

from collections.abc import Sequence
from contextlib import closing, suppress

from ladder import shapes
from ladder.files.codes import quote
from ladder.interface.archive import Archive, Zipped
from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying.account_files import AccountFiles
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.rollouts import target_named
from ladder.service.applying.runbooks.scripts import Setup, Target
from ladder.service.applying.runbooks.writer import Writer
from ladder.service.caller import Caller, use_case
from ladder.service.jobs import stored_jobs
from ladder.service.sign_off import findings
from ladder_core.errors import BadInput, Refused
from ladder_core.findings import Kind
from ladder_core.messages import Note, Option
from ladder_core.phrases import counted, some
from ladder_core.plans import Finding
from models import applying, catalogues, families, other_plans, results
from models.audit.details import RunbookDetails
from models.audit.rollouts import CSV_TARGET, Rollout, default_target
from models.tables import Job, Version

_SPLITS_NAMED = 50
_REFUSING = (Kind.UNAPPROVED, Kind.STALE, Kind.STARTED, Kind.OUT_OF_TURN)


@use_case
def runbook(caller: Caller, request: WriteRunbook) -> Zipped[shapes.Runbook]:
    table = _table_of(request)
    accounts, assign, draft = request.accounts, request.assign, request.draft
    target = target_named(request.target) or (
        default_target(table.name, table.column) if table else CSV_TARGET
    )
    plan = findings.find_plan(caller, request.job_id)
    job, found, latest = _fit_plan(caller, plan, draft)
    with closing(Ledger(results.batches(caller.database, job))) as ledger, Archive() as files:
        sequence = [*_on_plans_followed(caller, job, target), *_on_rows_that_cannot_follow(ledger)]
        if assign is None:
            _leave_out_splits(ledger, draft)
        reader = AccountFiles(caller, job, ledger, request)
        assign_sha256 = None if assign is None else reader.assignments(assign)
        writer = Writer(files, ledger, stored_jobs.as_job(caller, job), draft, assign_sha256)
        accounts_sha256 = moving = setup = None
        pilot_sha256 = None if request.pilot is None else reader.pilot(request.pilot)
        doubts, told = list[Note](), [*sequence, *_told(found, settled=assign is not None)]
        if table:
            _refuse_assignments_without_a_chain(ledger)
            with caller.database.read() as connection:
                family = families.line_of(connection, job)[0].id
            setup = Setup.of(request, family, target, pilot_sha256)
            writer.scripts(table, told, setup)
        elif accounts is not None:
            accounts_sha256 = reader.accounts(accounts)
            ledger.check_settled()
            doubts = [
                *map(Note.of, ledger.doubts()),
                *_moving_twice(caller, job, target, accounts_sha256, ledger),
            ]
            moving = writer.lists(accounts_sha256, [*told, *doubts], request.key or ())
        details = RunbookDetails(
            plan_digest=job.plan_digest or "",
            draft=draft,
            dialect=request.dialect,
            table=table.name if table else None,
            key=", ".join(table.keys) if table else None,
            column=table.column if table else None,
            target=target,
            assignments_digest=ledger.assignments_digest() if assign_sha256 else None,
            on_old_codes=None if table else ledger.count_on_old_codes(),
            batch=setup.batch if setup else None,
            stepwise=setup.stepwise if setup else True,
            pilot_sha256=pilot_sha256,
            accounts_sha256=accounts_sha256,
            assign_sha256=assign_sha256,
            waves=writer.waves,
            left_out=ledger.count("plan WHERE chain = ''"),
            files=dict(files.digests),
        )
        _record(caller, job, details, latest, request.once)
        unfit = [Note(one["kind"], one["message"]) for one in found if one["kind"] in _REFUSING]
        notes = [*request.notes_on_options(), *reader.notes, *unfit, *sequence, *doubts]
        about = {**details, "job": job.id, "accounts": moving, "notes": notes}
        made = shapes.Runbook.model_validate(about)
        return Zipped(made, files.finish(made))


def _fit_plan(caller: Caller, plan: Job, draft: bool) -> tuple[Job, list[Finding], Version]:
    """The plan, its findings and its catalogue's latest version. Only a draft's may be unfit."""
    job, found, latest = findings.checked(caller, plan, "no runbook is made")
    unfit = [one["message"] for one in found if one["kind"] in _REFUSING]
    if unfit and not draft:
        raise Refused(
            f"{' '.join(unfit)} To rehearse it all the same, give ", Option("draft", True), "."
        )
    return job, found, latest


def _record(caller: Caller, job: Job, details: RunbookDetails, latest: Version, once: bool) -> None:
    """Record the runbook. If the catalogue has changed meanwhile, the plan must still be fit."""
    while True:
        with suppress(catalogues.Outdated):
            applying.record_runbook(caller.database, caller.actor, job, details, latest, once)
            return
        _, _, latest = _fit_plan(caller, job, details["draft"])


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


def _moving_twice(caller: Caller, job: Job, target: str, sha256: str, ledger: Ledger) -> list[Note]:
    """Refuse, or warn of, an extract in which accounts that have moved could pass for new ones.

    SQL keeps its notes in the bank's database. CSV files know only their extract.
    """
    with caller.database.read() as connection:
        targets = applying.rollouts_of(connection, job.id).targets
    rollout = targets.get(target, Rollout(target))
    shows_moves = any(sha256 in one.extracts_with_moves for one in targets.values())
    firsts = [one["accounts_sha256"] for one in rollout.runbooks[:1]]
    firsts += [one["before_sha256"] for one in rollout.counted[-1:]]
    is_another = shows_moves or (firsts and sha256 not in firsts)
    if not (is_another and (count := ledger.count_on_codes_stepped_onto())):
        return []
    risk = (
        f"{counted(count, 'account', 'is', 'are')} on an old code that a wave also moves accounts "
        "onto, and so could move twice"
    )
    if shows_moves or rollout.has_moved_accounts:
        raise Refused(
            "Accounts have moved, and this is not the extract from before that. "
            f"In it, {risk}. Go on with the first runbook, or give the extract that it was "
            "made from."
        )
    if ledger.count_on_old_codes() < (rollout.on_old_codes or 0):
        raise Refused(
            f"This extract has fewer accounts on old codes than the first one of {target}, so some "
            f"may have moved. In it, {risk}. If none has, reconcile this extract with itself first."
        )
    warning = f"Do not use this runbook if accounts have moved on {target} already: {risk}."
    return [Note("may_move_twice", warning)]


def _on_plans_followed(caller: Caller, job: Job, target: str) -> list[Note]:
    with caller.database.read() as connection:
        return [
            Note(
                "follows_unapplied",
                f"This plan follows job {plan.id}, which is not applied yet on {target}. Finish "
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
