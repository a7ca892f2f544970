"""Whole lists as CSV, for those of which a summary shows only the start."""

from collections.abc import Iterator
from itertools import chain

from ladder import shapes
from ladder.files.writers.export import csv_bytes
from ladder.interface.catalogues import ExportDiff, ExportImpact, ListImpact
from ladder.interface.results import ExportList
from ladder.service.caller import Caller, use_case
from ladder.service.catalogues import versions
from ladder.service.corrections import changes
from ladder.service.jobs import bridges, stored_jobs
from ladder.service.sign_off import findings
from models.catalogues import only_in, resolve


@use_case
def export_list(caller: Caller, request: ExportList) -> Iterator[bytes]:
    writers = {
        "findings": findings_csv,
        "changes": changes.as_csv,
        "bridge": bridge_csv,
        "avoided": avoided_csv,
        "temporary": temporary_csv,
    }
    return writers[request.name](caller, request.job_id)


def findings_csv(caller: Caller, job_id: str) -> Iterator[bytes]:
    rows = findings.every_row(caller, findings.find_plan(caller, job_id))
    return csv_bytes(("kind", "row", "codes"), rows)


def bridge_csv(caller: Caller, job_id: str) -> Iterator[bytes]:
    """One line for each row of each part. A row that no bridge helps has no part."""
    bridge = bridges.stored_bridge(caller, job_id)
    parts = (
        (number, " ".join(span.register), row)
        for number, span in enumerate(bridge.bridges, 1)
        for row in span.unblocks
    )
    unbridged = ((None, None, row) for row in bridge.unbridged)
    return csv_bytes(("part", "register", "row"), chain(parts, unbridged))


def avoided_csv(caller: Caller, job_id: str) -> Iterator[bytes]:
    return csv_bytes(["code"], zip(stored_jobs.find(caller, job_id).rules["avoid"]))


def temporary_csv(caller: Caller, job_id: str) -> Iterator[bytes]:
    return csv_bytes(["code"], zip(findings.temporary_codes_of(caller, job_id)))


@use_case
def export_diff(caller: Caller, request: ExportDiff) -> Iterator[bytes]:
    with caller.database.read() as connection:
        old, new = resolve(connection, request.before), resolve(connection, request.after)
    rows = (
        (change, code)
        for change, pair in (("gone", (old, new)), ("added", (new, old)))
        for code in only_in(caller.database, *pair)
    )
    return csv_bytes(("change", "code"), rows)


@use_case
def export_impact(caller: Caller, request: ExportImpact) -> Iterator[bytes]:
    """For each plan, a line for each code that is gone and for each row that needs one."""
    rows = (
        (plan.job, plan.catalogue, plan.review_in_words, *cells, plan.title)
        for plan in versions.impact(caller, ListImpact(request.ref))
        for cells in chain(
            ((code, None) for code in plan.codes), ((None, row) for row in plan.rows)
        )
    )
    return csv_bytes(("job", "planned on", "review", "code", "row", "title"), rows)


def dry_run_csv(report: shapes.DryRun) -> Iterator[bytes]:
    errors = ((e.outcome, f"{e.old} > {e.new}", e.row, e.reason) for e in report.errors)
    rows = (
        (title, example.code, row, None)
        for title, finding in report.findings
        for example in finding.examples
        for row in example.rows
    )
    return csv_bytes(("finding", "code", "row", "reason"), chain(errors, rows))
