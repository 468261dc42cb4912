from time import time
from typing import TYPE_CHECKING

from django.core.cache import cache
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

USER_REQUESTS_A_MINUTE = 1200
ANONYMOUS_REQUESTS_A_MINUTE = 300
MINUTE = 60


class RequestThrottle(BaseThrottle):
    """Counts by user, or by address for anonymous callers. DRF's own loses counts when requests overlap."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        view.is_counted = True  # type: ignore[attr-defined]
        if request.user.is_authenticated:
            caller, limit = f"user:{request.user.pk}", USER_REQUESTS_A_MINUTE
        else:
            caller, limit = f"address:{self.get_ident(request)}", ANONYMOUS_REQUESTS_A_MINUTE
        began = cache.get_or_set(f"minute:{caller}", time, MINUTE) or time()
        if _count(f"requests:{caller}:{began}") > limit:
            raise Throttled(max(1, began + MINUTE - time()), f"The limit is {limit} requests a minute.")
        return True


def count_refusal(request: Request, view: "APIView") -> None:
    """DRF refuses a bad token or a missing account before it asks any throttle."""
    if not getattr(view, "is_counted", False):
        view.check_throttles(request)


def _count(key: str) -> int:
    try:
        return cache.incr(key)
    except ValueError:
        return 1 if cache.add(key, 1, 2 * MINUTE) else cache.incr(key)
