"""LADDER_BROKER_URL, parsed once. kombu and redis-py would each read its options differently.

It is apart from `broker`, so that checking the settings loads neither of them.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

_SHAPE = "it must look like redis://:PASSWORD@HOST:6379/0"

_Seconds = Annotated[
    float | None, Field(gt=0, allow_inf_nan=False, description="a number of seconds above 0")
]
_Whole = Annotated[int | None, Field(ge=0, description="a whole number")]
_Flag = Annotated[bool | None, Field(description="true or false")]
_Name = Annotated[str | None, Field(pattern="^[!-~]+$", description="a name without spaces")]
_Requirement = Annotated[
    Literal["none", "optional", "required"] | None,
    BeforeValidator(lambda text: text.lower().removeprefix("cert_")),
    Field(description="required, optional or none"),
]


class _Options(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    db: _Whole = None
    client_name: _Name = None
    health_check_interval: _Whole = None
    max_connections: _Whole = None
    retry_on_timeout: _Flag = None
    socket_connect_timeout: _Seconds = None
    socket_keepalive: _Flag = None
    socket_timeout: _Seconds = None
    ssl_ca_certs: str | None = None
    ssl_ca_data: str | None = None
    ssl_ca_path: str | None = None
    ssl_cert_reqs: _Requirement = None
    ssl_certfile: str | None = None
    ssl_check_hostname: _Flag = None
    ssl_ciphers: str | None = None
    ssl_keyfile: str | None = None
    ssl_min_version: _Whole = None
    ssl_password: str | None = None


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
        port, database = parts.port, int(parts.path.strip("/") or "0")
    except ValueError:
        raise ValueError(_SHAPE) from None
    if parts.scheme not in ("redis", "rediss") or port == 0 or database < 0:
        raise ValueError(_SHAPE)

    options = _options_in(parts.query)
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


def _options_in(query: str) -> dict[str, Any]:
    try:
        return _Options.model_validate(dict(parse_qsl(query))).model_dump(exclude_unset=True)
    except ValidationError as error:
        name, known = str(error.errors()[0]["loc"][0]), _Options.model_fields
    if name not in known:
        raise ValueError(f"it has an option that is not one of {', '.join(known)}")
    raise ValueError(f"its option {name} takes {known[name].description}")
