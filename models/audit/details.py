"""The details of the audit entries that are read back, and held against what is stored."""

from typing import NotRequired, TypedDict

from ladder_core.plans import Finding, ReadingJson, Summary


class VersionDetails(TypedDict):
    catalogue: str
    catalogue_digest: str
    codes: int
    letter_case: str
    lengths: list[int]
    imported_by: str
    imported_at: str | None


class PlanInputs(TypedDict):
    catalogue_digest: str
    input_digest: str
    rules_digest: str


class JobDetails(PlanInputs):
    catalogue: str
    reading: ReadingJson
    total: int
    key: str | None
    replaces: str | None
    approvals_required: int
    submitted_by: str
    submitted_at: str | None
    # The first release wrote none of these.
    title: NotRequired[str | None]
    ticket: NotRequired[str | None]
    rule_notes: NotRequired[list[str] | None]
    lookup: NotRequired[bool]
    follows: NotRequired[str | None]  # nor did release 1.1 write this


class RowsDetails(TypedDict):
    first_row: int
    last_row: int
    counts: dict[str, int]
    results_digest: str


class ChunkDetails(RowsDetails):
    chunk: int
    attempt: int
    solver: int
    ids_digest: NotRequired[str]  # of what it left for the seal


class EndingDetails(TypedDict, total=False):
    finished_at: str | None
    error: str | None
    results_digest: str
    plan_digest: str
    codes_digest: str
    summary: Summary


class ReviewDetails(TypedDict):
    reviewer: str
    authenticated: bool
    decision: str
    reason: str
    ticket: str | None
    plan_digest: str
    at: str | None
    identity: NotRequired[dict[str, str]]  # of a reviewer who signed in through a provider
    findings: NotRequired[list[Finding]]  # in the entry alone, and not in the first release's
    # In the entry alone, and only if there are any: the other plans, by the kind of finding.
    accepted: NotRequired[dict[str, list[str]]]


class WithdrawalDetails(TypedDict):
    by: str
    at: str | None
    reason: str


class PreviewDetails(TypedDict):
    """A preview in the audit log. `ladder.shapes.Previewed` explains the fields."""

    plan_digest: str
    extract_sha256: str
    accounts: int
    to_move: int
    writes: int
    left: int
    crossed: int
    warnings: list[str]


class RunbookDetails(TypedDict):
    plan_digest: str
    draft: bool
    dialect: str | None
    table: str | None
    key: str | None  # the column's name, or the names of several
    column: str | None
    accounts_sha256: str | None
    assign_sha256: str | None
    waves: int
    left_out: int
    files: dict[str, str]
    # Release 1.1 wrote none of these.
    batch: NotRequired[int | None]
    pilot_sha256: NotRequired[str | None]
    target: NotRequired[str]
    on_old_codes: NotRequired[int | None]  # in the extract that CSV files were made from
    assignments_digest: NotRequired[str | None]
    baseline_digest: NotRequired[str | None]  # of the accounts that `on_old_codes` counts
    stepwise: NotRequired[bool]  # a wave for each step, as every runbook had until release 1.2


class StampDetails(TypedDict):
    """What a runbook's extract says of itself. The times are the bank's, and sort as text."""

    database: str
    prepared: str
    taken: str


class ReconciliationDetails(TypedDict):
    """A reconciliation in the audit log. `ladder.shapes.Reconciled` explains the fields."""

    ok: bool
    moved: int
    untouched: int
    wrong: int
    missing: int
    added: int
    midway: int
    not_moved: int
    before_sha256: str
    after_sha256: str
    assign_sha256: str | None
    plan_digest: str
    warnings: list[str]
    # Release 1.1 wrote none of these.
    state: NotRequired[str]
    target: NotRequired[str | None]
    counted: NotRequired[bool]
    rehearsal: NotRequired[bool]
    unproved: NotRequired[list[str]]
    explained: NotRequired[int]
    explained_sha256: NotRequired[str | None]
    assignments_digest: NotRequired[str | None]
    to_move: NotRequired[int]
    on_old_codes: NotRequired[int]
    at_step: NotRequired[dict[str, int]]
    lines: NotRequired[dict[str, dict[str, int]]]
    # Nor did release 1.2 write these.
    approved: NotRequired[bool]
    baseline_digest: NotRequired[str]
    before_stamp: NotRequired[StampDetails | None]
    after_stamp: NotRequired[StampDetails | None]
    stranded: NotRequired[int]


class TokenDetails(TypedDict):
    name: str
    role: str
    fingerprint: str
    created_at: str | None
    expires_at: str | None
    revoked_at: str | None
    roles: NotRequired[list[str]]  # if it has several
    rotated_at: NotRequired[str | None]  # once another has taken its place
