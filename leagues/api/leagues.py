from django.http.response import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, takes
from leagues import access, actions
from leagues.api import filters
from leagues.api.serializers import leagues as shapes
from leagues.api.serializers.seasons import SeasonSerializer, SeasonSettingsSerializer
from leagues.api.standings import standings_response, standings_route
from leagues.models import League
from leagues.queries.online import online_members
from leagues.queries.players import rated_members
from leagues.queries.results import latest_started_season
from leagues.queries.tasks import decisions


class Leagues(Resource):
    queryset = League.objects.none()
    serializer_class = shapes.LeagueSerializer
    filterset_class = filters.LeagueFilter
    lookup_field = "slug"
    lookup_value_converter = "slug"

    def league(self) -> League:
        return access.get_league(self.user, self.kwargs["slug"])

    def organised(self) -> League:
        access.require_organiser(self.user, league := self.league())
        return league

    def list(self, request: Request) -> Response:
        """Public leagues, and the private ones that you are in."""
        return self.page(access.visible_leagues(self.user))

    @takes(shapes.LeagueSettingsSerializer, shapes.LeagueSerializer, 201)
    def create(self, request: Request) -> Response:
        """Found a league, as its first organizer."""
        league = actions.create_league(self.user, **self.given(shapes.LeagueSettingsSerializer))
        return self.answer(shapes.LeagueSerializer, league, 201)

    @takes(None, shapes.LeagueSerializer)
    def retrieve(self, request: Request, slug: str) -> Response:
        """One league."""
        return self.answer(shapes.LeagueSerializer, self.league())

    @takes(shapes.LeagueSettingsSerializer, shapes.LeagueSerializer)
    def partial_update(self, request: Request, slug: str) -> Response:
        """Change its settings. New rules apply to matches that have not begun."""
        league, settings = self.organised(), self.given(shapes.LeagueSettingsSerializer, partial=True)
        return self.answer(shapes.LeagueSerializer, actions.update_league(self.user, league, **settings))

    def destroy(self, request: Request, slug: str) -> Response:
        """Delete it, unless it has both results and other members with accounts."""
        actions.delete_league(self.user, self.league())
        return Response(status=204)

    @command(None, shapes.LeagueSerializer, url_path="invite")
    def renew_invite(self, request: Request, slug: str) -> Response:
        """Make a new invite. The old one stops working."""
        return self.answer(shapes.LeagueSerializer, actions.renew_invite(self.user, self.league()))

    @listing(shapes.MemberSerializer, filters.MemberFilter)
    def members(self, request: Request, slug: str) -> Response:
        """Its members. Organizers also see those who have left or are banned."""
        return self.page(access.visible_members(self.user, self.league()))

    @takes(shapes.JoinSerializer, shapes.MemberSerializer, 201)
    @members.mapping.post
    def join(self, request: Request, slug: str) -> Response:
        """Join it."""
        given = self.given(shapes.JoinSerializer)
        member = actions.join_league(self.user, access.get_league(self.user, slug, given["invite"]), **given)
        return self.answer(shapes.MemberSerializer, member, 201)

    @listing(shapes.MemberSerializer, filters.MemberFilter)
    def online(self, request: Request, slug: str) -> Response:
        """The other members who are at a table, or have opened a page in the last five minutes. For members."""
        return self.page(
            online_members(access.require_member(self.user, self.league())).select_related("user", "league")
        )

    @command(None, shapes.MemberSerializer)
    def leave(self, request: Request, slug: str) -> Response:
        """Leave it. Your results stay."""
        return self.answer(shapes.MemberSerializer, actions.leave_league(self.user, self.league()))

    @listing(SeasonSerializer, filters.SeasonFilter)
    def seasons(self, request: Request, slug: str) -> Response:
        """Its seasons, newest first."""
        return self.page(self.league().seasons.all())

    @takes(SeasonSettingsSerializer, SeasonSerializer, 201)
    @seasons.mapping.post
    def create_season(self, request: Request, slug: str) -> Response:
        """Open a season for entries."""
        season = actions.create_season(self.user, self.organised(), **self.given(SeasonSettingsSerializer))
        return self.answer(SeasonSerializer, season, 201)

    @standings_route
    def standings(self, request: Request, slug: str) -> HttpResponseBase:
        """The standings of its latest started season, never of a series' night."""
        league = self.league()
        return standings_response(request, league, latest_started_season(league))

    @listing(shapes.RatingSerializer, filters.RatingQuery)
    def ratings(self, request: Request, slug: str) -> Response:
        """Everyone who has played a match or a rated table, best first."""
        return self.page(rated_members(self.league()))

    @listing(shapes.LogEntrySerializer, filters.LogFilter)
    def log(self, request: Request, slug: str) -> Response:
        """What has been done and ruled, newest first. For members."""
        access.require_member(self.user, league := self.league())
        return self.page(league.log.select_related("actor__user", "subject"))

    @listing(shapes.TaskSerializer, filters.TaskQuery)
    def decisions(self, request: Request, slug: str) -> Response:
        """What waits for an organizer."""
        league = self.league()
        return self.page(decisions(league, access.require_organiser(self.user, league)))
