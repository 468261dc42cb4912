from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, listing, takes
from leagues import access, actions
from leagues.api import filters
from leagues.api.asking import asks_first
from leagues.api.serializers.scoring import AdjustmentSerializer, NewAdjustmentSerializer
from leagues.models import Team


class Adjustments(Resource):
    queryset = Team.objects.none()

    @listing(AdjustmentSerializer, filters.AdjustmentFilter)
    def adjustments(self, request: Request, pk: int) -> Response:
        """The league points that organizers have given it or taken from it, oldest first."""
        return self.page(access.get_team(self.user, pk).adjustments.all())

    @asks_first
    @takes(NewAdjustmentSerializer, AdjustmentSerializer, 201)
    @adjustments.mapping.post
    def adjust(self, request: Request, pk: int) -> Response:
        """Give it league points, or take some away. Refused in a season that has none."""
        access.require_organiser(self.user, (team := access.get_team(self.user, pk)).season.league)
        made = actions.adjust_points(self.user, team, **self.given(NewAdjustmentSerializer))
        return self.answer(AdjustmentSerializer, made, 201)

    @asks_first
    @extend_schema(request=None, responses={204: None})
    @action(["delete"], detail=True, url_path="adjustments/<int:adjustment>")
    def undo(self, request: Request, pk: int, adjustment: int) -> Response:
        """Undo an adjustment."""
        actions.undo_adjustment(self.user, access.get_team(self.user, pk), adjustment)
        return Response(status=204)
