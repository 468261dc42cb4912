"""Whose turn it is to write. SQLite's own wait is a sleep and a retry, in which a writer can lose for good."""

from heapq import heapify, heappop, heappush
from itertools import count
from threading import Lock, local

_thread = local()


def go_first() -> None:
    """Put this thread's writes ahead of the others, since players are waiting for them."""
    _thread.rank = 0


class WriteQueue:
    """A lock that is handed on in order of arrival, apart from those who `go_first`."""

    def __init__(self) -> None:
        self._guard = Lock()
        self._taken = False
        self._waiting: list[tuple[int, int, Lock]] = []
        self._tickets = count()

    def __len__(self) -> int:
        return len(self._waiting)

    def acquire(self, seconds: float) -> bool:
        with self._guard:
            if not self._taken:
                self._taken = True
                return True
            (turn := Lock()).acquire()
            place = (getattr(_thread, "rank", 1), next(self._tickets), turn)
            heappush(self._waiting, place)
        if turn.acquire(timeout=seconds):
            return True
        with self._guard:
            if place not in self._waiting:
                return True
            self._waiting.remove(place)
            heapify(self._waiting)
            return False

    def release(self) -> None:
        with self._guard:
            if self._waiting:
                heappop(self._waiting)[-1].release()
            else:
                self._taken = False
