from typing import Any

from django.conf import settings
from rest_framework.throttling import UserRateThrottle

from games.common.throttling import TooManyError, address_of

NEW_PADS_AN_HOUR = 120


class _NewPads(UserRateThrottle):
    scope = "new_pads"
    rate = f"{NEW_PADS_AN_HOUR}/hour"

    def get_ident(self, request: Any) -> str:
        return address_of(request)


def count_new_pad(request: Any) -> None:
    """One allowance for the page and the API, by user or else by address. It admits a hall on one Wi-Fi."""
    throttle: Any = _NewPads()
    if settings.RATE_LIMITS and not throttle.allow_request(request, None):
        raise TooManyError(f"The limit is {NEW_PADS_AN_HOUR} new score pads an hour.", throttle.wait() or 0)
