"""The page of a season's champion."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.common.links import absolute
from games.faces import NOBODY
from games.queries.faces import faces_of
from leagues import access
from leagues.champions import Title, title_of
from leagues.models import Season
from leagues.pictures import champion_response, citation_of
from leagues.queries.editions import digest
from leagues.views.common import in_season, page

OTHER_CHAMPIONS = 8


@page
def champion(request: HttpRequest, pk: int) -> HttpResponse:
    """A link may have been shared before a correction took the title away, so there is a page even with no champion."""
    season = access.get_season(request.user, pk)
    others = season.league.seasons.exclude(champion=None).exclude(pk=pk).select_related("champion")
    others = others.filter(night__isnull=season.night is None)
    context = in_season(request, season) | {"others": others[:OTHER_CHAMPIONS]}
    if title := title_of(season):
        context |= _of_title(season, title) | {"link": absolute(request.path)}
    return render(request, "leagues/champion.html", context)


@page
def picture(request: HttpRequest, pk: int) -> HttpResponse:
    return champion_response(request, access.get_season(request.user, pk))


def _of_title(season: Season, title: Title) -> dict[str, Any]:
    faces = faces_of(player.user_id for player in title.players if player.user_id)
    path = f"{reverse('leagues:champion-picture', args=[season.pk])}?v={digest(citation_of(season, title))[:12]}"
    headline = f"{title.team}, champion of {season.league}: {season}"
    story = (title.player_names and f"{title.player_names}.", title.how, title.record)
    return {
        "title": title,
        "players": [(player, faces.get(player.user_id or 0, NOBODY)) for player in title.players],
        "picture": path,
        "preview": {"headline": headline, "description": " ".join(filter(None, story)), "picture": absolute(path)},
    }
