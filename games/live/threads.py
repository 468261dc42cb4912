"""The threads that wait on the database, so that the event loop never does.

They are apart from the thread that Channels shares among all consumers, where one slow query would stall every
table. Each keeps its connection open, and drops it after a failure.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.db import Error, connection

T = TypeVar("T")


def drop_connection() -> None:
    """Close it for good, so that neither a fault nor a setting goes back into the pool."""
    if connection.connection is not None:
        with suppress(Error), connection.wrap_database_errors:
            connection.connection.close()
    with suppress(Error):
        connection.close()


def _guarded(job: Callable[[], T]) -> T:
    try:
        return job()
    except Error:
        drop_connection()
        raise


class DatabaseThread:
    """For everything but moves. One thread: more would only take turns at the GIL."""

    def __init__(self, name: str) -> None:
        self._pool = ThreadPoolExecutor(1, name)

    async def run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, _guarded, job)

    def stop(self) -> None:
        self._pool.submit(lambda: connection.close())
        self._pool.shutdown()
