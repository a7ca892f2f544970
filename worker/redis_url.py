"""LADDER_BROKER_URL, parsed once. kombu and redis-py would each read its options differently."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

_SHAPE = "it must look like redis://:PASSWORD@HOST:6379/0"


def _seconds(text: str) -> float:
    if not 0 < (seconds := float(text)) < math.inf:
        raise ValueError
    return seconds


def _whole(text: str) -> int:
    if (number := int(text)) < 0:
        raise ValueError
    return number


def _yes_or_no(text: str) -> bool:
    return ("false", "no", "0", "true", "yes", "1").index(text.lower()) >= 3


def _word(text: str) -> str:
    if not all("!" <= character <= "~" for character in text):
        raise ValueError
    return text


def _requirement(text: str) -> str:
    words = ("none", "optional", "required")
    return words[words.index(text.lower().removeprefix("cert_"))]


_Kind = tuple[Callable[[str], object], str]
_SECONDS: _Kind = _seconds, "a number of seconds above 0"
_WHOLE: _Kind = _whole, "a whole number"
_FLAG: _Kind = _yes_or_no, "true or false"
_TEXT: _Kind = str, "text"
_OPTIONS: dict[str, _Kind] = {
    "db": _WHOLE,
    "client_name": (_word, "a name without spaces"),
    "health_check_interval": _WHOLE,
    "max_connections": _WHOLE,
    "retry_on_timeout": _FLAG,
    "socket_connect_timeout": _SECONDS,
    "socket_keepalive": _FLAG,
    "socket_timeout": _SECONDS,
    "ssl_ca_certs": _TEXT,
    "ssl_ca_data": _TEXT,
    "ssl_ca_path": _TEXT,
    "ssl_cert_reqs": (_requirement, "required, optional or none"),
    "ssl_certfile": _TEXT,
    "ssl_check_hostname": _FLAG,
    "ssl_ciphers": _TEXT,
    "ssl_keyfile": _TEXT,
    "ssl_min_version": _WHOLE,
    "ssl_password": _TEXT,
}


@dataclass(frozen=True)
class RedisUrl:
    place: str  # HOST:PORT, which is safe to show
    database: int
    bare: str = field(repr=False)  # with no options, so that both libraries read it alike
    tls: dict[str, Any] = field(repr=False)  # empty without TLS
    options: dict[str, Any]


def parse(url: str) -> RedisUrl:
    """Parse a Redis URL. Its ValueError quotes nothing, as any part may be a stray password."""
    try:
        parts = urlsplit(url)
        port, database = parts.port, _whole(parts.path.strip("/") or "0")
    except ValueError:
        raise ValueError(_SHAPE) from None
    if parts.scheme not in ("redis", "rediss") or port == 0:
        raise ValueError(_SHAPE)

    options = {name: _value(name, text) for name, text in parse_qsl(parts.query)}
    database = options.pop("db", database)
    tls = {name: options.pop(name) for name in list(options) if name.startswith("ssl_")}
    if parts.scheme == "rediss":
        tls = {"ssl_cert_reqs": "required", **tls}
        tls.setdefault("ssl_check_hostname", tls["ssl_cert_reqs"] != "none")
    elif tls:
        raise ValueError(f"{min(tls)} needs TLS, so it must start with rediss://")

    host = parts.hostname or "localhost"
    place = f"{f'[{host}]' if ':' in host else host}:{port or 6379}"
    user, password = (quote(unquote(t or ""), safe="") for t in (parts.username, parts.password))
    login = f"{user}:{password}@" if user or password else ""
    return RedisUrl(place, database, f"{parts.scheme}://{login}{place}/{database}", tls, options)


def _value(name: str, text: str) -> Any:
    if name not in _OPTIONS:
        raise ValueError(f"it has an option that is not one of {', '.join(_OPTIONS)}")
    read, wanted = _OPTIONS[name]
    try:
        return read(text)
    except ValueError:
        raise ValueError(f"its option {name} takes {wanted}") from None
