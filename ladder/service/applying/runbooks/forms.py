"""The two forms of a runbook, SQL and CSV: what each reads, refuses and records."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ladder.files.codes import quote
from ladder.files.export_marks import guard
from ladder.interface.archive import Archive
from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying.account_files import AccountFiles
from ladder.service.applying.extracts.keys import KEY_SEPARATOR, shown_key
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.runbooks.scripts import Setup, Target
from ladder.service.applying.runbooks.writer import Writer
from ladder.service.caller import Caller
from ladder.service.jobs import stored_jobs
from ladder.service.sign_off import other_plan_findings
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option
from models import families
from models.audit.baselines import EarlierExtract
from models.audit.details import RunbookDetails
from models.tables import Job

_NO_FORMULA = re.compile(r"'.*|[+-][0-9]+")  # though an export would guard it


@dataclass(frozen=True)
class Order:
    """A runbook that is asked for, with all that either form needs to write it."""

    caller: Caller
    job: Job
    request: WriteRunbook
    target: str
    ledger: Ledger
    reader: AccountFiles
    files: Archive
    warnings: Sequence[str]  # for its README


class Written(NamedTuple):
    """A runbook that is in its archive. Only CSV files have more than the details to record."""

    details: RunbookDetails
    extract: EarlierExtract | None = None
    moving: int | None = None  # how many accounts
    doubts: Sequence[Note] = ()


def write_sql(order: Order, table: Target) -> Written:
    request = order.request
    writer = _writer_with_assignments(order)
    pilot_sha256 = None if request.pilot is None else order.reader.pilot(request.pilot)
    _refuse_assignments_without_a_chain(order.ledger)
    family, other_families = _families(order.caller, order.job)
    setup = Setup.of(request, family, other_families, order.target, pilot_sha256)
    writer.scripts(table, order.warnings, setup)
    details = _common_details(order, writer)
    details |= {
        "table": table.name,
        "key": ", ".join(table.keys),
        "column": table.column,
        "batch": setup.batch,
        "stepwise": setup.stepwise,
        "pilot_sha256": pilot_sha256,
    }
    return Written(details)


def write_csv(order: Order) -> Written:
    request, reader, ledger = order.request, order.reader, order.ledger
    assert request.accounts is not None
    # The extract is opened first, as its stamp names the key's columns in the assignments.
    opened = reader.open_extract("before", request.accounts, order.target)
    writer = _writer_with_assignments(order)
    if opened.stamp and opened.stamp.is_draft and not request.draft:
        raise BadInput(f"{opened.name} was saved by a draft. Give an extract of the bank.")
    extract = reader.accounts(opened)
    ledger.check_settled()
    _refuse_formulas(ledger, reader.key_columns)
    doubts = list(ledger.warnings())
    moving = writer.lists(opened.sha256, [*order.warnings, *doubts], reader.key_columns)
    details = _common_details(order, writer)
    details |= {
        "accounts_sha256": extract.sha256,
        "on_old_codes": extract.on_old_codes,
        "baseline_digest": extract.digest,
    }
    return Written(details, extract, moving, doubts)


def _writer_with_assignments(order: Order) -> Writer:
    """Read the assignments, if there are any, and make the writer that names their file."""
    assign, draft = order.request.assign, order.request.draft
    assign_sha256 = None if assign is None else order.reader.assignments(assign)
    job = stored_jobs.as_job(order.caller, order.job)
    return Writer(order.files, order.ledger, job, draft, assign_sha256)


def _common_details(order: Order, writer: Writer) -> RunbookDetails:
    """What is recorded of a written runbook. Each form then fills in what only it has."""
    return RunbookDetails(
        plan_digest=order.job.plan_digest or "",
        draft=order.request.draft,
        dialect=order.request.dialect,
        table=None,
        key=None,
        column=None,
        target=order.target,
        assignments_digest=order.ledger.assignments_digest() if writer.assign_sha256 else None,
        on_old_codes=None,
        baseline_digest=None,
        batch=None,
        stepwise=True,
        pilot_sha256=None,
        accounts_sha256=None,
        assign_sha256=writer.assign_sha256,
        waves=writer.waves,
        left_out=order.ledger.count("plan WHERE chain = ''"),
        files=dict(order.files.digests),
    )


def _families(caller: Caller, job: Job) -> tuple[str, list[str]]:
    """The plan's family, and the others whose SQL could be run after all, by their first jobs."""
    at_rest = [one.plan for one in other_plan_findings.plans_at_rest(caller.database, job)]
    with caller.database.read() as connection:
        own, *others = (families.line_of(connection, plan)[0].id for plan in (job, *at_rest))
    return own, sorted(set(others) - {own})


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


def _refuse_formulas(ledger: Ledger, key_columns: Sequence[str]) -> None:
    """A wave must hold each cell exactly, so it cannot guard one as an export does."""
    mend_the_key = "Mend it, choose another column with ", Option("key"), ", or make a SQL runbook."
    header = key_columns if key_columns[1:] else ()  # a single one is always headed `key`
    if name := next(filter(_is_formula, header), None):
        raise BadInput(_would_run(f"the column's name {quote(name)}"), *mend_the_key)
    moving = "FROM accounts WHERE new <> code"
    for [key] in ledger.run(f"SELECT key {moving}"):
        if any(map(_is_formula, key.split(KEY_SEPARATOR))):
            raise BadInput(_would_run(f"the key {shown_key(key)}"), *mend_the_key)
    chains = ledger.run(f"SELECT DISTINCT chain {moving}")
    codes = (code for [chain] in chains for code in chain.split("\t"))
    if code := next(filter(_is_formula, codes), None):
        raise BadInput(
            _would_run(f"the code {quote(code)}"),
            "Make a SQL runbook, or a plan without that code.",
        )


def _is_formula(cell: str) -> bool:
    return guard(cell) != cell and not _NO_FORMULA.fullmatch(cell)


def _would_run(what: str) -> str:
    return (
        f"A spreadsheet would run {what} as a formula, and a wave cannot guard it without "
        "changing it. "
    )
