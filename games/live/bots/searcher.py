"""Searches for live tables, and the fallback for when the search cannot answer."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from games.bots import Choice, Level, choose
from games.engine import Position

from . import worker
from .process import ProcessGoneError, SearchProcess

T = TypeVar("T")

logger = logging.getLogger(__name__)

NICENESS = 5
"""Below the server, so that compiling never slows a page, and above reviews."""
BUSY_SECONDS = 10.0
"""How long the bots hurry after a slow answer."""


class Searcher:
    """One search process for each server process: a search takes milliseconds, and servers come one to a core.

    Use it from the event loop's thread alone.
    """

    def __init__(self, deadline: float = 2.0, retry_seconds: float = 5.0, hung_seconds: float = 30.0) -> None:
        self.deadline = deadline
        self.retry_seconds = retry_seconds
        self.hung_seconds = hung_seconds
        self.slow_seconds = 0.3
        self.cache_dir: Path | None = None
        self.process: SearchProcess | None = None
        self._warming: Future[None] | None = None
        self._next_start = self._busy_until = 0.0
        self._unanswered = 0
        self._silent_since: float | None = None

    def start(self, cache_dir: Path) -> None:
        """Allow searching. No process starts until a strong bot is wanted."""
        self.cache_dir = cache_dir

    def stop(self) -> None:
        self.cache_dir, self._next_start = None, 0.0
        self._discard(self.process)

    def warm_up(self) -> bool:
        """Have the process made ready, without waiting for it. True once it is."""
        if self._warming is None:
            self._spawn()
        elif self._warming.done():
            if (error := self._warming.exception()) is None:
                return True
            self._discard(self.process, f"The bots' search process did not start ({error!r})")
        return False

    async def think(self, position: Position, level: Level | str, seed: int) -> Choice:
        """The level's quick choice; `normal` answers for `strong` while the search is warming up, late or dead."""
        if level != Level.STRONG or len(position.legal.cards) == 1:
            return choose(position, level, seed)
        return await self.ask(worker.search, position, seed, True) or choose(position, Level.NORMAL, seed)

    async def ponder(self, position: Position, seed: int) -> Choice | None:
        """The strong bot's choice at full effort, or None if the search is busy or has lately been slow."""
        if self._unanswered or time.monotonic() < self._busy_until or len(position.legal.cards) == 1:
            return None
        return await self.ask(worker.search, position, seed, False)

    async def ask(self, function: Callable[..., T], *arguments: object) -> T | None:
        """What the function gives in the search process, or None while that is warming up, late or dead."""
        if self.warm_up() and (process := self.process):
            asked_at = time.monotonic()
            self._unanswered += 1
            try:
                async with asyncio.timeout(self.deadline):
                    answer = await asyncio.wrap_future(process.submit(function, *arguments))
            except TimeoutError:
                self._note_silence(process)
            except ProcessGoneError:
                self._discard(process, "The bots' search process died")
            except Exception as error:
                # Only the type is logged, since a message might name a card.
                logger.error("A bot's search failed with %s.", type(error).__name__)
            else:
                self._silent_since = None
                return answer
            finally:
                self._unanswered -= 1
                if time.monotonic() - asked_at > self.slow_seconds:
                    self._busy_until = time.monotonic() + BUSY_SECONDS
        return None

    def _spawn(self) -> None:
        if self.cache_dir is None or time.monotonic() < self._next_start:
            return
        self._next_start = time.monotonic() + self.retry_seconds
        try:
            self.process = SearchProcess(self.cache_dir, NICENESS)
        except (OSError, RuntimeError):
            logger.exception("The bots' search process could not be started.")
        else:
            self._warming = self.process.submit(worker.warm_up)

    def _note_silence(self, process: SearchProcess) -> None:
        self._silent_since = self._silent_since or time.monotonic()
        if time.monotonic() - self._silent_since >= self.hung_seconds:
            self._discard(process, "The bots' search process stopped answering")

    def _discard(self, process: SearchProcess | None, reason: str = "") -> None:
        if process is None or process is not self.process:
            return
        if reason:
            logger.warning("%s; normal bots play until it is back.", reason)
        self.process = self._warming = self._silent_since = None
        process.stop()
