"""Whether this server can store a move, for `/healthz`."""

from contextlib import suppress
from threading import Lock
from time import monotonic

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection, transaction

from games.live import writer

WRITE_EVERY_SECONDS = 1
"""Anyone may ask, so a write that has worked is trusted for this long."""

_writing = Lock()
_wrote_at = float("-inf")


def trouble() -> str:
    """Empty if all is well."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return "The database does not answer."
    if writer.is_stalled():
        return "Moves are waiting for the database."
    return "" if _can_write() else "The database refuses writes. Its disk may be full."


def _can_write() -> bool:
    global _wrote_at
    with _writing, suppress(Error):
        if monotonic() - _wrote_at > WRITE_EVERY_SECONDS:
            with transaction.atomic():
                (session := SessionStore()).create()
                session.delete()
            _wrote_at = monotonic()
        return True
    return False
