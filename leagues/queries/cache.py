"""Keeping what was worked out. A name keeps only its latest version, so memory does not grow with each result."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sys import getsizeof
from threading import Lock
from typing import Any, AnyStr, TypeVar, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache
from django.core.cache import cache
from django.db import connection

T = TypeVar("T")
Entry = tuple[str, Any]
CACHE_SECONDS = 24 * 60 * 60
LAYOUT = 3
"""Raise it when a cached value gains or loses a field, since Redis outlasts an upgrade."""
OUTPUT_BYTES = 32 * 1024 * 1024
ENTRY_BYTES = 500

_outputs: "LRUCache[str, Entry]" = LRUCache(OUTPUT_BYTES, lambda entry: ENTRY_BYTES + getsizeof(entry[1]))
_turns: "WeakValueDictionary[str, Lock]" = WeakValueDictionary()
_guard = Lock()


def cached(name: str, version: str, compute: Callable[[], T]) -> T:
    """Figures, in the cache that servers share. A version is never reused, so nothing is ever invalidated."""
    return _once(name, version, compute, recall, remember)


def cached_output(name: str, version: str, build: Callable[[], AnyStr]) -> AnyStr:
    """A file or part of a page. These are large and differ by release, so each server keeps its own, up to a size."""
    return _once(name, version, build, _recall_output, _remember_output)


def recall(name: str) -> Any:
    return cache.get(f"leagues:{name}", version=LAYOUT)


def remember(name: str, value: object) -> None:
    cache.set(f"leagues:{name}", value, CACHE_SECONDS, version=LAYOUT)


def forget_outputs() -> None:
    with _guard:
        _outputs.clear()


def _recall_output(name: str) -> Entry | None:
    with _guard:
        return _outputs.get(name)


def _remember_output(name: str, entry: Entry) -> None:
    with _guard:
        if _outputs.getsizeof(entry) <= _outputs.maxsize:
            _outputs[name] = entry


def _once(
    name: str,
    version: str,
    compute: Callable[[], T],
    get: Callable[[str], Entry | None],
    put: Callable[[str, Entry], None],
) -> T:
    """Of many who ask at once, one computes and the rest wait for it."""
    entry = get(name)
    if entry is None or entry[0] != version:
        with _turn(name):
            entry = get(name)
            if entry is None or entry[0] != version:
                put(name, entry := (version, compute()))
    return cast("T", entry[1])


@contextmanager
def _turn(name: str) -> Iterator[None]:
    if connection.in_atomic_block:
        # A writer that waited for a reader would hold up every table.
        yield
        return
    with _guard:
        turn = _turns.setdefault(name, Lock())
    if turn.locked():
        # A crowd that waited with its connections would empty PostgreSQL's pool.
        connection.close()
    with turn:
        yield
