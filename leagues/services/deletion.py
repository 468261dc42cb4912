"""Deleting a league: it is hidden from everyone at once, and its rows go in steps."""

from typing import Any

from django.db.models import QuerySet

from games.conduct.models import Report
from leagues import steps
from leagues.models import (
    Announcement,
    Event,
    League,
    LogEntry,
    Match,
    Member,
    Notice,
    RatedTable,
    Round,
    Season,
    Team,
    TeamPlayer,
    new_token,
)

ROWS_A_STEP = 200
"""Of matches or members, which many tables refer to. Other rows go four times as fast."""


def delete_in_steps(league: League) -> None:
    """Call it with the league locked. Its address is free at once."""
    league.members.update(status=Member.Status.LEFT, is_organiser=False)
    league.series.update(paused=True, due_at=None)
    League.objects.filter(pk=league.pk).update(
        slug=f"deleted-{new_token()}", invite=new_token(), visibility=League.Visibility.PRIVATE
    )
    steps.later(league.pk, delete_some_rows, league.pk)


@steps.step
def delete_some_rows(league: int) -> bool:
    seasons = Season.objects.filter(league=league)
    # Each goes before those that it refers to, so that no deletion cascades far.
    kinds: list[tuple[QuerySet[Any], int]] = [
        (Notice.objects.filter(league=league), 4),
        (LogEntry.objects.filter(league=league), 4),
        (Announcement.objects.filter(league=league), 4),
        (Event.objects.filter(league=league), 4),
        (Report.objects.filter(in_league__member__league=league), 4),
        (RatedTable.objects.filter(league=league), 4),
        (Match.objects.filter(season__in=seasons), 1),
        (TeamPlayer.objects.filter(season__in=seasons), 4),
        (Team.objects.filter(season__in=seasons), 1),
        (Round.objects.filter(season__in=seasons), 4),
        (Member.objects.filter(league=league), 1),
        (seasons, 1),
    ]
    for rows, speed in kinds:
        if ids := list(rows.order_by().values_list("pk", flat=True)[: speed * ROWS_A_STEP]):
            rows.model._base_manager.filter(pk__in=ids).only("pk").delete()
            return True
    League.objects.filter(pk=league).delete()
    return False
