"""Counting what each caller asks for in a span of time. DRF's own throttles lose counts when requests overlap."""

from math import ceil
from time import time

from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.exceptions import Throttled

from .addresses import visitor_address
from .plurals import counted

MINUTE = 60
HOUR = 60 * MINUTE


class TooManyError(Throttled):
    """Names the limit, and says how long to wait in plainer words than DRF's."""

    def __init__(self, refusal: str, seconds: float) -> None:
        wait = max(1, ceil(seconds))
        how_long = counted(wait, "second") if wait <= MINUTE else counted(ceil(wait / MINUTE), "minute")
        super().__init__(detail=f"{refusal} Try again in {how_long}.")
        self.wait = wait


def spend(
    request: HttpRequest, allowance: str, limit: int, refusal: str, amount: int = 1, seconds: int = MINUTE
) -> None:
    """Count against the user, or else the address, and raise `TooManyError` past the limit."""
    if request.user.is_authenticated:
        caller = f"{allowance}:user:{request.user.pk}"
    else:
        caller = f"{allowance}:address:{address_of(request)}"
    began = cache.get_or_set(f"minute:{caller}", time, seconds) or time()
    if _add(f"spent:{caller}:{began}", amount, seconds) > limit:
        raise TooManyError(refusal, began + seconds - time())


def address_of(request: HttpRequest) -> str:
    return visitor_address(request.META.get("REMOTE_ADDR", ""), request.META.get("HTTP_X_FORWARDED_FOR", ""))


def _add(key: str, amount: int, seconds: int) -> int:
    try:
        return cache.incr(key, amount)
    except ValueError:
        return amount if cache.add(key, amount, 2 * seconds) else cache.incr(key, amount)
