from typing import Any

from django.core.exceptions import ValidationError

from games.engine.cards import SUIT_NAMES
from games.live import nudges
from games.models import Preferences
from games.users import User


def recheck_watchers(user: User | None = None) -> None:
    """Once this transaction commits, end the sockets that have lost their right: one user's, or any watcher's."""
    nudges.rights_changed(user.pk if user else None)


def save_preferences(user: User, **changes: Any) -> Preferences:
    if "suit_order" in changes and sorted(changes["suit_order"]) != sorted(SUIT_NAMES):
        raise ValidationError({"suit_order": "Give each of the letters S, H, C and D once."})
    return Preferences.objects.update_or_create(user=user, defaults=changes)[0]
