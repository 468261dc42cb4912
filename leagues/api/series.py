from datetime import date

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, takes
from leagues import access, actions, inputs
from leagues.api import filters
from leagues.api.serializers import series as shapes
from leagues.leaderboard import Period, leaderboard
from leagues.models import League, Series


class Club(Resource):
    queryset = League.objects.none()
    lookup_field = "slug"
    lookup_value_converter = "slug"

    @listing(shapes.SeriesSerializer, filters.SeriesFilter)
    def series(self, request: Request, slug: str) -> Response:
        """Its series of nights."""
        return self.page(access.get_league(self.user, slug).series.all())

    @takes(shapes.SeriesSettingsSerializer, shapes.SeriesSerializer, 201)
    @series.mapping.post
    def create_series(self, request: Request, slug: str) -> Response:
        """Set up a series. Its first night's season is made at once, and each later one at the hour of the last."""
        access.require_organiser(self.user, league := access.get_league(self.user, slug))
        made = actions.create_series(self.user, league, **self.given(shapes.SeriesSettingsSerializer))
        return self.answer(shapes.SeriesSerializer, made, 201)

    @extend_schema(parameters=[shapes.PeriodSerializer])
    @listing(shapes.LeaderboardRowSerializer, filters.LeaderboardQuery)
    def leaderboard(self, request: Request, slug: str) -> Response:
        """Players by placing points, over the seasons and nights that finished between two dates. Default: all."""
        league = access.get_league(self.user, slug)
        return self.page(leaderboard(league, Period(**self.asked(shapes.PeriodSerializer))))


class OneSeries(Resource):
    queryset = Series.objects.none()
    serializer_class = shapes.SeriesSerializer

    def organised(self) -> Series:
        access.require_organiser(self.user, (series := access.get_series(self.user, self.kwargs["pk"])).league)
        return series

    def day(self) -> date:
        return inputs.day(self.given(shapes.SeriesNightSerializer)["date"], "date")

    @takes(None, shapes.SeriesSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One series."""
        return self.answer(shapes.SeriesSerializer, access.get_series(self.user, pk))

    @takes(shapes.SeriesSettingsSerializer, shapes.SeriesSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Change, pause or resume it. That reaches the nights whose check-in has not opened."""
        series, settings = self.organised(), self.given(shapes.SeriesSettingsSerializer, partial=True)
        return self.answer(shapes.SeriesSerializer, actions.update_series(self.user, series, **settings))

    def destroy(self, request: Request, pk: int) -> Response:
        """Delete it. Nights that were played stay, and so does one whose check-in has opened."""
        actions.delete_series(self.user, self.organised())
        return Response(status=204)

    @command(shapes.SeriesNightSerializer, shapes.SeriesSerializer)
    def skip(self, request: Request, pk: int) -> Response:
        """Skip one night. If its season has been made, that is deleted and its players are told."""
        return self.answer(shapes.SeriesSerializer, actions.skip_night(self.user, self.organised(), self.day()))

    @command(shapes.SeriesNightSerializer, shapes.SeriesSerializer)
    def restore(self, request: Request, pk: int) -> Response:
        """Put back a night that was skipped or deleted."""
        return self.answer(shapes.SeriesSerializer, actions.restore_night(self.user, self.organised(), self.day()))
