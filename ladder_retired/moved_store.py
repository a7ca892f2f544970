"""Old paths and retired names under `models`, `worker` and `ladder_core`."""

MODULES: dict[str, str | None] = {
    "models.errors": None,
    "worker.interrupts": "ladder_core.search.interrupts",
    "worker.search": "ladder_core.search",
    "worker.search.alternatives": "ladder_core.search.alternatives",
    "worker.search.bfs": "ladder_core.search.bfs",
    "worker.search.bridge": "ladder_core.search.bridge",
    "worker.search.chains": "ladder_core.search.chains",
    "worker.search.check": "ladder_core.search.check",
    "worker.search.collisions": "ladder_core.search.collisions",
    "worker.search.compiled": "ladder_core.search.compiled",
    "worker.search.hamming": "ladder_core.search.hamming",
    "worker.search.index": "ladder_core.search.index",
    "worker.search.lookup": "ladder_core.search.lookup",
    "worker.search.reasons": "ladder_core.search.reasons",
    "worker.search.reference": "ladder_core.search.reference",
    "worker.search.solve": "ladder_core.search.solve",
    "worker.search.terrain": "ladder_core.search.terrain",
}

NAMES: dict[str, str] = {
    "models.errors:Conflict": "ladder_core.errors:Refused",
    "models.errors:KeyTaken": "ladder_core.errors:KeyReused",
    "models.errors:Misconfigured": "ladder_core.errors:Misconfigured",
    "models.errors:Missing": "ladder_core.errors:NotFound",
    "models.errors:NotAllowed": "ladder_core.errors:Forbidden",
    "models.errors:StoreError": "ladder_core.errors:LadderError",
    "models.errors:Unreachable": "ladder_core.errors:Unreachable",
}
