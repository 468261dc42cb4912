"""Who sits where."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction

from games.common.clock import now_ms
from games.common.users import User
from games.engine import SEATS, Seat
from games.limits import NAME_LENGTH
from games.models import Game, Place
from games.records import store
from games.table.draft import Draft
from games.table.moves import Move, Sit
from games.table.state import Table, new_table

from .changing import change

BOT_NAMES = dict(zip(SEATS, ("Nib", "Echo", "Sprocket", "Widget"), strict=True))


class Player(NamedTuple):
    """A user or a bot. With neither, the seat is open."""

    user: User | None = None
    name: str = ""
    bot: str = ""


Seating = Mapping[Seat, Player]


@transaction.atomic
def open_table(game: Game, players: Seating, *moves: Move) -> Game:
    """Save a new game with its first seating, and any moves that follow it."""
    game.save(force_insert=True)
    players = {seat: players.get(seat, Player()) for seat in SEATS}
    draft = Draft(new_table(game.ruleset), game.terms, now_ms())
    for seat, player in players.items():
        draft.add(_sit(seat, player))
    for move in moves:
        draft.add(move)
    store.save(game.pk, draft)
    _write_places(game, players)
    return game


@transaction.atomic
def change_seats(game: Game, choose: Callable[[Table], Seating]) -> None:
    """Seat those whom `choose` names. Whoever stays in their seat stays ready."""
    chosen: dict[Seat, Player] = {}

    def decide(draft: Draft) -> None:
        chosen.clear()
        for seat, player in choose(draft.table).items():
            move, sitter = _sit(seat, player), draft.table.seats[seat.number]
            if (move.user, move.bot) != (sitter.user, sitter.bot):
                draft.add(move)
                chosen[seat] = player

    change(game, decide)
    game.places.filter(seat__in=chosen).delete()
    _write_places(game, chosen)


def require_waiting(table: Table) -> None:
    if table.end:
        raise ValidationError("This game is over.")
    if table.started:
        raise ValidationError("This game has begun, so its seats are fixed.")


def _sit(seat: Seat, player: Player) -> Sit:
    return Sit(seat, player.user.pk if player.user else None, player.bot or None)


def _write_places(game: Game, players: Seating) -> None:
    Place.objects.bulk_create(
        Place(game=game, seat=seat, user=player.user, bot=player.bot, name=_name(seat, player))
        for seat, player in players.items()
        if player.user or player.bot
    )


def _name(seat: Seat, player: Player) -> str:
    return (player.name or (player.user.name if player.user else BOT_NAMES[seat]))[:NAME_LENGTH]
