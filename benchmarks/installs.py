"""Ladder with a home and a catalogue of its own, used through whole commands."""

import json
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.catalogues import distinct_pairs
from benchmarks.measure import run
from tests.support.data import write_pairs
from tests.support.servers import Postgres, Redis
from tests.support.site import Site


class Install:
    def __init__(self, folder, catalogue, **settings):
        self.folder, self.settings = folder, settings
        folder.mkdir(parents=True, exist_ok=True)
        self.run("catalogue", "import", "bench", catalogue.write(folder))
        # This builds the index and compiles the search, as any earlier job would have. It takes
        # a whole chunk, since a few pairs never reach the kernels for batches.
        self.submit(distinct_pairs(catalogue.codes, 10_000), broker_url="")

    def site(self):
        return Site(self.folder, **self.settings)

    def run(self, *arguments, **options):
        with self.site() as site:
            return run(site, *arguments, **options)

    def output(self, *arguments):
        self.run(*arguments, output=(file := self.folder / "output"))
        return file.read_text()

    def submit(self, pairs, *flags, **options):
        file = pairs if isinstance(pairs, Path) else write_pairs(self.folder / "pairs.csv", pairs)
        return self.run("submit", file, "--catalogue", "bench", "--wait", *flags, **options)

    def latest(self):
        return json.loads(self.output("jobs", "--json").splitlines()[0])

    def lengths(self):
        """How many codes each chain of the latest job has."""
        with self.site() as site:
            return [row.length for row in site.service().results(next(site.service().jobs()).id)]


@contextmanager
def servers():
    """Start a PostgreSQL that puts each commit on the disk, and a Redis. Yield their settings."""
    with ExitStack() as stack:
        postgres, redis = map(stack.enter_context, (Postgres(durable=True), Redis()))
        yield {"database_url": postgres.new_database(), "broker_url": redis.url}
