"""Background tasks on the event loop, whose failures are logged."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from django.db import Error

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def cancel(self) -> None:
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure(error)


def log_failure(error: BaseException) -> None:
    if isinstance(error, Error):
        logger.error("The database does not answer the tables: %s", str(error).partition("\n")[0])
    else:
        logger.error("Background work for the tables failed.", exc_info=error)
