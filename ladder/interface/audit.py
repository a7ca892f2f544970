"""The audit log, its checkpoints, its verification and a plan's evidence pack."""

import json
from contextlib import suppress
from typing import Annotated, Any, get_args

from annotated_types import Interval
from pydantic import ConfigDict, Field

from ladder.interface.choices import ADMINS, AUDITORS, EVERYONE, LogFormat
from ladder.interface.jobs import SignedOn
from ladder.interface.operation import Download, JobId, Listing, Operation, Route
from ladder.interface.reconciling import Reconciled
from ladder.interface.shape import Shape
from ladder.interface.sign_off import PlanFinding
from ladder_core.about import About, Spread
from ladder_core.any_of import AnyOf
from ladder_core.messages import Note
from ladder_core.phrases import plural

_ODD_DETAILS = (LookupError, TypeError, ValueError, AttributeError)


class LogQuery(Shape):
    """Which entries of the audit log to list, and in which order."""

    model_config = ConfigDict(defer_build=False)  # FastAPI cannot take a deferred one as a query

    job: Annotated[AnyOf[str], About("List only entries of this job.", metavar="J")] = None
    code: Annotated[
        AnyOf[str], About("List only entries of plans that have this code.", metavar="C")
    ] = None
    actor: Annotated[
        AnyOf[str],
        About("List only what this person did, under this name or another.", "Person", "A"),
    ] = None
    action: Annotated[
        AnyOf[str], About("List only this action, such as job.submitted.", metavar="A")
    ] = None
    since: Annotated[
        str | None,
        About("Start at this date or time. It is in UTC unless it names a zone.", "From", "T"),
    ] = None
    until: Annotated[
        str | None, About("End at this date or time. A date includes its whole day.", "To", "T")
    ] = None
    newest_first: Annotated[bool, About("Reverse the order.")] = False
    skip_progress: Annotated[
        bool, About("Leave out job.started and chunk.solved, unless one is the action asked for.")
    ] = False
    subject: Annotated[
        AnyOf[str],
        About(
            "Tell namesakes apart: list only what this subject of single sign-on did.",
            metavar="S",
        ),
    ] = None


class Entry(Shape):
    """An entry of the audit log. One that cannot be read has the action `unreadable`."""

    format: int
    index: int
    at: str
    actor: str
    authenticated: bool
    action: str
    job: str | None
    details: dict[str, Any]
    identity: SignedOn = None

    @property
    def signed_in(self) -> str:
        """How the actor signed in, in words."""
        if self.identity:
            return self.identity.in_words
        if self.is_unreadable:
            return ""
        return "token" if self.authenticated else "not authenticated"

    @property
    def is_unreadable(self) -> bool:
        return self.action == "unreadable"

    @property
    def findings(self) -> list[PlanFinding] | None:
        """What stood against a plan when it was decided on, besides its want of an approval.

        It is None for other entries, and for a decision of release 1.0, which recorded none.
        """
        with suppress(*_ODD_DETAILS):
            found = map(PlanFinding.from_reply, self.details["findings"])
            return [one for one in found if one.kind != "unapproved"]
        return None

    @property
    def gist(self) -> str:
        """The few details that tell entries of one action apart."""
        try:
            return self._gist()
        except _ODD_DETAILS:
            return f"Its details are not those of its action: {json.dumps(self.details)}"

    def _gist(self) -> str:
        details = self.details
        if "first_row" in details:
            return f"rows {details['first_row']} to {details['last_row']}"
        if "moved" in details:
            return Reconciled.from_reply(details).verdict
        if "waves" in details:
            return ("draft, " if details["draft"] else "") + plural(details["waves"], "wave")
        if "roles" in details:
            return ", ".join([details["name"], *details["roles"]])
        names = (
            "problem",
            "target",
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
    notes: list[Note] = Field(default=[], description="What to know besides the verdict.")


Query = Annotated[LogQuery | None, Spread()]


class ListEntries(Listing[Entry]):
    """The entries of the audit log, oldest first, from beyond the index `after`.

    >>> [entry.action for entry in ladder.audit_log(LogQuery(job=job.id))]
    ['job.submitted', 'job.started', 'chunk.solved', 'job.succeeded']
    """

    route = Route("audit.audit_log", "GET", "/audit/entries", AUDITORS)

    query: Query = None
    after: Annotated[int | None, About(sent_as="cursor")] = None
    page_size: Annotated[int, About(sent=False)] = 2_000


class ExportLog(Download):
    """The entries of the audit log, as the blocks of a file.

    >>> b"".join(ladder.export_log()).split(b",")[:3]
    [b'index', b'at', b'actor']
    """

    route = Route("audit.export_log", "GET", "/audit/export", AUDITORS, weight="heavy")
    formats = get_args(LogFormat)

    query: Query = None
    format: LogFormat = "csv"

    @property
    def file_name(self) -> str:
        return f"audit-log.{self.format}"


class ShowAuditKey(Operation[str]):
    """The public key that verifies this log's checkpoints and evidence packs.

    >>> ladder.audit_key()
    'ladder/...+...'
    """

    route = Route("audit.audit_key", "GET", "/audit/key", EVERYONE)


class NewKey(Shape):
    key: str = Field(description="The public key that verifies what is signed from now on.")


class ReplaceAuditKey(Operation[NewKey]):
    """Replace the signing key. What was signed before still verifies with the old public key.

    >>> ladder.audit_key() != ladder.replace_audit_key().key
    True
    """

    route = Route("audit.replace_audit_key", "POST", "/audit/key", ADMINS, 201)


class SignCheckpoint(Operation[str]):
    """Sign the log as it stands. Keep the note where the database's admin cannot reach.

    >>> ladder.checkpoint()
    'ladder/...— ladder/...'
    """

    route = Route("audit.checkpoint", "POST", "/audit/checkpoints", AUDITORS, weight="slow")


class VerifyLog(Operation[Verdict]):
    """Compare everything that is stored with the log, and the log with a checkpoint.

    With `key`, only that public key is trusted. It stops at the first `most` problems. With None,
    it finds them all.

    >>> ladder.verify(ladder.checkpoint(), ladder.audit_key()).ok
    True
    """

    route = Route("audit.verify", "POST", "/audit/verify", AUDITORS, weight="slow")

    checkpoint: str | None = None
    key: str | None = None
    most: Annotated[int | None, Interval(ge=1, le=2**31)] = 100


class ExportEvidence(Download):
    """A zip with which an outsider can check the plan offline, in blocks.

    >>> b"".join(ladder.evidence(job.id))[:2]
    b'PK'
    """

    route = Route("audit.evidence", "GET", "/jobs/{id}/evidence", AUDITORS, weight="slow")
    formats = ("zip",)

    job_id: JobId

    @property
    def file_name(self) -> str:
        return f"evidence-{self.job_id[:8]}.zip"
