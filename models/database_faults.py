"""What to do about a database that cannot be used."""

import re

READ_ONLY, NOT_PERMITTED, SILENT = "25006", "42501", "25P03"  # SQLSTATEs

_BY_STATE = {
    READ_ONLY: "It is read-only, as a standby is. Point LADDER_DATABASE_URL at the primary, or "
    "list every host there and add target_session_attrs=read-write.",
    NOT_PERMITTED: "Grant that to the user in LADDER_DATABASE_URL, or name the tables' owner.",
    SILENT: "This process stood still in a transaction, which was undone. Try again.",
    "53100": "Free some room on its disk.",
    "SQLITE_FULL": "Free some room on its disk.",
}
_FROM_A_POOLER = "08P01"  # PgBouncer gives all of its errors this state
# libpq gives a failed connection no SQLSTATE, only words.
_BY_WORDS = {
    "statement pooling": "Ladder needs transactions. Set PgBouncer's pool_mode to transaction or "
    "session.",
    "query_wait_timeout": "PgBouncer has no connection to spare. Raise its pool size.",
    "unsupported startup parameter": "PgBouncer does not pass that on. Take it out of "
    "LADDER_DATABASE_URL, and set it for the user with ALTER ROLE.",
    "certificate verify failed|root certificate file": "Its certificate is not trusted. Name the "
    "certificate of its authority in LADDER_DATABASE_URL: ?sslrootcert=/path/to/ca.pem",
    "does not match host name": "Its certificate is for another host. In LADDER_DATABASE_URL, "
    "use the name that is on the certificate.",
    "client certificate|certificate authentication failed|SSL error: .*alert|private key file": (
        "It refused this client's certificate. Check sslcert and sslkey in LADDER_DATABASE_URL."
    ),
    "does not support SSL": "It has no TLS. Turn that on there, or change sslmode in "
    "LADDER_DATABASE_URL.",
    "authentication failed|no password supplied|role .* does not exist": "It refused the user or "
    "the password. Mend them in LADDER_DATABASE_URL, where signs such as @ are percent-encoded.",
    "database .* does not exist": "There is no database of that name. Create it, or mend the name "
    "in LADDER_DATABASE_URL. Then upgrade its schema.",
    "pg_hba.conf": "Its pg_hba.conf must admit this user from this machine, with the sslmode that "
    "LADDER_DATABASE_URL has.",
    "too many (clients|connections)|connection slots": "It has no connection to spare. Raise its "
    "max_connections, or run fewer worker processes.",
}
_OTHERWISE = "Check that it is running, and that LADDER_DATABASE_URL is right."


def explained(error: BaseException) -> str:
    """Put a database error into words: the driver's cause, and then the fix."""
    text = str(error)
    state = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", None)
    only_words = state in (None, _FROM_A_POOLER)
    by_words = (fix for words, fix in _BY_WORDS.items() if only_words and re.search(words, text))
    fix = _BY_STATE.get(state or "") or next(by_words, _OTHERWISE)
    return f"{text.partition(chr(10))[0].rstrip('.')}. {fix}"
