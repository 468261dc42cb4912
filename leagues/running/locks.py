"""Transactions that hold a league or a season while it is decided on.

Each refreshes the object it is given. Take a league before its seasons.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import Http404

from leagues.models import League, Match, Member, Season, Team, new_token
from leagues.running.progress import advance
from leagues.running.tables import close_dropped_tables

Row = TypeVar("Row", bound=Model)

_is_held = ContextVar("is_held", default=False)


@contextmanager
def _transaction() -> Iterator[None]:
    """Dropped tables are closed only once the outermost of these has let its locks go."""
    nested, token = _is_held.get(), _is_held.set(True)
    try:
        with transaction.atomic():
            yield
    finally:
        _is_held.reset(token)
    if not nested:
        close_dropped_tables()


@contextmanager
def holding_league(league: League) -> Iterator[None]:
    with _transaction():
        _refresh(league, League.objects.select_for_update(no_key=True))
        yield


@contextmanager
def holding_member(member: Member) -> Iterator[None]:
    with holding_league(member.league):
        _refresh(member, Member.objects.select_related("league", "user"))
        yield


@contextmanager
def holding(season: Season) -> Iterator[None]:
    """For a change that leaves the standings and the draw as they are."""
    with _transaction():
        lock(season)
        yield


@contextmanager
def changing(season: Season) -> Iterator[None]:
    """For a change to teams or results, whose consequences follow in the same transaction."""
    with holding(season):
        yield
        advance(season)
        season.version = new_token()
        season.save()


@contextmanager
def holding_match(match: Match) -> Iterator[None]:
    with holding(season := match.season):
        _refresh(match, Match.objects.in_full())
        match.season = season
        yield


@contextmanager
def changing_match(match: Match) -> Iterator[None]:
    with changing(season := match.season):
        _refresh(match, Match.objects.in_full())
        match.season = season
        yield


@contextmanager
def changing_team(team: Team) -> Iterator[None]:
    with changing(season := team.season):
        _refresh(team, Team.objects.all())
        team.season = season
        yield


def lock(season: Season) -> None:
    _refresh(season, Season.objects.select_related("league").select_for_update(of=["self"], no_key=True))


def _refresh(row: Row, source: QuerySet[Row]) -> None:
    try:
        row.refresh_from_db(from_queryset=source)
    except ObjectDoesNotExist:
        raise Http404(f"That {row._meta.verbose_name} has just been removed.") from None
