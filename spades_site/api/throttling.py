from typing import TYPE_CHECKING

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.common.throttling import spend

if TYPE_CHECKING:
    from rest_framework.views import APIView

USER_REQUESTS_A_MINUTE = 1200
ANONYMOUS_REQUESTS_A_MINUTE = 300


class RequestThrottle(BaseThrottle):
    """Counts by user, or by address for anonymous callers."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        view.is_counted = True  # type: ignore[attr-defined]
        limit = USER_REQUESTS_A_MINUTE if request.user.is_authenticated else ANONYMOUS_REQUESTS_A_MINUTE
        spend(request, "api", limit, f"The limit is {limit} requests a minute.")
        return True


def count_refusal(request: Request, view: "APIView") -> None:
    """DRF refuses a bad token or a missing account before it asks any throttle."""
    if not getattr(view, "is_counted", False):
        view.check_throttles(request)
