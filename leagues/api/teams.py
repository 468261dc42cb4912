from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, takes
from leagues import access, actions
from leagues.api import filters
from leagues.api.asking import asks_first
from leagues.api.seasons import SeasonResource
from leagues.api.serializers import seasons as shapes
from leagues.api.serializers.undoing import DivisionSerializer, ReinstatementSerializer
from leagues.models import Team
from leagues.queries.teams import with_players


class Entries(SeasonResource):
    """The ways into a season."""

    def made(self, teams: list[Team]) -> Response:
        fresh = with_players(Team.objects.select_related("season").filter(pk__in=[team.pk for team in teams]))
        return self.answer(shapes.TeamsSerializer, {"teams": fresh}, 201)

    @listing(shapes.TeamSerializer, filters.TeamFilter)
    def teams(self, request: Request, pk: int) -> Response:
        """Its teams, in order of entry."""
        return self.page(with_players(self.season().teams.all()))

    @asks_first
    @takes(shapes.EntrySerializer, shapes.TeamSerializer, 201)
    @teams.mapping.post
    def enter(self, request: Request, pk: int) -> Response:
        """Enter a team. An organizer's entry stands; a member's waits for the partner to accept."""
        access.require_member(self.user, (season := self.season()).league)
        team = actions.enter_team(self.user, season, **self.given(shapes.EntrySerializer))
        return self.answer(shapes.TeamSerializer, team, 201)

    @listing(shapes.PartnerRequestSerializer, filters.PartnerFilter)
    def partners(self, request: Request, pk: int) -> Response:
        """The members who are looking for a partner."""
        return self.page(self.season().partner_requests.select_related("member__user"))

    @takes(shapes.PartnerRequestSerializer, shapes.PartnerRequestSerializer, 201)
    @partners.mapping.post
    def seek_partner(self, request: Request, pk: int) -> Response:
        """Put yourself on the list."""
        sought = actions.seek_partner(self.user, self.season(), **self.given(shapes.PartnerRequestSerializer))
        return self.answer(shapes.PartnerRequestSerializer, sought, 201)

    @extend_schema(request=None, responses={204: None})
    @partners.mapping.delete
    def stop_seeking(self, request: Request, pk: int) -> Response:
        """Take yourself off the list."""
        actions.stop_seeking(self.user, self.season())
        return Response(status=204)

    @command(shapes.PairOffSerializer, shapes.TeamsSerializer, 201, url_path="partners/pair")
    def pair_off(self, request: Request, pk: int) -> Response:
        """Make teams of those on the list, two by two."""
        return self.made(actions.pair_off(self.user, self.organised(), **self.given(shapes.PairOffSerializer)))


class Teams(Resource):
    queryset = Team.objects.none()
    serializer_class = shapes.TeamSerializer

    def team(self) -> Team:
        return access.get_team(self.user, self.kwargs["pk"])

    @takes(None, shapes.TeamSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One team."""
        return self.answer(shapes.TeamSerializer, self.team())

    @takes(shapes.TeamMarksSerializer, shapes.TeamSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """An organizer marks it as paid, or keeps a private note on it."""
        access.require_organiser(self.user, (team := self.team()).season.league)
        actions.mark_team(self.user, team, **self.given(shapes.TeamMarksSerializer, partial=True))
        return self.answer(shapes.TeamSerializer, team)

    @asks_first
    @command(None, shapes.TeamSerializer, url_path="let-in")
    def let_in(self, request: Request, pk: int) -> Response:
        """An organizer gives a waiting team a place, whatever `max_teams` is. After the start, it is a late team."""
        return self.answer(shapes.TeamSerializer, actions.let_in(self.user, self.team()))

    @command(None, shapes.TeamSerializer)
    def accept(self, request: Request, pk: int) -> Response:
        """Accept a partner's invitation. An organizer can accept for a plain name."""
        return self.answer(shapes.TeamSerializer, actions.accept_team(self.user, self.team()))

    @command(shapes.TeamNameSerializer, shapes.TeamSerializer)
    def rename(self, request: Request, pk: int) -> Response:
        """For its players, or an organizer."""
        access.require_team_player_or_organiser(self.user, team := self.team())
        actions.rename_team(self.user, team, **self.given(shapes.TeamNameSerializer))
        return self.answer(shapes.TeamSerializer, team)

    @command(shapes.ReplacementSerializer, shapes.TeamSerializer)
    def replace(self, request: Request, pk: int) -> Response:
        """An organizer changes one of its players for good."""
        access.require_organiser(self.user, (team := self.team()).season.league)
        given = self.given(shapes.ReplacementSerializer)
        actions.replace_player(self.user, team, given["leaving"], given["player"])
        return self.answer(shapes.TeamSerializer, team)

    @command(DivisionSerializer, shapes.TeamSerializer)
    def division(self, request: Request, pk: int) -> Response:
        """Before the start, an organizer sets its division, as to overrule a promotion."""
        access.require_organiser(self.user, (team := self.team()).season.league)
        actions.set_division(self.user, team, **self.given(DivisionSerializer))
        return self.answer(shapes.TeamSerializer, team)

    @asks_first
    @command(ReinstatementSerializer, shapes.TeamSerializer)
    def reinstate(self, request: Request, pk: int) -> Response:
        """An organizer undoes a withdrawal and the forfeits that it made, while no later pairing depends on them."""
        access.require_organiser(self.user, (team := self.team()).season.league)
        actions.reinstate_team(self.user, team, **self.given(ReinstatementSerializer))
        return self.answer(shapes.TeamSerializer, team)

    @command(shapes.WithdrawalSerializer, shapes.TeamSerializer)
    def withdraw(self, request: Request, pk: int) -> Response:
        """Before the start, this removes the entry or declines it. Later, unplayed matches are forfeited."""
        team = self.team()
        before = self.answer(shapes.TeamSerializer, team).data
        actions.withdraw_team(self.user, team, **self.given(shapes.WithdrawalSerializer))
        return Response({**before, "status": team.status, "voided": team.voided, "waiting_place": None})
