"""The schema. Alembic owns it: a change here needs a revision in `alembic/versions`."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

import sqlalchemy as sa
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from ladder_core.plans import Outcome, ReadingJson, RulesJson, Summary
from ladder_core.states import Decision, JobState, ReviewState, Role
from models.audit.details import WithdrawalDetails
from models.audit.events import Actor, Identity
from models.columns import Exact, Serial, Utc, one_of, partial_index


class ChunkKind(StrEnum):
    ROWS = "rows"
    LAST = "last"  # runs after all the others, and seals the plan as well
    BRIDGE = "bridge"


class ChunkState(StrEnum):
    WAITING = "waiting"  # for its turn among the job's chunks
    QUEUED = "queued"  # published; at `due_at` a sweeper looks for its message
    RUNNING = "running"  # leased until `due_at`
    DEFERRED = "deferred"  # given back; a sweeper publishes it at `due_at`
    DONE = "done"
    FAILED = "failed"


Pk = Annotated[int, mapped_column(Serial, primary_key=True)]
JobPk = Annotated[int, mapped_column(Serial, sa.ForeignKey("jobs.pk"))]
Count = Annotated[int, mapped_column(server_default="0")]


class Base(DeclarativeBase):
    metadata = sa.MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012
        str: Exact,
        datetime: Utc,
        **dict.fromkeys(
            [RulesJson, ReadingJson, Summary, WithdrawalDetails], sa.JSON(none_as_null=True)
        ),
        list[int]: sa.JSON(),
        list[str]: sa.JSON(none_as_null=True),
    }


class Version(Base):
    __tablename__ = "catalogue_versions"
    __table_args__ = (
        sa.UniqueConstraint("name", "version"),
        sa.CheckConstraint("version > 0 AND codes > 0", name="positive"),
    )

    pk: Mapped[Pk]
    name: Mapped[str]
    version: Mapped[int]
    digest: Mapped[str]
    codes: Mapped[int]
    letter_case: Mapped[str]
    lengths: Mapped[list[int]]
    imported_by: Mapped[str]
    imported_at: Mapped[datetime]

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"


class CataloguePart(Base):
    """A part of a version. Joined in order, its parts are the text that its digest is taken of."""

    __tablename__ = "catalogue_parts"

    version_pk: Mapped[int] = mapped_column(
        Serial, sa.ForeignKey("catalogue_versions.pk"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


_DONE = " + ".join(Outcome)
# A partial index serves only a query that has its very words, with no parameter in them.
IS_OPEN = sa.text("review = 'approved' AND applied IS NOT TRUE")
_BY_PROVIDER = sa.text("submitter_subject IS NOT NULL")
_IS_CURRENT = sa.text("revoked_at IS NULL AND rotated_at IS NULL")
IS_STUCK = sa.text("outcome <> 'found'")
IS_UNREGISTERED = sa.text("NOT old_registered AND outcome <> 'invalid'")


class Job(Base):
    __tablename__ = "jobs"
    __table_args__ = (
        sa.UniqueConstraint("submitted_by", "key"),
        partial_index(
            "ix_jobs_submitter_key",
            *("submitter_issuer", "submitter_subject", "key"),
            unique=True,
            where=_BY_PROVIDER,
        ),
        sa.Index(None, "state", "review", "pk"),
        sa.Index(None, "version_pk", "state", "review"),
        partial_index("ix_jobs_open", "pk", where=IS_OPEN),
        one_of("state", JobState),
        one_of("review", ReviewState),
        sa.CheckConstraint(
            "(state IN ('queued', 'running')) = (finished_at IS NULL)", name="finished_has_time"
        ),
        sa.CheckConstraint("(state = 'failed') = (error IS NOT NULL)", name="failed_has_cause"),
        sa.CheckConstraint(
            "(state = 'succeeded') = (plan_digest IS NOT NULL)", name="succeeded_has_plan"
        ),
        sa.CheckConstraint(
            f"total > 0 AND {_DONE} <= total AND (state <> 'succeeded' OR {_DONE} = total)",
            name="rows_add_up",
        ),
        sa.CheckConstraint("state = 'succeeded' OR review = 'pending'", name="only_plans_reviewed"),
    )

    pk: Mapped[Pk]
    id: Mapped[str] = mapped_column(unique=True)
    state: Mapped[str]
    version_pk: Mapped[int] = mapped_column(
        Serial, sa.ForeignKey("catalogue_versions.pk"), index=True
    )
    rules: Mapped[RulesJson]
    reading: Mapped[ReadingJson]
    input_digest: Mapped[str]
    key: Mapped[str | None]
    replaces: Mapped[str | None] = mapped_column(sa.ForeignKey("jobs.id"), index=True)
    total: Mapped[int]
    invalid: Mapped[Count]
    length_mismatch: Mapped[Count]
    unknown_new: Mapped[Count]
    unknown_old: Mapped[Count]
    no_chain: Mapped[Count]
    blocked: Mapped[Count]
    found: Mapped[Count]
    error: Mapped[str | None]
    summary: Mapped[Summary | None]
    plan_digest: Mapped[str | None]
    review: Mapped[str]
    approvals_required: Mapped[int]
    submitted_by: Mapped[str]
    submitted_at: Mapped[datetime]
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    title: Mapped[str | None]
    ticket: Mapped[str | None]
    rule_notes: Mapped[list[str] | None]
    applied: Mapped[bool | None]  # as `models.audit.rollouts` works it out
    lookup: Mapped[bool] = mapped_column(server_default=sa.false())  # nobody waits to sign it
    withdrawn: Mapped[WithdrawalDetails | None]
    follows: Mapped[str | None] = mapped_column(index=True)  # the job whose left-out rows it has
    submitter_issuer: Mapped[str | None]
    submitter_subject: Mapped[str | None]

    @property
    def submitter(self) -> Actor:
        identity = Identity.stored(self.submitter_issuer, self.submitter_subject)
        return Actor(self.submitted_by, identity=identity)

    @property
    def counts(self) -> dict[str, int]:
        """Count the job's finished rows by outcome, leaving out the outcomes that do not occur."""
        return {outcome.value: count for outcome in Outcome if (count := getattr(self, outcome))}

    @property
    def done(self) -> int:
        return sum(self.counts.values())


class Input(Base):
    """The rows of one chunk, as `records.pair_lines` writes them."""

    __tablename__ = "inputs"

    job_pk: Mapped[JobPk] = mapped_column(primary_key=True)
    chunk: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


class Chunk(Base):
    __tablename__ = "chunks"
    __table_args__ = (
        sa.UniqueConstraint("job_pk", "number"),
        sa.Index(None, "state", "job_pk", "number"),
        one_of("kind", ChunkKind),
        one_of("state", ChunkState),
        sa.CheckConstraint(
            "(state IN ('queued', 'running', 'deferred')) = (due_at IS NOT NULL)",
            name="in_flight_is_watched",
        ),
        sa.CheckConstraint("(state = 'done') = (finished_at IS NOT NULL)", name="done_has_time"),
    )

    id: Mapped[Pk]
    job_pk: Mapped[JobPk]
    number: Mapped[int]  # from 1; 0 and below are for bridges
    kind: Mapped[str]
    size: Mapped[int]
    priority: Mapped[int]
    state: Mapped[str]
    attempt: Mapped[Count]  # claims so far: only the latest may write
    failures: Mapped[Count]  # attempts that died, or raised an error that will not pass
    error: Mapped[str | None]
    queued_at: Mapped[datetime | None]
    due_at: Mapped[datetime | None]
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]
    progress: Mapped[int | None]  # of a bridge, in per cent


class ResultRow(Base):
    __tablename__ = "results"
    __table_args__ = (
        # PostgreSQL has triggers in its place, which check a statement and not each of its rows.
        sa.ForeignKeyConstraint(["job_pk", "chunk"], ["chunks.job_pk", "chunks.number"]),
        # Most rows are found, and those are as soon read by their numbers.
        partial_index("ix_results_stuck", "job_pk", "outcome", "row", where=IS_STUCK),
        partial_index("ix_results_unregistered", "job_pk", "row", "old", where=IS_UNREGISTERED),
        # For IN, SQLite would build a table of the outcomes anew for each row.
        sa.CheckConstraint(
            " OR ".join(f"outcome = '{outcome}'" for outcome in reversed(Outcome)),
            name="known_outcome",
        ),
        sa.CheckConstraint("(outcome = 'found') = (chain <> '')", name="found_has_chain"),
    )

    job_pk: Mapped[int] = mapped_column(Serial, primary_key=True)
    row: Mapped[int] = mapped_column(primary_key=True)
    chunk: Mapped[int]
    old: Mapped[str]
    new: Mapped[str]
    outcome: Mapped[str]
    reason: Mapped[str]
    chain: Mapped[str]  # codes between tabs, which no code holds
    old_registered: Mapped[bool]


class LeftoverRow(Base):
    """What one batch of a chunk left for the seal. `models.leftovers` explains it."""

    __tablename__ = "leftovers"

    job_pk: Mapped[JobPk] = mapped_column(primary_key=True)
    chunk: Mapped[int] = mapped_column(primary_key=True)
    batch: Mapped[int] = mapped_column(primary_key=True)
    lines: Mapped[bytes]
    ids: Mapped[bytes]


class PlanCodes(Base):
    """The codes that a plan names, split by hash: a search for one reads one shard of each plan."""

    __tablename__ = "plan_codes"

    job_pk: Mapped[JobPk] = mapped_column(primary_key=True)
    shard: Mapped[int] = mapped_column(primary_key=True, index=True)
    text: Mapped[str]


class Bridge(Base):
    """A proposal. The one with the highest number stands."""

    __tablename__ = "bridges"

    job_pk: Mapped[JobPk] = mapped_column(primary_key=True, autoincrement=False)
    text: Mapped[str]  # canonical JSON
    number: Mapped[int] = mapped_column(primary_key=True, server_default="1")
    max_steps: Mapped[int | None]  # as it was asked for


class Review(Base):
    __tablename__ = "reviews"
    __table_args__ = (
        one_of("decision", Decision),
        sa.CheckConstraint("reason <> ''", name="has_reason"),
    )

    pk: Mapped[Pk]
    job_pk: Mapped[JobPk] = mapped_column(index=True)
    reviewer: Mapped[str]
    authenticated: Mapped[bool]
    decision: Mapped[str]
    reason: Mapped[str]
    ticket: Mapped[str | None]
    plan_digest: Mapped[str] = mapped_column(index=True)
    at: Mapped[datetime]
    issuer: Mapped[str | None]
    subject: Mapped[str | None]

    counts = True  # not a column: `reviews.of_job` finds in the log which approvals added nobody

    @property
    def actor(self) -> Actor:
        return Actor(self.reviewer, identity=Identity.stored(self.issuer, self.subject))


class AuditHead(Base):
    """The log's size, in one row. Updating it is the lock under which entries get their indexes."""

    __tablename__ = "audit_head"
    __table_args__ = (sa.CheckConstraint("pk = 1", name="one_row"),)

    pk: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    origin: Mapped[str]
    size: Mapped[int] = mapped_column(sa.BigInteger)


class AuditEntry(Base):
    """One entry of the audit log, in `body`. The other columns repeat parts of it, to search by."""

    __tablename__ = "audit_entries"
    __table_args__ = (
        sa.Index(None, "job", "index"),
        sa.Index(None, "actor", "index"),
        sa.Index(None, "action", "index"),
        sa.Index(None, "at"),
    )

    index: Mapped[int] = mapped_column(Serial, primary_key=True, autoincrement=False)
    at: Mapped[datetime]
    actor: Mapped[str]
    action: Mapped[str]
    job: Mapped[str | None]
    body: Mapped[str]
    hashes: Mapped[bytes]  # of the leaf, then of each complete subtree that ends with it


class Token(Base):
    __tablename__ = "tokens"
    __table_args__ = (
        partial_index(None, "name", unique=True, where=_IS_CURRENT),
        one_of("role", Role),
    )

    pk: Mapped[Pk]
    name: Mapped[str]
    role: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime | None]
    revoked_at: Mapped[datetime | None]
    other_roles: Mapped[list[str] | None]
    rotated_at: Mapped[datetime | None]  # another took its place, and it works until it expires
    last_used_at: Mapped[datetime | None]  # the one column that the audit log does not record

    @property
    def roles(self) -> list[str]:
        return [self.role, *(self.other_roles or ())]


class Session(Base):
    """Someone who is signed in to the console. Only a digest of the cookie is stored."""

    __tablename__ = "sessions"
    __table_args__ = (
        sa.CheckConstraint("(token_pk IS NULL) <> (person IS NULL)", name="token_or_provider"),
    )

    digest: Mapped[str] = mapped_column(primary_key=True)
    token_pk: Mapped[int | None] = mapped_column(Serial, sa.ForeignKey("tokens.pk"))
    expires_at: Mapped[datetime]
    unsent: Mapped[str | None]  # a form that was typed under a session that had ended
    person: Mapped[str | None]  # in JSON, whom the provider vouched for


class HeldForm(Base):
    """An unsent form, while its author is away at the provider to sign in."""

    __tablename__ = "held_forms"

    digest: Mapped[str] = mapped_column(primary_key=True)
    form: Mapped[str]
    expires_at: Mapped[datetime]


class Worker(Base):
    __tablename__ = "workers"

    name: Mapped[str] = mapped_column(primary_key=True)
    host: Mapped[str]
    slots: Mapped[int]
    expires_at: Mapped[datetime]


class Counter(Base):
    """Totals for /metrics of what happens in many processes."""

    __tablename__ = "counters"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[int] = mapped_column(sa.BigInteger)
