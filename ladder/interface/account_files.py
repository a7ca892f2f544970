"""The parameters that runbooks and reconciliations share, for their files of accounts."""

from collections.abc import Sequence
from typing import Annotated

from ladder.files.reading import ReadOptions
from ladder.files.sources import File
from ladder.interface.operation import FILE_OPTIONS
from ladder_core.about import About, Spread

OUTPUT_FLAGS = ("-o", "--output")

KeyColumn = Annotated[
    Sequence[str] | str | None,
    About("The accounts' keys are in this column, or in several.", "Column of keys", "C"),
]
CodeColumn = Annotated[
    str | None, About("The accounts' codes are in this column.", "Column of codes", "C")
]
Assignments = Annotated[
    File | None,
    About(
        "Where an old code has several new ones, this file of keys and new codes decides.",
        "Assignments",
    ),
]
AssignKey = Annotated[
    Sequence[str] | str | None,
    About("The assignments' keys are in this column, or in several.", "Assigned keys", "C"),
]
AssignColumn = Annotated[
    str | None,
    About("The assignments' new codes are in this column.", "Assigned codes", "C"),
]
AssignSheet = Annotated[
    str | None,
    About(
        "The assignments are in this sheet, JSON field or file in a zip.",
        "Sheet of assignments",
        "S",
    ),
]
ExtractOptions = Annotated[ReadOptions | None, Spread(*FILE_OPTIONS)]
Once = Annotated[bool, About("Add no audit entry that would only repeat the last.", shown=False)]
