"""Reading the files that a preview, a runbook or a reconciliation is given, into its ledger."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

from ladder.files import sources
from ladder.files.codes import quote
from ladder.files.reading import CatalogueFacts, ReadOptions
from ladder.files.sources import File
from ladder.interface.operation import unused_option
from ladder.interface.previews import PreviewPlan
from ladder.interface.reconciling import Reconcile
from ladder.interface.runbooks import WriteRunbook
from ladder.service.applying.extracts.account_arrays import AccountsDigest
from ladder.service.applying.extracts.account_tables import IsCode, notes_of
from ladder.service.applying.extracts.reading import (
    Extract,
    ExtractFile,
    code_test,
    open_explained,
    open_extract,
    open_extract_file,
    open_stamped_extract,
    read_keys,
)
from ladder.service.applying.extracts.stamps import Stamp
from ladder.service.applying.ledger import Ledger
from ladder.service.applying.proof import key_spellings
from ladder.service.applying.proof.sieve import Side, Sieve
from ladder.service.caller import Caller
from ladder.service.jobs import intake, stored_jobs
from ladder_core.errors import BadInput
from ladder_core.messages import Hint, Note, Option
from ladder_core.phrases import plural
from models import catalogues
from models.audit.baselines import EarlierExtract
from models.tables import Job


@dataclass
class AccountFiles:
    """Reads the user's files into the ledger. Those of keys return their SHA-256.

    The extracts are opened first, as their stamps name the keys' columns. They are read last, as
    the keys of the other files are then held against theirs.
    """

    caller: Caller
    job: Job
    ledger: Ledger
    request: WriteRunbook | Reconcile | PreviewPlan
    notes: list[Note] = field(default_factory=list)  # these may name keys, so are never recorded
    lines: dict[str, dict[str, int]] = field(default_factory=dict)  # of each extract, by their kind
    _stamp: Stamp | None = None  # of either extract
    _open_files: ExitStack = field(default_factory=ExitStack)

    def __post_init__(self) -> None:
        for name in ("assign_key", "assign_column", "assign_sheet"):
            if getattr(self.request, name, None) and getattr(self.request, "assign", None) is None:
                self.notes.append(unused_option(name))

    def close(self) -> None:
        self._open_files.close()

    @property
    def key_columns(self) -> Sequence[str]:
        """The names of a key's columns. A stamp gives their order, and stands in for the option."""
        given, stamped = self.request.key or (), self._stamp.keys if self._stamp else ()
        return given if given and sorted(given) != sorted(stamped) else stamped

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
        request, theirs = self.request, self.key_columns
        assert not isinstance(request, PreviewPlan)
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
                likely_keys=theirs[:1],
            ) as extract,
        ):
            self.ledger.load("assigned", extract.accounts)
            self.ledger.check_assigned()
        self.notes += extract.notes(takes_options=False)
        return extract.sha256

    def pilot(self, file: File) -> str:
        with sources.opened(file) as upload:
            keys, layout = read_keys(upload, self.request.key or (), self.caller.limits)
        self.ledger.load_pilot(keys)
        self.notes += notes_of(layout.name, layout.tally, takes_options=False)
        return layout.sha256

    def explained(self, file: File) -> str:
        """Read a file of keys and reasons, for accounts that are not to be judged."""
        names = self.key_columns or ["key"]
        with (
            sources.opened(file) as upload,
            open_explained(upload, names, self.caller.limits, self._is_code) as (keys, layout),
        ):
            self.ledger.load_explained(keys)
        self.notes += notes_of(layout.name, layout.tally, takes_options=False)
        return layout.sha256

    def open_extract(self, side: Side, file: File, target: str | None) -> ExtractFile:
        """Open an extract, and refuse it if its stamp is of another job, side or target."""
        opened = self._open_files.enter_context(open_extract_file(file, self.caller.limits))
        if stamp := opened.stamp:
            if stamp.job != self.job.id:
                raise BadInput(
                    f"{opened.name} was saved by a runbook of job {quote(stamp.job)}, and this is "
                    f"job {self.job.id}. Give this plan's extracts, or ",
                    Hint("name that job.", "go to that job's page."),
                )
            if stamp.side != side:
                raise BadInput(
                    f"{opened.name} was saved as the extract from {quote(stamp.side)} the work, "
                    f"and was given as the one from {side} it. Give the runbook's {side}.csv in "
                    "its place."
                )
            if target and stamp.target != target:
                raise BadInput(
                    f"{opened.name} is of the target {quote(stamp.target)}, and not of "
                    f"{quote(target)}. Give the extracts of one target, and let ",
                    Option("target"),
                    " name no other.",
                )
            self._stamp = stamp
        return opened

    def open_extracts(
        self, before: File, after: File, target: str | None
    ) -> tuple[ExtractFile, ExtractFile]:
        """Open the two extracts of a reconciliation, whose stamps must be of one preparing."""
        earlier = self.open_extract("before", before, target)
        later = self.open_extract("after", after, earlier.stamp.target if earlier.stamp else target)
        if earlier.stamp and later.stamp and earlier.stamp.prepared != later.stamp.prepared:
            raise BadInput(
                f"{earlier.name} is of the preparing at {earlier.stamp.prepared}, and {later.name} "
                f"of that at {later.stamp.prepared}. Give the two files that one run saved, or "
                "save both again with before.sql and after.sql."
            )
        return earlier, later

    def accounts(self, file: ExtractFile) -> EarlierExtract:
        """Read the extract that a runbook lists its accounts from."""
        with self._reading("before", file) as extract:
            self.ledger.load("before", extract.accounts)
        key_spellings.check_assignments(self.ledger, Sieve(self.ledger))
        self._refuse_misspelt_codes()
        return self._as_earlier(file, AccountsDigest())

    def count_by_code(self, file: File) -> str:
        """Give the ledger only the number of accounts on each code, as if all were in place.

        Nothing is proved by this extract, so it may have the stamp of any job.
        """
        opened = self._open_files.enter_context(open_extract_file(file, self.caller.limits))
        sieve = Sieve(self.ledger)
        with self._reading("before", opened) as extract:
            sieve.load("before", extract.in_bulk)
        counts = sieve.count_by_code("before")
        self.ledger.count_in_place(((code, code, n) for code, n in counts), bystanders=0)
        self.ledger.run("DELETE FROM before")  # or these would count twice
        self._refuse_misspelt_codes()
        return opened.sha256

    def extracts(self, before: ExtractFile, after: ExtractFile) -> EarlierExtract:
        """Read the two extracts of a reconciliation, and describe the earlier one."""
        sieve = Sieve(self.ledger)
        with self._reading("before", before) as extract:
            sieve.load("before", extract.in_bulk)
        with self._reading("after", after) as extract:
            sieve.load("after", extract.in_bulk)
        earlier = self._as_earlier(before, sieve.sift())
        key_spellings.check_assignments(self.ledger, sieve)
        key_spellings.match_extracts(self.ledger, sieve)
        self.notes += key_spellings.notes_on_explained(self.ledger, sieve)
        if earlier.on_old_codes:  # or else the verdict is `unproved`, and says why
            self._refuse_misspelt_codes()
        return earlier

    def _as_earlier(self, file: ExtractFile, digest: AccountsDigest) -> EarlierExtract:
        """`digest` has the accounts on old codes that the ledger has only counted."""
        digest.add_each(self.ledger.accounts_on_old_codes())
        on_old_codes = self.ledger.count_on_old_codes()
        return EarlierExtract(file.sha256, on_old_codes, str(digest), file.stamp is not None)

    @contextmanager
    def _reading(self, side: Side, file: ExtractFile) -> Iterator[Extract]:
        with self._reader_of(file) as extract:
            yield extract
            self.lines[side] = extract.count_lines()
            if side == "before" and not self.lines[side]["accounts"]:
                raise extract.no_accounts()
        self.notes += extract.notes()

    def _reader_of(self, file: ExtractFile) -> AbstractContextManager[Extract]:
        if file.stamp:
            return open_stamped_extract(file, self.options, self._known, self._is_code)
        # This file may head its key otherwise than the other's stamp does, if that is one column.
        is_certain = self.request.key or self.key_columns[1:]
        return open_extract(
            file.copy,
            self.key_columns if is_certain else (),
            self.request.column,
            self.options,
            self.caller.limits,
            self._known,
            self._is_code,
            likely_keys=self.key_columns,
            likely_column=self._stamp.column if self._stamp else None,
        )

    def _refuse_misspelt_codes(self) -> None:
        """Ask about a code such as `sav` beside `SAV`, whose accounts would be passed over."""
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
            raise BadInput(
                f"An account has the code {quote(code)}, which is not registered, and differs "
                f"from the plan's old code {quote(old)} only in its spelling. ",
                *fix,
            )
