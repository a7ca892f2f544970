"""Holding files that someone has kept against the hashes in an evidence pack's entries."""

import hashlib
import json
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePath
from typing import IO, Any, NamedTuple

from ladder.files.formats.opened_file import as_bad_input
from ladder.interface.archive import ABOUT
from ladder.interface.reconciling import Reconciled
from ladder.interface.runbooks import OF_A_FILE_MANAGER
from ladder_core.errors import BadInput
from ladder_core.phrases import plural, some, when
from models.audit.events import Action
from models.audit.rollouts import default_target
from models.records import Json

# What each hash in an entry's details is of.
_INPUTS = {
    "accounts_sha256": "the extract",
    "extract_sha256": "the extract",
    "before_sha256": "the earlier extract",
    "after_sha256": "the later extract",
    "assign_sha256": "the assignments",
    "pilot_sha256": "the pilot's keys",
    "explained_sha256": "the explanations",
}


class _Runbook(NamedTuple):
    in_words: str
    files: dict[str, str]  # the SHA-256 of each, by its name


class _File(NamedTuple):
    path: PurePath
    sha256: str
    # A runbook's zip has one member with no recorded hash, which lists the hashes of the others.
    listed: Any = None


@dataclass
class KeptFiles:
    """Says what each file is, in `matches`, and what is wrong with the others, in `problems`."""

    max_bytes: int  # that a zip may unpack to
    matches: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    _runbooks: list[_Runbook] = field(default_factory=list)
    _roles: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def learn(self, entries: Iterable[Json]) -> None:
        """Take in the hashes of entries that have been proved to be in the log."""
        for entry in entries:
            details: Any = entry["details"]
            made = f"by {entry['actor']} at {when(datetime.fromisoformat(entry['at']))}"
            match entry["action"]:
                case Action.JOB_SUBMITTED:
                    self._roles[details["reading"]["sha256"]].append(f"the file submitted {made}")
                case Action.CATALOGUE_IMPORTED if details.get("reading"):
                    role = f"the file imported for {details['catalogue']} {made}"
                    self._roles[details["reading"]["sha256"]].append(role)
                case Action.PLAN_PREVIEWED:
                    self._learn_inputs(details, f"the preview {made}")
                case Action.RUNBOOK_MADE:
                    self._learn_runbook(details, made)
                case Action.PLAN_RECONCILED:
                    self._learn_inputs(details, _reconciliation_in_words(details, made))

    def _learn_runbook(self, details: Any, made: str) -> None:
        target = details.get("target") or default_target(details["table"], details["column"])
        in_words = f"the {'draft ' if details['draft'] else ''}runbook for {target}, made {made}"
        self._runbooks.append(_Runbook(in_words, details["files"]))
        self._learn_inputs(details, in_words)
        for name, sha256 in details["files"].items():
            self._roles[sha256].append(f"{name} of {in_words}")

    def _learn_inputs(self, details: Any, of_what: str) -> None:
        for name, role in _INPUTS.items():
            if sha256 := details.get(name):
                self._roles[sha256].append(f"{role} of {of_what}")

    def hold(self, path: Path) -> None:
        """Hold a file, or each file of a folder or a zip, against the hashes."""
        try:
            if path.is_dir():
                files = [_on_disk(one) for one in sorted(path.rglob("*")) if not one.is_dir()]
            elif (file := _on_disk(path)).sha256 in self._roles or not zipfile.is_zipfile(path):
                self._hold_alone(file)
                return
            else:
                files = self._in_zip(path)
        except (OSError, BadInput) as error:
            self.problems.append(f"{path} cannot be read: {error}")
            return
        folders = defaultdict[PurePath, list[_File]](list)
        for file in files:
            if not OF_A_FILE_MANAGER.fullmatch(file.path.name):
                folders[file.path.parent].append(file)
        if not any(file.sha256 in self._roles for file in files):
            self.problems.append(f"Neither {path} nor anything in it has a hash in this pack.")
            return
        for folder, own in folders.items():
            self._hold_folder(folder, own)

    def _in_zip(self, path: Path) -> list[_File]:
        files = []
        with as_bad_input("zip"), zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > self.max_bytes:
                raise BadInput("It unpacks to more bytes than LADDER_MAX_PACK_BYTES allows.")
            for member in archive.infolist():
                if not member.is_dir():
                    with archive.open(member) as stream:
                        files.append(_read(PurePath(path, member.filename), stream))
        return files

    def _hold_folder(self, folder: PurePath, files: list[_File]) -> None:
        """A folder with any of a runbook's files must have them all, each under its own name."""

        def likeness(runbook: _Runbook) -> int:
            return sum(file.sha256 in runbook.files.values() for file in files)

        runbook = max(reversed(self._runbooks), key=likeness, default=None)
        if runbook is None or not likeness(runbook):
            for file in files:
                self._hold_alone(file)
            return
        if faults := list(_differences(folder, files, runbook)):
            self.problems += faults
        else:
            count = plural(len(runbook.files), "file")
            self.matches.append(f"{folder} has all {count} of {runbook.in_words}")
        for file in files:
            if file.path.name not in runbook.files and file.listed != runbook.files:
                self._hold_alone(file)

    def _hold_alone(self, file: _File) -> None:
        if roles := self._roles.get(file.sha256):
            self.matches += [f"{file.path} is {role}" for role in dict.fromkeys(roles)]
        else:
            self.problems.append(
                f"{file.path} matches no hash in this pack. It is another file, or it was changed "
                "or saved again, or the pack is older than its use."
            )


def _differences(folder: PurePath, files: list[_File], runbook: _Runbook) -> Iterator[str]:
    for path, sha256, _ in files:
        if runbook.files.get(path.name, sha256) != sha256:
            yield f"{path} is not the {path.name} of {runbook.in_words}."
    if missing := sorted(runbook.files.keys() - {file.path.name for file in files}):
        yield f"{folder} lacks {some(missing)}, of {runbook.in_words}."


def _reconciliation_in_words(details: Any, made: str) -> str:
    found = Reconciled.from_reply(details)
    target = f" of {found.target}" if found.target else ""
    state = (found.state or ("applied" if found.ok else "not applied")).replace("_", " ")
    return f"the reconciliation{target} {made} ({state}{'' if found.counted else ', not counted'})"


def _on_disk(path: Path) -> _File:
    if not path.is_file():
        raise BadInput(f"{path} is not a plain file.")
    with path.open("rb") as stream:
        return _read(path, stream)


def _read(path: PurePath, stream: IO[bytes]) -> _File:
    sha256 = hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
    if path.name != ABOUT:
        return _File(path, sha256)
    stream.seek(0)
    try:
        return _File(path, sha256, json.load(stream)["files"])
    except (ValueError, LookupError, TypeError):
        return _File(path, sha256)
