"""Each answer as a person reads it."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ladder import shapes
from ladder.cli.output import carets, facts, marked, note, say, table, untold, width
from ladder.interface.choices import Outcome
from ladder_core.phrases import plural, some, when

_CODES_NAMED = 10


def outcomes(counts: Mapping[Outcome, int]) -> str:
    return ", ".join(f"{n:,} {outcome}" for outcome, n in reversed(list(counts.items())) if n)


def job(job: shapes.Job, told: Sequence[str] = ()) -> None:
    """Show a job whose notes have been printed. Neither they nor `told` are repeated."""
    story, told = job.applying, [*job.notes, *told]
    facts(
        {
            "job": job.id,
            "title": job.title,
            "ticket": job.ticket,
            "state": job.state,
            "error": job.error,
            "catalogue": job.catalogue,
            "rules": job.rules_in_words,
            "note on rules": untold(" ".join(job.rule_notes), told),
            "progress": job.progress,
            "outcomes": outcomes(job.counts),
            "longest chain": plural(job.longest, "step") if job.longest else None,
            "steps in all": f"{job.steps:,}" if job.steps else None,
            "temporary codes": _temporary_codes(job),
            "crossings": f"{job.crossings:,} (ladder check)" if job.crossings else None,
            "submitted": f"{when(job.submitted_at)} by {job.submitted_by}",
            "finished": when(job.finished_at),
            "replaces": job.replaces,
            "replans": ", ".join(job.replans),
            "follows": job.follows,
            "followed by": ", ".join(job.followed_by),
            "plan digest": job.plan_digest,
            "preview": job.applying.preview and job.applying.preview.in_full,
            "review": job.standing if job.plan_digest else None,
            "withdrawn": job.withdrawn and job.withdrawn.in_words,
            "applied": (untold(story.verdict, told) or "not known") if story.has_begun else None,
            "warning": untold(" ".join(story.caveats), told),
        }
    )
    for review in job.reviews:
        ticket = f" [{review.ticket}]" if review.ticket else ""
        first, *others = f"{review.reason}{ticket}".split("\n")
        say(f"  {when(review.at)}  {job.decided_by(review)}, {review.decision}: {first}")
        for line in others:
            say(f"    | {line}")  # marked, so that it cannot pass for another decision


def _temporary_codes(job: shapes.Job) -> str | None:
    if not (codes := job.temporary_codes):
        return None
    rest = " (ladder results --list temporary)" if codes[_CODES_NAMED:] else ""
    return f"{len(codes):,}: {some(codes, _CODES_NAMED)}{rest}"


def preview(found: shapes.Preview) -> None:
    say(found.in_words)
    names = ("accounts", "to_move", "writes", "left", "crossed")
    facts({name.replace("_", " "): f"{getattr(found, name):,}" for name in names})


def jobs(found: Iterable[shapes.Job]) -> None:
    header = (
        *("job", "state", "review", "applied", "catalogue", "rows"),
        *("submitted", "by", "ticket", "title"),
    )
    rows = (
        (
            *(job.id, job.state, job.standing if job.plan_digest else ""),
            *(_applied(job), job.catalogue),
            *(f"{job.done:,}/{job.total:,}", when(job.submitted_at), job.submitted_by),
            *(job.ticket, " ".join([job.name, *job.notes])),
        )
        for job in found
    )
    table(header, rows, empty="There are no such jobs.")


def _applied(job: shapes.Job) -> str:
    """A plan's cell under the heading "applied"."""
    word, explained = job.applying.in_a_word, job.applying.explained
    word = {"applied": "yes", "wrongly applied": "wrongly"}.get(word, word)
    return f"{word}, {explained:,} explained" if explained else word


def check(check: shapes.Check) -> None:
    findings(check)
    if check.applying.has_begun and not check.applying.unknown:
        say()
        applying(check.applying, told=[finding.message for finding in check.findings])


def findings(check: shapes.Check) -> None:
    say(check.verdict)
    if check.findings:
        table(("finding", "blocking", "count", "what it means"), _finding_rows(check))


def _finding_rows(check: shapes.Check) -> Iterator[tuple[str, str, str, str]]:
    """A row for each finding, and one more for each further line of a reason that it quotes."""
    for finding in check.findings:
        first, *others = finding.in_words.split("\n")
        yield finding.kind, "yes" if finding.blocking else "no", f"{finding.count:,}", first
        yield from (("", "", "", f"| {line}") for line in others)


def applying(story: shapes.Applying, told: Sequence[str] = ()) -> None:
    say(untold(story.verdict, told))
    for warning in filter(None, (untold(text, told) for text in story.caveats)):
        say(f"Warning: {warning}")
    for line in story.history():
        say(untold(line, story.caveats))


def reconciliation(found: shapes.Reconciliation) -> None:
    say(found.verdict)
    on_the_way = found.midway + found.not_moved
    counts = {
        "moved": found.moved,
        "untouched": found.untouched,
        "on the way": on_the_way,
        "wrong": found.wrong - on_the_way,
        "missing": found.missing,
        "added": found.added,
        "explained": found.explained,
    }
    shown = {name: f"{count:,}" for name, count in counts.items()}
    facts({"target": found.target, "state": found.state, **shown, "listed in": found.report})


def plan(plan: shapes.Plan) -> None:
    terminal = sys.stdout.isatty()
    if plan.chain:
        line = marked(plan.chain, terminal)
        say(line)
        if plan.steps and (not terminal or width(line) < shutil.get_terminal_size().columns):
            say(carets(plan.chain))
    say(f"{plan.outcome}: {plan.reason}")
    if plan.count and plan.alternatives is not None:
        shown = len(plan.alternatives)
        listed = "" if shown == plan.count else f"; the first {shown:,}"
        say()
        say(f"{plural(plan.count, 'shortest chain')}{listed}:")
        for chain in plan.alternatives:
            say(marked(chain, terminal))
    if plan.bridge and plan.bridge.connected_in:
        say(f"{plan.bridge.connected_in} has a chain already. Plan on that version.")
    elif plan.bridge and plan.bridge.register:
        fewest = " No fewer will do." if plan.bridge.minimal else ""
        say(f"Registering {', '.join(plan.bridge.register)} would give a chain.{fewest}")
        if plan.bridge.caution:
            say(plan.bridge.caution)
    elif plan.bridge:
        say(plan.bridge.error or "No bridge was found under the rules, with the characters in use.")
    if plan.explain:
        say()
        efforts = ("forward", plan.explain.forward), ("bidirectional", plan.explain.bidirectional)
        rows = ((name, f"{effort.visited:,}", _levels(effort)) for name, effort in efforts)
        table(("search", "visited", "codes in each level, from old to new"), rows)


def _levels(effort: shapes.Effort) -> str:
    """A bar stands where the two sides met."""
    sides = effort.levels[: effort.from_old], effort.levels[effort.from_old :]
    return " | ".join(" ".join(f"{size:,}" for size in side) for side in sides if side)


def changes(changes: shapes.Changes) -> None:
    say()
    among = ", of those that could be compared" if changes.partial else ""
    say(f"{plural(changes.total_differing, 'row')} changed{among}.")
    for change in changes.rule_changes:
        say(f"  {change.message}")
    for kind, codes in changes.corrections.items():
        say(f"  {plural(len(codes), 'old code')} {kind}: {some(codes)}")
    for transition in changes.transitions:
        before, after = transition.before, transition.after
        same = "another chain" if after == "found" else f"still {after}"
        say(f"  {transition.rows:,} {same if before == after else f'{before} → {after}'}")
    if changes.differences:
        say()
        table(("row", "old", "new", "was", "now"), map(_difference, changes.differences))
    if changes.total_differing > (shown := len(changes.differences)):
        note(f"These are the first {shown}. For all of them: ladder results JOB --list changes")


def _difference(difference: shapes.Difference) -> tuple[object, ...]:
    was, now = difference.before, difference.after
    before: str = was.outcome if was else "(added)"
    if now is None:
        assert was is not None
        return None, was.old, was.new, f"{before}, in row {was.row}", "(removed)"
    if was and was.new != now.new:
        before = f"to {was.new or 'nothing'}: {before}"
    return now.row, now.old, now.new, before, chain_or_reason(now, sys.stdout.isatty())


def chain_or_reason(row: shapes.Row, styled: bool) -> str:
    return marked(row.chain, styled) if row.chain else row.reason


def dry_run(report: shapes.DryRun) -> None:
    facts(
        {
            "file": report.reading.name,
            "sha256": report.reading.sha256,
            "read as": report.read_as,
            "catalogue": report.catalogue,
            "rows": f"{report.total:,}",
            "expect": outcomes(report.counts),
        }
    )
    for title, finding in report.findings:
        say(f"{title}: {finding.count:,}")
        for example in finding.examples[:5]:
            say(f"  {example.code}: row {some(example.rows, 5)}")
    say(f"Rows with errors: {report.error_count:,}")
    for error in report.errors:
        say(f"  row {error.row}, {error.old} → {error.new}: {error.reason}")
    if unlisted := report.error_count - len(report.errors):
        say(f"  and {unlisted:,} more")
    note("This was a dry run: nothing was stored.")


def verdict(verdict: shapes.Verdict) -> None:
    for problem in verdict.problems:
        say(f"FAILED  {problem}")
    if verdict.ok:
        say("OK. Checked:")
        for line in verdict.checked:
            say(f"  {line}")
