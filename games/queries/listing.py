"""Games as the lobby and the home page list them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef, Q

from games.common.clock import now_ms
from games.common.users import User, Visitor
from games.engine import SEATS, Seat, Side
from games.models import Game, Lease, Place

from .games import invitations_of, listed_games

SHOWN = 30
INVITATIONS_SHOWN = 3


class Summary(NamedTuple):
    """A game from one reader's side of it. A reader with no seat is taken to be North-South."""

    game: Game
    ours: str
    theirs: str
    our_points: int
    their_points: int
    won: bool | None
    seated: list[str]
    open_seats: int
    may_call_off: bool
    may_leave: bool


def summaries(games: Iterable[Game], reader: Visitor) -> list[Summary]:
    return [_summary(game, reader) for game in games]


def unfinished_games(user: User) -> list[Summary]:
    """Mine. A league's game counts only once it has begun; until then it is a match to come."""
    mine = Q(creator=user) | Q(pk__in=Place.objects.filter(user=user).values("game"))
    games = Game.objects.filter(mine, finished_at=None, practice_of=None).exclude(hosted=True, started_at=None)
    games = games.exclude(pk__in=invitations_of(user))
    return summaries(games.order_by("-hosted", "-created_at").prefetch_related("places__user")[:SHOWN], user)


def own_games(user: User) -> dict[str, Any]:
    """Invitations stand apart, and only a few show, so that strangers cannot fill the page."""
    invitations = invitations_of(user).select_related("creator").prefetch_related("places__user")
    return {
        "games": unfinished_games(user),
        "invitations": summaries(invitations[:INVITATIONS_SHOWN], user),
        "invitation_count": invitations.count(),
    }


def lobby(reader: Visitor) -> dict[str, Any]:
    """Only tables at which a player is sitting right now: joining an abandoned one is no fun."""
    attended = Lease.objects.filter(game=OuterRef("pk"), visitor__gt=0, until_ms__gt=now_ms())
    others = listed_games().filter(Exists(attended)).exclude(places__user__pk=reader.pk or 0)
    bot_seat = Place.objects.filter(game=OuterRef("pk"), held_for=None).exclude(bot="")
    on_offer = Q(Exists(bot_seat), admits_newcomers=True)
    joinable = others.filter(started_at=None).alias(taken=Count("places")).filter(Q(taken__lt=len(SEATS)) | on_offer)
    playing = others.filter(started_at__isnull=False)
    return {
        **(own_games(reader) if reader.is_authenticated else {}),
        "joinable": summaries(joinable.order_by("created_at")[:SHOWN], reader),
        "under_way": summaries(playing.filter(on_offer)[:SHOWN], reader),
        "watchable": summaries(playing.exclude(on_offer)[:SHOWN], reader),
    }


def _summary(game: Game, reader: Visitor) -> Summary:
    places = {Seat(place.seat): place for place in game.places.all()}
    mine = next((seat for seat, place in places.items() if reader.pk and place.user_id == reader.pk), None)
    side = mine.side if mine else Side.NS
    points = {Side.NS: game.ns_points, Side.EW: game.ew_points}
    others_play = any(place.user_id for seat, place in places.items() if seat is not mine)

    def names(of: Side) -> str:
        seats = sorted(of.seats, key=lambda seat: seat is not mine)
        return " & ".join("You" if seat is mine else _name(places.get(seat)) for seat in seats)

    return Summary(
        game,
        names(side),
        names(side.other),
        points[side],
        points[side.other],
        won=game.winner == side if game.winner else None,
        seated=["You" if seat is mine else _name(place) for seat, place in places.items()],
        open_seats=len(SEATS) - len(places),
        may_call_off=bool(reader.pk) and reader.pk == game.creator_id and not (game.started_at and others_play),
        may_leave=mine is not None and not game.started_at and reader.pk != game.creator_id,
    )


def _name(place: Place | None) -> str:
    return place.marked_name if place else "an open seat"
