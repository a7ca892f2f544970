"""What a job found: its rows, and files of them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, get_args

from pydantic import Field

from ladder.interface.choices import EVERYONE, Format, JobList, Outcome, View
from ladder.interface.operation import Download, JobId, Listing, Route
from ladder.interface.shape import Shape
from ladder_core.about import About
from ladder_core.any_of import AnyOf
from ladder_core.columns import Columns
from ladder_core.plans import Result


class Row(Shape, Mapping[str, Any]):
    row: int = Field(description="Its line in the user's file.")
    old: str
    new: str
    outcome: Outcome
    reason: str
    chain: list[str]
    steps: int | None = Field(description="The number of changes, if there is a chain.")
    length: int = Field(description="The number of codes in the chain, both ends included.")
    old_registered: bool = Field(description="Whether the job's catalogue has the old code.")

    # As a mapping of its fields, a row is a record to pandas and Polars.
    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:  # type: ignore[override]
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))


def row_fields(result: Result) -> dict[str, Any]:
    length = len(result.chain)
    return {**result._asdict(), "steps": length - 1 if length else None, "length": length}


def as_row(result: Result) -> Row:
    return Row(**row_fields(result))


def as_rows(columns: Columns, chains: Iterable[list[str]]) -> Iterator[Row]:
    """The rows of a batch that the search has just made and checked.

    They are put together as pickle does it, since validating a row takes longer than solving it.
    """
    state: dict[str, Any] = {
        "__pydantic_fields_set__": set(Row.model_fields),
        "__pydantic_extra__": None,
        "__pydantic_private__": None,
    }
    for row, old, new, outcome, reason, _, old_registered, chain in zip(
        *columns, chains, strict=True
    ):
        state["__dict__"] = {
            "row": row,
            "old": old,
            "new": new,
            "outcome": outcome,
            "reason": reason,
            "chain": chain,
            "steps": len(chain) - 1 if chain else None,
            "length": len(chain),
            "old_registered": old_registered,
        }
        made = object.__new__(Row)
        made.__setstate__(state)
        yield made


OfOutcome = Annotated[AnyOf[Outcome], About("Show only rows with this outcome.")]
WithCode = Annotated[
    AnyOf[str], About("Show only rows that have this code as an end or on their chain.")
]
UnregisteredOld = Annotated[
    bool, About("Show only rows whose old code is not in the job's version of the catalogue.")
]
Partial = Annotated[
    bool, About("Give the rows that are finished, although the job has not succeeded.")
]


class ListResults(Listing[Row]):
    """The rows in order, from beyond the row `after`. They can be filtered.

    A job that has not succeeded is refused, unless `partial` asks for the rows that it has so far.

    >>> [row.outcome for row in ladder.results(job.id)]
    ['found', 'no_chain']
    """

    route = Route("results.results", "GET", "/jobs/{id}/results", EVERYONE)

    job_id: JobId
    outcome: OfOutcome = None
    code: WithCode = None
    after: Annotated[int, About(sent_as="cursor")] = 0
    page_size: Annotated[int, About(sent=False)] = 5_000
    unregistered_old: UnregisteredOld = False
    partial: Partial = False


class ExportResults(Download):
    """The rows, one line a step, or the collisions, as the blocks of a file.

    Steps must be applied by account and not by code: `runbook` writes that. A job that has not
    succeeded needs `partial`. Its file gets a last column, `partial_export`, and cannot be planned.

    >>> b"".join(ladder.export(job.id, view="steps")).split()[:2]
    [b'row,old,new,step,from,to,position', b'1,SAV,LON,1,SAV,SAN,3']
    """

    route = Route("results.export", "GET", "/jobs/{id}/export", EVERYONE, weight="heavy")
    formats = get_args(Format)

    job_id: JobId
    format: Format = "csv"
    view: View = "rows"
    outcome: OfOutcome = None
    code: WithCode = None
    unregistered_old: UnregisteredOld = False
    partial: Partial = False

    @property
    def is_filtered(self) -> bool:
        return bool(self.outcome or self.code or self.unregistered_old)

    @property
    def file_name(self) -> str:
        return f"{self.view}-{self.job_id[:8]}.{self.format}"


class ExportList(Download):
    """The whole of a list that a job's summary only begins, as the blocks of a CSV file.

    The lists are the rows of every finding, the rows that a replan changed, the parts of the
    bridge, the codes that the rules avoid, and the temporary codes.

    >>> b"".join(ladder.export_list(job.id, "findings")).split()[:2]
    [b'kind,row,codes', b'exceptions,2,BND']
    """

    route = Route("results.export_list", "GET", "/jobs/{id}/lists/{name}", EVERYONE, weight="heavy")

    job_id: JobId
    name: JobList

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.job_id[:8]}.csv"
