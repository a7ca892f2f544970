"""A plan's runbook, and the reconciliation of what was done."""

from pydantic import Field

from ladder.shapes.base import Shape
from ladder_core.phrases import counted, plural


class Runbook(Shape):
    job: str
    plan_digest: str
    draft: bool
    waves: int
    left_out: int = Field(description="The rows that it does not apply. Its README lists them.")
    accounts: int | None = Field(description="How many it moves, if it was made from an extract.")
    files: dict[str, str] = Field(description="The SHA-256 of each file, by its name.")
    notes: list[str]
    more_files: dict[str, str] = Field(
        default={}, description="In about.json: the files that the client of 1.1 does not know."
    )


class WrongAccount(Shape):
    key: str
    problem: str = Field(description="`missing`, `not_moved`, `midway` or `wrong`.")
    before: str
    expected: str
    found: str | None


class Reconciled(Shape):
    """A reconciliation as the audit log keeps it, with no account's key."""

    ok: bool = Field(description="No account is wrong or missing.")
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
    warnings: list[str] = Field(description="What the verdict does not cover.")

    @property
    def verdict(self) -> str:
        if self.ok:
            return f"Applied: {plural(self.moved, 'account')} moved, and none is wrong or missing."
        wrong = counted(self.wrong, "account", "is", "are")
        return f"Not applied as planned: {wrong} wrong, and {self.missing:,} missing."


class Reconciliation(Reconciled):
    job: str
    examples: list[WrongAccount] = Field(description="The first wrong and missing accounts.")
    notes: list[str] = Field(description="How the files were read.")
    report: str | None = Field(default=None, description="The file that lists them all, if saved.")
