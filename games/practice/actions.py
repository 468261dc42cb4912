from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from msgspec.structs import replace

from games.actions import Player, close_game
from games.actions.seating import open_table
from games.bots import Level
from games.common.clock import now_ms
from games.common.users import User
from games.engine import SEATS
from games.limits import PRACTICE_TABLES_KEPT
from games.models import BOT_DELAYS_MS, Game, Lease
from games.queries import preferences_of
from games.table.moves import Ready, SetUp

from .origin import Origin, find_origin

_OPENING_MOVES = len(SEATS) + 2
"""The seating, the player's readiness and the position."""


def open_practice(user: User, game: Game, hand: int, step: int) -> Game:
    """For anyone who may see the game. A user has one open practice table, apart from their casual games.

    Asking again before making a move gives the same table. Otherwise the new one takes its place.
    """
    origin = find_origin(game, hand, step)
    with transaction.atomic():
        get_user_model().objects.select_for_update(no_key=True).get(pk=user.pk)
        mine = Game.objects.filter(creator=user, practice_of__isnull=False)
        for table in mine.filter(finished_at=None):
            is_same = (table.practice_of_id, table.practice_hand, table.practice_step) == (game.pk, hand, step)
            if is_same and table.moves.count() == _OPENING_MOVES:
                return table
            close_game(table)
        _delete_oldest(mine)
        return _open(user, origin)


def _open(user: User, origin: Origin) -> Game:
    table = Game(
        rules=replace(origin.game.ruleset, time_limit_minutes=None).to_dict(),
        creator=user,
        bot_delay_ms=BOT_DELAYS_MS[preferences_of(user).speed],
        practice_of=origin.game,
        practice_hand=origin.hand,
        practice_step=origin.step,
    )
    players = {seat: Player(user) if seat is origin.seat else Player(bot=Level.STRONG) for seat in SEATS}
    open_table(table, players, Ready(origin.seat, ""), SetUp(origin.leading_up))
    table.refresh_from_db()
    return table


def _delete_oldest(tables: QuerySet[Game]) -> None:
    """Make room for one more. One that is still on a screen waits for the next time."""
    oldest = list(tables.order_by("-created_at").values_list("pk", flat=True)[PRACTICE_TABLES_KEPT - 1 :])
    on_screen = Lease.objects.filter(game=OuterRef("pk"), until_ms__gt=now_ms())
    tables.filter(pk__in=oldest).exclude(Exists(on_screen)).delete()
