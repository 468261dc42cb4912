"""When a match starts, in a season that runs itself. It is *called* once it has a grace period."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q

from leagues.models import Match, Season
from leagues.models.match import TEAM_FIELDS, MatchQuerySet

RUNS_ITSELF = Q(season__auto_start=True, season__venue=Season.Venue.ONLINE, season__is_trial=False)
"""`Season.runs_itself`, for a query of matches."""


def holding_up(match: Match, now: datetime) -> MatchQuerySet:
    """The matches that its teams must finish first."""
    return _before(match.pk, match.season_id, match.round.number, match.team_ends, now)


def ready_to_call(now: datetime) -> MatchQuerySet:
    pk, season, number, *teams = map(OuterRef, ("pk", "season", "round__number", *TEAM_FIELDS))
    uncalled = Match.objects.awaiting_play().filter(RUNS_ITSELF, grace_ends_at=None, starts_at__lte=now)
    return uncalled.filter(~Exists(_before(pk, season, number, teams, now)))


def _before(pk: Any, season: Any, number: Any, teams: Iterable[Any], now: datetime) -> MatchQuerySet:
    shares_a_team = Q(*((field, team) for field in TEAM_FIELDS for team in teams), _connector=Q.OR)
    comes_first = Q(round__number__lt=number, starts_at__lte=now) | Q(live_game__started_at__isnull=False)
    return Match.objects.undecided().filter(shares_a_team, comes_first, season=season).exclude(pk=pk)
