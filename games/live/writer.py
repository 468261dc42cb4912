"""Commits the moves of all tables. Nothing that one game waits for holds up another."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import NamedTuple

from django.db import Error, connection

from games.common.sqlite3.queue import go_first
from games.records import store
from games.table.draft import Draft

from .threads import drop_connection

PATIENCE_MS = 20
"""How long the main thread waits for a row that someone else holds on PostgreSQL."""
SIDE_THREADS = 4
LOCK_NOT_AVAILABLE = "55P03"
STALLED_SECONDS = 3

logger = logging.getLogger(__name__)

_busy_since: dict["Writer", float] = {}


def is_stalled() -> bool:
    """Whether this process's moves are all held up behind one commit."""
    return any(monotonic() - since > STALLED_SECONDS for since in list(_busy_since.values()))


class _Write(NamedTuple):
    game_id: str
    draft: Draft
    rows: list[store.Row] | None
    """Set when the draft needs nothing more, and so can share a statement with others."""
    done: asyncio.Future[None]


class Writer:
    """Commits together whatever moves are waiting. There is no timer: a batch is what came during the last commit.

    A write that may have to wait goes to a side thread: a league game's ending, which locks its season, and any that
    has met a lock.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Write | None] = SimpleQueue()
        self._side = ThreadPoolExecutor(SIDE_THREADS, "side-writer", initializer=go_first)
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, game_id: str, draft: Draft) -> asyncio.Future[None]:
        """Done once the moves are on disk; fails with `ConflictError`, or with the database's error."""
        rows = store.rows_of(game_id, draft) if store.only_adds_moves(draft) else None
        write = _Write(game_id, draft, rows, self._loop.create_future())
        if store.ends_hosted_game(draft):
            self._side.submit(self._patiently, write)
        else:
            self._queue.put(write)
        return write.done

    def stop(self) -> None:
        self._queue.put(None)
        self._thread.join()
        self._side.shutdown()

    def _run(self) -> None:
        go_first()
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
        drop_connection()

    def _together(self, batch: list[_Write], rows: list[store.Row]) -> None:
        error = self._try(partial(store.insert, rows))
        if isinstance(error, store.ConflictError) or _met_a_lock(error):
            for write in batch:
                self._alone(write)
        else:
            self._answer(batch, error)

    def _alone(self, write: _Write) -> None:
        if _met_a_lock(error := self._try(partial(store.save, write.game_id, write.draft))):
            self._side.submit(self._patiently, write)
        else:
            self._answer([write], error)

    def _try(self, job: Callable[[], None]) -> Exception | None:
        _busy_since[self] = monotonic()
        try:
            if connection.connection is None and connection.vendor == "postgresql":
                connection.cursor().execute(f"SET lock_timeout = {PATIENCE_MS}")
            job()
        except Exception as error:
            if isinstance(error, Error) and not _met_a_lock(error):
                drop_connection()
            return error
        finally:
            del _busy_since[self]
        return None

    def _patiently(self, write: _Write) -> None:
        try:
            store.save(write.game_id, write.draft)
        except Exception as error:
            self._answer([write], error)
        else:
            self._answer([write], None)
        finally:
            connection.close()

    def _answer(self, batch: list[_Write], error: Exception | None) -> None:
        if isinstance(error, Error):
            logger.error("Moves of %s games were not stored: %s", len(batch), str(error).partition("\n")[0])
        elif error and not isinstance(error, store.ConflictError):
            logger.error("A move of game %s was not stored.", batch[0].game_id, exc_info=error)
        self._loop.call_soon_threadsafe(_settle, batch, error)


def _met_a_lock(error: Exception | None) -> bool:
    return error is not None and getattr(error.__cause__, "sqlstate", None) == LOCK_NOT_AVAILABLE


def _settle(batch: list[_Write], error: Exception | None) -> None:
    for write in batch:
        if write.done.cancelled():
            continue
        if error:
            write.done.set_exception(error)
        else:
            write.done.set_result(None)
