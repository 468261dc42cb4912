"""A season's schedule, which opens at the next round."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leagues import access
from leagues.formats.schedule import ScheduledRound, by_night, by_round, rounds_of_team
from leagues.models import Round, Season
from leagues.queries.next_round import next_round
from leagues.views.common import in_season, page

MOST_MATCHES_ON_A_PAGE = 150


@page
def schedule(request: HttpRequest, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    listed = sorted(season.teams.entered(), key=lambda team: team.name.casefold())
    asked = request.GET.get("team", "")
    team = next((each for each in listed if str(each.pk) == asked), None)
    if asked and not team:
        messages.warning(request, "That team is not in this season, so every team’s matches are shown.")

    current = next_round(season)
    abridged = not team and is_large(season)
    rounds = rounds_of_team(season, team) if team else listed_rounds(season, current, abridged=abridged)
    context: dict[str, object] = {
        "teams": listed,
        "team": team,
        "current": None if season.is_finished else current,
        "abridged": abridged,
        "calendar": season.calendar.all(),
    }
    context |= _folded(rounds, None if season.is_finished else current)
    if team:
        context["won_byes"] = set(team.byes.values_list("round", flat=True))
    return render(request, "leagues/schedule.html", in_season(request, season) | context)


def is_large(season: Season) -> bool:
    return season.matches.count() > MOST_MATCHES_ON_A_PAGE


def listed_rounds(season: Season, current: Round | None, *, abridged: bool) -> list[ScheduledRound]:
    return by_round(season, season.matches.filter(round=current) if abridged else season.matches.all())


def _folded(rounds: list[ScheduledRound], current: Round | None) -> dict[str, Any]:
    """The rounds before `current` are folded away, unless there is nothing else to show."""
    earlier = [each for each in rounds if current and each.round.number < current.number]
    if len(earlier) == len(rounds):
        earlier = []
    nights = by_night(rounds)
    return {
        "earlier": by_night(earlier),
        "earlier_count": len(earlier),
        "outstanding": sum(match.is_unplayed for each in earlier for match in each.matches),
        "nights": by_night(rounds[len(earlier) :]),
        "by_date": len(nights) < len(rounds),
    }
