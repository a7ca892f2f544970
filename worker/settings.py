"""Every LADDER_… variable of the service. docs/operations.md explains them."""

import re
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from ladder_core.errors import Misconfigured
from worker import redis_url

_PREFIX = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*/?")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LADDER_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("ladder", False))
    database_url: str | None = Field(default=None, repr=False)
    broker_url: str | None = Field(default=None, repr=False)
    actor: str | None = None
    signing_key: Path | None = None
    approvals: int = Field(default=1, ge=1, le=100)
    session_seconds: float = Field(default=8 * 3600, gt=0, le=366 * 86_400)
    root_path: str = ""

    lease_seconds: float = Field(default=30, gt=0, le=86_400)
    max_attempts: int = Field(default=5, ge=1)
    chunk_seconds: float = Field(default=1_800, gt=0, le=366 * 86_400)
    chunk_rows: int = Field(default=2_000, ge=1)
    index_memory_bytes: int = Field(default=2 * 2**30, ge=0)
    index_disk_bytes: int = Field(default=8 * 2**30, ge=0)

    max_codes: int = Field(default=10_000_000, ge=1)
    max_rows: int = Field(default=2_000_000, ge=1)
    max_file_bytes: int = Field(default=512 * 2**20, ge=1)
    max_pack_bytes: int = Field(default=8 * 2**30, ge=1)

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


def load_settings(**given: Any) -> Settings:
    """Read the settings from the environment, except for those that are given."""
    try:
        return Settings(**given)
    except ValidationError as error:
        # The values stay out of the message: one may hold a password.
        faults = (
            f"LADDER_{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}."
            for fault in error.errors()
        )
        raise Misconfigured(" ".join(faults)) from None
