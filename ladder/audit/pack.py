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
from ladder.audit import manifest
from ladder.audit.notes import Checkpoint
from ladder.audit.signer import Signer
from ladder.files.temporary import TemporaryFile
from models import bridges, catalogues, jobs, records, results
from models.audit import log, merkle
from models.audit.history import replay
from models.database import Database
from models.tables import Job

_ROWS_SHOWN = 200
_BLOCK = 2**16


def write_pack(
    database: Database, signer: Signer, job: Job, check: shapes.Check | None = None
) -> Iterator[bytes]:
    """The whole pack is made first, so a fault is an error and never half a download."""
    checkpoint, note = signer.checkpoint()
    with ExitStack() as on_error:
        file = on_error.enter_context(TemporaryFile())
        with database.read() as connection:
            write_members(file, signer, job.id, _members(connection, job, checkpoint, note, check))
        on_error.pop_all()
    return _blocks(file)


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while block := file.read(_BLOCK):
            yield block


def write_members(
    file: IO[bytes], signer: Signer, job_id: str, members: Mapping[str, Iterable[str]]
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
    checkpoint: Checkpoint,
    note: str,
    check: shapes.Check | None,
) -> dict[str, Iterable[str]]:
    # What was recorded after the checkpoint cannot be proved under it, so is left out.
    bodies = [entry for entry in log.of_job(connection, job.id) if entry[0] < checkpoint.size]
    history = replay(json.loads(body) for _, body in bodies)
    stored = log.stored_hashes(connection)

    def proved(index: int, body: str) -> str:
        proof = [
            b64encode(h).decode() for h in merkle.prove_inclusion(stored, index, checkpoint.size)
        ]
        return f'{{"entry":{body},"proof":{records.canonical(proof)}}}\n'

    pages = jinja2.Environment(loader=jinja2.PackageLoader("ladder.audit", "."), autoescape=True)
    summary = pages.get_template(manifest.SUMMARY).render(
        job=job.id,
        history=history,
        rules=shapes.Rules(**job.rules).in_words(),
        checkpoint=note,
        check=check,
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
        manifest.RULES: [records.canonical(job.rules)],
        manifest.INPUT: jobs.input_texts(connection, job),
        manifest.RESULTS: map(records.result_lines, results.batches(connection, job)),
        manifest.REVIEWS: [records.canonical(history.reviews)],
    }
    if check:
        members[manifest.FINDINGS] = [records.canonical(check.model_dump(mode="json"))]
    if history.bridge_digest:
        members[manifest.BRIDGE] = [bridges.text(connection, job) or ""]
    return members
