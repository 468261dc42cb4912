"""Giving a team league points, or taking them away, apart from its results."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.http import Http404

from games.common.plurals import counted
from games.common.users import User
from leagues import inputs, limits
from leagues.access import require_organiser
from leagues.events import kinds, record
from leagues.events.mentioning import with_mentions
from leagues.formats import format_of, season_changed
from leagues.formats.seeds import playoff_qualifiers
from leagues.inputs import invalid
from leagues.models import Adjustment, Member, Season, Team
from leagues.services.brackets import undo_playoffs
from leagues.services.locks import lock_team


def adjust_points(user: User, team: Team, league_points: int, reason: str) -> Adjustment:
    """`league_points` below zero are taken away. The reason is shown with the standings."""
    organiser = require_organiser(user, team.season.league)
    with lock_team(team):
        if obstacle := adjustment_obstacle(team):
            raise ValidationError(obstacle)
        if abs(league_points) > (most := limits.ADJUSTMENT_POINTS) or not league_points:
            raise invalid("league_points", f"Give a number from −{most} to {most}, other than 0.")
        reason = inputs.reason(reason)
        if len(stored := with_mentions(team.season, reason)) > limits.NOTE_LENGTH:
            raise invalid("reason", "Give a shorter reason.")
        with _changing_standings(team.season, organiser):
            adjustment = team.adjustments.create(league_points=league_points, reason=stored)
            record(kinds.POINTS_ADJUSTED, team, organiser, change=_change(league_points), reason=reason)
    return adjustment


def undo_adjustment(user: User, team: Team, adjustment: int) -> None:
    """`adjustment` is the id of one of the team's. The log keeps it, and its undoing."""
    organiser = require_organiser(user, team.season.league)
    with lock_team(team), _changing_standings(team.season, organiser):
        if (undone := team.adjustments.filter(pk=adjustment).first()) is None:
            raise Http404("The team has no such adjustment. It may have been undone already.")
        undone.delete()
        record(kinds.ADJUSTMENT_UNDONE, team, organiser, change=_change(undone.league_points))


def adjustment_obstacle(team: Team) -> str:
    """Why its league points cannot be adjusted, or empty."""
    season = team.season
    if not format_of(season).has_standings:
        return f"{season} is decided by its bracket, so it has no league points to adjust. Rule on a match instead."
    if season.league_points is None:
        return (
            f"{season} ranks its teams by wins, so it has no league points to adjust. "
            "Turn league points on in the season's settings, or rule on a match instead."
        )
    if not season.teams.entered().filter(pk=team.pk, voided=False).exists():
        return f"{team} is not in the standings, so it has no league points to adjust."
    if team.adjustments.count() >= limits.ADJUSTMENTS_OF_TEAM:
        return f"A team can have at most {limits.ADJUSTMENTS_OF_TEAM} adjustments. Undo some, and give their total."
    return ""


def _change(points: int) -> str:
    return f"{'bonus' if points > 0 else 'deduction'} of {counted(abs(points), 'league point')}"


@contextmanager
def _changing_standings(season: Season, organiser: Member) -> Iterator[None]:
    """As with a ruling, playoffs that were seeded from other standings are taken back, unless they have begun."""
    seeded = season.brackets.exists()
    qualifiers = playoff_qualifiers(season) if seeded else []
    yield
    if seeded and playoff_qualifiers(season) != qualifiers:
        undo_playoffs(season)
        record(kinds.PLAYOFFS_OVERTURNED, season, organiser)
    if following := Season.objects.filter(previous=season).first():
        record(kinds.NEXT_SEASON_OUTDATED, season, organiser, following=following.name)
    season_changed(season)
