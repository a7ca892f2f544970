"""What Ladder returns: the same shapes in `--json`, in the HTTP API and in the client."""

from ladder.files.sources import Upload
from ladder.interface.access import EndedSessions, NewToken, Session, Token
from ladder.interface.audit import Entry, LogQuery, NewKey, Verdict
from ladder.interface.bridges import Bridge, Choice, Choices, Comparison, Proposal, Span
from ladder.interface.catalogues import Diff, Impact, Imported, Stats, Version, VersionDetail
from ladder.interface.corrections import (
    Change,
    Changes,
    ComparedRow,
    Difference,
    Replan,
    RuleChange,
    Transition,
)
from ladder.interface.dry_runs import DryRun, Example, Finding, RowError
from ladder.interface.jobs import Collision, Identity, Job, Review, Summary, Withdrawal
from ladder.interface.look_ups import Effort, Explanation, Pending, Plan
from ladder.interface.previews import Preview, Previewed
from ladder.interface.reconciling import Reconciled, Reconciliation, Stamp, WrongAccount
from ladder.interface.results import Row
from ladder.interface.rollouts import Abandonment, Applying, Rollout, RunbookMade
from ladder.interface.rules import Rules
from ladder.interface.runbooks import Runbook
from ladder.interface.shape import Page, Shape
from ladder.interface.sign_off import Check, Decided, PlanFinding
from ladder.interface.trace import Move, Trace, VersionChange

__all__ = [
    "Abandonment",
    "Applying",
    "Bridge",
    "Change",
    "Changes",
    "Check",
    "Choice",
    "Choices",
    "Collision",
    "ComparedRow",
    "Comparison",
    "Decided",
    "Diff",
    "Difference",
    "DryRun",
    "Effort",
    "EndedSessions",
    "Entry",
    "Example",
    "Explanation",
    "Finding",
    "Identity",
    "Impact",
    "Imported",
    "Job",
    "LogQuery",
    "Move",
    "NewKey",
    "NewToken",
    "Page",
    "Pending",
    "Plan",
    "PlanFinding",
    "Preview",
    "Previewed",
    "Proposal",
    "Reconciled",
    "Reconciliation",
    "Replan",
    "Review",
    "Rollout",
    "Row",
    "RowError",
    "RuleChange",
    "Rules",
    "Runbook",
    "RunbookMade",
    "Session",
    "Shape",
    "Span",
    "Stamp",
    "Stats",
    "Summary",
    "Token",
    "Trace",
    "Transition",
    "Upload",
    "Verdict",
    "Version",
    "VersionChange",
    "VersionDetail",
    "Withdrawal",
    "WrongAccount",
]
