"""Reading the files that a runbook or a reconciliation is given, into its ledger."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

from ladder.files import sources
from ladder.files.codes import quote
from ladder.files.reading import CatalogueFacts, ReadOptions
from ladder.files.sources import File
from ladder.interface.operation import unused_option
from ladder.interface.reconciling import Reconcile
from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying.extracts.account_tables import IsCode, notes_of
from ladder.service.applying.extracts.reading import (
    Extract,
    code_test,
    open_explained,
    open_extract,
    read_keys,
)
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof import key_spellings
from ladder.service.applying.proof.sieve import Side, Sieve
from ladder.service.caller import Caller
from ladder.service.jobs import intake, stored_jobs
from ladder_core.errors import BadInput
from ladder_core.messages import Option
from ladder_core.phrases import plural
from models import catalogues
from models.tables import Job


@dataclass
class AccountFiles:
    """Reads the user's files into the ledger. Each method returns its file's SHA-256.

    The extracts are read last, as the keys of the other files are then held against theirs.
    """

    caller: Caller
    job: Job
    ledger: Ledger
    request: WriteRunbook | Reconcile
    notes: list[str] = field(default_factory=list)  # these may name keys, so are never recorded
    lines: dict[str, dict[str, int]] = field(default_factory=dict)  # of each extract, by their kind

    def __post_init__(self) -> None:
        for name in ("assign_key", "assign_column", "assign_sheet"):
            if getattr(self.request, name) and self.request.assign is None:
                self.notes.append(unused_option(name))

    @property
    def options(self) -> ReadOptions:
        return self.request.options or ReadOptions()

    @cached_property
    def _known(self) -> CatalogueFacts:
        version = stored_jobs.version_of(self.caller, self.job)
        has = catalogues.finder(self.caller.database, version)
        return replace(intake.facts_of(self.caller, version), has=has)

    @cached_property
    def _is_code(self) -> IsCode:
        return code_test(self._known, self.ledger.resembles_old_code)

    def assignments(self, file: File) -> str:
        """Read a file of keys and new codes. Its codes are folded as the plan's were."""
        request, theirs = self.request, self.request.key or ()
        keys = request.assign_key or (theirs if len(theirs) > 1 else ())
        if keys and len(keys) != (parts := len(theirs) or 1):
            raise BadInput(
                f"An account's key has {plural(parts, 'column')}. Give as many with ",
                Option("assign_key"),
                ", in the same order.",
            )
        options = ReadOptions(
            width=self.options.width, case=self._known.case, sheet=request.assign_sheet
        )
        with (
            sources.opened(file) as upload,
            open_extract(
                upload,
                keys,
                request.assign_column,
                options,
                self.caller.limits,
                self._known,
                self._is_code,
                assigns=True,
                likely_key=next(iter(theirs), None),
            ) as extract,
        ):
            self.ledger.load("assigned", extract.accounts)
            self.ledger.check_assigned()
        self.notes += notes_of(extract.layout, takes_options=False)
        return extract.sha256

    def pilot(self, file: File) -> str:
        with sources.opened(file) as upload:
            keys, layout = read_keys(upload, self.request.key or (), self.caller.limits)
        self.ledger.load_pilot(keys)
        self.notes += notes_of(layout, takes_options=False)
        return layout.sha256

    def explained(self, file: File) -> str:
        """Read a file of keys and reasons, for accounts that are not to be judged."""
        names = self.request.key or ["key"]
        with (
            sources.opened(file) as upload,
            open_explained(upload, names, self.caller.limits, self._is_code) as (keys, layout),
        ):
            self.ledger.load_explained(keys)
        self.notes += notes_of(layout, takes_options=False)
        return layout.sha256

    def accounts(self, file: File) -> str:
        """Read the extract that a runbook lists its accounts from."""
        with self._extract("before", file) as extract:
            self.ledger.load("before", extract.accounts)
        key_spellings.check_assignments(self.ledger, Sieve(self.ledger))
        return extract.sha256

    def extracts(self, before: File, after: File) -> tuple[str, str]:
        """Read the two extracts of a reconciliation."""
        sieve = Sieve(self.ledger)
        with self._extract("before", before) as earlier:
            sieve.load("before", earlier.in_bulk)
        with self._extract("after", after) as later:
            sieve.load("after", later.in_bulk)
        sieve.sift()
        key_spellings.check_assignments(self.ledger, sieve)
        key_spellings.match_extracts(self.ledger, sieve)
        self.notes += key_spellings.notes_on_explained(self.ledger, sieve)
        self._refuse_misspelt_codes()
        return earlier.sha256, later.sha256

    @contextmanager
    def _extract(self, table: Side, file: File) -> Iterator[Extract]:
        with (
            sources.opened(file) as upload,
            open_extract(
                upload,
                self.request.key or (),
                self.request.column,
                self.options,
                self.caller.limits,
                self._known,
                self._is_code,
            ) as extract,
        ):
            yield extract
            self.lines[table] = extract.count_lines()
            if table == "before" and not self.lines[table]["accounts"]:
                raise extract.layout.nothing_found("accounts")
        self.notes += extract.notes()

    def _refuse_misspelt_codes(self) -> None:
        """Ask about a code such as `sav` beside `SAV`, whose accounts would pass as untouched.

        If no account is on an old code at all, the verdict is `unproved` and says why.
        """
        for code, old in self.ledger.misspelt_old_codes():
            if self._known.has(code):
                continue
            fix: tuple[str | Option, ...] = ("Save the codes as plain text.",)
            if code.casefold() == old.casefold():
                if self.options.case:
                    continue
                same = Option("case", "lower" if old.islower() else "upper")
                fix = (
                    "Give ",
                    same,
                    " if they are one code, or ",
                    Option("case", "keep"),
                    " if not.",
                )
            elif code.lstrip("0") == old.lstrip("0"):
                if self.options.width:
                    continue
                same = Option("width", len(old))
                fix = ("Give ", same, " if it lost its zeros, or ", Option("width", 1), " if not.")
            if not self.ledger.count_on_old_codes():
                return
            raise BadInput(
                f"The extracts have the code {quote(code)}, which is not registered, and differs "
                f"from the plan's old code {quote(old)} only in its spelling. ",
                *fix,
            )
