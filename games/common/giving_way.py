"""Long work in a thread stops now and then for the tables, with which it shares the interpreter's lock.

The event loop gives up that lock at each system call, and has to wait to get it back. Beside a thread that never
rests, a busy loop falls further and further behind.
"""

import asyncio
from collections.abc import Iterable, Iterator
from threading import Event, local
from time import monotonic, sleep
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

WORK_SECONDS = 0.01
PROMPT_SECONDS = 0.002
"""A loop that answers as soon as this has nothing waiting."""
REST_PER_WORK = 3
"""So the work goes on even if the loop never catches up."""
LONGEST_REST_SECONDS = 0.5

_loop: asyncio.AbstractEventLoop | None = None
_thread = local()


def to(loop: asyncio.AbstractEventLoop | None) -> None:
    global _loop
    _loop = loop


def give_way() -> None:
    """Wait until the loop has caught up. A transaction never waits, since moves may be waiting for its locks."""
    worked = monotonic() - getattr(_thread, "rested_at", 0)
    if worked < WORK_SECONDS or not _loop or not _loop.is_running() or connection.in_atomic_block:
        return
    until = monotonic() + min(REST_PER_WORK * worked, LONGEST_REST_SECONDS)
    while (left := until - monotonic()) > 0:
        sleep(PROMPT_SECONDS / 2)
        _loop.call_soon_threadsafe((answered := Event()).set)
        asked = monotonic()
        if answered.wait(left) and monotonic() - asked < PROMPT_SECONDS:
            break
    _thread.rested_at = monotonic()


def giving_way(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        give_way()
        yield item
