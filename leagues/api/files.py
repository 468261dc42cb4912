from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from games.common.api import ErrorsAsJSON, Resource, reading
from leagues import access, pictures
from leagues.calendars import season_calendar
from leagues.spreadsheets.exports import EXPORTS, export_response
from leagues.spreadsheets.writing import CONTENT_TYPES

PICTURE = {(200, pictures.CONTENT_TYPE): OpenApiTypes.BINARY}


class ExportQuery(serializers.Serializer[Any]):
    readable = serializers.BooleanField(default=False, help_text="With 1, it has headings in words and real dates.")


class SeasonFiles(Resource):
    content_negotiation_class = ErrorsAsJSON

    @extend_schema(operation_id="seasons_calendar")
    @reading({(200, "text/calendar"): str}, url_path="calendar.ics")
    def calendar(self, request: Request, pk: int) -> HttpResponse:
        """Its matches as a calendar feed."""
        return season_calendar(request, access.get_season(request.user, pk))

    @extend_schema(
        operation_id="seasons_picture",
        parameters=[OpenApiParameter("page", int, description="A picture holds up to 64 teams. The first is 1.")],
    )
    @reading(PICTURE, url_path="standings.png")
    def picture(self, request: Request, pk: int) -> HttpResponse:
        """Its standings as a picture to post."""
        return pictures.poster_response(request, access.get_season(request.user, pk))

    @extend_schema(operation_id="seasons_link_preview")
    @reading(PICTURE, url_path="preview.png", url_name="link-preview")
    def link_preview(self, request: Request, pk: int) -> HttpResponse:
        """The top of its standings as a picture of 1200 by 630, for a link's preview."""
        season = access.get_season(request.user, pk)
        return pictures.preview_response(request, season.league, season)

    @extend_schema(operation_id="seasons_champion_picture")
    @reading(PICTURE, url_path="champion.png", url_name="champion-picture")
    def champion_picture(self, request: Request, pk: int) -> HttpResponse:
        """Its champion as a picture of 1200 by 630. With no champion, 404."""
        return pictures.champion_response(request, access.get_season(request.user, pk))

    @extend_schema(
        operation_id="seasons_export",
        parameters=[
            OpenApiParameter("table", str, "path", enum=list(EXPORTS)),
            OpenApiParameter("extension", str, "path", enum=list(CONTENT_TYPES)),
            ExportQuery,
        ],
    )
    @reading(
        {(200, "text/csv"): str, (200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY},
        url_path="export/<slug:table>.<slug:extension>",
    )
    def export(self, request: Request, pk: int, table: str, extension: str) -> HttpResponse:
        """Its standings, schedule, results or teams as a spreadsheet."""
        season = access.get_season(request.user, pk)
        return export_response(request, season, table, extension, is_readable=self.asked(ExportQuery)["readable"])
