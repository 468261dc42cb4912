"""A club's nights: the ones on now and next, those to come, and those that are over."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from itertools import islice
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.engine import Ruleset
from leagues.models import League, Season, Series

LONGEST_NIGHT = timedelta(hours=12)
"""One that is not over by then is waiting for a host, and is no longer news."""


class ComingNight(NamedTuple):
    day: date
    starts_at: datetime
    rules: Ruleset
    is_skipped: bool
    season: Season | None


def nights_of(league: League) -> QuerySet[Season]:
    """Latest first."""
    return league.seasons.exclude(night=None).order_by("-first_round", "-id")


def has_nights(league: League) -> bool:
    return league.series.exists() or nights_of(league).exists()


def current_nights(leagues: Collection[League]) -> list[Season]:
    """Those that are on, and each series' next, soonest first."""
    now, seen, current = timezone.now(), set(), []
    recent = Q(night__gte=now.date() - timedelta(days=2)) | Q(first_round__gte=now.date().isoformat())
    unfinished = Season.objects.filter(recent, league__in=leagues).exclude(night=None)
    unfinished = unfinished.exclude(status=Season.Status.FINISHED).select_related("league", "series")
    for season in sorted(unfinished, key=lambda season: season.first_starts_at):
        if season.is_open and season.first_starts_at > now:
            if season.series_id not in seen:
                current.append(season)
            seen.add(season.series_id or -season.pk)
        elif season.first_starts_at > now - LONGEST_NIGHT:
            current.append(season)
    return current


def past_nights(league: League) -> QuerySet[Season]:
    now = timezone.now().astimezone(league.zone)
    return nights_of(league).exclude(status=Season.Status.OPEN, first_round__gt=f"{now:%Y-%m-%dT%H:%M}")


def coming_nights(series: Series, count: int) -> list[ComingNight]:
    """With the skipped ones. A night that has been made shows its own time and rules, even in a pause."""
    now = timezone.now()
    today = series.league.date_at(now)
    made = {season.night: season for season in series.seasons.filter(night__gte=today).select_related("league")}
    planned = [] if series.paused else islice(series.days_from(today), count + 1)
    nights = {day: series.season_on(day) for day in planned} | {day: night for day, night in made.items() if day}
    return [
        ComingNight(day, night.first_starts_at, night.ruleset, series.skips(day), made.get(day))
        for day, night in sorted(nights.items())
        if night.is_open and night.first_starts_at > now
    ][:count]


def next_night(series: Series) -> Season | None:
    now = timezone.now()
    made = series.seasons.filter(status=Season.Status.OPEN, night__gte=series.league.date_at(now)).order_by("night")
    return next((season for season in made.select_related("league") if season.first_starts_at > now), None)
