"""Following a code's accounts from plan to plan, and finding those that were brought to it."""

from collections.abc import Iterator

import sqlalchemy as sa

from ladder.files.codes import clean_code, fold, quote
from ladder.interface.trace import Move, Trace, TraceCode, VersionChange
from ladder.service.caller import Caller, use_case
from ladder.service.catalogues.versions import letter_case
from ladder.service.reports.past_plans import PastPlan, PastPlans
from ladder.service.reports.plan_orders import Answer, Orders, Step
from ladder_core.errors import NotFound
from ladder_core.messages import Note
from ladder_core.phrases import plural, some
from ladder_core.plans import Result
from ladder_core.states import RolloutState
from models import catalogues, plan_codes
from models.audit import compare
from models.tables import Version


@use_case
def trace(caller: Caller, request: TraceCode) -> Trace:
    with caller.database.snapshot() as connection:
        name = catalogues.resolve(connection, request.catalogue).name
        versions = catalogues.versions(connection, name)
        code = _known_code(connection, request.code, versions)
        changes = _version_changes(connection, code, versions)
        past = PastPlans(connection, versions)
        past.read_onward_from(code)
        candidates = past.read_back_from(code)
    plans, orders, case = past.plans, past.orders(), letter_case(versions[-1])
    ends = orders.ends_of(code)
    sources = orders.sources_of(lambda one: fold(one, case) == code, candidates)
    unordered = [plans[number].job.id for number in sorted(ends.unordered | sources.unordered)]
    notes = [*_on_the_order(unordered, ends, sources), *_on_runbooks_out(plans, code, ends)]
    if "@" in request.catalogue:
        notes.append(Note("every_version", f"The plans on every version of {name} were followed."))
    return Trace(
        code=code,
        now=sorted(ends.codes),
        complete=not any(RolloutState.WRONG in plans[s.plan].shown_states for s in ends.steps),
        moves=_moves(plans, orders, ends.steps),
        sources=sorted(sources.codes),
        arrivals=_moves(plans, orders, sources.steps),
        unordered=unordered,
        versions=changes,
        catalogue=name,
        notes=notes,
    )


def _known_code(connection: sa.Connection, typed: str, versions: list[Version]) -> str:
    """Clean a typed code. A slip must not pass for a code that has never moved."""
    code = clean_code(typed, letter_case(versions[-1]))
    if _was_registered(connection, code, versions):
        return code
    for version in reversed(versions):  # a plan may start from a code that none of them has
        if plan_codes.is_named_on(connection, version, fold(code, letter_case(version))):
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


def _version_changes(
    connection: sa.Connection, code: str, versions: list[Version]
) -> list[VersionChange]:
    faults = compare.check_catalogues(connection, [version.ref for version in versions])
    compare.require_sound((fault for fault in faults), "no code is traced")
    changes, had_it = [], False
    for version in versions:
        has_it = catalogues.has(connection, version, fold(code, letter_case(version)))
        if has_it != had_it:
            change = "registered" if has_it else "withdrawn"
            changes.append(VersionChange(version=version.version, change=change))
        had_it = has_it
    return changes


def _moves(plans: list[PastPlan], orders: Orders, steps: list[Step]) -> list[Move]:
    """A move for each row that makes one of these steps, those of earlier plans first."""
    stops: dict[tuple[int, str], set[str]] = {}
    for step in sorted(steps, key=lambda step: orders.rank(step.plan)):
        stops.setdefault((step.plan, step.old), set()).add(step.new)
    moves: dict[tuple[int, int], Move] = {}
    for (number, old), reached in stops.items():
        plan = plans[number]
        rows = plan.rows_from(old)
        unreached = [row.new for row in rows if not row.chain]
        for row in rows:
            if reached.intersection(plan.stops_of(row)):
                moves[number, row.row] = _move(plan, row, unreached)
    return list(moves.values())


def _move(plan: PastPlan, row: Result, unreached: list[str]) -> Move:
    """`unreached` are the other new codes of the row's old code to which the plan has no chain."""
    assert plan.timeline.moved_at
    return Move(
        job=plan.job.id,
        old=row.old,
        new=row.new,
        title=plan.job.title or plan.job.reading["name"],
        ticket=plan.job.ticket,
        at=plan.timeline.moved_at,
        partial=bool(plan.unfinished),
        notes=list(_on_a_move(plan, row, unreached)),
    )


def _on_a_move(plan: PastPlan, row: Result, unreached: list[str]) -> Iterator[Note]:
    if plan.unfinished:
        states = "; ".join(one.in_words for one in plan.unfinished)
        holding = some([row.old, *plan.stops_of(row)[:-1]])
        text = f"The plan is only partly applied: {states}. {holding} may still hold accounts."
        yield Note("partly_applied", text)
    if unreached:
        text = f"The plan also names {some(unreached)}, to which it has no chain."
        yield Note("no_chain", f"{text} {row.old} may still hold accounts.")
    if explained := plan.applying.explained:
        text = f"The plan has {plural(explained, 'account')} explained, and not judged."
        yield Note("explained", text)
    if plan.applying.warning:
        yield Note("unapproved", plan.applying.warning)


def _on_the_order(unordered: list[str], *answers: Answer) -> Iterator[Note]:
    if unordered:
        yield Note(
            "unordered",
            f"The order of plans {some(unordered)} is not known, so every possible one is "
            "followed. A plan is known to be earlier than another only if it was reconciled as "
            "applied before the other was approved, or if their extracts' stamps show it.",
        )
    if not all(answer.is_exact for answer in answers):
        yield Note(
            "too_many_orders",
            "The plans have too many possible orders to try. Every code that their rows lead to "
            "is given, so some may be ones that no order gives.",
        )


def _on_runbooks_out(plans: list[PastPlan], code: str, ends: Answer) -> Iterator[Note]:
    """Name the plans that move a code on the way, and have a runbook that nobody has reconciled."""
    on_the_way = sorted({code, *(step.new for step in ends.steps)})
    for plan in plans:
        if plan.timeline.rollouts.may_have_moved_accounts and not plan.shown_states:
            moved = [one for one in on_the_way if any(r.chain[1:] for r in plan.rows_from(one))]
            if moved:
                yield Note(
                    "unreconciled",
                    f"Plan {plan.job.id} has a runbook that moves {some(moved)}, but no "
                    "reconciliation shows that it was carried out. It was not followed.",
                )
