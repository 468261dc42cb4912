from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from spades_site.middleware import Handler

from .zones import browser_zone


def activate_time_zone(get_response: Handler) -> Handler:
    """Pages show times in the reader's zone. The API stays in UTC."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            return get_response(request)
        with timezone.override(getattr(request.user, "time_zone", "") or browser_zone(request) or "UTC"):
            return get_response(request)

    return middleware
