from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from games import presence
from spades_site.errors import refuse
from spades_site.middleware import Handler

from .hashing import BusyError
from .zones import browser_zone


def activate_time_zone(get_response: Handler) -> Handler:
    """Pages show times in the reader's zone. The API stays in UTC."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            return get_response(request)
        with timezone.override(getattr(request.user, "time_zone", "") or browser_zone(request) or "UTC"):
            return get_response(request)

    return middleware


def note_presence(get_response: Handler) -> Handler:
    """Only opening a page counts: not a program, nor a forgotten tab that refreshes a part of itself."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_page = not request.path.startswith("/api/") and "HX-Request" not in request.headers
        if is_page and request.user.is_authenticated:
            presence.note_visit(request.user.pk)
        return get_response(request)

    return middleware


class RefuseWhenHashingIsBusy(MiddlewareMixin):
    """A new password is hashed after its form is found valid, too late for the form to show the refusal."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, BusyError):
            return None
        advice = "Wait half a minute, then reload this page to send the form again."
        refusal = refuse(request, 429, "Many people are signing in right now", advice)
        refusal["Retry-After"] = "30"
        return refusal
