"""What follows from changes to an account. These are signals because the admin and allauth make them too."""

from typing import Any

from allauth.account.signals import password_reset
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

import games.actions
import leagues.actions
from games import presence

from . import actions
from .guests.actions import become, guest_of
from .models import User


@receiver(pre_delete, sender=User)
def forget_user(instance: User, **kwargs: Any) -> None:
    leagues.actions.forget_user(instance)
    games.actions.forget_user(instance)


@receiver(post_save, sender=User)
def close_sockets_if_deactivated(instance: User, **kwargs: Any) -> None:
    if not instance.is_active:
        games.actions.recheck_watchers(instance)


@receiver(user_logged_out)
def go_offline(user: User | None, **kwargs: Any) -> None:
    if user:
        presence.forget_visit(user.pk)


@receiver(password_reset)
def end_other_access(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if user.tokens.exists():
        messages.info(request, "Your API tokens are revoked. You can make new ones on your profile page.")
    actions.end_other_access(user)


@receiver(user_logged_in)
def keep_a_guests_games(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if guest := guest_of(request):
        become(guest, user)
