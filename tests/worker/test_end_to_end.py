import json

from ladder_core.search.reference import Reference
from models import fleet
from tests.support.data import pairs_of, real, write_pairs
from tests.support.migrated import copy_in_postgres
from tests.support.site import Site


def test_100_000_pairs_through_redis_postgresql_and_two_worker_processes(tmp_path, postgres, redis):
    catalogue = real("ifsc/ifsc-2026.txt")
    codes = catalogue.read_text().split()
    pairs = pairs_of(codes, 100_000)
    with Site(tmp_path, database_url=copy_in_postgres(postgres), broker_url=redis.url) as site:
        site.worker(2)
        file = write_pairs(tmp_path / "pairs.csv", pairs)
        job = json.loads(site.run("submit", file, "--catalogue", catalogue, "--json").stdout)["id"]
        assert json.loads(site.run("status", job, "--wait", "--json").stdout)["done"] == 100_000

        rows = list(map(json.loads, site.run("results", job, "--json").stdout.splitlines()))
        assert [(row["old"], row["new"]) for row in rows] == pairs
        reference = Reference(codes)
        for row in [row for row in rows if row["steps"] == 2][:5]:
            assert row["chain"] == reference.chain(row["old"], row["new"])

        log = site.run("audit", "log", "--job", job, "--action", "chunk.solved", "--json").stdout
        entries = list(map(json.loads, log.splitlines()))
        assert sum(sum(entry["details"]["counts"].values()) for entry in entries) == 100_000
        assert len({entry["actor"] for entry in entries}) == 2
        with site.database.read() as connection:
            assert fleet.totals(connection).index_builds == 1
