"""Finding games, and who is ready at them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef, QuerySet, Subquery

from games.common.clock import to_ms
from games.common.users import User, Visitor
from games.engine import SIDES, Seat, Side
from games.models import Game, Lease, Place, Preferences, StoredMove
from games.table.timing import READINESS_LASTS

STALLED_AFTER = timedelta(hours=1)


class Stats(NamedTuple):
    games: int = 0
    hands: int = 0
    contracts: int = 0
    contracts_made: int = 0
    nils: int = 0
    nils_made: int = 0
    bags: int = 0

    @property
    def bags_a_hand(self) -> float | None:
        return round(self.bags / self.hands, 2) if self.hands else None


def games_of(user: User) -> QuerySet[Game]:
    return Game.objects.filter(places__user=user, practice_of=None).prefetch_related("places__user")


def invitations_of(user: User) -> QuerySet[Game]:
    """Games in which someone else has seated the user, who has not answered by getting ready."""
    unanswered = {"places__user": user, "places__invited": True, "places__ready_at": None}
    return Game.objects.filter(started_at=None, finished_at=None, **unanswered)


def listed_games() -> QuerySet[Game]:
    """The lobby: casual games that are not over, and whose creators let anyone see them."""
    return Game.objects.filter(listed=True, finished_at=None).prefetch_related("places__user")


def findable_games(user: Visitor) -> QuerySet[Game]:
    """Those that were listed, and the user's own. Each part of a union has an index, where OR would read every game."""
    listed = Game.objects.filter(listed=True)
    if not user.is_authenticated:
        return listed
    made, joined = Game.objects.filter(creator=user.pk), Place.objects.filter(user=user.pk)
    ids = listed.order_by().values("pk").union(made.order_by().values("pk"), joined.values("game"), all=True)
    return Game.objects.filter(pk__in=ids, practice_of=None)


def preferences_of(user: Visitor) -> Preferences:
    if not user.is_authenticated:
        return Preferences(sound_in_company=True)
    return Preferences.objects.filter(user=user.pk).first() or Preferences(user_id=user.pk, sound_in_company=True)


def ready_sides(game: Game, now: datetime) -> set[Side]:
    """The sides whose two players are both ready at the table."""
    ready = ready_seats(game, now)
    return {side for side in SIDES if ready.issuperset(side.seats)}


def ready_seats(game: Game, now: datetime) -> set[Seat]:
    """A bot is always ready."""
    seen = dict(game.leases.values_list("visitor").annotate(Max("until_ms")))
    return {
        Seat(place.seat)
        for place in game.places.all()
        if place.bot
        or (place.ready_at and max(to_ms(place.ready_at), seen.get(place.user_id, 0)) + READINESS_LASTS > to_ms(now))
    }


def quiet_since(moment: datetime) -> QuerySet[Game]:
    """Unfinished games with no move since `moment`."""
    last_move = StoredMove.objects.filter(game=OuterRef("pk")).order_by("-seq").values("at_ms")[:1]
    return Game.objects.filter(finished_at=None).alias(moved_ms=Subquery(last_move)).filter(moved_ms__lte=to_ms(moment))


def stalled_games(now: datetime) -> QuerySet[Game]:
    """Hosted games that began, and have stood still for an hour."""
    return quiet_since(now - STALLED_AFTER).filter(hosted=True, started_at__isnull=False)


def unattended(games: QuerySet[Game], now: datetime) -> QuerySet[Game]:
    return games.exclude(Exists(Lease.objects.filter(game=OuterRef("pk"), visitor__gt=0, until_ms__gt=to_ms(now))))
