"""A guest's life: typing a name, then signing up, signing in, or staying away."""

import secrets
from datetime import datetime, timedelta

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

import games.actions
from games.common import jobs
from games.common.throttling import HOUR, spend
from spades_site.accounts.actions import checked_name, rename
from spades_site.accounts.models import User
from spades_site.accounts.zones import browser_zone

GUESTS_AN_HOUR = 60
"""From one address, which a whole party shares."""
KEPT_FOR = timedelta(days=60)
VISIT_NOTED_EVERY = timedelta(days=1)
GUESTS_A_TICK = 5


def guest_of(request: HttpRequest) -> User | None:
    """The guest whose browser this is, even where `request.user` is anonymous. See `GuestGate`."""
    return getattr(request, "guest", None)


def sign_in_as_guest(request: HttpRequest, name: str) -> User:
    """A browser that is already a guest's stays that guest, under the new name."""
    if not settings.GUESTS:
        raise PermissionDenied("This site does not take guests. Create an account to play.")
    if request.user.is_authenticated and not request.user.is_guest:
        raise ValidationError(f"You are already signed in as {request.user.username}.")
    name = checked_name(name, required=True)
    if settings.RATE_LIMITS:
        refusal = f"The limit is {GUESTS_AN_HOUR} new guests an hour from one network. You can still create an account."
        spend(request, "guests", GUESTS_AN_HOUR, refusal, seconds=HOUR)
    if request.user.is_authenticated:
        rename(request.user, name)
        return request.user
    username = f"guest-{secrets.token_hex(6)}"
    guest = User.objects.create_user(username, display_name=name, is_guest=True, last_login=timezone.now())
    csrf_secret = request.META.get("CSRF_COOKIE")
    get_adapter().login(request, guest)
    if csrf_secret:
        # Signing in renews it, which would spoil the form that Back leads to, and those in other tabs.
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def note_visit(request: HttpRequest, guest: User) -> None:
    """The session is renewed too, since a guest has no way to sign in again."""
    now = timezone.now()
    if guest.last_login is None or now - guest.last_login >= VISIT_NOTED_EVERY:
        User.objects.filter(pk=guest.pk).update(last_login=now)
        request.session.modified = True


def user_to_sign_up(request: HttpRequest) -> User:
    """Not yet saved. A guest's account is the same row, so their games and seats stay theirs."""
    guest = guest_of(request)
    user = User.objects.get(pk=guest.pk) if guest else User()
    user.is_guest, user.time_zone = False, user.time_zone or browser_zone(request)
    return user


@transaction.atomic
def become(guest: User, user: User) -> None:
    """The guest has signed up as `user`, or signed in to that account, which then gets their games."""
    if guest.pk == user.pk:
        games.actions.show_new_name(user)
        games.actions.recheck_watchers(user)
    elif User.objects.select_for_update().filter(pk=guest.pk, is_guest=True).first():
        games.actions.hand_over_games(guest, user)
        guest.delete()


def clear_absent_guests(now: datetime) -> None:
    absent = User.objects.filter(is_guest=True, last_login__lt=now - KEPT_FOR)
    for pk in absent.order_by("last_login").values_list("pk", flat=True)[:GUESTS_A_TICK]:
        with jobs.logging_failure(f"clearing out guest {pk}"), transaction.atomic():
            guest = absent.select_for_update().filter(pk=pk).first()
            if guest and games.actions.clear_guest(guest):
                guest.delete()
