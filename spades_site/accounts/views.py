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

from games.common.stale import Seen, StaleError
from leagues.access import memberships

from . import actions, exports
from .forms import DeleteAccountForm, ProfileForm, TokenForm
from .models import Token, User


@login_required
@require_http_methods(["GET", "POST"])
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    user = cast("User", request.user)
    form = ProfileForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            _seen(user).require_unchanged(request)
            fields = {"email": user.email} | form.cleaned_data
            if fields["email"].lower() != user.email.lower():
                actions.require_recent_sign_in(request)
            actions.update_profile(user, **fields)
        except StaleError as error:
            return _profile_page(request, 409, form=form, stale=error)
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
    user = cast("User", request.user)
    form = DeleteAccountForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            actions.delete_account(request, user, form.cleaned_data.get("password", ""))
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
    if form.is_valid():
        try:
            _, secret = actions.create_token(cast("User", request.user), **form.cleaned_data)
        except ValidationError as error:
            # The form is below the list of tokens, far out of sight.
            messages.error(request, error.messages[0])
        else:
            # A message is shown once, and reloading the page that shows it makes no second token.
            messages.success(request, secret, extra_tags="secret")
            return redirect("profile")
    return _profile_page(request, token_form=form)


@login_required
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(Token, pk=pk, user=request.user)
    actions.revoke_token(token)
    messages.success(request, f"The token “{token.name}” is revoked.")
    return redirect("profile")


def _seen(user: User) -> Seen:
    return Seen({"Display name": user.name, "Email": user.email, "Time zone": user.time_zone or "Follow my browser"})


def _profile_page(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    user = cast("User", request.user)
    blank = {"form": ProfileForm(user), "token_form": TokenForm(), "tokens": user.tokens.all(), "seen": _seen(user)}
    blank["named_otherwise"] = memberships(user).exclude(name=user.name).select_related("league")
    return render(request, "accounts/profile.html", blank | context, status=status)


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.MAIL_SERVER_SET:
        return render(request, "accounts/no_mail_server.html")
    return cast("HttpResponse", allauth_views.password_reset(request))
