"""Old paths and retired names under `ladder`, apart from those of the file formats."""

# Each use case was once a function with the parameters of its method of `Ladder`.
_METHODS = {
    "applying": {"runbook": "runbook", "reconcile": "reconcile"},
    "audit": {
        name: name
        for name in ("audit_log", "export_log", "audit_key", "checkpoint", "verify", "evidence")
    },
    "bridging": {"register": "register_bridge"},
    "catalogues": {
        "list_catalogues": "catalogues",
        "show_catalogue": "catalogue",
        **{name: name for name in ("import_catalogue", "export_catalogue", "diff", "impact")},
    },
    "changes": {"changes": "changes"},
    "dry_run": {"dry_run": "dry_run"},
    "findings": {"check": "check"},
    "jobs": {"list_jobs": "jobs", **{name: name for name in ("status", "wait", "cancel", "retry")}},
    "listings": {"diff_csv": "export_diff", "impact_csv": "export_impact"},
    "plans": {name: name for name in ("plan", "bridge", "request_bridge", "cancel_bridge")},
    "results": {"rows": "results", "export": "export", "changes": "changes"},
    "reviews": {"review": "review"},
    "submit": {"submit": "submit", "replan": "replan"},
    "tokens": {
        "list_tokens": "tokens",
        "create_token": "create_token",
        "revoke_token": "revoke_token",
    },
}

MODULES: dict[str, str | None] = {
    "ladder.answers": "ladder.shapes.from_index",
    "ladder.given": "ladder.inputs.sources",
    "ladder.rules": "ladder.inputs.rules",
    "ladder.saving": "ladder.files.saving",
    "ladder.words": "ladder.inputs.choices",
    "ladder.api.catalogues": None,
    "ladder.api.tokens": None,
    "ladder.usecases": "ladder.use_cases",
    **{
        f"ladder.usecases.{name}": f"ladder.use_cases.{name}"
        for name in (*_METHODS, "caller", "intake")
    },
    "ladder.usecases.bridging": "ladder.use_cases.bridges",
    "ladder.usecases.standing": "ladder.use_cases.review_status",
}

# A program could take these from a module that had itself imported them, or that has lost them.
_PASSED_ON = {
    "ladder.client": {
        "ladder.applying.archive": "Folder",
        "ladder.files.shapes": "ReadOptions",
        "ladder.files.temporary": "TemporaryFile",
        "ladder.inputs.choices": (
            "Decision Dialect FindingKind Format JobState LogFormat Outcome ReviewState Role View"
        ),
        "ladder.inputs.sources": "Codes File Pairs",
        "ladder.shapes": "Job Rules Upload",
        "ladder_retired.client": "Transport",
    },
    "ladder.shapes": {
        "ladder.files.shapes": "Reading",
        "ladder.inputs.choices": "Decision JobState Outcome ReviewState Role",
        "ladder.shapes.base": "Item",
        "ladder_core.phrases": "plural some",
        "ladder_core.plans": "MAX_CODE_LENGTH",
    },
    "ladder.usecases.jobs": {
        "ladder.use_cases.stored_jobs": (
            "INTERRUPTED NO_WORKER as_job find unattended_notes version_of"
        ),
    },
    "ladder.words": {
        "ladder_core.phrases": "changed_position plural some when",
        "ladder_core.plans": "MAX_CODE_LENGTH",
    },
}

NAMES: dict[str, str] = {
    **{
        f"ladder.usecases.{module}:{name}": f"ladder_retired.use_cases:{method}"
        for module, methods in _METHODS.items()
        for name, method in methods.items()
    },
    **{
        f"{module}:{name}": f"{home}:{name}"
        for module, homes in _PASSED_ON.items()
        for home, names in homes.items()
        for name in names.split()
    },
    "ladder.applying.compare:counts": "ladder_retired.applying:counts",
    "ladder.applying.compare:strays": "ladder_retired.applying:strays",
    "ladder.client.transport:Transport": "ladder_retired.client:Transport",
    "ladder.files.shapes:Known": "ladder.files.shapes:CatalogueFacts",
    "ladder.files.shapes:Request": "ladder_core.plans:Pair",
    "ladder.given:check_choice": "ladder_retired.use_cases:check_choice",
    "ladder.given:check_range": "ladder_retired.use_cases:check_range",
    "ladder.service:P": "ladder.protocol:P",
    "ladder.usecases.applying:reconciled": "ladder_retired.use_cases:reconciled",
    "ladder.usecases.applying:zipped_runbook": "ladder_retired.use_cases:zipped_runbook",
    "ladder.usecases.caller:public": "ladder_retired.use_cases:public",
    "ladder.usecases.changes:changed_rows": "ladder_retired.use_cases:changed_rows",
    "ladder.usecases.intake:Source": "ladder.use_cases.intake:FileOrPairs",
    "ladder.usecases.intake:known_of": "ladder.use_cases.intake:facts_of",
    "ladder.usecases.jobs:Progress": "ladder_retired.use_cases:Progress",
    "ladder.usecases.jobs:neglect": "ladder.use_cases.stored_jobs:unattended_notes",
    "ladder.usecases.jobs:shown": "ladder.use_cases.stored_jobs:as_job",
    "ladder.usecases.listings:changes_csv": "ladder.use_cases.changes:as_csv",
    "ladder.usecases.plans:ITS_TURN": "ladder.use_cases.bridges:ITS_TURN",
    "ladder.usecases.plans:stored_bridge": "ladder.use_cases.bridges:stored_bridge",
    "ladder.usecases.reviews:fingerprint": "ladder_retired.sign_off:fingerprint",
    "ladder.usecases.standing:Family": "ladder.use_cases.family:Family",
    "ladder.usecases.standing:family_of": "ladder.use_cases.family:family_of",
    "ladder.usecases.submit:accept": "ladder_retired.use_cases:accept",
}
