"""`audit check`: an evidence pack against one key. No database, no network, no fast search."""

import hashlib
import io
import json
import lzma
import random
import zipfile
import zlib
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from ladder import shapes
from ladder.service.audit import manifest
from ladder.service.audit.kept_files import KeptFiles
from ladder.service.audit.signed_notes import BadNote, Checkpoint, Verifier, open_note
from ladder_core.batches import CODES, bounded
from ladder_core.errors import BadInput
from ladder_core.findings import Kind
from ladder_core.messages import Note
from ladder_core.phrases import plural, some
from ladder_core.plans import Finding, Outcome, Pair, Result, Rules
from ladder_core.search.reference import Reference
from models import records
from models.audit import merkle
from models.audit.events import Action
from models.audit.history import History, replay
from models.records import Json
from worker.survey import survey

T = TypeVar("T")

_NOTE_BYTES = 2**16
_MOST_PROBLEMS = 100
_BATCH = 5_000
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError),  # the zip
    *(ValueError, LookupError, TypeError, AttributeError),  # what it holds
)


class _Rejected(Exception):
    pass


def check_pack(
    path: Path, key: str, max_bytes: int, sample: int | None = None, kept: Sequence[Path] = ()
) -> shapes.Verdict:
    """Check a pack, and then hold the `kept` runbooks and extracts against its hashes."""
    verifier = Verifier.parse(key)
    if not path.is_file():
        raise BadInput(f"There is no file {path}. Name the zip that `ladder audit export` wrote.")
    if absent := [one for one in kept if not one.exists()]:
        raise BadInput(f"There is no file or folder {absent[0]} to hold against the pack.")
    files = KeptFiles(max_bytes)
    checked: list[str] = []
    notes: list[Note] = []
    try:
        with zipfile.ZipFile(path) as pack:
            contents = _check_members(pack, verifier, max_bytes)
            checked.append(
                f"the signature on all {len(contents.members)} files, by {verifier.name}"
            )
            checkpoint = _open_note(pack, manifest.CHECKPOINT, verifier, Checkpoint.parse)
            entries, history = _check_entries(pack, checkpoint, contents.job, checked)
            entries += _check_import(pack, checkpoint, history, checked, notes)
            files.learn(entries if kept else ())
            _check_digests(pack, contents, history)
            checked.append(f"the digests of plan {history.ending['plan_digest']}")
            problems = list(islice(_replay(pack, history, sample, checked), _MOST_PROBLEMS))
            problems += _check_findings(pack, history, notes)
            problems += _check_temporary_codes(pack, history, checked)
            problems += [f"Job {contents.job}: {breach}." for breach in history.breaches]
            checked += _story(history, contents.job)
    except _Rejected as error:
        problems = [str(error)]
    except _UNREADABLE as error:
        problems = [f"The pack is damaged: {type(error).__name__}: {str(error)[:200]}"]
    if not problems:  # the hashes in a pack that has failed vouch for nothing
        for one in kept:
            files.hold(one)
        checked += files.matches
        if problems := files.problems[:_MOST_PROBLEMS]:
            notes.append(Note("sound_pack", "The pack itself has passed its check."))
            notes += [Note("kept_file", f"{match}.") for match in files.matches]
    return shapes.Verdict(ok=not problems, problems=problems, checked=checked, notes=notes)


def _story(history: History, job: str) -> Iterator[str]:
    """Who signed the plan and how far it was applied, by the entries that have been proved."""
    for actor, _ in history.actors:
        if actor.identity:
            yield f"{actor.name}, signed on as {actor.subject} at {actor.issuer}"
    applying = shapes.Applying.of(history.rollouts, history.review)
    if applying.preview:
        yield f"the record of its latest preview. {applying.preview.in_full}"
    for review in map(shapes.Review.model_validate, history.reviews):
        yield f"{review.decision}, by {review.by}"
    if withdrawn := history.withdrawn:
        yield f"withdrawn, by {withdrawn['by']}"
    if followed := history.submitted.get("follows"):
        yield f"that it follows job {followed}, which is not in this pack"
    if applying.has_begun:
        verdict, *lines = applying.lines()
        yield f"the record of applying it. {verdict}"
        yield from (f"  {line}" for line in lines)
    standing = "withdrawn" if withdrawn else history.review
    yield f"job {job}: by the entries in this pack, its review is {standing}"


def _open_note(pack: zipfile.ZipFile, name: str, key: Verifier, parse: Callable[[str], T]) -> T:
    if name not in pack.namelist():
        raise _Rejected(f"This is not a whole evidence pack: it has no {name}.")
    if pack.getinfo(name).file_size > _NOTE_BYTES:
        raise _Rejected(f"{name} is too large to be a signed note.")
    try:
        return parse(open_note(pack.read(name).decode(), key))
    except BadNote as error:
        raise _Rejected(f"{name} {error}.") from None


def _check_members(pack: zipfile.ZipFile, key: Verifier, max_bytes: int) -> manifest.Manifest:
    """Nothing is unpacked before its size is known to be signed, nor parsed before its digest."""
    if (size := sum(member.file_size for member in pack.infolist())) > max_bytes:
        raise _Rejected(
            f"The pack is too large: it unpacks to {size:,} bytes, and the limit is {max_bytes:,}. "
            "If you trust its source, raise LADDER_MAX_PACK_BYTES."
        )
    contents = _open_note(pack, manifest.MANIFEST, key, manifest.Manifest.parse)
    names, listed = pack.namelist(), [manifest.MANIFEST, *contents.members]
    if sorted(names) != sorted(listed):
        odd = sorted(set(names) ^ set(listed))[:5] or "one is there twice"
        raise _Rejected(f"The pack's files are not those that were signed: {odd}.")
    for name, (digest, size) in contents.members.items():
        if pack.getinfo(name).file_size != size:
            raise _Rejected(f"{name} was changed: its size is not the one that was signed.")
        with pack.open(name) as member:
            state = hashlib.file_digest(member, "sha256")  # type: ignore[call-overload]
        if state.hexdigest() != digest:
            raise _Rejected(f"{name} was changed: its digest is not the one that was signed.")
    return contents


def _lines(pack: zipfile.ZipFile, name: str) -> Iterator[str]:
    with pack.open(name) as member, io.TextIOWrapper(member, "utf-8", newline="\n") as lines:
        yield from lines


def _proved_entries(pack: zipfile.ZipFile, name: str, checkpoint: Checkpoint) -> Iterator[Json]:
    """Yield the entries of a member, each once its proof has shown it to be in the signed log."""
    for line in map(json.loads, _lines(pack, name)):
        entry, proof = line["entry"], [b64decode(part, validate=True) for part in line["proof"]]
        index, leaf = entry["index"], merkle.leaf_hash(records.canonical(entry).encode())
        if not merkle.check_inclusion(proof, leaf, index, checkpoint.size, checkpoint.root):
            raise _Rejected(f"{name}: entry {index} is not in the signed log.")
        if entry["format"] > records.FORMAT:
            raise _Rejected(f"Entry {index} {records.too_new(entry['format'])}.")
        yield entry


def _check_entries(
    pack: zipfile.ZipFile, checkpoint: Checkpoint, job: str, checked: list[str]
) -> tuple[list[Json], History]:
    entries: list[Json] = []
    for entry in _proved_entries(pack, manifest.ENTRIES, checkpoint):
        index = entry["index"]
        if entry["job"] != job or (entries and index <= entries[-1]["index"]):
            raise _Rejected(f"{manifest.ENTRIES}: entry {index} does not belong where it is.")
        entries.append(entry)
    history = replay(entries)
    if not history.submitted or history.state != "succeeded":
        raise _Rejected(f"{manifest.ENTRIES} does not record a job that succeeded.")
    checked.append(f"{len(entries):,} audit entries, in a signed log of {checkpoint.size:,}")
    return entries, history


def _check_import(
    pack: zipfile.ZipFile,
    checkpoint: Checkpoint,
    history: History,
    checked: list[str],
    notes: list[Note],
) -> list[Json]:
    """Return the entry that imported the catalogue, if the pack has it."""
    ref, digest = history.submitted["catalogue"], history.submitted["catalogue_digest"]
    if manifest.IMPORT not in pack.namelist():
        # The releases whose packs lack it wrote no `follows`. Unlike the manifest's format, that
        # is in the log, so not even the key's holder can pass a later pack off as one of theirs.
        if "follows" in history.submitted:
            raise _Rejected(f"This is not a whole evidence pack: it has no {manifest.IMPORT}.")
        notes.append(
            Note(
                "no_import",
                f"This pack, like those of 1.0 and 1.1, does not show who imported {ref}.",
            )
        )
        return []
    match list(_proved_entries(pack, manifest.IMPORT, checkpoint)):
        case [{"action": Action.CATALOGUE_IMPORTED, "details": details} as entry] if (
            details["catalogue"] == ref and details["catalogue_digest"] == digest
        ):
            claimed = "" if entry["authenticated"] else " (not authenticated)"
            checked.append(f"the import of {ref}, by {entry['actor']}{claimed} at {entry['at']}")
            return [entry]
        case _:
            raise _Rejected(f"{manifest.IMPORT} is not the entry that imported {ref}.")


def _check_digests(pack: zipfile.ZipFile, contents: manifest.Manifest, history: History) -> None:
    recorded = {
        manifest.CATALOGUE: history.submitted["catalogue_digest"],
        manifest.RULES: history.submitted["rules_digest"],
        manifest.INPUT: history.submitted["input_digest"],
        manifest.RESULTS: history.ending["results_digest"],
        manifest.REVIEWS: records.digest(records.canonical(history.reviews)),
        manifest.BRIDGE: history.bridge_digest,
    }
    for name, digest in recorded.items():
        if contents.members.get(name, [None])[0] != digest:
            raise _Rejected(f"{name} is not what the audit log records.")
    plan = records.plan_digest(history.submitted, history.ending["results_digest"])
    reviewed = [review["plan_digest"] for review in history.reviews]
    reviewed += [done["plan_digest"] for done in history.reconciliations]
    reviewed += [preview["plan_digest"]] if (preview := history.rollouts.preview) else []
    if {history.ending["plan_digest"], *reviewed} != {plan}:
        raise _Rejected("The plan that was recorded or reviewed is not the one in this pack.")

    lines = _lines(pack, manifest.RESULTS)
    for chunk in history.chunks:
        outcomes = Counter[str]()
        own = _counted(islice(lines, sum(chunk["counts"].values())), outcomes)
        if (records.digest_all(own), outcomes) != (chunk["results_digest"], chunk["counts"]):
            raise _Rejected(f"{manifest.RESULTS}: chunk {chunk['chunk']} is not what was recorded.")
    if any(lines) or sum(history.counts.values()) != history.submitted["total"]:
        raise _Rejected(f"{manifest.RESULTS} does not have one result for each submitted row.")


def _counted(lines: Iterable[str], outcomes: Counter[str]) -> Iterator[str]:
    for line in lines:
        outcomes[json.loads(line)["outcome"]] += 1
        yield line


def _check_findings(pack: zipfile.ZipFile, history: History, notes: list[Note]) -> Iterator[str]:
    """A pack that is genuine may hold a plan that is unfit, so its findings are told too."""
    results = (Result(**json.loads(line)) for line in _lines(pack, manifest.RESULTS))
    found = survey(bounded(results, lambda result: len(result.chain), CODES, _BATCH))

    def counts(findings: Iterable[Finding]) -> dict[str, int]:
        return {one["kind"]: one["count"] for one in findings}

    if counts(history.ending["summary"].get("findings", found)) != counts(found):
        yield "The findings that were sealed are not those of the plan's rows."
    if manifest.FINDINGS in pack.namelist():
        stated = json.loads(pack.read(manifest.FINDINGS))["findings"]
        if not counts(found).items() <= counts(stated).items():
            yield f"{manifest.FINDINGS} leaves out findings of the plan's rows."
        found = stated
    notes += [Note("finding", f"Finding, {one['kind']}: {one['message']}") for one in found]


def _check_temporary_codes(
    pack: zipfile.ZipFile, history: History, checked: list[str]
) -> Iterator[str]:
    """Hold the list against the chains and the findings. The bridges are in other jobs' packs."""
    names, name = pack.namelist(), manifest.TEMPORARY
    listed = {line[:-1] for line in _lines(pack, name)} if name in names else set()

    def count_in(findings: Iterable[Finding]) -> int:
        return sum(one["count"] for one in findings if one["kind"] == Kind.TEMPORARY)

    stated = json.loads(pack.read(manifest.FINDINGS)) if manifest.FINDINGS in names else {}
    if count_in(stated.get("findings", ())) != len(listed):
        yield f"{name} does not have as many codes as {manifest.FINDINGS} counts."
    # A later bridge can add to the list, and nothing takes from it.
    if any(count_in(review.get("findings", ())) > len(listed) for review in history.reviews):
        yield f"{name} has fewer codes than were recorded with a decision."
    if not listed:
        return
    crossed, ends = set[str](), set[str]()
    for result in map(json.loads, _lines(pack, manifest.RESULTS)):
        crossed |= listed.intersection(result["chain"])
        ends |= listed & {result["old"], result["new"]}
    if wrong := sorted(listed - (crossed - ends)):
        yield f"{name} has codes that are a row's own, or that no chain has: {some(wrong)}."
    checked.append(f"that chains only pass through its {plural(len(listed), 'temporary code')}")


def _replay(
    pack: zipfile.ZipFile, history: History, sample: int | None, checked: list[str]
) -> Iterator[str]:
    total = history.submitted["total"]
    chosen: Container[int] = range(total)
    if sample is not None and sample < total:
        chosen = set(random.SystemRandom().sample(range(total), sample))
        checked.append(f"a random sample only, of {sample:,} in {plural(total, 'row')}, replayed")
    else:
        checked.append(f"every row ({total:,}), replayed with the reference search")
    reference = Reference(line[:-1] for line in _lines(pack, manifest.CATALOGUE))
    rules = Rules.from_json(json.loads(pack.read(manifest.RULES)))
    lines = zip(_lines(pack, manifest.INPUT), _lines(pack, manifest.RESULTS), strict=True)
    for n, (asked, answered) in enumerate(lines):
        pair, result = Pair(**json.loads(asked)), Result(**json.loads(answered))
        if pair[:3] != result[:3]:
            yield f"Row {pair.row}: its result is for another pair."
        elif n in chosen and (fault := _fault(reference, rules, pair, result)):
            yield f"Row {pair.row} ({pair.old} to {pair.new}): {fault}."


def _fault(reference: Reference, rules: Rules, pair: Pair, result: Result) -> str | None:
    outcome, chain = Outcome.INVALID, list[str]()
    if pair.problem is None:
        outcome, chain = reference.answer(pair.old, pair.new, rules)
    if result.outcome != outcome:
        return (
            f"the plan says {result.outcome}, but the truth is {outcome} {' '.join(chain)}".strip()
        )
    if result.chain != chain:
        return f"the first shortest chain is {' '.join(chain)}, not {' '.join(result.chain)}"
    if result.old_registered != (pair.old in reference.codes):
        return "the plan is wrong on whether the old code is registered"
    return None
