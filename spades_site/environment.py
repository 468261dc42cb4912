"""Reads and checks what the host sets in the environment."""

import os
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.parse import quote, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()

IMPLICIT_TLS_PORT = 465
_URL_WITH_PASSWORD = re.compile(
    r"""
    ([\w+]+://[^:/?#]*:)                     # scheme and user
    (?!\d+/[^@?]*\?\w+=)                     # not a port, with an @ later in the options
    (.*?)                                    # password
    (@[^@/?#]*(?:/[^@?#]*)?(?:\?\w+=.*)?)    # host, path and options
    """,
    re.VERBOSE,
)


def data_dir() -> Path:
    path = Path(os.environ.get("SPADES_DATA_DIR") or platformdirs.user_data_dir("spades-league")).expanduser()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"SPADES_DATA_DIR: cannot make {path}: {error.strerror}.") from None
    return path.resolve()


def secret_key(folder: Path) -> str:
    if given := os.environ.get("SECRET_KEY"):
        return given
    path = folder / "secret_key"
    if not path.exists():
        # Linking is atomic and never overwrites, so processes that start together agree on one key.
        with NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text().strip()


def base_url() -> str:
    """`scheme://host[:port]`, or empty if it is not set."""
    given = os.environ.get("SPADES_BASE_URL", "").strip().rstrip("/").lower()
    url = urlsplit(given)
    if given and (url.scheme not in ("http", "https") or not url.hostname or given != f"{url.scheme}://{url.netloc}"):
        raise ImproperlyConfigured(f"SPADES_BASE_URL must be like https://spades.example, with no path, not {given!r}.")
    return given


def proxy_count() -> int:
    given = os.environ.get("SPADES_PROXY_COUNT") or "0"
    if not given.isdecimal():
        raise ImproperlyConfigured(f"SPADES_PROXY_COUNT must be a whole number, not {given!r}.")
    return int(given)


def rate_limits() -> bool:
    return _is_on("SPADES_RATE_LIMITS")


def guests() -> bool:
    return _is_on("SPADES_GUESTS")


def _is_on(variable: str) -> bool:
    given = os.environ.get(variable) or "on"
    if given not in ("on", "off"):
        raise ImproperlyConfigured(f"{variable} must be on or off, not {given!r}.")
    return given == "on"


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "spades.sqlite3"}
    if url := _url("DATABASE_URL"):
        if url.partition("://")[0] not in ("sqlite", "postgres", "postgresql"):
            raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")
        config = _parsed("DATABASE_URL", env.db_url_config, "postgres://USER:PASSWORD@HOST/NAME")
        if config["NAME"] in ("", ":memory:"):
            raise ImproperlyConfigured("DATABASE_URL must name a database, or for SQLite a file.")
    elif not config["NAME"].exists():
        # SQLite gives its journal files the same permissions.
        config["NAME"].touch(mode=0o600)
    if not config["ENGINE"].endswith("sqlite3"):
        _require_cluster_extra("A PostgreSQL DATABASE_URL", "psycopg_pool")
    return config


def redis_url(database: dict[str, Any]) -> str:
    url = _url("REDIS_URL")
    if url:
        if database["ENGINE"].endswith("sqlite3"):
            raise ImproperlyConfigured("REDIS_URL is for several servers, which need a PostgreSQL DATABASE_URL too.")
        _require_cluster_extra("REDIS_URL", "redis")
        from redis.connection import parse_url

        _parsed("REDIS_URL", parse_url, "redis://:PASSWORD@HOST:6379/0")
    return url


def _require_cluster_extra(what: str, module: str) -> None:
    if not find_spec(module):
        raise ImproperlyConfigured(f"{what} needs the cluster extra: install spades-league[cluster].")


def mail_server() -> dict[str, Any]:
    """Django's `EMAIL_*` settings. Without `EMAIL_URL`, mail is printed to the log."""
    config = _parsed("EMAIL_URL", _mail_config, "smtp+tls://USER:PASSWORD@mail.example:587")
    if not f"{config['EMAIL_HOST_USER']}{config['EMAIL_HOST_PASSWORD']}".isascii():
        raise ImproperlyConfigured("EMAIL_URL's user and password must be ASCII: Python's SMTP client sends no other.")
    if config["EMAIL_PORT"] == IMPLICIT_TLS_PORT:
        # With any other scheme than smtp+ssl, each end would wait for the other to speak first.
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
    return config


def _mail_config(url: str) -> dict[str, Any]:
    config: dict[str, Any] = env.email_url_config(url or "consolemail://")
    if url.startswith("smtp") and not config["EMAIL_HOST"]:
        raise ValueError
    return config


def _url(variable: str) -> str:
    """With its password escaped, so that one with a # or a / in it can be pasted as it is."""
    url = os.environ.get(variable, "").strip()
    parts = _URL_WITH_PASSWORD.fullmatch(url)
    return parts[1] + quote(os.fsencode(parts[2]), safe="%") + parts[3] if parts else url


def _parsed(variable: str, parse: Callable[[str], dict[str, Any]], example: str) -> dict[str, Any]:
    try:
        return parse(_url(variable))
    except (ValueError, ImproperlyConfigured):
        # The parser's own message can quote the password.
        raise ImproperlyConfigured(
            f"{variable} must be like {example}. Check its scheme, host and port, and percent-encode any punctuation "
            "in its user and password, as in %23 for #."
        ) from None
