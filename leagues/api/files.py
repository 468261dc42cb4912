"""Routes that answer with a file, whatever the client says that it accepts."""

from collections.abc import Iterable

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from leagues import access
from leagues.calendars import season_calendar
from leagues.spreadsheets.exports import EXPORTS, export_response
from leagues.spreadsheets.writing import CONTENT_TYPES


class ErrorsAsJSON(DefaultContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), "application/json"


class SeasonCalendar(APIView):
    content_negotiation_class = ErrorsAsJSON

    @extend_schema(operation_id="seasons_calendar", responses={(200, "text/calendar"): str})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """Its matches as a calendar feed."""
        return season_calendar(access.get_season(request.user, pk))


class SeasonExport(APIView):
    content_negotiation_class = ErrorsAsJSON

    @extend_schema(
        operation_id="seasons_export",
        parameters=[
            OpenApiParameter("table", str, "path", enum=list(EXPORTS)),
            OpenApiParameter("extension", str, "path", enum=list(CONTENT_TYPES)),
        ],
        responses={(200, "text/csv"): str, (200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, pk: int, table: str, extension: str) -> HttpResponse:
        """Its standings, schedule, results or teams as a spreadsheet."""
        return export_response(access.get_season(request.user, pk), table, extension)
