"""The use cases as one object, with the same methods as `Client`: the CLI takes either."""

from ladder.usecases import (
    audit,
    catalogues,
    dry_run,
    jobs,
    plans,
    results,
    reviews,
    submit,
    tokens,
)
from ladder.usecases.caller import Caller


class Service(Caller):
    import_catalogue = catalogues.import_catalogue
    catalogue = catalogues.show_catalogue
    export_catalogue = catalogues.export_catalogue
    diff = catalogues.diff
    impact = catalogues.impact
    catalogues = catalogues.list_catalogues

    replan = submit.replan
    submit = submit.submit
    status = jobs.status
    wait = jobs.wait
    cancel = jobs.cancel
    retry = jobs.retry
    jobs = jobs.list_jobs
    dry_run = dry_run.dry_run

    plan = plans.plan
    bridge = plans.bridge
    request_bridge = plans.request_bridge
    stored_bridge = plans.stored_bridge

    export = results.export
    changes = results.changes
    results = results.rows
    review = reviews.review

    audit_log = audit.audit_log
    export_log = audit.export_log
    audit_key = audit.audit_key
    checkpoint = audit.checkpoint
    verify = audit.verify
    evidence = audit.evidence

    create_token = tokens.create_token
    revoke_token = tokens.revoke_token
    tokens = tokens.list_tokens
