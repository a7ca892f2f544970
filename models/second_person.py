"""Who is a second person: not an author of the rows, and not someone who has approved them.

A token that was made or rotated through the API or the console was shown to its maker, so it counts
as them too. If they used a token, it also counts as the makers of that. The line ends at a token
that was made on the server's command line, or at a person of the provider.
"""

from collections import defaultdict
from functools import cached_property

import sqlalchemy as sa

from ladder_core.states import Decision
from models import families
from models.access import TOKEN_CHANGES
from models.audit import entries, log, people
from models.audit.events import Action, Actor
from models.records import Json
from models.tables import Job


class Makers:
    """Works out tokens' makers from the audit log, which it reads only if a token is involved."""

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection

    def of_token(self, fingerprint: str) -> list[Actor]:
        """The token's maker, the maker of the token that they used, and so on."""
        return self._made_by.get(fingerprint, [])

    def behind_caller(self, actor: Actor) -> list[Actor]:
        """All that someone who acts now counts as, starting with themselves."""
        return [actor, *(self.of_token(actor.token) if actor.token else ())]

    def behind_entry(self, entry: Json) -> list[Actor]:
        """All that an entry's actor counted as at the time, starting with themselves."""
        makers = (maker for token in self._tokens_used(entry) for maker in self.of_token(token))
        return [Actor.of_entry(entry), *makers]

    @cached_property
    def _changes(self) -> list[Json]:
        return entries.every(self._connection, log.Filter(action=TOKEN_CHANGES))

    @cached_property
    def _changes_by_name(self) -> dict[str, list[Json]]:
        by_name = defaultdict(list)
        for change in self._changes:
            by_name[change["details"]["name"]].append(change)
        return by_name

    @cached_property
    def _made_by(self) -> dict[str, list[Actor]]:
        made_by: dict[str, list[Actor]] = {}
        for entry in self._changes:
            if entry["action"] == Action.TOKEN_CREATED and entry["authenticated"]:
                above = (one for used in self._tokens_used(entry) for one in made_by.get(used, ()))
                makers = dict.fromkeys([Actor.of_entry(entry), *above])
                made_by[entry["details"]["fingerprint"]] = list(makers)
        return made_by

    def _tokens_used(self, entry: Json) -> list[str]:
        """The tokens that an entry may have been made with. In an overlap, a name has several."""
        if not entry["authenticated"] or "identity" in entry:
            return []
        tokens = {
            change["details"]["fingerprint"]: change["details"]
            for change in self._changes_by_name.get(entry["actor"], ())
            if change["index"] < entry["index"]
            # A token that rotates itself has ended by the time that its successor is recorded.
            if change["action"] == Action.TOKEN_CREATED or change["at"] != entry["at"]
        }
        in_force = [
            fingerprint
            for fingerprint, token in tokens.items()
            if not token["revoked_at"] and (token["expires_at"] or entry["at"]) >= entry["at"]
        ]
        return in_force or list(tokens)  # one may have ended while its request was under way


def why_an_author(connection: sa.Connection, actor: Actor, job: Job) -> str | None:
    """Say how someone counts as an author of a job's rows, if they do."""
    if any(people.may_be_the_same(actor, one) for one in families.authors_of(connection, job)):
        return f"{actor.name} submitted these rows"
    makers = Makers(connection)
    wanted = log.Filter(job=families.sources_of(connection, job), action=Action.JOB_SUBMITTED)
    for submission in entries.every(connection, wanted):
        if shared := _shared(makers.behind_caller(actor), makers.behind_entry(submission)):
            return (
                f"{actor.name} and {submission['actor']}, who submitted these rows, both count as "
                f"{shared.name} (a token from the API or the console counts as its maker)"
            )
    return None


def approved_as(connection: sa.Connection, actor: Actor, job: Job) -> str | None:
    """The other name under which this person's approval of a plan counts already, if any."""
    recorded = entries.every(connection, log.Filter(job=job.id, action=Action.REVIEW_RECORDED))
    latest = {people.key_of(Actor.of_entry(entry)): entry for entry in recorded}
    approvals = {
        key: entry
        for key, entry in latest.items()
        if entry["details"]["decision"] == Decision.APPROVE and "same_as" not in entry["details"]
    }
    if people.key_of(actor) in approvals:
        return None
    makers = Makers(connection)
    for approval in approvals.values():
        if _shared(makers.behind_caller(actor), makers.behind_entry(approval)):
            return str(approval["actor"])
    return None


def _shared(some: list[Actor], others: list[Actor]) -> Actor | None:
    return next((a for a in some for b in others if people.may_be_the_same(a, b)), None)
