"""Whole commands beside the first release's, in processor time. Their answers must be the same."""

import json
import random
import string
from functools import partial

from benchmarks.catalogues import DATA, Catalogue, distinct_pairs, million, words
from benchmarks.installs import FIRST_RELEASE, Install, both
from benchmarks.measure import faster, least, row, within
from tests.support.servers import Redis

MERGER = DATA / "ifsc" / "sbi-merger-redirects.yml"


def same_plan(installs):
    digests = {install.latest()["plan_digest"] for install in installs}
    assert len(digests) == 1, f"the plan differs from that of {FIRST_RELEASE}"


def checker(install):
    """`audit check`, on a pack of the latest job."""
    pack, key = install.folder / "pack.zip", install.output("audit", "key").strip()
    install.run("audit", "export", install.latest()["id"], "-o", pack)
    return partial(install.run, "audit", "check", pack, "--key", key)


def replay(folder):
    installs = both(folder, words())
    for install in installs:
        install.submit(words().pairs(12_000))
    same_plan(installs)
    ours, theirs = least(2, *map(checker, installs))
    faster(f"`audit check`, 12,000 pairs, {words().name}", ours, FIRST_RELEASE, theirs, 8)

    if not MERGER.exists():
        row("`audit check` on the merger", "left out, as its files are not here")
        return
    branches = Catalogue("branches", MERGER.with_name("ifsc-2017.txt").read_text().split())
    today = Install(folder / "merger", branches)
    today.submit(MERGER)  # most rows have no chain, and so nothing to replay, until it is bridged
    today.run("bridge", today.latest()["id"], "-o", folder / "bridge.txt")
    today.run("catalogue", "import", "bench", folder / "bridge.txt", "--add")
    [planning] = least(2, partial(today.submit, MERGER))
    assert today.latest()["counts"]["found"] >= 6_644
    [checking] = least(1, checker(today))
    within("`audit check` on the merger", checking, "planning it", planning, 20)


def job(folder):
    for catalogue, count, target in ((words(), 200_000, 2), (million(), 30_000, 1.5)):
        installs, pairs = both(folder / catalogue.name, catalogue), catalogue.pairs(count)
        ours, theirs = least(3, *(partial(install.submit, pairs) for install in installs))
        same_plan(installs)
        what = f"`submit --wait`, {count:,} pairs, {catalogue.name}"
        faster(what, ours, FIRST_RELEASE, theirs, target)


def two_cores(folder):
    today = Install(folder / "today", million())
    for count, rounds, target in ((30_000, 3, 1.6), (200_000, 1, None)):
        submit = partial(today.submit, million().pairs(count))
        two, one = least(rounds, *(partial(submit, cores=n) for n in (2, 1)), of="seconds")
        faster(f"{count:,} pairs, 1M codes, no servers, two cores", two, "one core", one, target)


def scattered():
    draw = random.Random(8)
    codes = {"".join(draw.choices(string.ascii_uppercase, k=8)) for _ in range(100_000)}
    return Catalogue("scattered", codes)


def bridge(folder):
    catalogue, seconds, proposals = scattered(), [], []
    for install in both(folder, catalogue):
        for count in (2, 2_500):  # the first compiles the kernels
            install.submit(distinct_pairs(catalogue.codes, count))
            took = install.run("bridge", job_id := install.latest()["id"])
        seconds.append(took.processor_seconds)
        proposals.append(json.loads(install.output("bridge", job_id, "--json"))["bridges"])
    assert proposals[0] == proposals[1], f"the bridge differs from that of {FIRST_RELEASE}"
    what = "`bridge`, 2,500 rows, 100,000 scattered codes"
    faster(what, seconds[0], FIRST_RELEASE, seconds[1], 5)


def workbook(folder):
    installs, writers, readers = both(folder, words()), [], []
    with Redis() as redis:  # with a queue and no worker, `submit` only reads and stores
        for install in installs:
            install.submit(words().pairs(100_000))
            book = install.folder / "plan.xlsx"
            writers.append(partial(install.run, "results", install.latest()["id"], "-o", book))
            command = "submit", book, "--catalogue", "bench"
            readers.append(partial(install.run, *command, broker_url=redis.url))
        writing, reading = least(3, *writers), least(2, *readers)
    assert [install.latest()["total"] for install in installs] == [100_000] * 2
    faster("`results -o plan.xlsx`, 100,000 rows", writing[0], FIRST_RELEASE, writing[1], 4)
    faster("`submit` of that workbook", reading[0], FIRST_RELEASE, reading[1], 3)
