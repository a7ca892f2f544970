"""Reading the files that a runbook or a reconciliation is given, into its ledger."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ladder.applying.extracts import open_extract, read_keys
from ladder.applying.ledger import Ledger
from ladder.files.shapes import ReadOptions
from ladder.inputs import sources
from ladder.inputs.sources import File
from ladder.operations.applying import Reconcile, WriteRunbook
from ladder.use_cases import intake, jobs
from ladder.use_cases.caller import Caller
from models.tables import Job


@dataclass
class AccountFiles:
    """Reads the user's files into the ledger. Each method returns its file's SHA-256."""

    caller: Caller
    job: Job
    ledger: Ledger
    request: WriteRunbook | Reconcile
    notes: list[str] = field(default_factory=list)  # these may name keys, so are never recorded
    lines: dict[str, dict[str, int]] = field(default_factory=dict)  # of each extract, by their kind

    @property
    def options(self) -> ReadOptions:
        return self.request.options or ReadOptions()

    def assignments(self, file: File) -> str:
        """Its columns are its own. Its codes are the plan's, so they are folded as those were."""
        case = intake.facts_of(self.caller, jobs.version_of(self.caller, self.job)).case
        options = ReadOptions(width=self.options.width, case=case)
        keys = self.request.key or ()
        return self._load("assigned", file, keys if len(keys) > 1 else None, None, options)

    def pilot(self, file: File) -> str:
        with sources.opened(file) as upload:
            keys, layout = read_keys(upload, self.request.key or (), self.caller.limits)
        self.ledger.load_pilot(keys)
        self.notes += [f"{layout.name}: {note}" for note in layout.tally.notes()]
        return layout.sha256

    def explained(self, file: File) -> str:
        """Read a file of keys and reasons, for accounts that are not to be judged."""
        with sources.opened(file) as upload:
            keys, layout = read_keys(upload, self.request.key or ["key"], self.caller.limits)
        self.ledger.load_explained(keys)
        return layout.sha256

    def extract(self, table: Literal["before", "after"], file: File) -> str:
        return self._load(table, file, self.request.key, self.request.column, self.options)

    def _load(
        self,
        table: Literal["assigned", "before", "after"],
        file: File,
        key: Sequence[str] | None,
        column: str | None,
        options: ReadOptions,
    ) -> str:
        known = intake.facts_of(self.caller, jobs.version_of(self.caller, self.job))
        with (
            sources.opened(file) as upload,
            open_extract(upload, key, column, options, self.caller.limits, known) as extract,
        ):
            self.ledger.load(table, extract.accounts)
            if table == "assigned":
                self.ledger.check_assigned()
            elif table == "before" and not self.ledger.count(table):
                raise extract.layout.nothing_found("accounts")
        self.notes += extract.notes()
        return extract.sha256
