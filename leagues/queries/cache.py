from collections.abc import Callable
from typing import TypeVar, cast

from django.core.cache import cache

T = TypeVar("T")
CACHE_SECONDS = 24 * 60 * 60


def cached(name: str, version: str, compute: Callable[[], T]) -> T:
    """A version is never reused, so nothing is ever invalidated."""
    return cast("T", cache.get_or_set(f"leagues:{name}:{version}", compute, CACHE_SECONDS))
