"""The cache that several servers share."""

from functools import cache, cached_property
from time import monotonic
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

TIMEOUT_SECONDS = 1
RETRY_SECONDS = 2

_local = LocMemCache("while-redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 50_000}})


@cache
def _client(url: str) -> RedisCacheClient:
    """Under ASGI each request has its own cache object, and would otherwise open its own connection."""
    return RedisCacheClient(
        [url], socket_connect_timeout=TIMEOUT_SECONDS, socket_timeout=TIMEOUT_SECONDS, retry=Retry(NoBackoff(), 0)
    )


def _forgiving(name: str) -> Any:
    def method(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        if monotonic() >= SharedCache.retry_at:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError:
                SharedCache.retry_at = monotonic() + RETRY_SECONDS
        return getattr(_local, name)(*args, **kwargs)

    return method


class SharedCache(RedisCache):
    """While Redis is away each server keeps its own cache and rate limits, and the site stays up."""

    retry_at = 0.0
    _servers: list[str]

    @cached_property
    def _cache(self) -> RedisCacheClient:
        return _client(self._servers[0])

    add = _forgiving("add")
    get = _forgiving("get")
    get_many = _forgiving("get_many")
    set = _forgiving("set")
    incr = _forgiving("incr")
    touch = _forgiving("touch")
    delete = _forgiving("delete")
