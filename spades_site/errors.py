"""Error answers: a styled page for people, JSON under the API."""

import sys

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost
from django.db import InternalError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string


def refuse(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {advice}"}, status=status)
    context = {"title": title, "advice": advice}
    if status in (400, 500, 503):
        # The request or the database may be what is broken, so this page needs neither.
        return HttpResponse(render_to_string("site/error.html", context), status=status)
    return render(request, "site/error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = "Use the address that the server printed. Its host can allow this one by setting SPADES_BASE_URL."
        return refuse(request, 400, "The site is not served at this address", advice)
    return refuse(request, 400, "That request made no sense", "Go back, reload the page and try again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403, "You cannot do that", str(exception) or "Your account does not have the right.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Go back, reload the page and send it again. The site needs cookies to be on."
    return refuse(request, 403, "That form has expired", advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _may_be_private(request) and not request.user.is_authenticated:
        # The same whether or not there is such a page, so that it gives nothing away.
        messages.info(request, "Sign in to go on. If that page is in a private league, only its members can see it.")
        return redirect_to_login(request.get_full_path())
    advice = "It may have been removed. If it is in a private league, ask an organizer for the invite link."
    return refuse(request, 404, "There is no such page", advice)


def _may_be_private(request: HttpRequest) -> bool:
    """A page that only a league's members may be able to see. A secret link or a framed page needs no account."""
    route = request.resolver_match
    apps = ("leagues", "sheets", "games", "review", "result")
    if request.method != "GET" or route is None or route.app_name not in apps:
        return False
    return not {"token", "secret", "part", "username"} & route.kwargs.keys()


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InternalError):
        return refuse(request, 503, "The database does not answer", "Try again in a moment.")
    return refuse(request, 500, "Something went wrong on the server", "It has been logged. Try again in a moment.")
