"""The words of the public interface."""

from typing import Literal

from ladder_core.phrases import changed_position as changed_position
from ladder_core.phrases import plural as plural
from ladder_core.phrases import some as some
from ladder_core.phrases import when as when
from ladder_core.plans import MAX_CODE_LENGTH as MAX_CODE_LENGTH

# Callers pass plain strings. A test holds these against the enumerations in `ladder_core`.
Outcome = Literal[
    "invalid", "length_mismatch", "unknown_new", "unknown_old", "no_chain", "blocked", "found"
]
JobState = Literal["queued", "running", "succeeded", "failed", "cancelled"]
ReviewState = Literal["pending", "approved", "rejected", "superseded"]
Decision = Literal["approve", "reject"]
Role = Literal["submitter", "reviewer", "auditor", "admin"]
FindingKind = Literal[
    "unapproved",
    "exceptions",
    "splits",
    "stale",
    "rejected_before",
    "merges",
    "cascades",
    "crossings",
]
Format = Literal["jsonl", "csv", "xlsx"]
LogFormat = Literal["csv", "jsonl"]
Dialect = Literal["postgresql", "mysql", "sqlite"]
View = Literal["rows", "steps", "collisions"]

STEP_COLUMNS = ("row", "old", "new", "step", "from", "to", "position")
COLLISION_COLUMNS = ("code", "chains", "why")
MAX_ALTERNATIVES = 10_000
