"""Catalogues, which are the lists of registered codes, and their versions."""

from datetime import datetime
from typing import Annotated

from annotated_types import Interval
from pydantic import Field

from ladder.files.reading import Reading, ReadOptions
from ladder.files.sources import Codes, File
from ladder.interface.choices import ADMINS, EVERYONE, ReviewState
from ladder.interface.operation import FILE_OPTIONS, Download, Listing, Operation, Route
from ladder.interface.shape import Shape
from ladder_core.about import About, Spread
from ladder_core.messages import Note


class Version(Shape):
    name: str
    version: int
    codes: int
    digest: str
    imported_by: str
    imported_at: datetime

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"


class Imported(Version):
    created: bool = Field(description="False if a version had just these codes already.")
    reading: Reading
    warnings: list[Note] = Field(
        default=[], description="Such as what it drops, and the plans that breaks."
    )
    notes: list[Note] = Field(default=[], description="Options that were given, and not used.")


class Stats(Shape):
    """How well a catalogue's codes are connected."""

    codes: int
    edges: int = Field(description="Pairs of codes that differ in one character.")
    components: int = Field(description="Groups of codes that chains connect.")
    largest: int = Field(description="The codes in the largest group.")
    isolated: int = Field(description="Codes that have no neighbour.")


class VersionDetail(Stats, Version):
    lengths: list[int]
    warnings: list[Note]


class Diff(Shape):
    before: str
    after: str
    gone: int
    added: int
    gone_codes: list[str]
    added_codes: list[str]


class Impact(Shape):
    """A past plan whose chains use codes that a later version no longer has."""

    job: str
    catalogue: str
    review: ReviewState
    rows: list[int]
    codes: list[str]
    lookup: bool = False  # of a single pair, which awaits no sign-off
    title: str | None = None
    file: str = Field(default="", description="The name of the file that was submitted.")
    withdrawn: bool = Field(default=False, description="Its `review` is then `superseded`.")

    @property
    def review_in_words(self) -> str:
        return "withdrawn" if self.withdrawn else self.review

    @property
    def name(self) -> str:
        """What people know the plan by, as for a job."""
        return self.title or ("Look-up" if self.lookup else self.file)


Before = Annotated[str, About(metavar="REF", sent_as="ref")]
After = Annotated[str, About(metavar="REF", sent_as="to")]


class ImportCatalogue(Operation[Imported]):
    """Make the next version from a file or a list; with `add`, on top of the latest one.

    With `remove`, the next version is the latest one without these codes.

    >>> ladder.import_catalogue("products", ["BRD"], add=True).ref
    'products@2'
    >>> ladder.import_catalogue("products", ["BRD", "SAN"], remove=True).codes
    17
    """

    route = Route(
        "catalogues.import_catalogue", "POST", "/catalogues", ADMINS, body="file", weight="heavy"
    )

    name: str
    file: File | Codes
    options: Annotated[ReadOptions | None, Spread("column", "where", *FILE_OPTIONS)] = None
    add: Annotated[
        bool, About("Keep the latest version's codes too.", "Add to the latest version")
    ] = False
    remove: Annotated[
        bool,
        About("Keep the latest version's codes, but for these.", "Remove from the latest version"),
    ] = False
    reuse: Annotated[
        bool,
        About(
            "Give any version that has just these codes. Make a new one only if no plan on the "
            "catalogue has ever been approved.",
            shown=False,
        ),
    ] = False


class ListCatalogues(Listing[Version]):
    """Every version of every catalogue, in the order of their import.

    >>> [version.ref for version in ladder.catalogues()]
    ['products@1']
    """

    route = Route("catalogues.list_catalogues", "GET", "/catalogues", EVERYONE)


class ShowCatalogue(Operation[VersionDetail]):
    """A version, and how well its codes are connected. `ref` is NAME@N, or NAME for the latest.

    >>> ladder.catalogue("products").codes
    18
    """

    route = Route("catalogues.show_catalogue", "GET", "/catalogues/{ref}", EVERYONE)

    ref: str


class ExportCatalogue(Download):
    """A version's codes, one a line: the text that its digest is taken of.

    >>> b"".join(ladder.export_catalogue("products")).split()[:2]
    [b'BND', b'BNK']
    """

    route = Route(
        "catalogues.export_catalogue", "GET", "/catalogues/{ref}/export", EVERYONE, weight="heavy"
    )
    formats = ("txt",)

    ref: str

    @property
    def file_name(self) -> str:
        return f"{self.ref}.txt"


class ShowDiff(Operation[Diff]):
    """How many codes went and came between two versions, and the first `limit` of each.

    >>> version = ladder.import_catalogue("products", ["BRD"], add=True)
    >>> ladder.diff("products@1", "products@2").added_codes
    ['BRD']
    """

    route = Route("catalogues.diff", "GET", "/catalogues/{ref}/diff", EVERYONE, weight="heavy")

    before: Before
    after: After
    limit: Annotated[int, Interval(ge=0, le=2**31)] = 1000


class ExportDiff(Download):
    """Every code that went or came between two versions, as the blocks of a CSV file.

    >>> version = ladder.import_catalogue("products", ["BRD"], add=True)
    >>> b"".join(ladder.export_diff("products@1", "products@2")).split()
    [b'change,code', b'added,BRD']
    """

    route = Route(
        "catalogues.export_diff", "GET", "/catalogues/{ref}/diff/export", EVERYONE, weight="heavy"
    )

    before: Before
    after: After

    @property
    def file_name(self) -> str:
        return f"{self.before}-to-{self.after}.csv"


class ListImpact(Listing[Impact]):
    """The plans on earlier versions that need a code which this version no longer has.

    >>> version = ladder.import_catalogue("products", ["SAV", "SON", "LON"])
    >>> [plan.codes for plan in ladder.impact("products")]
    [['SAN']]
    """

    route = Route("catalogues.impact", "GET", "/catalogues/{ref}/impact", EVERYONE, weight="heavy")
    page_size = 5_000  # each page is worked out from the start

    ref: str


class ExportImpact(Download):
    """The plans that a version breaks, with all their codes and rows, as the blocks of a CSV file.

    >>> version = ladder.import_catalogue("products", ["SAV", "SON", "LON"])
    >>> b"".join(ladder.export_impact("products")).splitlines()[1]
    b'...,products@1,pending,SAN,,'
    """

    route = Route(
        "catalogues.export_impact",
        "GET",
        "/catalogues/{ref}/impact/export",
        EVERYONE,
        weight="heavy",
    )

    ref: str

    @property
    def file_name(self) -> str:
        return f"impact-{self.ref}.csv"
