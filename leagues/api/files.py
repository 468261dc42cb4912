from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request

from games.common.api import ErrorsAsJSON, Resource, reading
from leagues import access
from leagues.calendars import season_calendar
from leagues.spreadsheets.exports import EXPORTS, export_response
from leagues.spreadsheets.writing import CONTENT_TYPES


class SeasonFiles(Resource):
    content_negotiation_class = ErrorsAsJSON

    @extend_schema(operation_id="seasons_calendar")
    @reading({(200, "text/calendar"): str}, url_path="calendar.ics")
    def calendar(self, request: Request, pk: int) -> HttpResponse:
        """Its matches as a calendar feed."""
        return season_calendar(request, access.get_season(request.user, pk))

    @extend_schema(
        operation_id="seasons_export",
        parameters=[
            OpenApiParameter("table", str, "path", enum=list(EXPORTS)),
            OpenApiParameter("extension", str, "path", enum=list(CONTENT_TYPES)),
        ],
    )
    @reading(
        {(200, "text/csv"): str, (200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY},
        url_path="export/<slug:table>.<slug:extension>",
    )
    def export(self, request: Request, pk: int, table: str, extension: str) -> HttpResponse:
        """Its standings, schedule, results or teams as a spreadsheet."""
        return export_response(request, access.get_season(request.user, pk), table, extension)
