"""A plan's runbook: asking for it, and saving its files."""

import re
import stat
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY
from pathlib import Path
from typing import Annotated, Any

from annotated_types import Interval
from pydantic import Field

from ladder.files.saving import check_not_an_input
from ladder.files.sources import File
from ladder.interface.account_files import (
    OUTPUT_FLAGS,
    AssignColumn,
    AssignKey,
    Assignments,
    AssignSheet,
    CodeColumn,
    ExtractOptions,
    KeyColumn,
    Once,
)
from ladder.interface.archive import Folder, extract, opened, told_by
from ladder.interface.choices import DATABASE_NAMES, SUBMITTERS, Dialect
from ladder.interface.operation import JobId, Operation, Route
from ladder.interface.shape import WithOptionsInNotes
from ladder_core.about import About
from ladder_core.errors import BadInput
from ladder_core.messages import Note

DRAFT = "DRAFT"
USUAL_BATCH = 1_000

_RUNBOOK_FILE = re.compile(
    r"README\.md|run\.sh|temporary-codes\.txt|(wave|undo)-[0-9]+\.(sql|csv)"
    r"|(prepare|status|verify|catch-up|accept|release|cleanup|before|after)\.sql"
)
# What run.sh saves beside itself.
_EXTRACT = re.compile(r"after\.csv|before(-until-[0-9TZ]+)?\.csv|\.saving\..*")
# What Finder, Explorer and Dolphin leave in a folder that someone has looked at.
OF_A_FILE_MANAGER = re.compile(
    r"\.DS_Store|\._.*|\.localized|Icon\r|Thumbs\.db|desktop\.ini|\.directory", re.IGNORECASE
)


class Runbook(WithOptionsInNotes):
    job: str
    plan_digest: str
    draft: bool
    waves: int = Field(description="How many files of waves it has.")
    left_out: int = Field(description="The rows that it does not apply. Its README lists them.")
    accounts: int | None = Field(description="How many it moves, if it was made from an extract.")
    files: dict[str, str] = Field(description="The SHA-256 of each file, by its name.")
    notes: list[Note]
    target: str | None = Field(default=None, description="Where its accounts are kept.")
    warnings: list[Note] = Field(default=[], description="Those of the notes that tell of a risk.")

    @property
    def other_notes(self) -> list[Note]:
        return [note for note in self.notes if note not in self.warnings]


class WriteRunbook(Operation[Runbook]):
    """Write the files that apply an approved plan: SQL, or with `accounts`, CSV files.

    >>> approved = ladder.approve(job.id, "Read every row")
    >>> names = {"table": "accounts", "key": "id", "column": "product"}
    >>> list(ladder.runbook(job.id, "runbook", dialect="sqlite", **names).files)[:3]
    ['prepare.sql', 'wave-001.sql', 'undo-001.sql']
    """

    route = Route(
        "applying.runbook", "POST", "/jobs/{id}/runbook", SUBMITTERS, body="files", weight="slow"
    )

    job_id: JobId
    folder: Annotated[
        Folder, About("Write into this folder.", metavar="FOLDER", flags=OUTPUT_FLAGS, sent=False)
    ]
    _: KW_ONLY
    dialect: Annotated[
        Dialect | None, About("Write SQL for this database.", "Database", choices=DATABASE_NAMES)
    ] = None
    table: Annotated[
        str | None, About("The accounts are in this TABLE or SCHEMA.TABLE.", metavar="T")
    ] = None
    key: KeyColumn = None
    column: CodeColumn = None
    accounts: Annotated[
        File | None, About("Write CSV files, from this extract of keys and codes.", "Extract")
    ] = None
    assign: Assignments = None
    draft: Annotated[
        bool,
        About(
            "Write a rehearsal, even if the plan is not fit to apply.", "Draft, for rehearsal only"
        ),
    ] = False
    options: ExtractOptions = None
    once: Once = False
    batch: Annotated[
        int | None,
        Interval(ge=0, le=10**9),
        About(
            f"Move at most this many accounts in a transaction: {USUAL_BATCH} if not given, and 0 "
            "for all at once."
        ),
    ] = None
    stepwise: Annotated[
        bool,
        About(
            "Write a wave for each step, and commit each. Accounts then stand on other codes "
            "between waves.",
            "Commit each step",
        ),
    ] = False
    pilot: Annotated[
        File | None, About("Move only the accounts in this file of keys, until release.sql is run.")
    ] = None
    target: Annotated[
        str | None,
        About(
            "Name the place where these accounts are kept. The default is TABLE.COLUMN for SQL, "
            "and 'accounts' for CSV files.",
            metavar="NAME",
        ),
    ] = None
    assign_key: AssignKey = None
    assign_column: AssignColumn = None
    assign_sheet: AssignSheet = None

    def run(self, ask: Callable[[Operation[Runbook]], Any]) -> Runbook:
        check_folder(self.folder)
        inputs = [self.accounts, self.assign, self.pilot]
        for file in Path(self.folder).glob("*-[0-9]*.csv"):  # a draft's waves are replaced
            check_not_an_input(file, inputs)
        return save_runbook(ask(self), self.folder, has_keys=any(inputs))

    def used_options(self) -> set[str]:
        if self.accounts is not None:
            return super().used_options()
        return set() if self.assign is None else {"width"}


def check_folder(folder: Folder) -> None:
    """A runbook gets a folder of its own, and only a draft is ever replaced.

    This comes before any work, as a runbook that has been made stays in the audit log.
    """
    path, readme = Path(folder), Path(folder, "README.md")
    if not path.exists():
        return
    if not (path.is_dir() and all(_RUNBOOK_FILE.fullmatch(file.name) for file in _files_in(path))):
        raise BadInput(f"{path} is not an empty folder. Name a new one for the runbook.")
    is_draft = readme.exists() and readme.read_bytes().startswith(f"# {DRAFT}".encode())
    if _files_in(path) and not is_draft:
        raise BadInput(
            f"{path} holds another runbook, whose undo files may still be needed. "
            "Name a new folder."
        )


def save_runbook(blocks: Iterable[bytes], folder: Folder, has_keys: bool) -> Runbook:
    """The README comes last, so a folder that has one is whole.

    If the runbook has accounts' keys, only their owner may read its files.
    """
    path, readme = Path(folder), Path(folder, "README.md")
    with opened(blocks) as archive:
        runbook = told_by(blocks, archive, Runbook)
        if not all(map(_RUNBOOK_FILE.fullmatch, runbook.files)):
            raise KeyError
        check_folder(path)  # again, as the making may have taken long
        path.mkdir(parents=True, exist_ok=True)
        for file in _files_in(path):
            if file.name not in runbook.files:
                file.unlink()
        is_private = has_keys or (readme.exists() and not readme.stat().st_mode & stat.S_IROTH)
        readme.unlink(missing_ok=True)
        for name in sorted(runbook.files, key=readme.name.__eq__):
            extract(archive, name, path / name, private=is_private)
    return runbook


def _files_in(folder: Path) -> list[Path]:
    """The files that a new runbook could replace. It leaves a run's extracts alone."""
    files = [file for file in folder.iterdir() if not OF_A_FILE_MANAGER.fullmatch(file.name)]
    if (folder / "run.sh").exists():
        return [file for file in files if not _EXTRACT.fullmatch(file.name)]
    return files
