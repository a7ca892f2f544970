"""Who has seen a token's secret. For sign-off the token counts as each of them.

A token that was made or rotated through the API or the console was shown to its maker. If they
used a token themselves, its makers could have done it. The line ends at a token that was made on
the server's command line, or at a person of the provider.
"""

from collections import defaultdict
from functools import cached_property

import sqlalchemy as sa

from models.access import TOKEN_CHANGES
from models.audit import entries, log
from models.audit.events import Action, Actor
from models.records import Json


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
