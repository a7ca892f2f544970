"""Writing a job's evidence pack."""

import hashlib
import json
import zipfile
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from typing import IO

import jinja2
import sqlalchemy as sa

from ladder import shapes
from ladder.files.temporary import TemporaryFile
from ladder.service.audit import manifest
from ladder.service.audit.signed_notes import Checkpoint
from ladder.service.audit.signer import Signer
from ladder.service.jobs.stored_jobs import steps_in
from ladder_core.errors import Refused
from ladder_core.messages import VERIFY_THE_LOG
from models import bridges, catalogues, jobs, records, results
from models.audit import entries, log, merkle
from models.audit.events import Action
from models.audit.history import History, replay
from models.database import Database
from models.records import Json, UnreadableEntry
from models.tables import Job

_ROWS_SHOWN = 200
_BLOCK = 2**16


def write_pack(
    database: Database, signer: Signer, job: Job, check: shapes.Check, temporary_codes: list[str]
) -> Iterator[bytes]:
    """The whole pack is made first, so a fault is an error and never half a download."""
    checkpoint, note = signer.checkpoint_for(job)
    with ExitStack() as on_error:
        file = on_error.enter_context(TemporaryFile())
        with database.read() as connection:
            # What was recorded after the checkpoint cannot be proved under it, so is left out.
            bodies = [one for one in log.of_job(connection, job.id) if one[0] < checkpoint.size]
            history = replay(json.loads(body) for _, body in bodies)
            members = _members(
                connection, job, bodies, history, checkpoint, note, check, temporary_codes
            )
            write_members(file, signer, job.id, members)
        on_error.pop_all()
    blocks = _blocks(file)
    next(blocks)  # from here on, it closes its file even if it is never read
    return blocks


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        yield b""
        file.seek(0)
        while block := file.read(_BLOCK):
            yield block


def write_members(
    file: IO[bytes],
    signer: Signer,
    job_id: str,
    members: Mapping[str, Iterable[str]],
) -> None:
    listed = {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as pack:
        for name, texts in members.items():
            digest, size = hashlib.sha256(), 0
            with pack.open(name, "w", force_zip64=True) as member:
                for data in map(str.encode, texts):
                    digest.update(data)
                    size += member.write(data)
            listed[name] = digest.hexdigest(), size
        pack.writestr(manifest.MANIFEST, signer.sign(str(manifest.Manifest(job_id, listed))))


def _members(
    connection: sa.Connection,
    job: Job,
    bodies: list[tuple[int, str]],
    history: History,
    checkpoint: Checkpoint,
    note: str,
    check: shapes.Check,
    temporary_codes: list[str],
) -> dict[str, Iterable[str]]:
    stored = log.stored_hashes(connection)
    imported = _import_of(connection, history.submitted["catalogue"])

    def proved(index: int, body: str) -> str:
        path = merkle.prove_inclusion(stored, index, checkpoint.size)
        leaf = merkle.leaf_hash(body.encode())
        if not merkle.check_inclusion(path, leaf, index, checkpoint.size, checkpoint.root):
            raise UnreadableEntry.at(index, "is not in the signed log")
        proof = [b64encode(part).decode() for part in path]
        return f'{{"entry":{body},"proof":{records.canonical(proof)}}}\n'

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("ladder.service.audit", "."), autoescape=True
    )
    summary = pages.get_template(manifest.SUMMARY).render(
        job=job.id,
        history=history,
        imported=imported,
        rules=shapes.Rules(**job.rules).in_words(),
        checkpoint=note,
        check=check,
        temporary_codes=temporary_codes,
        steps=steps_in(history.ending["summary"]),
        story=shapes.Applying.of(history.rollouts, history.review),
        rows=next(results.batches(connection, job, size=_ROWS_SHOWN), []),
    )
    members = {
        manifest.SUMMARY: [summary],
        manifest.CHECKPOINT: [note],
        manifest.ENTRIES: (proved(index, body) for index, body in bodies),
        manifest.CATALOGUE: catalogues.texts(
            connection, catalogues.get(connection, job.version_pk)
        ),
        manifest.IMPORT: [proved(imported["index"], records.canonical(imported))],
        manifest.RULES: [records.canonical(job.rules)],
        manifest.INPUT: jobs.input_texts(connection, job),
        manifest.RESULTS: map(records.result_lines, results.batches(connection, job)),
        manifest.REVIEWS: [records.canonical(history.reviews)],
        manifest.FINDINGS: [records.canonical(check.model_dump(mode="json"))],
    }
    if temporary_codes:
        members[manifest.TEMPORARY] = (f"{code}\n" for code in temporary_codes)
    if history.bridge_digest:
        members[manifest.BRIDGE] = [bridges.text(connection, job) or ""]
    return members


def _import_of(connection: sa.Connection, ref: str) -> Json:
    """The entry that imported a catalogue version. Damage to another's entry is no hindrance."""
    for entry in entries.page(connection, log.Filter(action=Action.CATALOGUE_IMPORTED)):
        if entry["details"].get("catalogue") == ref:
            return entry
    raise Refused(
        f"No readable audit entry records the import of {ref}, so no pack is signed.",
        VERIFY_THE_LOG,
    )
