"""The process that searches for live tables, and the fallback for when it cannot."""

import asyncio
import logging
import threading
import time
from concurrent.futures import BrokenExecutor, Future
from pathlib import Path

from games.bots import Choice, Level, choose
from games.engine import Position

from . import worker
from .processes import SearchProcesses

logger = logging.getLogger(__name__)

NICENESS = 5
"""Below the server, so that compiling never slows a page, and above reviews."""


class Pool:
    """One search process for each server process: a search takes milliseconds, and servers come one to a core."""

    def __init__(self, deadline: float = 2.0, retry_seconds: float = 5.0, hung_seconds: float = 30.0) -> None:
        self.deadline = deadline
        self.retry_seconds = retry_seconds
        self.hung_seconds = hung_seconds
        self.cache_dir: Path | None = None
        self._lock = threading.RLock()
        self._processes: SearchProcesses | None = None
        self._warming: Future[None] | None = None
        self._next_start = 0.0
        self._silent_since: float | None = None

    def start(self, cache_dir: Path) -> None:
        """Allow searching. No process starts until a strong bot is wanted."""
        self.cache_dir = cache_dir

    def stop(self) -> None:
        with self._lock:
            self.cache_dir = None
            self._discard(self._processes)
            self._next_start = 0.0

    def warm_up(self) -> bool:
        """Have the process made ready, without waiting for it. True once it is."""
        return self._ready() is not None

    async def think(self, position: Position, level: Level | str, seed: int) -> Choice:
        """The level's choice; `normal` answers for `strong` while the search is warming up, late or dead."""
        if level != Level.STRONG or len(position.legal.cards) == 1:
            return choose(position, level, seed)
        if processes := self._ready():
            try:
                return await self._search(processes, position, seed)
            except TimeoutError:
                self._note_silence(processes)
            except BrokenExecutor:
                self._discard(processes, "The bots' search process died")
            except Exception as error:
                # Only the type is logged, since a message might name a card.
                logger.error("A bot's search failed with %s.", type(error).__name__)
        return choose(position, Level.NORMAL, seed)

    async def _search(self, processes: SearchProcesses, position: Position, seed: int) -> Choice:
        search = asyncio.wrap_future(processes.submit(worker.search, position, seed))
        try:
            await asyncio.wait([search], timeout=self.deadline)
            # Killing the process cancels the searches queued for it, which must not cancel the caller.
            if not search.done() or search.cancelled():
                raise TimeoutError
        finally:
            search.cancel()
        self._silent_since = None
        return search.result()

    def _ready(self) -> SearchProcesses | None:
        with self._lock:
            if self._warming is None:
                self._spawn()
            elif self._warming.done():
                if (error := self._warming.exception()) is None:
                    return self._processes
                self._discard(self._processes, f"The bots' search process did not start ({error!r})")
            return None

    def _spawn(self) -> None:
        if self.cache_dir is None or time.monotonic() < self._next_start:
            return
        self._next_start = time.monotonic() + self.retry_seconds
        try:
            self._processes = SearchProcesses(1, self.cache_dir, NICENESS)
            self._warming = self._processes.submit(worker.warm_up)
        except (OSError, RuntimeError):
            logger.exception("The bots' search process could not be started.")

    def _note_silence(self, processes: SearchProcesses) -> None:
        self._silent_since = self._silent_since or time.monotonic()
        if time.monotonic() - self._silent_since >= self.hung_seconds:
            self._discard(processes, "The bots' search process stopped answering")

    def _discard(self, processes: SearchProcesses | None, reason: str = "") -> None:
        with self._lock:
            if processes is None or processes is not self._processes:
                return
            if reason:
                logger.warning("%s; normal bots play until it is back.", reason)
            self._processes = self._warming = self._silent_since = None
            processes.kill()
