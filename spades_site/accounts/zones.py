"""The time zone that a visitor's browser reports."""

from urllib.parse import unquote

from django.http import HttpRequest

from games.common.zones import zone_names

ZONE_COOKIE = "tz"


def browser_zone(request: HttpRequest) -> str:
    """The zone that site.js found in the browser, or empty."""
    name = unquote(request.COOKIES.get(ZONE_COOKIE, ""))
    return name if name in zone_names() else ""
