from typing import Any

from django.conf import settings
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from . import actions
from .users import User


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def forget_user(instance: User, **kwargs: Any) -> None:
    actions.forget_user(instance)


@receiver(post_save, sender=settings.AUTH_USER_MODEL)
def end_sockets_of_deactivated_user(instance: User, **kwargs: Any) -> None:
    if not instance.is_active:
        actions.recheck_watchers(instance)
