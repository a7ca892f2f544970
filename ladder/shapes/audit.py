"""The audit log, its verification, and tokens."""

from datetime import datetime
from typing import Any

from pydantic import ConfigDict, Field

from ladder.shapes.applying import Reconciled
from ladder.shapes.base import Role, Shape
from ladder_core.phrases import plural


class LogQuery(Shape):
    model_config = ConfigDict(defer_build=False)  # FastAPI reads its signature

    job: str | None = None
    code: str | None = Field(default=None, description="Entries of the plans that name this code.")
    actor: str | None = None
    action: str | None = None
    since: str | None = Field(default=None, description="An ISO 8601 date or time; UTC if no zone.")
    until: str | None = Field(default=None, description="The same. A date includes its whole day.")
    newest_first: bool = False


class Entry(Shape):
    format: int
    index: int
    at: str
    actor: str
    authenticated: bool
    action: str
    job: str | None
    details: dict[str, Any]

    @property
    def gist(self) -> str:
        """The few details that tell entries of one action apart."""
        details = self.details
        if "first_row" in details:
            return f"rows {details['first_row']} to {details['last_row']}"
        if "moved" in details:
            return Reconciled.from_reply(details).verdict
        if "waves" in details:
            return ("draft, " if details["draft"] else "") + plural(details["waves"], "wave")
        names = (
            "catalogue",
            "title",
            "decision",
            "reason",
            "ticket",
            "cause",
            "error",
            "name",
            "role",
            "by",
        )
        file = details.get("reading", {}).get("name")
        return ", ".join(str(part) for part in (*map(details.get, names), file) if part)


class Verdict(Shape):
    ok: bool
    problems: list[str]
    checked: list[str] = Field(description="What was examined, in words.")
    notes: list[str] = Field(default=[], description="What to know besides the verdict.")


class Token(Shape):
    name: str
    role: Role
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None


class NewToken(Token):
    token: str = Field(description="The secret. It is shown this once.")
