"""Jobs' rules, which never change, and may list so many codes that parsing them is the work."""

from functools import lru_cache

from ladder_core.plans import Rules, RulesJson
from models import jobs
from models.database import Database

_PARSED, _BRIEF = 4, 2_000  # jobs


class RulesCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.parsed = lru_cache(_PARSED)(self._parsed)
        self.brief = lru_cache(_BRIEF)(self._brief)

    def stored(self, job_id: str) -> RulesJson:
        with self._database.read() as connection:
            return jobs.rules(connection, job_id)

    def _parsed(self, job_id: str) -> Rules:
        return Rules.from_json(self.stored(job_id))

    def _brief(self, job_id: str) -> tuple[RulesJson, int]:
        """Return a job's rules without the avoided codes, and how many those are."""
        rules = self.stored(job_id)
        return {**rules, "avoid": []}, len(rules["avoid"])
