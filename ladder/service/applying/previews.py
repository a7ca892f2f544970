"""Counting what a plan would do to the accounts of an extract."""

from contextlib import closing

from ladder import shapes
from ladder.interface.previews import PreviewPlan
from ladder.service.applying.account_files import AccountFiles
from ladder.service.applying.ledger import STEPS, Ledger
from ladder.service.caller import Caller, use_case
from ladder.service.sign_off import findings
from models import applying, results
from models.audit.details import PreviewDetails

_MOVED_CODES = "SELECT old FROM routes WHERE old <> new"
_WRITES = f"""
    SELECT coalesce(sum(n * steps), 0) FROM in_place
    JOIN (SELECT old, max({STEPS}) AS steps FROM routes GROUP BY old) USING (old)
"""
_CODES_WITH_NO_CHAIN = "SELECT old FROM plan WHERE old <> '' GROUP BY old HAVING max(chain) = ''"


@use_case
def preview(caller: Caller, request: PreviewPlan) -> shapes.Preview:
    plan = findings.find_plan(caller, request.job_id)
    job = findings.examine(caller, plan, "nothing is previewed").job
    with (
        closing(Ledger(results.batches(caller.database, job))) as ledger,
        closing(AccountFiles(caller, job, ledger, request)) as reader,
    ):
        sha256 = reader.count_by_code(request.extract)
        chains = (chain.split("\t") for [chain] in ledger.run("SELECT chain FROM routes"))
        ledger.tabulate_codes("crossed", (code for chain in chains for code in chain[1:-1]))
        warnings = [note for note in ledger.warnings() if note.kind != "left_out"]  # it is `left`
        details = PreviewDetails(
            plan_digest=job.plan_digest or "",
            extract_sha256=sha256,
            accounts=ledger.in_place("true"),
            to_move=ledger.in_place(f"old IN ({_MOVED_CODES})"),
            writes=ledger.run(_WRITES).fetchone()[0],
            left=ledger.in_place(f"old IN ({_CODES_WITH_NO_CHAIN})"),
            crossed=ledger.in_place(f"old IN crossed AND old NOT IN ({_MOVED_CODES})"),
            warnings=list(map(str, warnings)),
        )
    recorded = applying.record_preview(caller.database, caller.actor, job, details, request.once)
    notes = [*request.notes_on_options(), *reader.notes]
    return shapes.Preview(**{**recorded, "warnings": warnings}, job=job.id, notes=notes)
