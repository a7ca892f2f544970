"""Checking a plan, deciding on it and taking it back."""

import hashlib
import re
from collections.abc import Collection
from typing import Annotated, Self

from pydantic import Field

from ladder.interface.choices import (
    EVERYONE,
    REVIEWERS,
    SUBMITTERS,
    AcceptableKind,
    Decision,
    FindingKind,
)
from ladder.interface.jobs import Job
from ladder.interface.operation import JobId, Operation, Route
from ladder.interface.rollouts import Applying
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.findings import ROWS_NAMED
from ladder_core.phrases import plural, some

# What a page says of the rows that the finding `exceptions` counts by the names of their outcomes.
_OUTCOMES_IN_WORDS = {
    "length_mismatch": "with codes of different lengths",
    "unknown_old": "with an unregistered old code",
    "unknown_new": "with an unregistered new code",
    "no_chain": "that the catalogue does not connect",
    "blocked": "that the rules block",
}


class PlanFinding(Shape):
    """Something that whoever signs or applies a plan should know."""

    kind: FindingKind
    blocking: bool
    count: int = Field(
        description="Of rows for `exceptions`; of plans for a review, `started`, `out_of_turn`, "
        "`repeats` and `replanned`; else of codes."
    )
    rows: list[int] = Field(description="The first few.")
    message: str
    plans: list[str] = Field(
        default=[], description="The other plans that `repeats` or `conflicts` names."
    )

    @property
    def in_words(self) -> str:
        if not self.rows:
            return self.message
        return f"{self.message} {self.before_its_rows} {some(self.rows)}."

    @property
    def before_its_rows(self) -> str:
        """The words that lead up to the numbers of its rows. A full list may have been cut."""
        if len(self.rows) >= ROWS_NAMED:
            return f"The first {ROWS_NAMED} rows are"
        return "See rows" if self.rows[1:] else "See row"

    @property
    def for_a_page(self) -> Self:
        """The same with words for the names of outcomes, which older entries have stored too."""
        if self.kind != "exceptions":
            return self
        message = re.sub(
            r"\w+", lambda word: _OUTCOMES_IN_WORDS.get(word[0], word[0]), self.message
        )
        return self.model_copy(update={"message": message})


def _allowed(finding: PlanFinding) -> PlanFinding:
    message = f"{finding.message} This was allowed."
    return finding.model_copy(update={"blocking": False, "message": message})


def _digest(findings: list[PlanFinding], applying: Applying) -> str:
    """A digest of the findings. Another's approval changes `unapproved`, so that is left out.

    Another's rejection is news, so then it is not.
    """
    ignored = None if applying.review == "rejected" else "unapproved"
    kept = (found.model_dump_json() for found in findings if found.kind != ignored)
    return hashlib.sha256("".join(kept).encode()).hexdigest()


class Check(Shape):
    ok: bool = Field(description="No blocking finding is left.")
    findings: list[PlanFinding]
    applying: Applying = Field(default_factory=Applying)
    seen: str | None = Field(
        default=None, description="A digest of the findings, to give with a decision on them."
    )

    @classmethod
    def of(
        cls,
        findings: list[PlanFinding],
        applying: Applying | None = None,
        allow: Collection[str] = (),
    ) -> Self:
        """The kinds in `allow` do not block. That leaves `seen` as it is."""
        shown = [_allowed(one) if one.blocking and one.kind in allow else one for one in findings]
        return cls(
            ok=not (any(one.blocking for one in shown) or (applying and applying.unknown)),
            findings=shown,
            applying=applying or Applying(),
            seen=_digest(findings, applying or Applying()),
        )

    @property
    def crossings(self) -> int:
        return sum(finding.count for finding in self.findings if finding.kind == "crossings")

    @property
    def verdict(self) -> str:
        if self.applying.unknown:
            return f"Not fit to apply. {self.applying.unknown}"
        blocking = ", ".join(finding.kind for finding in self.findings if finding.blocking)
        applied = self.applying.applied_in_words
        if blocking and applied:
            return f"{applied}, with findings still to settle: {blocking}."
        if blocking:
            return f"Not fit to apply: {blocking}."
        heading = applied or "Fit to apply"
        if self.findings:
            return f"{heading}, with {plural(len(self.findings), 'finding')} to know of."
        return f"{heading}. There are no findings."

    @property
    def verdict_for_a_page(self) -> str:
        """The same with words for the kinds of finding, such as `out_of_turn`."""
        return self.verdict.replace("_", " ")


class Decided(Job):
    """A job just after a decision on it."""

    findings: list[PlanFinding] = []


class CheckPlan(Operation[Check]):
    """Whether a plan is fit to apply. The kinds of finding in `allow` do not block it.

    >>> [(finding.kind, finding.blocking) for finding in ladder.check(job.id).findings]
    [('unapproved', True), ('exceptions', True), ('crossings', False)]
    >>> ladder.check(job.id, allow=["unapproved", "exceptions"]).ok
    True
    """

    route = Route("sign_off.check", "GET", "/jobs/{id}/check", EVERYONE, weight="slow")

    job_id: JobId
    allow: Annotated[
        Collection[FindingKind],
        About("Do not let findings of this kind block the plan.", metavar="KIND"),
    ] = ()


class ReviewPlan(Operation[Decided]):
    """Record a decision on a plan. Nobody approves their own. The reply has the `findings`.

    >>> ladder.review(job.id, "approve", "Read every row").review
    'approved'
    """

    route = Route("sign_off.review", "POST", "/jobs/{id}/reviews", REVIEWERS, 201, weight="slow")

    job_id: JobId
    decision: Decision
    reason: Annotated[str, About("Say why. This goes into the audit log.")]
    ticket: Annotated[str | None, About("Record the change ticket with your decision.")] = None
    seen: Annotated[
        str | None,
        About(
            "Refuse the decision unless the findings still have this digest, which `check` gives.",
            metavar="DIGEST",
        ),
    ] = None
    accept: Annotated[
        Collection[AcceptableKind],
        About(
            "Let this finding, repeats or conflicts, no longer block for the plans that it names.",
            metavar="KIND",
        ),
    ] = ()


class WithdrawPlan(Operation[Job]):
    """Take a plan back, as its submitter or an admin. Its `review` then reads `superseded`.

    >>> mine = ladder.wait(ladder.submit([("SAV", "LON")], "products").id)
    >>> ladder.withdraw(mine.id, "The wrong file").withdrawn.reason
    'The wrong file'
    """

    route = Route("sign_off.withdraw", "POST", "/jobs/{id}/withdraw", SUBMITTERS)

    job_id: JobId
    reason: Annotated[str, About("Say why. This goes into the audit log.")]
