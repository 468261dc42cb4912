"""Every form acts once. Sent again unchanged, by a double tap or a reload, it gets the answer that it got at first."""

import time

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from .errors import refuse
from .middleware import Handler, is_too_large

REMEMBER_SECONDS = 10 * 60
WAIT_SECONDS = 30
WORKING = "working"


def act_once(get_response: Handler) -> Handler:
    """It stands outside the session and messages middleware, since the browser drops the first answer's cookies."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (key := _key(request)):
            return get_response(request)
        deadline = time.monotonic() + WAIT_SECONDS
        while not cache.add(key, WORKING, 2 * WAIT_SECONDS):
            if isinstance(first := cache.get(key), HttpResponse):
                return first
            if time.monotonic() > deadline:
                return refuse(request, 503, "That is still being done", "Wait a moment, then reload this page.")
            time.sleep(0.05)
        response = None
        try:
            return (response := get_response(request))
        finally:
            # A form that has acted redirects. Any other answer changed nothing, and is simply worked out again.
            if response is not None and response.status_code in (302, 303):
                cache.set(key, response, REMEMBER_SECONDS)
            else:
                cache.delete(key)

    return middleware


def _key(request: HttpRequest) -> str:
    """It covers all that was sent, so a form that is corrected is a new one, and only its sender can make the key."""
    if request.method != "POST" or request.path.startswith("/api/") or is_too_large(request):
        return ""
    if not request.POST.get("once"):
        return ""
    return (
        "once:" + salted_hmac("once", repr((request.path, list(request.POST.lists()))), algorithm="sha256").hexdigest()
    )
