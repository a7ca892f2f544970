"""A database that lasts for one piece of work, to sort and join more than memory should hold."""

import sqlite3


def scratch_database() -> sqlite3.Connection:
    """Beyond 32 MB it spills to the temporary folder. It is gone once it is closed."""
    connection = sqlite3.connect("", check_same_thread=False)
    connection.execute("PRAGMA journal_mode = OFF")
    connection.execute("PRAGMA cache_size = -32000")
    return connection
