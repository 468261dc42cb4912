"""The page for the wall. It lists all that there is to show, and its script fits that to the screen."""

from datetime import datetime, time, timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from leagues import access
from leagues.drawings.bracket import drawn_brackets
from leagues.drawings.hall_bracket import pieces
from leagues.formats import format_of
from leagues.formats.schedule import ScheduledRound, by_round
from leagues.models import Match, Round, Season
from leagues.queries.next_round import next_round
from leagues.queries.seating import seatings
from leagues.views.common import of_season, page
from leagues.views.seating import hall_code


@page
def projector(request: HttpRequest, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    round_ = None if season.is_finished else next_round(season)
    trees = [(bracket, tree, pieces(tree)) for bracket, drawn in drawn_brackets(season) for tree in drawn]
    context: dict[str, Any] = {
        "round": round_,
        "trees": trees,
        "has_divisions": len({bracket.division for bracket, *_ in trees}) > 1,
    }
    with timezone.override(season.league.zone):
        # A bracket names its own tables, so one that fits on a screen needs no list of them.
        if round_ and season.is_by_person:
            context |= {"seatings": seatings(round_), "code": "" if season.is_online else hall_code(season)}
            context["wants_all_the_room"] = not season.matches.filter(status=Match.Status.FINAL).exists()
        elif round_ and sum(len(cut) for *_, cut in trees) != 1:
            context |= _tonight(season, round_)
        if round_:
            context["is_today"] = round_.night == timezone.localdate()
            context["is_on_a_later_night"] = round_.night > timezone.localdate() and season.days_between_rounds > 0
        return render(request, "leagues/projector.html", of_season(season) | context)


def _tonight(season: Season, round_: Round) -> dict[str, Any]:
    """The round, the one after it on the same night, and matches from other nights that were moved to this one."""
    dawn = datetime.combine(round_.night, time.min, season.league.zone)
    night = dawn, dawn + timedelta(days=1, microseconds=-1)
    own = season.calendar.filter(starts_at__range=night)
    after = own.filter(number__gt=round_.number, matches__status__in=Match.UNPLAYED).first()
    shown = [round_, after] if after and format_of(season).has_standings else [round_]
    moved = season.matches.unplayed().filter(starts_at__range=night).exclude(round__in=own).exclude(round__in=shown)
    return {
        "rounds": [
            ScheduledRound(each.round, sorted(each.matches, key=lambda match: match.table_number or 0), each.byes)
            for each in by_round(season, season.matches.filter(round__in=shown))
        ],
        "moved": moved.for_listing().order_by("starts_at", "table_number"),
    }
