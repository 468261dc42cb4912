"""What follows from deleting or deactivating an account. These are signals because the admin can do both."""

from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

import games.actions
import leagues.actions

from .models import User


@receiver(pre_delete, sender=User)
def forget_user(instance: User, **kwargs: Any) -> None:
    leagues.actions.forget_user(instance)
    games.actions.forget_user(instance)


@receiver(post_save, sender=User)
def close_sockets_if_deactivated(instance: User, **kwargs: Any) -> None:
    if not instance.is_active:
        games.actions.recheck_watchers(instance)
