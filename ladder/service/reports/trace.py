"""Following a code's accounts from plan to plan.

The log does not say when an account moved. It has only the reconciliations between which a plan's
accounts did. Where two plans were under way together, every order that is possible is followed.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import sqlalchemy as sa

from ladder import shapes
from ladder.files.codes import clean_code, fold, quote
from ladder.interface.trace import TraceCode
from ladder.service.caller import Caller, spellings_of, use_case
from ladder.service.catalogues.versions import letter_case
from ladder.shapes import Move, Trace
from ladder_core.errors import NotFound
from ladder_core.phrases import plural, some
from ladder_core.plans import Outcome, Result
from models import catalogues, job_list, jobs, results
from models.audit import compare, timeline
from models.audit.timeline import Span
from models.tables import Job, Version


@dataclass(frozen=True)
class _Plan:
    """A plan that agrees with the log, and whose rollout has begun."""

    job: Job
    version: Version
    applying: shapes.Applying
    span: Span | None

    @property
    def unfinished(self) -> list[shapes.Rollout]:
        """The targets that may have accounts on old codes, as an abandoned one may too."""
        return [one for one in self.applying.rollouts if one.state != "applied"]


@use_case
def trace(caller: Caller, request: TraceCode) -> Trace:
    with caller.database.snapshot() as connection:
        name = catalogues.resolve(connection, request.catalogue).name
        versions = catalogues.versions(connection, name)
        code = _known_code(connection, request.code, versions)
        walk = _Walk(connection, versions)
        walk.follow(code)
    if "@" in request.catalogue:
        walk.notes.append(f"The plans on every version of {name} were followed.")
    moves = [walk.moves[key] for key in sorted(walk.moves)]
    notes = list(dict.fromkeys(walk.notes))
    return Trace(code=code, now=sorted(walk.now), moves=moves, catalogue=name, notes=notes)


def _known_code(connection: sa.Connection, typed: str, versions: list[Version]) -> str:
    """Clean a typed code. A slip must not pass for a code that has never moved."""
    code = clean_code(typed, letter_case(versions[-1]))
    if _was_registered(connection, code, versions):
        return code
    for version in reversed(versions):  # a plan may start from a code that none of them has
        naming = job_list.Filter(versions=[version], code=[fold(code, letter_case(version))])
        if job_list.newest(connection, naming, None, 1):
            return code
    padded = (code.zfill(length) for length in versions[-1].lengths if length > len(code))
    meant = [one for one in padded if _was_registered(connection, one, versions)]
    advice = f"Did you mean {some(meant)}?" if meant else "Check its case and its leading zeros."
    raise NotFound(
        f"No version of {versions[-1].name} has the code {quote(code)}, and no plan on it names "
        f"that code. {advice}"
    )


def _was_registered(connection: sa.Connection, code: str, versions: list[Version]) -> bool:
    return any(
        catalogues.has(connection, version, fold(code, letter_case(version)))
        for version in reversed(versions)
    )


@dataclass
class _Walk:
    """Gathers the moves of one code's accounts, and the codes on which they may have ended."""

    connection: sa.Connection
    versions: list[Version]
    now: set[str] = field(default_factory=set)
    moves: dict[tuple[int, int], Move] = field(default_factory=dict)  # by log index, and then row
    notes: list[str] = field(default_factory=list)
    _plans: dict[int, _Plan] = field(default_factory=dict)

    def follow(self, code: str) -> None:
        arrivals: list[tuple[str, Span | None]] = [(code, None)]
        seen = set(arrivals)
        while arrivals:
            for arrival in self._leave(*arrivals.pop()):
                if arrival not in seen:
                    seen.add(arrival)
                    arrivals.append(arrival)

    def _leave(self, code: str, came: Span | None) -> Iterator[tuple[str, Span]]:
        """Yield where the accounts went that came onto a code in a span, or were always there."""
        plans, emptied_at = self._plans_naming(code), math.inf
        moving = [(plan.span, plan) for plan in plans if plan.span]
        for span, plan in sorted(moving, key=lambda one: one[0].first):
            if span.first > emptied_at:
                break
            if came and (span == came or span.last < came.first):
                continue  # a plan moves an account once, and none that came after its work
            rows = self._rows_from(code, plan)
            if not any(row.chain[1:] for row in rows):
                continue
            stays = list(_why_some_stay(plan, rows, overlaps=bool(came and span.first < came.last)))
            for row in rows:
                if row.chain:
                    self._record(plan, span, row, stays)
                    yield row.new, span
            if not stays:
                emptied_at = min(emptied_at, span.last)
        if emptied_at == math.inf:
            self.now.add(code)
            self.notes += [
                f"Plan {plan.job.id} has a runbook that moves {code}, but no reconciliation shows "
                "that it was carried out. It was not followed."
                for plan in plans
                if self._may_have_moved(code, plan)
            ]

    def _record(self, plan: _Plan, span: Span, row: Result, stays: list[str]) -> None:
        if row.new == row.old:
            return  # the side of a split that stays where it is
        job, notes = plan.job, [*stays, *_to_know(plan, row)]
        move = Move(
            job=job.id,
            old=row.old,
            new=row.new,
            title=job.title or job.reading["name"],
            ticket=job.ticket,
            at=span.began_at,
            partial=bool(plan.unfinished),
            notes=notes,
        )
        known = self.moves.setdefault((span.first, row.row), move)
        known.notes = list(dict.fromkeys([*known.notes, *notes]))

    def _plans_naming(self, code: str) -> list[_Plan]:
        """The plans whose rollout has begun and that name a code. No other plan's rows are read."""
        pks = timeline.begun(self.connection, self.versions, spellings_of(code))
        for pk in set(pks) - self._plans.keys():
            job = jobs.get(self.connection, pk)
            compare.require_sound(compare.check_plan(self.connection, job), "no code is traced")
            recorded = timeline.of_job(self.connection, job.id)
            version = catalogues.get(self.connection, job.version_pk)
            applying = shapes.Applying.of(recorded.rollouts, job.review)
            self._plans[pk] = _Plan(job, version, applying, recorded.span)
        return [self._plans[pk] for pk in pks]

    def _rows_from(self, code: str, plan: _Plan) -> list[Result]:
        """A plan's valid rows that start from a code, one for each new code."""
        old, rows = fold(code, letter_case(plan.version)), dict[str, Result]()
        for batch in results.batches(self.connection, plan.job, code=old):
            for row in batch:
                if row.old == old and row.outcome != Outcome.INVALID:
                    rows.setdefault(row.new, row)
        return list(rows.values())

    def _may_have_moved(self, code: str, plan: _Plan) -> bool:
        """Whether a plan moves a code, and has a runbook out that nobody has reconciled."""
        unproved = any(not (one.proof or one.abandoned) for one in plan.applying.rollouts)
        return unproved and not plan.span and any(r.chain[1:] for r in self._rows_from(code, plan))


def _why_some_stay(plan: _Plan, rows: list[Result], overlaps: bool) -> Iterator[str]:
    """Each reason why a plan may have left accounts on the old code of these rows."""
    may_stay = f"{rows[0].old} may still hold accounts."
    if plan.unfinished:
        states = "; ".join(f"{one.target} is {one.state_in_words}" for one in plan.unfinished)
        yield f"The plan is only partly applied: {states}. {may_stay}"
    if unreached := [row.new for row in rows if not row.chain]:
        yield f"The plan also names {some(unreached)}, to which it has no chain. {may_stay}"
    if overlaps:
        yield f"The plan that brought the accounts was under way at the same time. {may_stay}"


def _to_know(plan: _Plan, row: Result) -> Iterator[str]:
    if plan.unfinished and (between := row.chain[1:-1]):
        yield f"Some may have stopped on the way, at {some(between)}. They are not followed."
    if explained := plan.applying.explained:
        yield f"The plan has {plural(explained, 'account')} explained, and not judged."
    if plan.applying.warning:
        yield plan.applying.warning
