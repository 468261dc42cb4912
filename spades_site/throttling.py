"""How many pages a visitor may ask for. The API has its own allowance."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import Throttled

from games.common.throttling import spend

from .errors import refuse
from .middleware import Handler

USER_PAGES_A_MINUTE = 600
# A hall of 200 phones on one Wi-Fi, each polling a score pad every three seconds, asks for 4,000.
ANONYMOUS_PAGES_A_MINUTE = 6000
UNCOUNTED = ("/api/", "/healthz", settings.STATIC_URL)


class PageThrottle:
    """It also answers for a view that has run out of an allowance of its own."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if settings.RATE_LIMITS and not request.path.startswith(UNCOUNTED):
            limit = USER_PAGES_A_MINUTE if request.user.is_authenticated else ANONYMOUS_PAGES_A_MINUTE
            try:
                spend(request, "pages", limit, f"The limit is {limit:,} pages a minute.")
            except Throttled as error:
                return _too_many(request, error)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _too_many(request, error) if isinstance(error, Throttled) else None


def _too_many(request: HttpRequest, error: Throttled) -> HttpResponse:
    response = refuse(request, 429, "That is too many requests", str(error.detail))
    response["Retry-After"] = str(error.wait)  # type: ignore[attr-defined]
    return response
