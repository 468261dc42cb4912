"""When a match starts, in a season that runs itself. It is *called* once it has a grace period."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q

from leagues.models import Match, Season
from leagues.models.match import MatchQuerySet

RUNS_ITSELF = Q(season__auto_start=True, season__venue=Season.Venue.ONLINE, season__is_trial=False)
"""`Season.runs_itself`, for a query of matches."""


def holding_up(match: Match, now: datetime) -> MatchQuerySet:
    """The matches that its teams must finish first."""
    return _before(match.pk, match.season_id, match.round.number, match.home_id, match.away_id, now)


def ready_to_call(now: datetime) -> MatchQuerySet:
    own = map(OuterRef, ("pk", "season", "round__number", "home", "away"))
    uncalled = Match.objects.awaiting_play().filter(RUNS_ITSELF, grace_ends_at=None, starts_at__lte=now)
    return uncalled.filter(~Exists(_before(*own, now=now)))  # type: ignore[misc]


def _before(pk: Any, season: Any, number: Any, home: Any, away: Any, now: datetime) -> MatchQuerySet:
    shares_a_team = Q(home=home) | Q(home=away) | Q(away=home) | Q(away=away)
    comes_first = Q(round__number__lt=number, starts_at__lte=now) | Q(live_game__started_at__isnull=False)
    return Match.objects.undecided().filter(shares_a_team, comes_first, season=season).exclude(pk=pk)
