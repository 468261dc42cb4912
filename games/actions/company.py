"""Letting newcomers into a casual game that is under way."""

from functools import partial

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction

from games.common.users import User
from games.engine import Seat
from games.live import nudges
from games.models import Game, Place
from games.table import newcomers
from games.table.draft import Draft
from games.table.moves import Hold

from .changing import change


@transaction.atomic
def set_company(user: User, game: Game, admits_newcomers: bool | None = None, listed: bool | None = None) -> None:
    """Whether people may take the bots' seats, and whether the lobby shows the game. None changes nothing."""
    _require_host(user, game)

    def decide(draft: Draft) -> None:
        newcomers.admit(draft, draft.table.admits_newcomers if admits_newcomers is None else admits_newcomers)

    change(game, decide)
    if listed is not None:
        game.listed = listed
        game.save(update_fields=["listed"])
        nudges.game_changed(game.pk)


def turn_away(user: User, game: Game, seat: Seat, name: str | None = None) -> None:
    """Let go of a seat that is held for a newcomer. `name` is whom the host saw waiting."""
    _require_host(user, game)

    def decide(draft: Draft) -> None:
        if not draft.table.seats[seat.number].bot:
            raise ValidationError("That player has been dealt in, and keeps the seat.")
        if seat in draft.table.newcomers:
            waiting = game.places.get(seat=seat).held_for
            if waiting and name not in (None, waiting.marked_name):
                raise ValidationError({"name": f"That seat is now held for {waiting.marked_name}, not {name}."})
            draft.add(Hold(seat))

    change(game, decide)


def give_up_held_seats(user: User) -> None:
    for game in Game.objects.filter(pk__in=Place.objects.filter(held_for=user).values("game")):
        change(game, partial(newcomers.withdraw, user=user.pk))


def hand_over_held_seats(guest: User, user: User) -> None:
    def decide(draft: Draft) -> None:
        table = draft.table
        if seat := table.seat_held_for(guest.pk):
            draft.add(Hold(seat, None if table.seat_of(user.pk) or table.seat_held_for(user.pk) else user.pk))

    for game in Game.objects.filter(pk__in=Place.objects.filter(held_for=guest).values("game")):
        change(game, decide)


def _require_host(user: User, game: Game) -> None:
    if game.hosted or user.pk != game.creator_id:
        raise PermissionDenied("Only the creator of a casual game decides who may join it.")
