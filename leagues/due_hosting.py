"""Due work in a host's place: opening check-in, and starting a season and its playoffs."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db.models import Q

from games.common import jobs
from leagues import limits
from leagues.actions.draws import draw_playoffs
from leagues.actions.pick_up import call_off, start_with_turnout
from leagues.events import kinds, record
from leagues.models import Season
from leagues.queries.calls import ready_to_call
from leagues.queries.check_ins import check_in_is_open
from leagues.services.calling import call_matches
from leagues.services.locks import lock_season

SEASONS_A_TICK = 20
WALL_TIME_MARGIN = timedelta(days=3)
"""More than the longest check-in, any time zone and any start time together."""


def open_check_ins(now: datetime) -> None:
    def is_due(season: Season) -> bool:
        return check_in_is_open(season, now) and not season.check_in_announced

    for season in _open_seasons(Q(check_in_minutes__isnull=False, check_in_announced=False), is_due, now):
        with jobs.logging_failure(f"opening check-in of season {season.pk}"), lock_season(season):
            if is_due(season):
                season.check_in_announced = True
                season.save()
                if now < season.first_starts_at:
                    record(kinds.CHECK_IN_OPENED, season, starts_at=season.first_starts_at)


def start_seasons(now: datetime) -> None:
    for season in _open_seasons(Q(auto_start=True), lambda season: _starts_now(season, now), now):
        with jobs.logging_failure(f"starting season {season.pk}"):
            _start_or_cancel(season, now)


def start_playoffs(now: datetime) -> None:
    for season in Season.objects.filter(auto_start=True, awaits_seeds=True).order_by("?")[:SEASONS_A_TICK]:
        with jobs.logging_failure(f"drawing the playoffs of season {season.pk}"), lock_season(season):
            if season.awaits_seeds:
                draw_playoffs(season, None)


def call_free_matches(now: datetime) -> None:
    waiting = ready_to_call(now).order_by().values("season")
    for season in Season.objects.filter(pk__in=waiting).order_by("?")[:SEASONS_A_TICK]:
        with jobs.logging_failure(f"calling matches of season {season.pk}"), lock_season(season):
            call_matches(season)


def _open_seasons(which: Q, is_due: Callable[[Season], bool], now: datetime) -> list[Season]:
    near = Season.objects.filter(which, status=Season.Status.OPEN, is_starting=False)
    near = near.filter(first_round__lt=(now + WALL_TIME_MARGIN).date().isoformat())
    return list(filter(is_due, near.select_related("league").order_by("?")))[:SEASONS_A_TICK]


def _starts_now(season: Season, now: datetime) -> bool:
    return season.is_open and season.auto_start and not season.is_starting and season.first_starts_at <= now


def _start_or_cancel(season: Season, now: datetime) -> None:
    try:
        with lock_season(season, starting=True):
            if not _starts_now(season, now):
                return
            if season.check_in_minutes and now - season.first_starts_at > limits.LATEST_START:
                raise ValidationError("It could not be started within an hour of its time.")
            start_with_turnout(season, None)
    except ValidationError as refusal:
        with lock_season(season, starting=True):
            if _starts_now(season, now):
                call_off(season, " ".join(refusal.messages))
