"""Wakes a hub when something falls due at its table."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from games.common.clock import now_ms
from games.table.players import RefusalError
from games.table.timing import Due

from .tasks import Tasks

RETRY_MS = 1000

logger = logging.getLogger(__name__)


class Pace:
    """Holds a job to one turn in each interval."""

    def __init__(self, tasks: Tasks, interval_ms: int, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._tasks = tasks
        self._interval_ms = interval_ms
        self._job = job
        self._resting: asyncio.TimerHandle | None = None
        self._is_owed = False

    def take_turn(self) -> bool:
        """Whether the caller may do the work now. If not, the job runs when the interval ends."""
        if self._resting:
            self._is_owed = True
            return False
        self._resting = asyncio.get_running_loop().call_later(self._interval_ms / 1000, self._end_rest)
        return True

    def stop(self) -> None:
        if self._resting:
            self._resting.cancel()

    def _end_rest(self) -> None:
        is_owed, self._is_owed, self._resting = self._is_owed, False, None
        if is_owed and self.take_turn():
            self._tasks.spawn(self._job())


class Timers:
    def __init__(self, tasks: Tasks, next_due: Callable[[], Due | None], act: Callable[[Due], Awaitable[None]]) -> None:
        self._tasks = tasks
        self._next_due = next_due
        self._act = act
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._retry_at = 0
        self._running = False
        self._stopped = False
        self._paces: list[Pace] = []

    def pace(self, interval_ms: int, job: Callable[[], Coroutine[Any, Any, None]]) -> Pace:
        """One that stops when these timers do."""
        self._paces.append(pace := Pace(self._tasks, interval_ms, job))
        return pace

    def reschedule(self) -> None:
        """Make sure of waking in time. Waking early is harmless, so most moves leave the timer as it is."""
        if self._running or self._stopped or (due := self._next_due()) is None:
            return
        at = max(due.at, self._retry_at)
        if self._timer is None or at < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = at
            self._timer = asyncio.get_running_loop().call_later((at - now_ms()) / 1000, self._wake)

    def stop(self) -> None:
        self._stopped = True
        for pace in self._paces:
            pace.stop()
        if self._timer:
            self._timer.cancel()

    async def run_due(self) -> None:
        while not self._stopped and (due := self._next_due()) and due.at <= now_ms():
            await self._act(due)

    def _wake(self) -> None:
        self._timer, self._running = None, True
        self._tasks.spawn(self._work())

    async def _work(self) -> None:
        try:
            await self.run_due()
        except Exception as error:
            self._retry_at = now_ms() + RETRY_MS
            if not isinstance(error, RefusalError):
                logger.exception("A table's timer failed, and will try again.")
        self._running = False
        self.reschedule()
