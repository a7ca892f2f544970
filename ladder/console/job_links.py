"""A page names a job by its title, where a terminal needs its id."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from markupsafe import Markup, escape

from ladder.console.wording import as_shown
from ladder.service.in_process import Service
from ladder.service.jobs import stored_jobs
from ladder_core.errors import LadderError
from ladder_core.phrases import shortened

_JOB_ID = re.compile(r"\b([0-9a-f]{32})\b")
_LONGEST_NAME = 60
# A replan has the title of its job, so the start of the id is shown too.
_LINK = Markup('<a href="{root}/jobs/{id}">{name} <span class="code">({short_id})</span></a>')


@dataclass
class JobLinks:
    """The links of one page. Each job is looked up once."""

    service: Service | None
    root: str
    _names: dict[str, str] = field(default_factory=dict)

    def to(self, job_id: str) -> Markup:
        """A link to a job, or just the id if there is no such job."""
        if (name := self._name_of(job_id)) is None:
            return escape(job_id)
        return _LINK.format(root=self.root, id=job_id, name=name, short_id=job_id[:8])

    def within(self, message: object) -> Markup:
        """A message with a link in the place of each job's id. The rest is escaped."""
        parts = _JOB_ID.split(str(as_shown(message)))
        return Markup().join(self.to(part) if n % 2 else part for n, part in enumerate(parts))

    def as_text(self, message: object) -> str:
        """The same for where no link can be shown."""

        def named(id: re.Match[str]) -> str:
            return f"“{name}” ({id[0][:8]})" if (name := self._name_of(id[0])) else id[0]

        return _JOB_ID.sub(named, str(as_shown(message)))

    def _name_of(self, job_id: str) -> str | None:
        if self.service and job_id not in self._names:
            # The log, and the faults that a check finds, are shown even if their job is damaged.
            with suppress(LadderError, LookupError, TypeError, ValueError):
                job = stored_jobs.find(self.service, job_id, brief=True)
                name = job.title or ("Look-up" if job.lookup else job.reading["name"])
                self._names[job_id] = shortened(name, _LONGEST_NAME)
        return self._names.get(job_id)
