from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, QuerySet

from games.common.clock import now_ms
from games.common.users import User
from games.engine import SEATS
from games.engine.cards import SUIT_NAMES
from games.faces import FACES
from games.live import nudges
from games.models import BOT_DELAYS_MS, ChatLine, Game, Place, Preferences

from .casual import leave_seat
from .company import give_up_held_seats

FORMER_PLAYER = "Former player"


def recheck_watchers(user: User | None = None) -> None:
    """Once this transaction commits, end the sockets that have lost their right: one user's, or any watcher's."""
    nudges.rights_changed(user.pk if user else None)


def leave_waiting_tables(user: User) -> None:
    give_up_held_seats(user)
    for game in Game.objects.filter(places__user=user, hosted=False, started_at=None, finished_at=None):
        leave_seat(user, game)


def show_new_name(user: User) -> None:
    """In all their casual games. A league's games keep the name that it knows them by."""
    places = Place.objects.filter(user=user, game__hosted=False)
    places.update(name=user.name)
    unfinished = list(places.filter(game__finished_at=None).values_list("game", flat=True))
    ChatLine.objects.filter(user=user, game__in=unfinished).update(name=user.name)
    for game_id in unfinished:
        nudges.game_changed(game_id)


def forget_user(user: User) -> None:
    """For an account about to be deleted: its games stay, without its name. A bot covers any that are under way."""
    leave_waiting_tables(user)
    Game.objects.filter(creator=user, practice_of__isnull=False).exclude(leases__until_ms__gt=now_ms()).delete()
    places = Place.objects.filter(user=user)
    for game_id in places.filter(game__finished_at=None).values_list("game", flat=True):
        nudges.game_changed(game_id)
    places.update(name=FORMER_PLAYER)
    recheck_watchers(user)


@transaction.atomic
def save_preferences(user: User, **changes: Any) -> Preferences:
    if "suit_order" in changes and sorted(changes["suit_order"]) != sorted(SUIT_NAMES):
        raise ValidationError({"suit_order": "Give each of the letters S, H, C and D once."})
    if changes.get("face") and changes["face"] not in FACES:
        raise ValidationError({"face": "Choose one of the faces shown."})
    if changes.get("speed", "normal") not in BOT_DELAYS_MS:
        raise ValidationError({"speed": f"The speeds are {', '.join(BOT_DELAYS_MS)}."})
    if "sound" in changes:
        changes.setdefault("sound_in_company", False)
    saved = Preferences.objects.update_or_create(changes, {"sound_in_company": True} | changes, user=user)[0]
    unfinished = Game.objects.filter(places__user=user, finished_at=None)
    if "speed" in changes:
        _pace_bots(unfinished, BOT_DELAYS_MS[saved.speed])
    if changes.keys() & {"face", "speed"}:
        for game_id in unfinished.values_list("pk", flat=True):
            nudges.game_changed(game_id)
    return saved


def _pace_bots(games: QuerySet[Game], delay_ms: int) -> None:
    """Only where the rest are bots, and the game was not made with a delay of its own."""
    with_bots = Place.objects.filter(game__in=games).exclude(bot="").values("game").annotate(bots=Count("pk"))
    alone = [row["game"] for row in with_bots.filter(bots=len(SEATS) - 1)]
    usual = Game.objects.filter(pk__in=alone, hosted=False, bot_delay_ms__in=BOT_DELAYS_MS.values())
    usual.update(bot_delay_ms=delay_ms)
