"""A page names a job by its title, where a terminal needs its id."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from markupsafe import Markup, escape

from ladder.console.wording import as_shown
from ladder.service.in_process import Service
from ladder.service.jobs import stored_jobs
from ladder_core.errors import LadderError
from ladder_core.phrases import shortened

# What is quoted, or is part of a file's name, is a user's text and stays as it was typed.
_JOB_ID = re.compile(r"“.*”|(?<![\w'/.-])(?P<id>[0-9a-f]{32})(?![\w/-]|\.\w)", re.DOTALL)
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
        pieces = self._pieces(message)
        return Markup().join(self.to(piece) if name else piece for piece, name in pieces)

    def as_text(self, message: object) -> str:
        """The same for where no link can be shown."""
        pieces = self._pieces(message)
        return "".join(f"“{name}” ({piece[:8]})" if name else piece for piece, name in pieces)

    def _pieces(self, message: object) -> Iterator[tuple[str, str | None]]:
        """Cut a message at each job's id, which comes with that job's name."""
        text, end = str(as_shown(message)), 0
        for found in _JOB_ID.finditer(text):
            if job_id := found["id"]:
                yield text[end : found.start()], None
                yield job_id, self._name_of(job_id)
                end = found.end()
        yield text[end:], None

    def _name_of(self, job_id: str) -> str | None:
        if self.service and job_id not in self._names:
            # The log, and the faults that a check finds, are shown even if their job is damaged.
            with suppress(LadderError, LookupError, TypeError, ValueError):
                job = stored_jobs.find(self.service, job_id, brief=True)
                name = job.title or ("Look-up" if job.lookup else job.reading["name"])
                self._names[job_id] = shortened(name, _LONGEST_NAME)
        return self._names.get(job_id)
