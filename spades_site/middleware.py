from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from .errors import refuse

Handler = Callable[[HttpRequest], HttpResponse]


def limit_request(get_response: Handler) -> Handler:
    """Refuse, before any view parses it, a body past the limit or an address that no database can look up."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if is_too_large(request):
            return refuse(request, 413, "That is too large", "A request or an upload can be at most 1 MiB.")
        if "\0" in request.path:
            return refuse(request, 404, "There is no such page", "An address cannot hold a NUL character.")
        return get_response(request)

    return middleware


def avoid_dead_ends(get_response: Handler) -> Handler:
    """Signing in leads back to a page, never to the address of a button, which has nothing to show."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path.startswith("/api/"):
            return response
        if request.method == "POST" and response.get("Location", "").startswith(f"{reverse('account_login')}?next="):
            messages.warning(request, "You were signed out, so that was not done. Sign in, then do it again.")
            return redirect_to_login(page_of(request))
        if request.method == "GET" and response.status_code == 405:
            refusal = refuse(
                request, 405, "That address belongs to a button", "Go back to its page, and press it there."
            )
            refusal["Allow"] = response["Allow"]
            return refusal
        return response

    return middleware


def page_of(request: HttpRequest) -> str:
    """The page of ours that a form was sent from, or else the home page."""
    page = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host())
    return urlsplit(page)._replace(scheme="", netloc="").geturl() if is_ours else "/"


def is_too_large(request: HttpRequest) -> bool:
    if "HTTP_TRANSFER_ENCODING" in request.META:
        # A chunked body states no length, and DRF would take it for an empty one.
        try:
            request.META["CONTENT_LENGTH"] = str(len(request.body))
        except RequestDataTooBig:
            return True
    length = request.META.get("CONTENT_LENGTH", "")
    return bool(length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
