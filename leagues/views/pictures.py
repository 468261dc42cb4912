"""The standings as pictures."""

from django.http import HttpRequest, HttpResponse

from leagues import access
from leagues.pictures import poster_response, preview_response
from leagues.views.common import page


@page
def poster(request: HttpRequest, pk: int) -> HttpResponse:
    return poster_response(request, access.get_season(request.user, pk))


@page
def season_preview(request: HttpRequest, pk: int) -> HttpResponse:
    season = access.get_season(request.user, pk)
    return preview_response(request, season.league, season)


@page
def league_preview(request: HttpRequest, slug: str) -> HttpResponse:
    return preview_response(request, access.get_league(request.user, slug))
