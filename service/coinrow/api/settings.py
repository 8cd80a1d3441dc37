"""The service's settings, read from COINROW_* variables."""

import os
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import urlsplit

from pydantic import AliasChoices, Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from coinrow.cache.redis_link import new_client
from coinrow.game.errors import InvalidRequestError

AnySettings = TypeVar("AnySettings", bound="Settings")

_ALSO_FLAGS = ("host", "port", "workers", "redis_url", "root_path")


class Settings(BaseSettings):
    """What the application reads, whether it is served or mounted."""

    model_config = SettingsConfigDict(
        env_prefix="COINROW_", env_ignore_empty=True, validate_by_name=True
    )

    cors_origins: Annotated[list[str], NoDecode] = []  # a host has its own policy
    redis_cluster: bool = False  # before the URL, whose check reads it
    redis_url: str | None = Field(default=None, repr=False)
    redis_timeout: float = Field(default=0.25, gt=0, le=60)
    redis_ttl: int = Field(default=24 * 60 * 60, ge=1, le=10**9)
    redis_min_coins: int = Field(default=0, ge=0)
    memory_cache_mb: int = Field(default=64, ge=0)
    heavy_workers: int = Field(default=2, ge=1)  # worker processes in each lane that has them
    heavy_queue: int = Field(default=256, ge=0)  # jobs that may wait in each lane

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _split_origins(cls, value: str | list[str]) -> list[str]:
        listed = value if isinstance(value, list | tuple) else str(value).replace(",", " ").split()
        origins = [str(origin).rstrip("/") for origin in listed]
        for origin in origins:
            parts = urlsplit(origin)
            if origin not in ("*", "null", f"{parts.scheme}://{parts.netloc}"):
                raise ValueError("must be * or origins such as https://game.example, with commas")
        return origins

    @field_validator("redis_url")
    @classmethod
    def _usable_url(cls, url: str | None, info: ValidationInfo) -> str | None:
        cluster = info.data.get("redis_cluster", False)
        try:
            if url:
                new_client(url, cluster)
        except Exception:
            # The client's own message can quote the password.
            others = (
                "or rediss://… (a cluster has only database 0)"
                if cluster
                else "rediss://… or unix://…"
            )
            raise ValueError(
                f"must look like redis://[:password@]host:6379/0, {others}, "
                "with the password percent-encoded and only options that redis-py knows"
            ) from None
        return url


class ServerSettings(Settings):
    """What only `coinrow serve` reads. In a host application these are the host's business."""

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    workers: int = Field(default=1, ge=1)  # server processes, as uvicorn calls them
    root_path: str = ""
    drain_seconds: int = Field(default=0, ge=0)
    cors_origins: Annotated[list[str], NoDecode] = ["*"]
    redis_url: str | None = Field(
        default=None, validation_alias=AliasChoices("COINROW_REDIS_URL", "REDIS_URL"), repr=False
    )
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    access_log: bool = False

    @field_validator("log_format", "log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return str(value).lower()

    @field_validator("root_path")
    @classmethod
    def _one_leading_slash(cls, path: str) -> str:
        if not path.isascii() or any(mark in path for mark in " ?#:"):
            raise ValueError("must be a plain path such as /coinrow")
        return f"/{path.strip('/')}".rstrip("/")


def load_settings(kind: type[AnySettings], /, **given: Any) -> AnySettings:
    """Read the environment. A bad value raises an error of one line, which does not quote it."""
    try:
        return kind(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "extra_forbidden":
            reason = f"the settings of an application are {', '.join(kind.model_fields)}"
        name = _as_set(fault["loc"][0], given)
        raise InvalidRequestError(f"Bad setting {name}: {reason}.") from None


def _as_set(field: object, keywords: dict[str, Any]) -> str:
    """Name a field, or its alias, the way a user sets it."""
    setting = str(field).lower().removeprefix("coinrow_")
    if setting in keywords:
        return setting
    variable = f"COINROW_{setting.upper()}"
    if setting == "redis_url" and not os.environ.get(variable):
        variable = "REDIS_URL"
    return f"{variable} (--{setting.replace('_', '-')})" if setting in _ALSO_FLAGS else variable
