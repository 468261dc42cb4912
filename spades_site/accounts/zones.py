"""Time zones by name."""

from functools import cache
from urllib.parse import unquote
from zoneinfo import available_timezones

from django.http import HttpRequest

ZONE_COOKIE = "tz"


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def browser_zone(request: HttpRequest) -> str:
    """The zone that site.js found in the browser, or empty."""
    name = unquote(request.COOKIES.get(ZONE_COOKIE, ""))
    return name if name in zone_names() else ""
