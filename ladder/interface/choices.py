"""The values that users choose among, and that replies hold."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic_core import core_schema

from ladder_core import findings, plans, states


class OneOf:
    """Marks a plain string as one of these words.

    A request with any other word is refused. A reply may have one, from a later release.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(map(str, words))

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.str_schema(metadata={"pydantic_js_updates": {"enum": list(self.words)}})


Outcome = Annotated[str, OneOf(plans.Outcome)]
JobState = Annotated[str, OneOf(states.JobState)]
BridgeState = Annotated[str, OneOf(states.BridgeState)]
ReviewState = Annotated[str, OneOf(states.ReviewState)]
RolloutState = Annotated[str, OneOf(states.RolloutState)]
ReconciledState = Annotated[str, OneOf(states.ReconciledState)]
Decision = Annotated[str, OneOf(states.Decision)]
Role = Annotated[str, OneOf(states.Role)]
FindingKind = Annotated[str, OneOf(findings.Kind)]
AcceptableKind = Annotated[str, OneOf(findings.ACCEPTABLE)]

Format = Literal["jsonl", "csv", "xlsx"]
LogFormat = Literal["csv", "jsonl"]
Dialect = Literal["postgresql", "mysql", "sqlite"]
DATABASE_NAMES = {"postgresql": "PostgreSQL", "mysql": "MySQL or MariaDB", "sqlite": "SQLite"}
View = Literal["rows", "steps", "collisions"]
JobList = Literal["findings", "changes", "bridge", "avoided", "temporary"]

STEP_COLUMNS = ("row", "old", "new", "step", "from", "to", "position")
COLLISION_COLUMNS = ("code", "chains", "why")
MAX_ALTERNATIVES = 10_000

# The roles that may carry an operation out.
Roles = tuple[states.Role, ...]
ADMINS: Roles = (states.Role.ADMIN,)
SUBMITTERS: Roles = (states.Role.SUBMITTER, *ADMINS)
REVIEWERS: Roles = (states.Role.REVIEWER, *ADMINS)
AUDITORS: Roles = (states.Role.AUDITOR, *ADMINS)
EVERYONE: Roles = tuple(states.Role)
