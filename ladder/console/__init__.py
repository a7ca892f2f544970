"""The console: pages rendered on the server, from the same use cases as the API."""

from ladder.console import (
    applying,
    audit,
    bridges,
    catalogues,
    job_list,
    jobs,
    sign_in,
    single_sign_on,
    submit,
    tokens,
)

# `jobs` has a route for any action on a job, so it comes after those that name one.
_PAGES = (
    sign_in,
    single_sign_on,
    submit,
    applying,
    job_list,
    bridges,
    jobs,
    catalogues,
    audit,
    tokens,
)
ROUTERS = tuple(module.router for module in _PAGES)
