"""What becomes of a guest's games."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.functions import Concat, Left

from games.common.clock import now_ms
from games.common.users import GUEST_MARK, User
from games.conduct import reports
from games.limits import NAME_LENGTH
from games.models import ChatLine, Game, Lease, Place
from games.table import newcomers
from games.table.draft import Draft
from games.table.moves import HandOver

from .changing import change
from .company import hand_over_held_seats
from .people import leave_waiting_tables, show_new_name

GAMES_DELETED_AT_ONCE = 3


@transaction.atomic
def hand_over_games(guest: User, user: User) -> None:
    """Give `user` the guest's seats, past and present, except in games where they have one of their own."""

    def decide(draft: Draft) -> None:
        if not draft.table.end and (seat := draft.table.seat_of(guest.pk)):
            newcomers.withdraw(draft, user.pk)
            draft.add(HandOver(seat, user.pk))

    hand_over_held_seats(guest, user)
    reports.hand_over(guest, user)
    places = Place.objects.filter(user=guest).exclude(game__in=Place.objects.filter(user=user).values("game"))
    for game in Game.objects.filter(pk__in=places.values("game"), finished_at=None):
        change(game, decide)
    ChatLine.objects.filter(user=guest, game__in=places.values("game")).update(user=user)
    places.update(user=user)
    Game.objects.filter(creator=guest).update(creator=user)
    show_new_name(user)


@transaction.atomic
def clear_guest(guest: User) -> bool:
    """Delete a few of the games that were the guest's alone. True once none is left, and the guest can be deleted.

    Other players' games keep the name that they knew.
    """
    places = Place.objects.filter(user=guest)
    others = Place.objects.filter(game=OuterRef("pk"), user__isnull=False).exclude(user=guest)
    open_now = Lease.objects.filter(game=OuterRef("pk"), until_ms__gt=now_ms())
    made = Game.objects.filter(creator=guest).values("pk")
    alone = Game.objects.filter(Q(pk__in=made) | Q(pk__in=places.values("game"), creator=None), hosted=False)
    alone = alone.exclude(Exists(others)).exclude(Exists(open_now))
    ids = list(alone.values_list("pk", flat=True)[: GAMES_DELETED_AT_ONCE + 1])
    Game.objects.filter(pk__in=ids[:GAMES_DELETED_AT_ONCE]).delete()
    if len(ids) > GAMES_DELETED_AT_ONCE:
        return False
    leave_waiting_tables(guest)
    places.update(user=None, name=Concat(Left("name", NAME_LENGTH - len(GUEST_MARK)), Value(GUEST_MARK)))
    return True
