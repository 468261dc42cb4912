"""Hashing a password is slow on purpose, so it gets at most half of the machine, and addresses take turns."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from allauth.core import context
from allauth.core.internal.ratelimit import get_ip
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.exceptions import ValidationError
from django.db import connection

THREADS = max(1, (os.cpu_count() or 1) // 2)
NICENESS = 5
# Below the limit on one address's failed sign-ins, which counts those that are still waiting.
LONGEST_WAIT_IN_TURNS = 80


class BusyError(ValidationError):
    """A form that checks a password shows this among its errors."""

    def __init__(self) -> None:
        super().__init__("Many people are signing in right now. Wait half a minute, then try again.")


class FairQueue:
    """Each address has a line of its own, and the lines take turns."""

    def __init__(self, threads: int, longest_wait: int) -> None:
        self._longest_wait = longest_wait
        self._lines: dict[str, deque[tuple[Callable[[], str], Future[str]]]] = {}
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(threads, "hashing", _lower_priority)

    def submit(self, address: str, work: Callable[[], str], may_refuse: bool = True) -> Future[str]:
        result: Future[str] = Future()
        with self._lock:
            place = len(self._lines.get(address, ())) + 1
            if may_refuse and place * len(self._lines.keys() | {address}) > self._longest_wait:
                raise BusyError
            self._lines.setdefault(address, deque()).append((work, result))
        self._threads.submit(self._run_next)
        return result

    def _run_next(self) -> None:
        with self._lock:
            line = self._lines.pop(address := next(iter(self._lines)))
            work, result = line.popleft()
            if line:
                self._lines[address] = line
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)


def _lower_priority() -> None:
    # Elsewhere this would lower the whole server's.
    if sys.platform == "linux":
        os.nice(NICENESS)


queue = FairQueue(THREADS, LONGEST_WAIT_IN_TURNS)


class QueuedHasher(PBKDF2PasswordHasher):
    """Django's own hash, at its own strength."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        work = partial(super().encode, password, salt, iterations)
        request = context.request
        # The admin hashes inside a transaction, and must not hold its locks while it waits.
        if request is None or connection.in_atomic_block:
            return work()
        # Those who wait would otherwise hold all of PostgreSQL's pool.
        connection.close()
        # Refusing a request's second hash would tell a guesser how the first came out, and not count the guess.
        result = queue.submit(get_ip(request), work, may_refuse=not hasattr(request, "has_hashed"))
        request.has_hashed = True
        return result.result()
