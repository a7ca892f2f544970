"""The review console: pages rendered on the server, from the same use cases as the API."""

from ladder.console import audit, catalogues, jobs, sign_in, submit

ROUTERS = (sign_in.router, submit.router, jobs.router, catalogues.router, audit.router)
