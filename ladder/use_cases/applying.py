"""Making a plan's runbook, and proving afterwards where the accounts are."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Literal, cast

from ladder import shapes
from ladder.applying import archive, compare
from ladder.applying.archive import Archive, Zipped
from ladder.applying.extracts import open_extract, read_keys
from ladder.applying.ledger import Ledger
from ladder.applying.scripts import OlderRunbooks, Setup, Target
from ladder.files.shapes import ReadOptions
from ladder.files.writers.export import csv_bytes
from ladder.inputs import sources
from ladder.inputs.sources import File
from ladder.operations.applying import Reconcile, WriteRunbook
from ladder.use_cases import findings, intake, jobs
from ladder.use_cases.caller import Caller, use_case
from ladder_core.errors import BadInput, Option, Refused
from ladder_core.findings import Kind
from ladder_core.phrases import counted, some
from ladder_core.plans import Finding
from models import applying, families, results
from models.audit.details import ReconciliationDetails, RunbookDetails
from models.tables import Job

_SPLITS_NAMED = 50
_EXAMPLES = 20


@use_case
def runbook(caller: Caller, request: WriteRunbook) -> Zipped[shapes.Runbook]:
    from ladder.applying.runbook import Writer  # late, as it brings in Jinja

    target, accounts, assign, draft = (
        _target(request),
        request.accounts,
        request.assign,
        request.draft,
    )
    plan = findings.find_plan(caller, request.job_id)
    job, found, _ = findings.checked(caller, plan, "no runbook is made")
    unfit = [one["message"] for one in found if one["kind"] in (Kind.UNAPPROVED, Kind.STALE)]
    if unfit and not draft:
        raise Refused(
            f"{' '.join(unfit)} To rehearse it all the same, give ", Option("draft", True), "."
        )
    with closing(Ledger(results.batches(caller.database, job))) as ledger, Archive() as files:
        if assign is None:
            _leave_out_splits(ledger, draft)
        reader = _Reader(caller, job, ledger, request)
        assign_sha256 = None if assign is None else reader.assignments(assign)
        writer = Writer(files, ledger, jobs.as_job(caller, job), draft, assign_sha256)
        accounts_sha256 = moving = None
        pilot_sha256 = None if request.pilot is None else reader.pilot(request.pilot)
        doubts, told = list[str](), _told(found, settled=assign is not None)
        if target:
            with caller.database.read() as connection:
                family = families.line_of(connection, job)[0].id
                older = OlderRunbooks.of(applying.every_runbook(connection), target)
            writer.scripts(target, told, Setup(family, request.batch, pilot_sha256, older))
        elif accounts is not None:
            accounts_sha256, doubts = reader.earlier(accounts), list(ledger.doubts())
            moving = writer.lists(accounts_sha256, [*told, *doubts], request.key or ())
        details = RunbookDetails(
            plan_digest=job.plan_digest or "",
            draft=draft,
            dialect=request.dialect,
            table=request.table,
            key=", ".join(target.keys) if target else None,
            column=target.column if target else None,
            batch=request.batch,
            pilot_sha256=pilot_sha256,
            accounts_sha256=accounts_sha256,
            assign_sha256=assign_sha256,
            waves=writer.waves,
            left_out=ledger.count("plan WHERE chain = ''"),
            files=dict(files.digests),
        )
        applying.record_runbook(caller.database, caller.actor, job, details, request.once)
        notes = [*request.notes_on_options(), *reader.notes, *unfit, *doubts]
        about = {**details, "job": job.id, "accounts": moving, "notes": notes}
        made = shapes.Runbook.model_validate(about)
        return Zipped(made, files.finish(archive.as_sent(made)))


def _target(request: WriteRunbook) -> Target | None:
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
    told = (one for one in found if not (settled and one["kind"] == Kind.SPLITS))
    return [f"{one['kind']}: {one['message']}" for one in told]


@use_case
def reconcile(caller: Caller, request: Reconcile) -> Zipped[shapes.Reconciliation]:
    """The verdict, and a zip of it with the report.

    What was done to the accounts is a fact, so a plan that is not approved gets only a warning.
    """
    plan, assign = findings.find_plan(caller, request.job_id), request.assign
    job, found, _ = findings.checked(caller, plan, "nothing is reconciled")
    with closing(Ledger(results.batches(caller.database, job))) as ledger, Archive() as files:
        reader = _Reader(caller, job, ledger, request)
        assign_sha256 = None if assign is None else reader.assignments(assign)
        before_sha256, after_sha256 = reader.earlier(request.before), reader.later(request.after)
        counts = compare.counts(ledger)
        ok = not (counts["wrong"] or counts["missing"])
        unapproved = [one["message"] for one in found if one["kind"] == Kind.UNAPPROVED]
        recorded = shapes.Reconciled(
            ok=ok,
            **counts,
            before_sha256=before_sha256,
            after_sha256=after_sha256,
            assign_sha256=assign_sha256,
            plan_digest=job.plan_digest,
            warnings=[
                *unapproved,
                *ledger.doubts(),
                *(compare.strays(ledger) if counts["added"] else ()),
            ],
        )
        wrong = iter(()) if ok else compare.wrong_accounts(ledger)
        first = list(islice(wrong, _EXAMPLES))
        files.add(archive.REPORT, csv_bytes(compare.REPORT_COLUMNS, chain(first, wrong)))
        details = cast(ReconciliationDetails, recorded.model_dump())
        applying.record_reconciliation(caller.database, caller.actor, job, details, request.once)
        examples = [dict(zip(compare.REPORT_COLUMNS, row, strict=True)) for row in first]
        notes = [*request.notes_on_options(), *reader.notes]
        answer = shapes.Reconciliation(**details, job=job.id, examples=examples, notes=notes)
        return Zipped(answer, files.finish(answer))


@dataclass
class _Reader:
    """Reads the user's files into the ledger. Each method returns its file's SHA-256."""

    caller: Caller
    job: Job
    ledger: Ledger
    request: WriteRunbook | Reconcile
    notes: list[str] = field(default_factory=list)  # these may name keys, so are never recorded

    @property
    def options(self) -> ReadOptions:
        return self.request.options or ReadOptions()

    def assignments(self, file: File) -> str:
        """Its columns are its own. Its codes are the plan's, so they are folded as those were."""
        case = intake.facts_of(self.caller, jobs.version_of(self.caller, self.job)).case
        options = ReadOptions(width=self.options.width, case=case)
        keys = self.request.key or ()
        return self._load("assigned", file, keys if len(keys) > 1 else None, None, options)

    def pilot(self, file: File) -> str:
        with sources.opened(file) as upload:
            keys, layout = read_keys(upload, self.request.key or (), self.caller.limits)
        self.ledger.load_pilot(keys)
        self.notes += [f"{layout.name}: {note}" for note in layout.tally.notes()]
        return layout.sha256

    def earlier(self, file: File) -> str:
        sha256 = self._load("before", file, self.request.key, self.request.column, self.options)
        self.ledger.check_settled()
        return sha256

    def later(self, file: File) -> str:
        return self._load("after", file, self.request.key, self.request.column, self.options)

    def _load(
        self,
        table: Literal["assigned", "before", "after"],
        file: File,
        key: Sequence[str] | None,
        column: str | None,
        options: ReadOptions,
    ) -> str:
        known = intake.facts_of(self.caller, jobs.version_of(self.caller, self.job))
        with (
            sources.opened(file) as upload,
            open_extract(upload, key, column, options, self.caller.limits, known) as extract,
        ):
            self.ledger.load(table, extract.accounts)
            if table == "assigned":
                self.ledger.check_assigned()
            elif table == "before" and not self.ledger.count(table):
                raise extract.layout.nothing_found("accounts")
        self.notes += extract.notes()
        return extract.sha256
