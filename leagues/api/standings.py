"""The standings, which other sites poll: cached as sent, conditional, and open to any origin if public."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.decorators import action
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request

from leagues.api.serializers.seasons import StandingsSerializer
from leagues.formats.standings import standings
from leagues.models import League, Season
from leagues.queries.cache import cached
from leagues.spreadsheets.exports import FIGURES, LAST_FIGURES, STANDINGS_HEADINGS, standings_rows
from leagues.spreadsheets.writing import CONTENT_TYPES, to_csv

# With "*", browsers never send or show anything that needs a cookie.
OPEN_TO_ALL = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "If-None-Match",
    "Access-Control-Allow-Methods": "GET",
    "Access-Control-Expose-Headers": "ETag",
}


class CSVRenderer(BaseRenderer):
    """Lets a client ask for CSV. `standings_response` writes it."""

    media_type = "text/csv"
    format = "csv"


def standings_route(method: Callable[..., Any]) -> Any:
    route = action(["get", "options"], detail=True, renderer_classes=[JSONRenderer, CSVRenderer])(method)
    described = extend_schema(
        parameters=[OpenApiParameter("If-None-Match", str, "header", description="An earlier answer's ETag.")],
        responses={
            (200, "application/json"): StandingsSerializer,
            (200, "text/csv"): str,
            304: OpenApiResponse(description="Nothing has changed."),
        },
    )(route)
    return extend_schema(methods=["OPTIONS"], exclude=True)(described)


def standings_response(request: Request, league: League, season: Season | None) -> HttpResponseBase:
    form = request.accepted_renderer.format
    version = season.version if season else "none"
    etag = f'"{version}-{form}"'
    response: HttpResponseBase | None = HttpResponse()
    if request.method != "OPTIONS":
        response = get_conditional_response(request._request, etag=etag)
    if response is None:
        name = f"standings.{form}:{season and season.pk}"
        body = cached(name, version, lambda: _csv(season) if form == "csv" else _json(season))
        response = HttpResponse(body, content_type=CONTENT_TYPES.get(form, "application/json"))
    response["ETag"] = etag
    response["Cache-Control"] = "no-cache" if league.is_public else "private, no-cache"
    for header, value in OPEN_TO_ALL.items() if league.is_public else ():
        response[header] = value
    return response


def _csv(season: Season | None) -> bytes:
    return to_csv(standings_rows(season) if season else [STANDINGS_HEADINGS]).encode()


def _json(season: Season | None) -> bytes:
    rows = [
        {"rank": row.rank, "team": {"id": row.team, "name": row.name}, "division": level, "form": row.form}
        | {figure: getattr(row, figure) for figure in FIGURES + LAST_FIGURES}
        for level, table in (standings(season) if season else {}).items()
        for row in table
    ]
    answer = {"season": season and season.pk, "season_name": season and season.name, "rows": rows}
    return bytes(JSONRenderer().render(StandingsSerializer(answer).data))
