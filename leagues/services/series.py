"""Making a series' nights, one ahead. Call these with the league locked."""

from datetime import date, datetime, timedelta

from django.db.models import Q

from games.common import jobs
from leagues import limits
from leagues.events import kinds, record
from leagues.models import Notice, Season, Series, new_token

NOTICES_AT_ONCE = 2000


def make_next_night(series: Series, now: datetime) -> None:
    """Unless it is there already. A night whose time has passed is never made. It saves the series."""
    series.due_at = None
    if not series.paused:
        today = series.league.date_at(now)
        made = dict(series.seasons.filter(night__gte=today).values_list("night", "status"))
        day = next(
            day
            for day in series.days_from(today)
            if not series.skips(day)
            and series.start_on(day) > now
            and made.get(day, Season.Status.OPEN) == Season.Status.OPEN
        )
        if day not in made:
            series.season_on(day).save()
        series.due_at = series.start_on(day)
    series.save()


def skip_deleted_night(series: Series, day: date, now: datetime) -> None:
    """So that it is not made again."""
    series.skip_dates = sorted({*series.skip_dates, day.isoformat()})
    make_next_night(series, now)


def move_on(series: Series, now: datetime) -> None:
    """One night's time has come: tidy up after the earlier ones, and make the next."""
    _cancel_unused_nights(series, now)
    old = Notice.objects.filter(event__night__series=series, at__lt=now - limits.NIGHT_NOTICES_KEPT)
    jobs.delete_some(old.exclude(kind=Notice.Kind.RULING), NOTICES_AT_ONCE)
    if _is_abandoned(series):
        series.paused = True
        record(kinds.SERIES_ABANDONED, series.league, series=series.name, nights=limits.UNPLAYED_NIGHTS)
    make_next_night(series, now)


def _cancel_unused_nights(series: Series, now: datetime) -> None:
    """Those that a host was to start, and that nobody entered. One with teams may yet have its results put in."""
    yesterday = series.league.date_at(now) - timedelta(days=1)
    unused = series.seasons.filter(status=Season.Status.OPEN, first_round__lt=yesterday.isoformat(), teams=None)
    Season.objects.filter(pk__in=list(unused.values_list("pk", flat=True))).update(
        status=Season.Status.FINISHED, canceled_at=now, version=new_token()
    )


def _is_abandoned(series: Series) -> bool:
    since = series.seasons.filter(night__gte=series.league.date_at(series.changed_at)).order_by("-night")
    latest = list(since.values_list("pk", flat=True)[: limits.UNPLAYED_NIGHTS])
    about_to_start = Q(pk__in=latest[:1], status=Season.Status.OPEN) & ~Q(check_ins=None, teams=None)
    alive = Season.objects.filter(Q(started_at__isnull=False) | about_to_start, pk__in=latest)
    return len(latest) == limits.UNPLAYED_NIGHTS and not alive.exists()
