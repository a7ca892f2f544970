"""What the use cases return: the same shapes in `--json`, in the HTTP API and in the client."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ladder.shapes.applying import Reconciled, Reconciliation, Runbook, WrongAccount
    from ladder.shapes.audit import Entry, LogQuery, NewToken, Token, Verdict
    from ladder.shapes.base import Page, Rules, Shape, Upload
    from ladder.shapes.catalogues import Diff, Impact, Imported, Stats, Version, VersionDetail
    from ladder.shapes.dry_runs import DryRun, Example, Finding, RowError
    from ladder.shapes.jobs import (
        Check,
        Collision,
        Decided,
        Identity,
        Job,
        PlanFinding,
        Review,
        Summary,
        Withdrawal,
    )
    from ladder.shapes.results import (
        Bridge,
        Change,
        Changes,
        ComparedRow,
        Difference,
        Effort,
        Explanation,
        Pending,
        Plan,
        Proposal,
        Replan,
        Row,
        Span,
        Transition,
    )
    from ladder.shapes.rollouts import Abandonment, Applying, Rollout, RunbookMade
    from ladder.shapes.trace import Move, Trace

__all__ = [
    "Abandonment",
    "Applying",
    "Bridge",
    "Change",
    "Changes",
    "Check",
    "Collision",
    "ComparedRow",
    "Decided",
    "Diff",
    "Difference",
    "DryRun",
    "Effort",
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
    "NewToken",
    "Page",
    "Pending",
    "Plan",
    "PlanFinding",
    "Proposal",
    "Reconciled",
    "Reconciliation",
    "Replan",
    "Review",
    "Rollout",
    "Row",
    "RowError",
    "Rules",
    "Runbook",
    "RunbookMade",
    "Shape",
    "Span",
    "Stats",
    "Summary",
    "Token",
    "Trace",
    "Transition",
    "Upload",
    "Verdict",
    "Version",
    "VersionDetail",
    "Withdrawal",
    "WrongAccount",
]

# They are searched in this order, so those that most commands need come first.
_MODULES = (
    "base",
    "jobs",
    "rollouts",
    "applying",
    "results",
    "catalogues",
    "dry_runs",
    "audit",
    "trace",
)

if not TYPE_CHECKING:  # or a type checker would take any misspelt name for a shape

    def __getattr__(name: str) -> object:
        """Import a shape, or its module, on first use, as a command needs only a few."""
        if name in _MODULES:
            return import_module(f"{__name__}.{name}")
        for module in _MODULES if name in __all__ else ():
            shape = getattr(import_module(home := f"{__name__}.{module}"), name, None)
            if shape and shape.__module__ == home:
                return globals().setdefault(name, shape)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
