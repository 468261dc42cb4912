"""The threads that wait on the database, so that the event loop never does.

They are apart from the thread that Channels shares among all consumers, where one slow query would stall every
table. Each keeps its connection open, and drops it after a failure.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple, TypeVar

from django.db import Error, connection

from games.records import store
from games.table.draft import Draft

T = TypeVar("T")

logger = logging.getLogger(__name__)


def _guarded(job: Callable[[], T]) -> T:
    try:
        return job()
    except Error:
        with suppress(Error):
            connection.close()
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


class _Write(NamedTuple):
    game_id: str
    draft: Draft
    rows: list[store.Row] | None
    """Set when the draft needs nothing more, and so can share a statement with others."""
    done: asyncio.Future[None]


class Writer:
    """Commits together whatever moves are waiting. There is no timer: a batch is what came during the last commit."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Write | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, game_id: str, draft: Draft) -> asyncio.Future[None]:
        """Done once the moves are on disk; fails with `ConflictError`, or with the database's error."""
        rows = store.rows_of(game_id, draft) if store.only_adds_moves(draft) else None
        done = self._loop.create_future()
        self._queue.put(_Write(game_id, draft, rows, done))
        return done

    def stop(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        batch: list[_Write] = []
        rows: list[store.Row] = []
        while write := self._queue.get():
            if write.rows:
                batch.append(write)
                rows += write.rows
            # A draft holds a few rows at most, so half the limit leaves room for the last.
            if batch and (not write.rows or self._queue.empty() or len(rows) >= store.ROWS_PER_INSERT // 2):
                self._together(batch, rows)
                batch, rows = [], []
            if not write.rows:
                self._alone(write)
        connection.close()

    def _together(self, batch: list[_Write], rows: list[store.Row]) -> None:
        try:
            _guarded(lambda: store.insert(rows))
        except store.ConflictError:
            for write in batch:
                self._alone(write)
        except Exception as error:
            self._answer(batch, error)
        else:
            self._answer(batch, None)

    def _alone(self, write: _Write) -> None:
        try:
            _guarded(lambda: store.save(write.game_id, write.draft))
        except Exception as error:
            self._answer([write], error)
        else:
            self._answer([write], None)

    def _answer(self, batch: list[_Write], error: Exception | None) -> None:
        if isinstance(error, Error):
            logger.error("Moves of %s games were not stored: %s", len(batch), str(error).partition("\n")[0])
        elif error and not isinstance(error, store.ConflictError):
            logger.error("A move of game %s was not stored.", batch[0].game_id, exc_info=error)
        self._loop.call_soon_threadsafe(_settle, batch, error)


def _settle(batch: list[_Write], error: Exception | None) -> None:
    for write in batch:
        if write.done.cancelled():
            continue
        if error:
            write.done.set_exception(error)
        else:
            write.done.set_result(None)
