"""A match of four bots plays itself when its time comes, since nobody else will start it."""

import logging
from datetime import datetime

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import Http404

from games.actions import play_out
from games.common.users import User
from leagues.actions import match_game
from leagues.models import Match, Member, Season
from leagues.models.match import SEAT_FIELDS

GAMES_A_TICK = 2

logger = logging.getLogger(__name__)


def due_bot_matches(now: datetime) -> QuerySet[Match]:
    bots = Member.objects.exclude(bot="").filter(status=Member.Status.ACTIVE)
    all_bots = Match.objects.unplayed().filter(**{f"{seat}__in": bots for seat in SEAT_FIELDS.values()})
    # An organizer who has opened the table is watching them play it live.
    due = all_bots.filter(starts_at__lte=now, season__venue=Season.Venue.ONLINE, live_game__started_at=None)
    return due.order_by("starts_at", "pk")


def play_by_bots(organiser: User, match: Match) -> None:
    """One game of the match, by `normal` bots: a server's own process never searches."""
    play_out(match_game(organiser, match))


def tick(now: datetime) -> None:
    organised = due_bot_matches(now).filter(
        season__league__in=Member.objects.filter(is_organiser=True).values("league")
    )
    for match in organised.select_related("season__league")[:GAMES_A_TICK]:
        organiser = match.season.league.members.filter(is_organiser=True).first()
        try:
            if organiser and organiser.user:
                play_by_bots(organiser.user, match)
        except (ValidationError, PermissionDenied, Http404):
            logger.info("Match %s changed before its bots could play it.", match.pk)
