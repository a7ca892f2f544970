"""Where a job and its review stand, and who may move them."""

from enum import StrEnum


class JobState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    CANCELLED = "cancelled"


ACTIVE = (JobState.QUEUED, JobState.RUNNING)


class BridgeState(StrEnum):
    PENDING = "pending"
    READY = "ready"
    FAILED = "failed"


class ReviewState(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    SUPERSEDED = "superseded"


class RolloutState(StrEnum):
    """Where a plan stands on one of its targets."""

    NOT_STARTED = "not_started"
    IN_PROGRESS = "in_progress"
    WRONG = "wrong"
    APPLIED = "applied"
    ABANDONED = "abandoned"


class ReconciledState(StrEnum):
    """What one pair of extracts shows."""

    UNPROVED = "unproved"
    WRONG = "wrong"
    NOT_STARTED = "not_started"
    IN_PROGRESS = "in_progress"
    APPLIED = "applied"


class BaselineKind(StrEnum):
    """What fixed the accounts with which a target's work began."""

    SQL_RUNBOOK = "sql_runbook"
    CSV_RUNBOOK = "csv_runbook"
    RECONCILIATION = "reconciliation"


class Decision(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"


class Role(StrEnum):
    SUBMITTER = "submitter"
    REVIEWER = "reviewer"
    AUDITOR = "auditor"
    ADMIN = "admin"
