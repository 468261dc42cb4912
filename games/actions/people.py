from typing import Any

from django.core.exceptions import ValidationError

from games.common.users import User
from games.engine.cards import SUIT_NAMES
from games.live import nudges
from games.models import Game, Place, Preferences

from .casual import leave_seat

FORMER_PLAYER = "Former player"


def recheck_watchers(user: User | None = None) -> None:
    """Once this transaction commits, end the sockets that have lost their right: one user's, or any watcher's."""
    nudges.rights_changed(user.pk if user else None)


def forget_user(user: User) -> None:
    """For an account about to be deleted: its games stay, without its name. A bot covers any that are under way."""
    for game in Game.objects.filter(places__user=user, hosted=False, started_at=None, finished_at=None):
        leave_seat(user, game)
    places = Place.objects.filter(user=user)
    for game_id in places.filter(game__finished_at=None).values_list("game", flat=True):
        nudges.game_changed(game_id)
    places.update(name=FORMER_PLAYER)
    recheck_watchers(user)


def save_preferences(user: User, **changes: Any) -> Preferences:
    if "suit_order" in changes and sorted(changes["suit_order"]) != sorted(SUIT_NAMES):
        raise ValidationError({"suit_order": "Give each of the letters S, H, C and D once."})
    if "sound" in changes:
        changes.setdefault("sound_in_company", False)
    return Preferences.objects.update_or_create(changes, {"sound_in_company": True} | changes, user=user)[0]
