"""A note that comes with a zip keeps its kind, and each face still spells its options."""

from ladder.cli.output import safe
from ladder.files.reading import ReadOptions
from tests.applying.conftest import extract
from tests.support.office import Office


def test_the_notes_of_a_runbook_and_a_reconciliation_keep_their_parts(local):
    office, unused = Office(local), ReadOptions(old_column="1")
    job = office.approved("SAV,SAN")
    sides = extract({1: "SAV"}), extract({1: "SAN"})
    found = office.bob.reconcile(job, *sides, options=unused, rehearsal=True)
    for reply in (found, office.runbook(job, options=unused)):
        [note] = (note for note in reply.notes if note.kind == "unused_option")
        assert "--old-column" in safe(note)
        as_sent = type(reply).from_reply_text(reply.model_dump_json().encode())
        assert list(map(safe, as_sent.notes)) == list(map(safe, reply.notes))
