from typing import Any, cast

from allauth.account import views as allauth_views
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from . import actions, exports
from .forms import DeleteAccountForm, ProfileForm, TokenForm
from .models import Token, User


@login_required
@require_http_methods(["GET", "POST"])
def profile(request: HttpRequest) -> HttpResponse:
    user = cast("User", request.user)
    form = ProfileForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            actions.update_profile(user, **form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, "Your profile is saved.")
            return redirect("profile")
    return _profile_page(request, form=form)


@login_required
@require_safe
@never_cache
def download_data(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        exports.user_data(cast("User", request.user)),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="spades-league.json"'},
    )


@login_required
@require_http_methods(["GET", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    form = DeleteAccountForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            actions.delete_account(request, cast("User", request.user), form.cleaned_data["password"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("home")
    return render(request, "accounts/delete.html", {"form": form})


@login_required
@require_POST
@never_cache
def create_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        return _profile_page(request, token_form=form)
    _, secret = actions.create_token(cast("User", request.user), **form.cleaned_data)
    return _profile_page(request, secret=secret)


@login_required
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(Token, pk=pk, user=request.user)
    actions.revoke_token(token)
    messages.success(request, f"The token “{token.name}” is revoked.")
    return redirect("profile")


def _profile_page(request: HttpRequest, **context: Any) -> HttpResponse:
    user = cast("User", request.user)
    blank = {"form": ProfileForm(user), "token_form": TokenForm(), "tokens": user.tokens.all()}
    return render(request, "accounts/profile.html", blank | context)


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.MAIL_SERVER_SET:
        return render(request, "accounts/no_mail_server.html")
    return cast("HttpResponse", allauth_views.password_reset(request))
