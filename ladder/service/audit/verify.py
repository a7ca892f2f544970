"""`audit verify`: the whole database against its log, and the log against its checkpoints."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import islice

import sqlalchemy as sa

from ladder import shapes
from ladder.service.audit.signed_notes import BadNote, Checkpoint, Verifier, open_note
from ladder.service.audit.signer import introduced_keys, last_signed
from ladder_core.errors import BadInput
from ladder_core.messages import Note, Option
from models.audit import compare, log
from models.audit.events import Action
from models.tables import AuditEntry, Job, ResultRow, Review, Version
from worker.runtime import Runtime

_GIVEN = "the given checkpoint"
_MOST_PROBLEMS = 100
_EMPTY = "The log is empty. Check that LADDER_HOME and LADDER_DATABASE_URL are as you meant."
_UNANCHORED = (
    "No earlier checkpoint was given, so this check cannot notice a log that was rewritten or cut "
    "short along with everything else. Verify with a checkpoint that you have kept."
)
_SEVERAL_KEYS = (
    "The log names {} signing keys, and a pack passes only with the one that signed it. That is "
    "right if one replaced another. If servers have each made their own, give them all the same "
    "one, in LADDER_SIGNING_KEY."
)
_COUNTED = {
    "audit entries": AuditEntry,
    "catalogue versions": Version,
    "jobs": Job,
    "results": ResultRow,
    "reviews": Review,
}


def verify_database(
    runtime: Runtime, note: str | None, key: str | None, most: int | None = _MOST_PROBLEMS
) -> shapes.Verdict:
    if key is not None and note is None:
        raise BadInput(
            Option("key"),
            " says who signed a checkpoint. Give the checkpoint too, with ",
            Option("checkpoint"),
            ".",
        )
    trusted = Verifier.parse(key) if key is not None else None
    # Read before the snapshot starts, or one signed meanwhile would seem to lie beyond the log.
    last = last_signed(runtime.settings)
    checkpoints = {"LADDER_HOME/last-checkpoint": last} if last else {}

    def open_given(note: str) -> Iterator[str]:
        # Editors and mail change line ends, and add a byte-order mark, spaces or a blank line.
        lines = note.removeprefix("\ufeff").strip().splitlines()
        note = "".join(f"{line.strip()}\n" for line in lines)
        try:
            keys = [trusted] if trusted else introduced_keys(connection)
            checkpoints[_GIVEN] = Checkpoint.parse(open_note(note, *keys))
        except (BadNote, BadInput) as error:
            yield f"it {error}, or it is of another log"

    def faults() -> Generator[str]:
        if note is not None:
            yield from compare.within(_GIVEN, open_given(note))
        roots: dict[int, bytes] = {}
        sizes = {checkpoint.size for checkpoint in checkpoints.values()}
        yield from compare.readable("the log", compare.check_tree(connection, sizes, roots))
        for name, checkpoint in checkpoints.items():
            yield from compare.within(name, _extends(connection, checkpoint, roots))
        yield from compare.readable("the catalogues", compare.check_catalogues(connection))
        yield from compare.readable("the tokens", compare.check_tokens(connection))
        yield from compare.readable("the jobs", compare.check_jobs(connection))

    with runtime.database.snapshot() as connection:
        with closing(faults()) as found:
            problems = list(islice(found, most))
        count = sa.select(sa.func.count())
        counts = {name: connection.scalar(count.select_from(t)) for name, t in _COUNTED.items()}
        keys = connection.scalar(count.where(AuditEntry.action == Action.KEY_INTRODUCED)) or 0
    checked = [f"{name}: {number:,}" for name, number in counts.items()]
    signed = {"the last signed checkpoint": last, _GIVEN: checkpoints.get(_GIVEN)}
    checked += [f"entries under {name}: {one.size:,}" for name, one in signed.items() if one]
    notes = [] if any(counts.values()) else [Note("empty", _EMPTY)]
    if note is None:
        notes.append(Note("unanchored", _UNANCHORED))
    if keys > 1:
        notes.append(Note("several_keys", _SEVERAL_KEYS.format(keys)))
    if len(problems) == most:
        notes.append(
            Note("more_problems", f"These are the first {most} problems, and there may be more.")
        )
    return shapes.Verdict(ok=not problems, problems=problems, checked=checked, notes=notes)


def _extends(
    connection: sa.Connection, checkpoint: Checkpoint, roots: dict[int, bytes]
) -> Iterator[str]:
    if checkpoint.origin != (origin := log.head(connection)[0]):
        yield f"it is of the log {checkpoint.origin}, and this database holds the log {origin}"
    elif checkpoint.size not in roots:
        yield f"it is of {checkpoint.size:,} entries and the log has fewer: the log was cut short"
    elif roots[checkpoint.size] != checkpoint.root:
        yield f"the log's first {checkpoint.size:,} entries are not those signed: it was rewritten"
