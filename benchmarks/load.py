"""Inputs that are within the limits, and awkward: what they cost, and what others notice."""

import json
import threading

import httpx2

from benchmarks.catalogues import million
from benchmarks.jobs import prepared
from benchmarks.measure import duration, megabytes, row, run, sized, timed, within
from tests.support.data import PRODUCTS, snake, write_pairs
from tests.support.site import Site

MOST_BYTES = 450e6


def awkward(folder):
    for part in (long_chains, wide_rows, avoided_codes, large_bodies):
        with Site(folder / part.__name__) as site:
            part(site)


def bounded(what, peak):
    within(what, peak, "the bound of", MOST_BYTES, 1, megabytes)


def submit_and_read(site, what, file):
    bounded(f"{what}: `submit`", run(site, "submit", file, "--catalogue", "bench").peak_bytes)
    job, pack = next(site.service().jobs()), site.folder / "pack.zip"
    assert job.counts["found"] == job.total
    for name, command in {
        "submit --dry-run": ("submit", file, "--catalogue", "bench", "--dry-run"),
        "results --json": ("results", job.id, "--json"),
        "results -o plan.xlsx": ("results", job.id, "-o", site.folder / "plan.xlsx"),
        "audit verify": ("audit", "verify"),
        "audit export": ("audit", "export", job.id, "-o", pack),
    }.items():
        bounded(f"{what}: `{name}`", run(site, *command).peak_bytes)


def long_chains(site):
    codes = snake(12_500)
    site.add_catalogue("bench", codes)
    file = write_pairs(
        site.folder / "pairs.csv", zip(codes[: sized(500)], codes[12_000:], strict=False)
    )
    submit_and_read(site, "500 chains of 12,000 steps", file)


def wide_rows(site):
    site.add_catalogue("bench", PRODUCTS.read_text().split())
    others, file = range(3_998), site.folder / "wide.csv"
    with file.open("w") as lines:
        print("old", "new", *(f"column {n}" for n in others), sep=",", file=lines)
        for number in range(sized(2_000)):
            print("SAV", "LON", *(f"v{number + n}" for n in others), sep=",", file=lines)
    submit_and_read(site, "2,000 rows of 4,000 columns", file)


def avoided_codes(site):
    """They are of another length than the rows' codes, so both jobs search alike."""
    prepared(site, catalogue := million())
    unused = [f"{n:09}" for n in range(sized(300_000))]
    site.add_catalogue("bench", unused, add=True)
    run(site, "plan", unused[0], unused[0], "--catalogue", "bench")
    (avoid := site.folder / "avoid.txt").write_text("\n".join(unused))
    file = write_pairs(site.folder / "pairs.csv", catalogue.pairs(sized(20_000)))
    plain, ours = (
        run(site, "submit", file, "--catalogue", "bench", *rules).seconds
        for rules in ((), ("--avoid-file", avoid))
    )
    within("20,000 rows with 300,000 avoided codes", ours, "with none", plain)
    brief, whole = (len(site.run("jobs", "--json", *flags).stdout) for flags in (["--brief"], []))
    row("`jobs --json --brief` after that", f"{brief:,} bytes", f"in full {whole:,} bytes")


def large_bodies(site):
    site.add_catalogue("bench", PRODUCTS.read_text().split())
    token = site.token("ada", "admin")
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    for count, keys, status in ((300_000, ("from", "to"), 422), (2_000_000, ("old", "new"), 202)):
        server, url = site.server()
        pair = dict(zip(keys, ("SAV", "LON"), strict=True))
        body = json.dumps({"catalogue": "bench", "pairs": [pair] * sized(count)})
        with Bystander(url) as bystander, httpx2.Client(headers=headers, timeout=600) as http:
            seconds, reply = timed(lambda: http.post(f"{url}/v1/jobs", content=body))  # noqa: B023
        assert reply.status_code == status, reply.text
        row(
            f"{count:,} pairs as JSON, with the keys {' and '.join(keys)}",
            f"{status} in {duration(seconds)}, {megabytes(peak_of(server))}",
            f"the slowest `/healthz` meanwhile {duration(bystander.slowest)}",
        )
        server.kill()


def peak_of(process):
    with open(f"/proc/{process.pid}/status") as lines:  # noqa: PTH123
        return next(int(line.split()[1]) * 1024 for line in lines if line.startswith("VmHWM"))


class Bystander(threading.Thread):
    def __init__(self, url):
        super().__init__()
        self.url, self.slowest, self.done = url, 0, threading.Event()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.done.set()
        self.join()

    def run(self):
        with httpx2.Client(base_url=self.url, timeout=600) as http:
            while not self.done.wait(0.01):
                self.slowest = max(self.slowest, timed(lambda: http.get("/healthz"))[0])
