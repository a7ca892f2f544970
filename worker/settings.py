"""Every LADDER_… variable of the service. docs/reference.md explains them."""

import os
import re
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from ladder_core import variables
from ladder_core.errors import Misconfigured
from ladder_core.messages import Note
from worker import redis_url
from worker.provider_settings import ProviderSettings

_PREFIX = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*/?")


class Settings(BaseSettings, ProviderSettings):
    model_config = SettingsConfigDict(
        env_prefix=variables.PREFIX, env_ignore_empty=True, enable_decoding=False, frozen=True
    )

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("ladder", False))
    database_url: str | None = Field(default=None, repr=False)
    broker_url: str | None = Field(default=None, repr=False)
    actor: str | None = None
    signing_key: Path | None = None
    approvals: int = Field(default=1, ge=1, le=100)
    sign_off_needs_sso: bool = False
    session_seconds: float = Field(default=8 * 3600, gt=0, le=366 * 86_400)
    root_path: str = ""

    lease_seconds: float = Field(default=30, gt=0, le=86_400)
    max_attempts: int = Field(default=5, ge=1)
    chunk_seconds: float = Field(default=1_800, gt=0, le=366 * 86_400)
    chunk_rows: int = Field(default=10_000, ge=1)
    index_memory_bytes: int = Field(default=2 * 2**30, ge=0)
    index_disk_bytes: int = Field(default=8 * 2**30, ge=0)

    max_codes: int = Field(default=10_000_000, ge=1)
    max_rows: int = Field(default=2_000_000, ge=1)
    max_file_bytes: int = Field(default=512 * 2**20, ge=1)
    max_pack_bytes: int = Field(default=8 * 2**30, ge=1)

    @field_validator("signing_key", mode="before")
    @classmethod
    def _is_not_the_key(cls, path: object) -> object:
        if "-----BEGIN" in str(path):  # a later error would print it, as a file's name
            raise ValueError("it gives the signing key itself. Set LADDER_SIGNING_KEY to its path")
        return path

    @field_validator("home", "signing_key")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()

    @field_validator("broker_url")
    @classmethod
    def _is_redis(cls, url: str | None) -> str | None:
        if url is not None:
            redis_url.parse(url)
        return url

    @field_validator("root_path")
    @classmethod
    def _is_prefix(cls, path: str) -> str:
        if not _PREFIX.fullmatch(path):
            raise ValueError("it must be a path such as /ladder, of letters, digits and . _ ~ -")
        return path.rstrip("/")


_OWN = [variables.PREFIX + field.upper() for field in Settings.model_fields]
_KNOWN = [*_OWN, *variables.OF_COMMANDS]
_URLS = {
    "LADDER_DATABASE_URL": re.compile(r"(postgres(ql)?|sqlite)(\+\w+)?://"),
    "LADDER_BROKER_URL": re.compile(r"rediss?://"),
}


def load_settings(**given: Any) -> Settings:
    """Take each setting that is not given from its variable, or from the file in NAME_FILE."""
    refuse_misspelt_variables()
    environment = _environment()
    from_files: dict[str, Any] = {
        field: variables.value_of(name, environment, lambda path: Path(path).read_bytes())
        for field, name in zip(Settings.model_fields, _OWN, strict=True)
        if field not in given and name + variables.FILE in environment
    }
    try:
        return Settings(**from_files, **given)
    except ValidationError as error:
        # The values stay out of the message: one may hold a password.
        faults = (
            f"{_as_set(str(fault['loc'][0]))}: {fault['msg'].removeprefix('Value error, ')}."
            for fault in error.errors()
        )
        raise Misconfigured(" ".join(faults)) from None


def refuse_misspelt_variables() -> None:
    """Stop at a variable that is nearly a setting, as the default would be used in its place."""
    meant = {name: variables.nearest(name, _KNOWN) or _url_meant(name) for name in _unknown()}
    faults = [f"{name} is not a setting. Did you mean {to}?" for name, to in meant.items() if to]
    if faults:
        raise Misconfigured(f"{' '.join(faults)} Rename it, or unset it.")


def _url_meant(name: str) -> str | None:
    """The setting that takes such a URL as an unknown variable holds, if it is not set itself."""
    are_set = {one.removesuffix(variables.FILE) for one in _environment()}
    fitting = (setting for setting, url in _URLS.items() if url.match(os.environ[name]))
    return next((setting for setting in fitting if setting not in are_set), None)


def unknown_variables() -> dict[str, Note]:
    """A warning for each LADDER_… variable that nothing reads, by its name."""
    return {
        name: Note("unknown_variable", f"{name} is not a setting, so it is ignored.")
        for name in _unknown()
    }


def _unknown() -> list[str]:
    names = variables.unknown(os.environ, _KNOWN)
    return [name for name in names if name.upper().removesuffix(variables.FILE) not in _OWN]


def _environment() -> dict[str, str]:
    """The variables that are set. The service's settings may be named in any case."""
    return {name.upper(): value for name, value in os.environ.items() if value}


def _as_set(field: str) -> str:
    """A field's variable, in the form in which the operator has set it."""
    name = variables.PREFIX + field.upper()
    return name + variables.FILE if name + variables.FILE in _environment() else name
