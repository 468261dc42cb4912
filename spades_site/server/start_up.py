"""Makes the database ready for a server, and refuses a set-up that cannot work."""

import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from threading import Event, Thread
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error, connection
from filelock import FileLock, Timeout

from games.live import leases

STARTING, SERVING = 0x5ADE0, 0x5ADE1
"""Classes of PostgreSQL advisory locks."""
CLAIM = "SELECT pg_advisory_lock_shared(%s, %s)"
RECLAIM_SECONDS = 1
ALONE = 0
PATIENCE_SECONDS = 3
"""A server that has just been killed can take a moment to let go."""
SHARING = "To run several, give them all the same PostgreSQL DATABASE_URL, REDIS_URL and SECRET_KEY."


@contextmanager
def prepared(demo: bool) -> Iterator[None]:
    """Holds this server's claim on the database for as long as it serves."""
    if settings.REDIS_URL:
        _require_redis()
    with ExitStack() as claims:
        try:
            with _claim_postgresql(claims) if connection.vendor == "postgresql" else _claim_sqlite(claims):
                _prepare(demo)
        except Error as error:
            raise ImproperlyConfigured(f"the database cannot be used: {error}") from None
        connection.close()
        yield


def _prepare(demo: bool) -> None:
    call_command("migrate", verbosity=0, interactive=False)
    if not settings.REDIS_URL:
        leases.end_all()
    if demo:
        from leagues.demo import add_demo

        add_demo()


def _require_redis() -> None:
    from redis import Redis, RedisError

    try:
        with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5, socket_timeout=5) as redis:
            redis.ping()
    except (RedisError, ValueError) as error:
        raise ImproperlyConfigured(f"Redis does not answer at REDIS_URL: {error}") from None


@contextmanager
def _claim_sqlite(claims: ExitStack) -> Iterator[None]:
    database = connection.settings_dict["NAME"]
    try:
        claims.enter_context(FileLock(f"{database}.lock", timeout=PATIENCE_SECONDS))
    except Timeout:
        raise ImproperlyConfigured(f"another server is using {database}. {SHARING}") from None
    except OSError as error:
        raise ImproperlyConfigured(f"the database cannot be used: {error}") from None
    yield


@contextmanager
def _claim_postgresql(claims: ExitStack) -> Iterator[None]:
    """Servers start one at a time. Each then holds a lock whose number says which servers it can work with."""
    kind = zlib.crc32(settings.SECRET_KEY.encode()) >> 1 | 1 if settings.REDIS_URL else ALONE
    driver: Any = connection.Database  # type: ignore[attr-defined]
    connect = partial(driver.connect, **connection.get_connection_params(), autocommit=True)
    with connection.wrap_database_errors:
        session = connect()
        claims.callback(session.close)
        # Another server's migration can take longer than any other lock is waited for.
        session.execute("SET lock_timeout = 0")
        session.execute("SELECT pg_advisory_lock(%s, 0)", [STARTING])
        deadline = time.monotonic() + PATIENCE_SECONDS
        while reason := _clash(session, kind):
            if time.monotonic() > deadline:
                raise ImproperlyConfigured(f"{reason} {SHARING}")
            time.sleep(0.2)
        session.execute(CLAIM, [SERVING, kind])
        yield
        session.execute("SELECT pg_advisory_unlock(%s, 0)", [STARTING])
    stopping = Event()
    claims.callback(stopping.set)

    def keep_claim(session: Any) -> None:
        """A lock is lost with its session, as when PostgreSQL restarts."""
        while not stopping.wait(RECLAIM_SECONDS):
            with suppress(driver.Error):
                if session.closed:
                    (session := connect()).execute(CLAIM, [SERVING, kind])
                session.execute("SELECT 1")

    Thread(target=keep_claim, args=[session], name="claim", daemon=True).start()


def _clash(session: Any, kind: int) -> str:
    held = session.execute(
        "SELECT objid FROM pg_locks JOIN pg_database ON database = pg_database.oid"
        " WHERE locktype = 'advisory' AND classid = %s AND datname = current_database()",
        [SERVING],
    )
    others = {number for (number,) in held}
    if others and ALONE in (kind, *others):
        return "another server is using this database, and one of the two has no REDIS_URL."
    return "another server is using this database with a different SECRET_KEY." if others - {kind} else ""
