from typing import TYPE_CHECKING

from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

USER_REQUESTS_A_MINUTE = 1200
ANONYMOUS_REQUESTS_A_MINUTE = 300


class RequestThrottle(UserRateThrottle):
    """Counts by user, or by address for anonymous callers, and names the limit when it refuses."""

    rate = f"{USER_REQUESTS_A_MINUTE}/minute"

    def allow_request(self, request: Request, view: "APIView") -> bool:
        if not request.user.is_authenticated:
            self.num_requests = ANONYMOUS_REQUESTS_A_MINUTE
        if not super().allow_request(request, view):
            raise Throttled(self.wait(), f"The limit is {self.num_requests} requests a minute.")
        return True
