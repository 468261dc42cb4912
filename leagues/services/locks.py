"""Transactions that lock a league or a season, and do nothing else.

Each refreshes the object that it is given. Lock a league before its seasons.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db.models import Model, QuerySet
from django.http import Http404

from leagues import steps
from leagues.models import Announcement, League, Match, Member, RatedTable, Season, Series, Team

Row = TypeVar("Row", bound=Model)


@contextmanager
def lock_league(league: League) -> Iterator[None]:
    """And its unfinished seasons, since whoever holds one may wait for a member's row that this goes on to change."""
    with steps.atomic():
        _refresh(league, League.objects.select_for_update(no_key=True))
        seasons = league.seasons.exclude(status=Season.Status.FINISHED).select_for_update(no_key=True)
        list(seasons.order_by("pk").values_list("pk"))
        yield


@contextmanager
def lock_member(member: Member) -> Iterator[None]:
    with lock_league(member.league):
        _refresh(member, Member.objects.select_related("league", "user"))
        yield


@contextmanager
def lock_announcement(announcement: Announcement) -> Iterator[None]:
    with lock_league(announcement.league):
        _refresh(announcement, Announcement.objects.select_related("league", "event"))
        yield


@contextmanager
def lock_series(series: Series) -> Iterator[None]:
    with lock_league(series.league):
        _refresh(series, Series.objects.select_related("league"))
        yield


@contextmanager
def lock_rated_table(table: RatedTable) -> Iterator[None]:
    with lock_league(table.league):
        _refresh(table, RatedTable.objects.all().in_full())
        yield


@contextmanager
def lock_season(season: Season, *, starting: bool = False) -> Iterator[None]:
    """Only the steps that start or reopen it may change a season that is `starting`."""
    with steps.atomic():
        _refresh(season, Season.objects.select_related("league").select_for_update(of=["self"], no_key=True))
        if season.is_starting and not starting:
            change = "reopened" if season.started_at else "started"
            raise ValidationError(f"{season} is being {change}. Try again in a moment.")
        yield


@contextmanager
def lock_match(match: Match) -> Iterator[None]:
    with lock_season(season := match.season):
        _refresh(match, Match.objects.in_full())
        match.season = season
        yield


@contextmanager
def lock_team(team: Team) -> Iterator[None]:
    with lock_season(season := team.season):
        _refresh(team, Team.objects.all())
        team.season = season
        yield


def _refresh(row: Row, source: QuerySet[Row]) -> None:
    try:
        row.refresh_from_db(from_queryset=source)
    except ObjectDoesNotExist:
        raise Http404(f"That {row._meta.verbose_name} has just been removed.") from None
