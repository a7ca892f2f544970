"""Holding extracts of accounts against a plan, and the verdict on them."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field

from ladder.files.saving import check_not_an_input
from ladder.files.sources import File
from ladder.interface.account_files import (
    OUTPUT_FLAGS,
    AssignColumn,
    AssignKey,
    Assignments,
    AssignSheet,
    CodeColumn,
    ExtractOptions,
    KeyColumn,
    Once,
)
from ladder.interface.archive import Folder, extract, opened, told_by
from ladder.interface.choices import REVIEWERS, SUBMITTERS, ReconciledState, Roles
from ladder.interface.operation import JobId, Operation, Route
from ladder.interface.shape import Shape, WithOptionsInNotes
from ladder_core.about import About
from ladder_core.messages import Note
from ladder_core.phrases import counted, plural

REPORT = "wrong-accounts.csv"
RECONCILERS: Roles = tuple(dict.fromkeys([*SUBMITTERS, *REVIEWERS]))


class WrongAccount(Shape):
    key: str
    problem: str = Field(
        description="`missing`, `not_moved`, `midway`, `wrong`, `added_on_old_code`, "
        "`added_on_temporary_code`, or `added` where every added account must be explained."
    )
    before: str
    expected: str
    found: str | None


class Stamp(Shape):
    """What an extract that a SQL runbook saved says of itself. The times are the database's."""

    database: str
    prepared: datetime
    taken: datetime


class Reconciled(Shape):
    """A reconciliation as the audit log keeps it, with no account's key."""

    COUNTS: ClassVar = (
        *("moved", "untouched", "wrong", "missing", "added", "midway", "not_moved"),
        *("explained", "to_move", "stranded"),
    )

    ok: bool = Field(description="Its `state` is `applied`, and the plan stood approved.")
    moved: int = Field(description="Rightly.")
    untouched: int = Field(description="Rightly.")
    wrong: int
    missing: int = Field(description="In the earlier extract, and not in the later.")
    added: int = Field(description="In the later extract alone.")
    midway: int = Field(description="Those of the wrong that stopped on their own chain.")
    not_moved: int = Field(description="Those of the wrong that are still on their old code.")
    before_sha256: str
    after_sha256: str
    assign_sha256: str | None
    plan_digest: str
    warnings: list[Note] = Field(description="What the verdict does not cover.")
    # Release 1.1 recorded none of these.
    state: ReconciledState | None = None
    target: str | None = None
    counted: bool = Field(default=True, description="It has set its target's state.")
    rehearsal: bool = False
    unproved: list[str] = Field(default=[], description="Why these files prove nothing.")
    explained: int = Field(default=0, description="Accounts that were not judged.")
    explained_sha256: str | None = None
    assignments_digest: str | None = Field(default=None, description="Of the assignments as read.")
    to_move: int | None = Field(default=None, description="Those that the plan gives a new code.")
    on_old_codes: int | None = Field(default=None, description="Before, explained or not.")
    at_step: dict[str, int] = Field(
        default={}, description="Those still on their way, by the steps that they have taken."
    )
    lines: dict[str, dict[str, int]] = Field(
        default={}, description="For each extract, how many of its lines were of each kind."
    )
    # Nor did release 1.2 record these.
    approved: bool | None = Field(default=None, description="The plan stood approved at the time.")
    baseline_digest: str | None = Field(default=None, description="Of the accounts on old codes.")
    before_stamp: Stamp | None = None
    after_stamp: Stamp | None = None
    stranded: int = Field(default=0, description="Added, on an emptied or a temporary code.")
    by: str | None = Field(default=None, description="Who made it. A rollout's list has this.")
    at: datetime | None = None

    @property
    def verdict(self) -> str:
        parts = ["Rehearsal only."] if self.rehearsal else []
        parts.append(self._outcome())
        if self.explained:
            parts.append(f"{plural(self.explained, 'account')} explained, and not judged.")
        stamps = filter(None, [self.before_stamp, self.after_stamp])
        if databases := dict.fromkeys(stamp.database for stamp in stamps if stamp.database):
            parts.append(f"Database: {', then '.join(databases)}.")
        if self.target is None and not self.counted:
            parts.append("This counts for no target.")
        return " ".join(parts)

    def _outcome(self) -> str:
        if self.ok or self.state == "applied":
            applied = "Applied" if self.ok else "Applied without approval"
            moved = plural(self.moved, "account")
            return f"{applied}: {moved} moved, and none is wrong or missing."
        if self.state == "unproved":
            return f"Not proved. {' '.join(self.unproved)}"
        if self.state == "not_started":
            return f"Not started: {counted(self.not_moved, 'account', 'is', 'are')} still to move."
        if self.state == "in_progress":
            left = self.progress or f"{self._stranded} on an old or a temporary code."
            to_move = plural(self.moved + self.wrong, "account")
            return f"In progress: {self.moved:,} of {to_move} moved. {left}"
        wrong = counted(self.astray, "account", "is", "are")
        verdict = f"Not applied as planned: {wrong} wrong, and {self.missing:,} missing."
        return f"{verdict} {self.progress}".strip()

    @property
    def astray(self) -> int:
        """How many accounts are off their own chain."""
        return self.wrong - self.midway - self.not_moved if self.state else self.wrong

    @property
    def _stranded(self) -> str:
        # Release 1.2 did not record the number.
        return (
            counted(self.stranded, "added account", "is", "are")
            if self.stranded
            else "Some added accounts are"
        )

    @property
    def faults(self) -> str:
        """What it found out of place, such as "2 wrong, 1 missing", or nothing if all is well."""
        counts = {
            "wrong": self.astray,
            "missing": self.missing,
            "still on the way": self.wrong - self.astray,
            "added on an old or a temporary code": self.stranded,
        }
        return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)

    @property
    def progress(self) -> str:
        """How far the accounts have come that are still on their way, or nothing if none is."""
        steps = sorted(self.at_step.items(), key=lambda item: int(item[0]))
        listed = ", ".join(f"{count:,} at step {step}" for step, count in steps)
        on_the_way = self.midway + self.not_moved if self.state else 0
        return f"Still on the way: {listed or f'{on_the_way:,}'}." if on_the_way else ""

    @property
    def lasting_warnings(self) -> list[str]:
        """Its warnings, for a later reader. The plan may have been approved since."""
        warnings: list[str] = [*self.warnings]
        if self.approved is False:
            warnings.insert(0, "When this was reconciled, the plan did not stand approved.")
        if self.counted and self.target is None:
            warnings.append("Ladder 1.1 made this reconciliation, of no target in particular.")
        return warnings

    @property
    def event(self) -> tuple[datetime, str, str]:
        """When it was made, by whom, and what it found, for one in a rollout's list."""
        assert self.at and self.by
        return self.at, self.by, " ".join([self.verdict, *self.lasting_warnings])


class Reconciliation(Reconciled, WithOptionsInNotes):
    job: str
    examples: list[WrongAccount] = Field(description="The first wrong and missing accounts.")
    notes: list[Note] = Field(description="How the files were read.")
    plan_verdict: str | None = Field(
        default=None, description="On the plan as a whole, if it has several targets."
    )
    listed: int = Field(default=0, description="How many accounts the report lists.")
    added_on_old_codes: int = Field(default=0, description="The report lists these too.")
    report: str | None = Field(default=None, description="The file that lists them all, if saved.")


class Reconcile(Operation[Reconciliation]):
    """Compare two extracts of keys and codes with the plan, and record the verdict but no key.

    `report` is a file for the wrong and missing accounts, or a folder to make one in.

    >>> found = ladder.reconcile(job.id, "examples/before.csv", "examples/before.csv")
    >>> found.ok, found.state, found.not_moved
    (False, 'not_started', 2)
    """

    route = Route(
        "applying.reconcile",
        "POST",
        "/jobs/{id}/reconciliations",
        RECONCILERS,
        body="files",
        weight="slow",
    )

    job_id: JobId
    before: File
    after: File
    _: KW_ONLY
    key: KeyColumn = None
    column: CodeColumn = None
    assign: Assignments = None
    report: Annotated[
        Folder | None,
        About(
            "List the wrong and missing accounts in this file, and not in a new one here.",
            metavar="FILE",
            flags=OUTPUT_FLAGS,
            sent=False,
        ),
    ] = None
    options: ExtractOptions = None
    once: Once = False
    target: Annotated[
        str | None,
        About(
            "Say which target these extracts are of, unless a runbook saved them.", metavar="NAME"
        ),
    ] = None
    explained: Annotated[
        File | None,
        About(
            "Do not judge the accounts in this file of keys and reasons, which the bank closed, "
            "opened or changed meanwhile.",
            "Explained accounts",
        ),
    ] = None
    rehearsal: Annotated[
        bool, About("Record the verdict, but let it count for nothing.", "Rehearsal, on a copy")
    ] = False
    assign_key: AssignKey = None
    assign_column: AssignColumn = None
    assign_sheet: AssignSheet = None

    def run(self, ask: Callable[[Operation[Reconciliation]], Any]) -> Reconciliation:
        if self.report is not None:
            inputs = [self.before, self.after, self.assign, self.explained]
            check_not_an_input(Path(self.report), inputs)
        return save_report(ask(self), self.report)


def save_report(blocks: Iterable[bytes], report: Folder | None) -> Reconciliation:
    """A report that is given a folder is named for the job, and written only if it has rows."""
    with opened(blocks) as archive:
        found = told_by(blocks, archive, Reconciliation)
        if report is None or (Path(report).is_dir() and not found.examples):
            return found
        path = Path(report)
        if path.is_dir():
            path /= f"wrong-accounts-{found.job[:8]}-{found.after_sha256[:8]}.csv"
        extract(archive, REPORT, path, private=True)
    return found.model_copy(update={"report": str(path)})
