"""One cache of compiled SQL for all of a process's engines.

Ladder keeps one engine for as long as it runs. Each test makes its own, and would spend a fifth of
its time compiling the same statements again.
"""

import sqlalchemy as sa
from sqlalchemy.util import LRUCache


class _ByKindOfDatabase(LRUCache):
    """SQLAlchemy's keys hold an engine's own dialect. Here its class stands in for it."""

    def get(self, key, default=None):
        return super().get(_shared(key), default)

    def __setitem__(self, key, compiled):
        super().__setitem__(_shared(key), compiled)


def _shared(key):
    return tuple(type(part) if isinstance(part, sa.Dialect) else part for part in key)


def share_between_engines():
    cache = _ByKindOfDatabase(capacity=2_000)

    @sa.event.listens_for(sa.Engine, "engine_connect")
    def use_the_cache(connection):
        connection.execution_options(compiled_cache=cache)
