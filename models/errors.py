"""Why a transaction did not happen. The use cases turn these into `ladder.errors`."""


class StoreError(Exception):
    """The root. Messages name the cause and the fix, and are shown to users as they are."""


class Missing(StoreError):
    """Nothing has that name."""


class Conflict(StoreError):
    """The present state does not allow the change."""


class NotAllowed(StoreError):
    """This actor may not make the change."""


class KeyTaken(StoreError):
    """The idempotency key belongs to another request."""


class Misconfigured(StoreError):
    """A setting, or the database's schema, does not fit this code."""


class Unreachable(StoreError):
    """The database did not answer. This may pass."""
