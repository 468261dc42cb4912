"""A match of four bots plays itself when its time comes, since nobody else will start it."""

import logging
from datetime import datetime

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import Http404

from games.actions import play_out
from games.common import jobs
from games.common.users import User
from games.engine import Seat
from leagues.actions import match_game
from leagues.models import Match, Member, Season
from leagues.models.match import SEAT_FIELDS
from leagues.services.allowances import BOT_HANDS

GAMES_A_TICK = 2

logger = logging.getLogger(__name__)


def due_bot_matches(now: datetime) -> QuerySet[Match]:
    bots = Member.objects.exclude(bot="").filter(status=Member.Status.ACTIVE)
    all_bots = Match.objects.unplayed().filter(**{f"{seat}__in": bots for seat in SEAT_FIELDS.values()})
    # An organizer who has opened the table is watching them play it live.
    due = all_bots.filter(starts_at__lte=now, season__venue=Season.Venue.ONLINE, live_game__started_at=None)
    return due.order_by("starts_at", "pk")


def play_by_bots(organiser: User, match: Match) -> None:
    """One game of the match, by `normal` bots: a server's own process never searches. Call it with no lock held."""
    if organiser.pk in BOT_HANDS.spent_by():
        raise ValidationError(BOT_HANDS.refusal)
    play_out(game := match_game(organiser, match))
    BOT_HANDS.count(organiser, game.places.get(seat=Seat.N).hands)


def tick(now: datetime) -> None:
    """An organizer's allowance bounds what their bots store, even under rules by which nobody can win."""
    organisers = Member.objects.filter(is_organiser=True, user__isnull=False)
    resting = organisers.filter(user__in=BOT_HANDS.spent_by()).values("league")
    due = (
        due_bot_matches(now).filter(season__league__in=organisers.values("league")).exclude(season__league__in=resting)
    )
    for match in due.select_related("season__league")[:GAMES_A_TICK]:
        organiser = organisers.filter(league=match.season.league).first()
        with jobs.logging_failure(f"the bots of match {match.pk}"):
            try:
                if organiser and organiser.user:
                    play_by_bots(organiser.user, match)
            except (ValidationError, PermissionDenied, Http404):
                logger.info("Match %s changed before its bots could play it.", match.pk)
