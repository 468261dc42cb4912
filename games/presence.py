"""Who is online: they are at a table, or have just opened a page. Visits are kept only in the cache."""

from collections.abc import Collection

from django.core.cache import cache

from .common.clock import now_ms
from .models import Lease

ONLINE_SECONDS = 300


def note_visit(user_id: int) -> None:
    cache.set(_key(user_id), True, ONLINE_SECONDS)


def forget_visit(user_id: int) -> None:
    cache.delete(_key(user_id))


def online_among(user_ids: Collection[int]) -> set[int]:
    visits = cache.get_many([_key(user_id) for user_id in user_ids])
    leases = Lease.objects.filter(sockets__gt=0, until_ms__gt=now_ms())
    at_tables = {abs(visitor) for visitor in leases.values_list("visitor", flat=True)}
    return {user_id for user_id in user_ids if user_id in at_tables or _key(user_id) in visits}


def _key(user_id: int) -> str:
    return f"online:{user_id}"
