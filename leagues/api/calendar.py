from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import command, reading
from leagues import actions, inputs
from leagues.api.asking import asks_first, with_warnings
from leagues.api.seasons import SeasonResource
from leagues.api.serializers import calendar as shapes
from leagues.formats.outlook import Outlook, outlook


class Nights(SeasonResource):
    @extend_schema(parameters=[shapes.SupposingSerializer])
    @reading(shapes.OutlookSerializer)
    def nights(self, request: Request, pk: int) -> Response:
        """Every night, with its rounds, and when the season ends. Before the start, this is a preview."""
        return self.answer(shapes.OutlookSerializer, outlook(self.season(), **self.asked(shapes.SupposingSerializer)))

    @asks_first
    @command(shapes.CancelNightSerializer, shapes.WarnedOutlookSerializer, url_path="nights/cancel")
    def cancel_night(self, request: Request, pk: int) -> Response:
        """Add a date to `skip_dates`, move the rest along, and tell the players once. To undo it, take the date out."""
        season, given = self.organised(), self.given(shapes.CancelNightSerializer)

        def act() -> Outlook:
            return outlook(actions.cancel_night(self.user, season, inputs.day(given["date"], "date"), given["reason"]))

        return with_warnings(self, shapes.WarnedOutlookSerializer, act)
