"""What a flood of heavy requests costs the light ones."""

from concurrent.futures import ThreadPoolExecutor, wait

import httpx2

from benchmarks.measure import sized, timed, within
from tests.support.data import PRODUCTS
from tests.support.site import Site

REQUESTS = 50


def floods(folder):
    accounts, rows = sized(100_000), sized(50_000)
    with Site(folder) as site:
        site.add_catalogue("bench", PRODUCTS.read_text().split())
        job = site.solved([("SAV", "LON")] * rows, "bench").id
        small = site.solved([("SAV", "LON")], "bench").id
        extracts = {
            name: (f"{name}.csv", "id,code\n" + "".join(f"{n},{code}\n" for n in range(accounts)))
            for name, code in (("before", "SAV"), ("after", "LON"))
        }
        headers = {"Authorization": f"Bearer {site.token('ada', 'admin')}"}
        with httpx2.Client(base_url=site.server()[1], headers=headers, timeout=None) as http:

            def reconcile(_):
                return http.post(f"/v1/jobs/{small}/reconciliations", files=extracts)

            def audit(n):
                if n % 2:
                    return http.post("/v1/audit/verify")
                return http.get(f"/v1/jobs/{job}/evidence")

            polls = {"a job's status": f"/v1/jobs/{small}", "`/readyz`": "/readyz"}
            flood(http, polls, "reconciliations", reconcile)
            flood(http, polls, "packs and verifications", audit)


def flood(http, polls, what, send):
    def poll(path, requests):
        slowest = 0
        while True:
            seconds, reply = timed(lambda: http.get(path))
            reply.raise_for_status()
            slowest = max(slowest, seconds)
            if not wait(requests, timeout=0.05).not_done:
                return slowest

    def run():
        with ThreadPoolExecutor(REQUESTS + len(polls)) as pool:
            requests = [pool.submit(send, n) for n in range(REQUESTS)]
            slowest = list(pool.map(lambda path: poll(path, requests), polls.values()))
        for request in requests:
            request.result().raise_for_status()
        return slowest

    whole, slowest = timed(run)
    for name, seconds in zip(polls, slowest, strict=True):
        within(f"slowest poll of {name} under {REQUESTS} {what}", seconds, "the flood", whole, 0.1)
