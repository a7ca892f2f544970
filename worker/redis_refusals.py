"""Faults of Redis that waiting will not mend, in words that say what will."""

import ssl

import redis

from worker.redis_url import RedisUrl

ACL = "~ladder* ~_kombu.binding.* +@read +@write +@connection +@transaction"
_HOSTNAME_MISMATCH = (62, 64)  # OpenSSL's codes, for a name and for an address


def refusal(url: RedisUrl, error: BaseException | None) -> str | None:
    """Say why Redis refuses, from an error or its causes. None for what may be an outage."""
    while error:
        if why := _why(error):
            return f"Redis at {url.place} cannot be used: {why}"
        error = error.__cause__ or error.__context__
    return None


def _why(error: BaseException) -> str | None:
    if isinstance(error, ssl.SSLCertVerificationError):
        if error.verify_code in _HOSTNAME_MISMATCH:
            return (
                "its certificate is for another host. In LADDER_BROKER_URL, use the name that is "
                "on the certificate, or add ssl_check_hostname=false."
            )
        return (
            f"its certificate is not trusted ({error.verify_message}). Name the certificate of "
            "its authority in LADDER_BROKER_URL: ?ssl_ca_certs=/path/to/ca.pem"
        )
    if isinstance(error, ssl.SSLError) and "ALERT" in (getattr(error, "reason", None) or ""):
        return (
            f"it refused this client's TLS ({error.reason}). If it asks for a certificate, give "
            "ssl_certfile and ssl_keyfile in LADDER_BROKER_URL."
        )
    if isinstance(error, FileNotFoundError | IsADirectoryError):
        return "a file that an ssl_ option of LADDER_BROKER_URL names is not there."
    if isinstance(error, redis.AuthenticationError):
        return "it refused the user or the password. Mend them in LADDER_BROKER_URL."
    if isinstance(error, redis.exceptions.NoPermissionError):
        return f"{str(error).rstrip('.')}. Its ACL must give the user: {ACL}"
    return None
