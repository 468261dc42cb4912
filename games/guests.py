"""Letting a visitor with no account play. `GAMES_NEW_GUEST` names the function that signs one in."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.module_loading import import_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from .common.throttling import TooManyError
from .limits import NAME_LENGTH

View = Callable[..., HttpResponse]


class NameForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        max_length=NAME_LENGTH,
        error_messages={"required": "Type a name for the other players to see."},
        widget=forms.TextInput({"autocomplete": "nickname", "autocapitalize": "words", "autofocus": True}),
    )


def guests_welcome(view: View) -> View:
    """For a button whose form includes `games/_name.html`: whoever typed a name reaches the view as a guest."""

    @wraps(view)
    def welcoming(request: HttpRequest, **path: Any) -> HttpResponse:
        if settings.GUESTS and "name" in request.POST and (not request.user.is_authenticated or request.user.is_guest):
            form, status = NameForm(request.POST), 200
            try:
                if form.is_valid():
                    import_string(settings.GAMES_NEW_GUEST)(request, form.cleaned_data["name"])
            except ValidationError as error:
                form.add_error(None, error)
            except TooManyError as error:
                form.add_error(None, str(error.detail))
                status = 429
            if form.errors:
                return _ask(request, form, status)
        return view(request, **path)

    return welcoming


@require_http_methods(["GET", "POST"])
@never_cache
@guests_welcome
def ask_name(request: HttpRequest) -> HttpResponse:
    """On the way to any page that needs a player."""
    onward = request.GET.get("next", "")
    onward = onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None) else "/play/"
    if request.user.is_authenticated:
        return redirect(onward)
    if not settings.GUESTS or request.method == "POST":
        return redirect_to_login(onward)
    return _ask(request, NameForm())


def _ask(request: HttpRequest, form: NameForm, status: int = 200) -> HttpResponse:
    return render(request, "games/name.html", {"form": form, "seat": request.POST.get("seat")}, status=status)
