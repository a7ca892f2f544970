"""Everything that a program can ask of Ladder, through a server or without one."""

from collections.abc import Callable, Collection, Iterator
from typing import Protocol, Self, runtime_checkable

from ladder import shapes
from ladder.applying.archive import Folder
from ladder.files.shapes import ReadOptions
from ladder.given import Codes, File, Pairs
from ladder.shapes import Job, Rules, Upload
from ladder.words import (
    Decision,
    Dialect,
    FindingKind,
    Format,
    JobState,
    LogFormat,
    Outcome,
    ReviewState,
    Role,
    View,
)


@runtime_checkable
class Ladder(Protocol):
    """What `Client` and `ladder.local()` both offer, with the same results and the same errors.

    In the examples, `ladder` is either. It holds examples/products.txt as `products`, and `job` is
    a plan that someone else made on it of SAV to LON and BND to CRD.

    >>> ladder.status(job.id).state
    'succeeded'
    """

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Give up the connections. A `with` block does so at its end.

        >>> ladder.close()
        """

    # Jobs

    def plan(
        self,
        old: str,
        new: str,
        catalogue: str,
        rules: Rules | None = None,
        alternatives: int | None = None,
        key: str | None = None,
        timeout: float | None = None,
        on_delay: Callable[[str], None] | None = None,
        explain: bool = False,
    ) -> shapes.Plan:
        """Submit one pair and wait for its answer. `on_delay` hears why that is taking long.

        >>> ladder.plan("SAV", "LON", "products").chain
        ['SAV', 'SAN', 'SON', 'LON']
        """

    def submit(
        self,
        source: File | Pairs,
        catalogue: str,
        rules: Rules | None = None,
        key: str | None = None,
        options: ReadOptions | None = None,
        title: str | None = None,
        ticket: str | None = None,
    ) -> Job:
        """Submit a file, pairs or a frame. Once this returns, the job cannot be lost.

        >>> ladder.submit("examples/mapping.csv", "products").total
        9
        >>> ladder.submit([{"old": "SAV", "new": "LON"}], "products").total
        1
        """

    def dry_run(
        self,
        file: File | Pairs,
        catalogue: str | Upload | Codes,
        rules: Rules | None = None,
        options: ReadOptions | None = None,
    ) -> shapes.DryRun:
        """Say what a submission would come to, and store nothing. The catalogue may be codes.

        >>> ladder.dry_run("examples/mapping.csv", "products").counts["found"]
        5
        """

    def status(self, job_id: str, *, brief: bool = False) -> Job:
        """A job as it stands. The start of its id will do. `brief` is as in `jobs`.

        >>> ladder.status(job.id[:8]).progress
        '2 of 2 rows'
        """

    def wait(
        self,
        job_id: str,
        timeout: float | None = None,
        progress: Callable[[Job], None] | None = None,
    ) -> Job:
        """Return the job once it has succeeded, failed or been cancelled; or raise `TimedOut`.

        >>> ladder.wait(job.id, timeout=60).state
        'succeeded'
        """

    def jobs(
        self,
        state: JobState | None = None,
        review: ReviewState | None = None,
        *,
        catalogue: str | None = None,
        by: str | None = None,
        code: str | None = None,
        brief: bool = False,
    ) -> Iterator[Job]:
        """The jobs, newest first. `catalogue` is NAME@N, or NAME for all its versions.

        With `brief`, `rules.avoid` is left empty, and `avoided` says how many codes it has.

        >>> [found.id for found in ladder.jobs(review="pending")] == [job.id]
        True
        >>> made = ladder.submit([("SAV", "LON")], "products", Rules(avoid=["SAN", "SAL"]))
        >>> next(ladder.jobs(brief=True)).rules_in_words
        'avoid 2 codes'
        """

    def cancel(self, job_id: str) -> Job:
        """Stop a job, and keep its finished rows.

        >>> ladder.cancel(job.id)
        Traceback (most recent call last):
        ladder_core.errors.Refused: Job ... has already succeeded, so there is nothing to cancel.
        """

    def retry(self, job_id: str) -> Job:
        """Resume a failed, cancelled or interrupted job at its unfinished rows.

        >>> ladder.retry(job.id)
        Traceback (most recent call last):
        ladder_core.errors.Refused: Job ... has succeeded, so there is nothing to retry. ...
        """

    def replan(
        self,
        job_id: str,
        catalogue: str | None = None,
        key: str | None = None,
        rules: Rules | None = None,
        title: str | None = None,
        ticket: str | None = None,
    ) -> Job:
        """Submit a job's rows again: on the latest version and under the same rules, unless given.

        >>> ladder.replan(job.id).replaces == job.id
        True
        """

    # Results

    def results(
        self, job_id: str, outcome: Outcome | None = None, code: str | None = None
    ) -> Iterator[shapes.Row]:
        """The finished rows in order; if asked, only those of an outcome or that name a code.

        >>> [row.outcome for row in ladder.results(job.id)]
        ['found', 'no_chain']
        """

    def export(
        self,
        job_id: str,
        format: Format = "csv",
        view: View = "rows",
        outcome: Outcome | None = None,
        code: str | None = None,
    ) -> Iterator[bytes]:
        """The rows, one line a step, or the collisions, as the blocks of a file.

        Steps must be applied by account and not by code: `runbook` writes that.

        >>> b"".join(ladder.export(job.id, view="steps")).split()[:2]
        [b'row,old,new,step,from,to,position', b'1,SAV,LON,1,SAV,SAN,3']
        """

    def changes(self, job_id: str) -> shapes.Changes:
        """The rows of a replan whose outcome or chain differs from that in the job it replaces.

        >>> version = ladder.import_catalogue("products", ["BRD"], add=True)
        >>> ladder.changes(ladder.wait(ladder.replan(job.id).id).id).changed
        [2]
        """

    def bridge(self, job_id: str, timeout: float | None = None) -> shapes.Bridge:
        """The codes to register so that the job's `no_chain` and `blocked` rows get chains.

        >>> ladder.bridge(job.id).register
        ['BRD']
        """

    def request_bridge(self, job_id: str) -> shapes.Bridge:
        """Ask for the bridge, and do not wait for a worker. Asking again does no harm.

        >>> ladder.request_bridge(job.id).state in ("pending", "ready")
        True
        """

    def cancel_bridge(self, job_id: str) -> shapes.Bridge:
        """Stop a bridge that is being worked out. It is then `failed`, with `cancelled` set.

        >>> ladder.cancel_bridge(ladder.bridge(job.id).job)
        Traceback (most recent call last):
        ladder_core.errors.Refused: The bridge for job ... is ready already, so there is nothing ...
        """

    def stored_bridge(self, job_id: str) -> shapes.Bridge:
        """The bridge as it stands, once someone has asked for it.

        >>> ladder.bridge(job.id) == ladder.stored_bridge(job.id)
        True
        """

    # Sign-off

    def check(self, job_id: str, allow: Collection[FindingKind] = ()) -> shapes.Check:
        """Whether a plan is fit to apply. The kinds of finding in `allow` do not block it.

        >>> [(finding.kind, finding.blocking) for finding in ladder.check(job.id).findings]
        [('unapproved', True), ('exceptions', True), ('crossings', False)]
        >>> ladder.check(job.id, allow=["unapproved", "exceptions"]).ok
        True
        """

    def review(
        self, job_id: str, decision: Decision, reason: str, ticket: str | None = None
    ) -> shapes.Decided:
        """Record a decision on a plan. The reply has the plan's `findings`.

        >>> ladder.review(job.id, "approve", "Read every row").review
        'approved'
        """

    def approve(self, job_id: str, reason: str, ticket: str | None = None) -> shapes.Decided:
        """Sign off a plan that someone else submitted.

        >>> ladder.approve(job.id, "Read every row", ticket="CHG-1042").review
        'approved'
        """
        return self.review(job_id, "approve", reason, ticket)

    def reject(self, job_id: str, reason: str, ticket: str | None = None) -> shapes.Decided:
        """Turn a plan down.

        >>> ladder.reject(job.id, "BND has no chain").review
        'rejected'
        """
        return self.review(job_id, "reject", reason, ticket)

    # Applying

    def runbook(
        self,
        job_id: str,
        folder: Folder,
        *,
        dialect: Dialect | None = None,
        table: str | None = None,
        key: str | None = None,
        column: str | None = None,
        accounts: File | None = None,
        assign: File | None = None,
        draft: bool = False,
        options: ReadOptions | None = None,
    ) -> shapes.Runbook:
        """Write the files that apply an approved plan: SQL, or with `accounts`, CSV files.

        >>> approved = ladder.approve(job.id, "Read every row")
        >>> names = {"table": "accounts", "key": "id", "column": "product"}
        >>> list(ladder.runbook(job.id, "runbook", dialect="sqlite", **names).files)[:3]
        ['prepare.sql', 'wave-001.sql', 'wave-002.sql']
        """

    def reconcile(
        self,
        job_id: str,
        before: File,
        after: File,
        *,
        key: str | None = None,
        column: str | None = None,
        assign: File | None = None,
        report: Folder | None = None,
        options: ReadOptions | None = None,
    ) -> shapes.Reconciliation:
        """Compare two extracts of keys and codes with the plan, and record the verdict.

        `report` is a file for the wrong and missing accounts, or a folder to make one in.

        >>> found = ladder.reconcile(job.id, "examples/before.csv", "examples/before.csv")
        >>> found.ok, found.not_moved
        (False, 2)
        """

    # Catalogues

    def import_catalogue(
        self, name: str, file: File | Codes, options: ReadOptions | None = None, add: bool = False
    ) -> shapes.Imported:
        """Make the next version from a file or a list; with `add`, on top of the latest one.

        >>> ladder.import_catalogue("products", ["BRD"], add=True).ref
        'products@2'
        """

    def catalogues(self) -> Iterator[shapes.Version]:
        """Every version of every catalogue, in the order of their import.

        >>> [version.ref for version in ladder.catalogues()]
        ['products@1']
        """

    def catalogue(self, ref: str) -> shapes.VersionDetail:
        """A version, and how well its codes are connected. `ref` is NAME@N, or NAME for the latest.

        >>> ladder.catalogue("products").codes
        18
        """

    def export_catalogue(self, ref: str) -> Iterator[bytes]:
        """A version's codes, one a line: the text that its digest is taken of.

        >>> b"".join(ladder.export_catalogue("products")).split()[:2]
        [b'BND', b'BNK']
        """

    def diff(self, before: str, after: str, limit: int = 1000) -> shapes.Diff:
        """How many codes went and came between two versions, and the first `limit` of each.

        >>> version = ladder.import_catalogue("products", ["BRD"], add=True)
        >>> ladder.diff("products@1", "products@2").added_codes
        ['BRD']
        """

    def impact(self, ref: str) -> Iterator[shapes.Impact]:
        """The plans on earlier versions that need a code which this version no longer has.

        >>> version = ladder.import_catalogue("products", ["SAV", "SON", "LON"])
        >>> [plan.codes for plan in ladder.impact("products")]
        [['SAN']]
        """

    # Audit

    def audit_log(self, query: shapes.LogQuery | None = None) -> Iterator[shapes.Entry]:
        """The entries of the audit log, oldest first.

        >>> [entry.action for entry in ladder.audit_log(shapes.LogQuery(job=job.id))]
        ['job.submitted', 'job.started', 'chunk.solved', 'job.succeeded']
        """

    def export_log(
        self, query: shapes.LogQuery | None = None, format: LogFormat = "csv"
    ) -> Iterator[bytes]:
        """The same, as the blocks of a file.

        >>> b"".join(ladder.export_log()).split(b",")[:3]
        [b'index', b'at', b'actor']
        """

    def audit_key(self) -> str:
        """The key that verifies this log's checkpoints and evidence packs.

        >>> ladder.audit_key()
        'ladder/...+...'
        """

    def checkpoint(self) -> str:
        """Sign the log as it stands. Keep the note where the database's admin cannot reach.

        >>> ladder.checkpoint()
        'ladder/...— ladder/...'
        """

    def verify(self, checkpoint: str | None = None, key: str | None = None) -> shapes.Verdict:
        """Compare everything that is stored with the log, and the log with a checkpoint.

        >>> ladder.verify(ladder.checkpoint(), ladder.audit_key()).ok
        True
        """

    def evidence(self, job_id: str) -> Iterator[bytes]:
        """A zip with which an outsider can check the plan offline, in blocks.

        >>> b"".join(ladder.evidence(job.id))[:2]
        b'PK'
        """

    # Tokens

    def create_token(self, name: str, role: Role, expires: str | None = None) -> shapes.NewToken:
        """Make a token. `expires` is a date, a time, or a span from now such as `90d`.

        >>> ladder.create_token("eve", "auditor", "90d").token
        'ladder_...'
        """

    def tokens(self) -> Iterator[shapes.Token]:
        """Every token, without its secret.

        >>> made = ladder.create_token("eve", "auditor")
        >>> [token.role for token in ladder.tokens() if token.name == "eve"]
        ['auditor']
        """

    def revoke_token(self, name: str) -> shapes.Token:
        """Stop a token at once.

        >>> ladder.revoke_token(ladder.create_token("eve", "auditor").name).revoked_at is not None
        True
        """
