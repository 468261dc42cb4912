"""What a guest may not do. Those parts of the site see an anonymous visitor, so none of them has to know of guests."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from rest_framework.exceptions import NotAuthenticated

from spades_site.middleware import Handler, page_of

from .actions import KEPT_FOR, guest_of, note_visit

CLOSED_PACKAGES = ("leagues.", "allauth.")
CLOSED_ROUTES = ("create_token", "revoke_token", "api-token")
NEEDS_AN_ACCOUNT = "That needs an account. Sign up from this browser, and your games come with you."


class GuestGate:
    """Sets `request.guest`. Where the anonymous would be told to sign in, a guest gets 403 and is told to sign up."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        user = request.user if settings.SESSION_COOKIE_NAME in request.COOKIES else AnonymousUser()
        if not (user.is_authenticated and user.is_guest):
            return self.get_response(request)
        request.guest = user  # type: ignore[attr-defined]
        note_visit(request, user)
        response = self.get_response(request)
        if request.path.startswith("/api/"):
            refusal = (data if isinstance(data := getattr(response, "data", None), dict) else {}).get("detail")
            if getattr(refusal, "code", "") == NotAuthenticated.default_code:
                return JsonResponse({"detail": NEEDS_AN_ACCOUNT}, status=403)
        elif response.get("Location", "").startswith(reverse("account_login")):
            onward = request.get_full_path() if request.method == "GET" else page_of(request)
            return render(request, "accounts/sign_up_first.html", {"onward": onward}, status=403)
        return response

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        is_closed = view.__module__.startswith(CLOSED_PACKAGES) or route.startswith(CLOSED_ROUTES)
        if guest_of(request) and (is_closed or not settings.GUESTS) and route != "account_logout":
            request.user = AnonymousUser()


def context(request: HttpRequest) -> dict[str, Any]:
    """`guest` is the reader, if they are one. `asks_name` says that a form may make them one."""
    return {
        "guest": guest_of(request),
        "guest_days": KEPT_FOR.days,
        "guests_on": settings.GUESTS,
        "asks_name": lambda: settings.GUESTS and not request.user.is_authenticated,
    }
