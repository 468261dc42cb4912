"""What the other apps announce, handed to the actions that answer it."""

from typing import Any

from django.conf import settings
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.models import Game
from games.signals import game_finished
from games.users import User
from leagues import actions


@receiver(game_finished)
def record_game(game: Game, **kwargs: Any) -> None:
    actions.record_game(game)


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def forget_user(instance: User, **kwargs: Any) -> None:
    actions.forget_user(instance)
