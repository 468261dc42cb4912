from functools import partial
from typing import Any

from django.http.response import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, listing, takes
from leagues import access, actions, inputs
from leagues.api import filters
from leagues.api.asking import asks_first, with_warnings
from leagues.api.serializers import seasons as shapes
from leagues.api.serializers.calendar import NewMatchSerializer, WarnedMatchSerializer, WarnedRoundSerializer
from leagues.api.serializers.matches import MatchSerializer, NewTimeSerializer
from leagues.api.serializers.undoing import SwapSerializer
from leagues.api.standings import standings_response, standings_route
from leagues.models import Season
from leagues.queries.brackets import filled_brackets


class SeasonResource(Resource):
    queryset = Season.objects.none()

    def season(self) -> Season:
        return access.get_season(self.user, self.kwargs["pk"])

    def organised(self) -> Season:
        access.require_organiser(self.user, (season := self.season()).league)
        return season


class Seasons(SeasonResource):
    serializer_class = shapes.SeasonSerializer

    @takes(None, shapes.SeasonSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One season."""
        return self.answer(shapes.SeasonSerializer, self.season())

    @asks_first
    @takes(shapes.SeasonSettingsSerializer, shapes.SeasonSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Change its settings. Once it starts, its format is fixed, and a change to its calendar moves the rounds."""
        season, settings = self.organised(), self.given(shapes.SeasonSettingsSerializer, partial=True)
        return self.answer(shapes.SeasonSerializer, actions.update_season(self.user, season, **settings))

    def destroy(self, request: Request, pk: int) -> Response:
        """Delete a season that has not started."""
        actions.delete_season(self.user, self.season())
        return Response(status=204)

    @command(shapes.StartSerializer, shapes.SeasonSerializer)
    def start(self, request: Request, pk: int) -> Response:
        """Close the entries and make the schedule."""
        season, given = self.organised(), self.given(shapes.StartSerializer)
        actions.start_season(self.user, season, _by_team(given, "seed"), _by_team(given, "division"))
        return self.answer(shapes.SeasonSerializer, season)

    @command(None, shapes.SeasonSerializer)
    def reopen(self, request: Request, pk: int) -> Response:
        """Take back the start while no match has begun. Teams that have withdrawn are removed."""
        return self.answer(shapes.SeasonSerializer, actions.reopen_season(self.user, self.season()))

    @command(shapes.PlayoffsSerializer, shapes.SeasonSerializer)
    def playoffs(self, request: Request, pk: int) -> Response:
        """Confirm the seeds and draw the playoffs, once `awaits_seeds` is true."""
        season, given = self.organised(), self.given(shapes.PlayoffsSerializer)
        actions.start_playoffs(self.user, season, **given | {"seeds": _by_team(given, "seed")})
        return self.answer(shapes.SeasonSerializer, season)

    @asks_first
    @command(None, shapes.SeasonSerializer, url_path="playoffs/cancel")
    def cancel_playoffs(self, request: Request, pk: int) -> Response:
        """Take back a playoff draw that has not been played in."""
        return self.answer(shapes.SeasonSerializer, actions.cancel_playoff_draw(self.user, self.season()))

    @asks_first
    @command(None, shapes.SeasonSerializer, url_path="pair-again")
    def pair_again(self, request: Request, pk: int) -> Response:
        """Redo the pairing of a Swiss round that has not started."""
        return self.answer(shapes.SeasonSerializer, actions.pair_again(self.user, self.season()))

    @command(None, shapes.SeasonSerializer, url_path="keep-pairings")
    def keep_pairings(self, request: Request, pk: int) -> Response:
        """Turn down the `pair_again` decision, which follows a withdrawal or a correction."""
        return self.answer(shapes.SeasonSerializer, actions.keep_pairings(self.user, self.season()))

    @asks_first
    @command(SwapSerializer, shapes.RoundSerializer, url_path="rounds/<int:number>/swap")
    def swap(self, request: Request, pk: int, number: int) -> Response:
        """Two teams trade opponents, or a bye, in matches that have not begun. In a bracket they trade seeds."""
        self.organised()
        round_ = actions.swap_teams(self.user, access.get_round(self.user, pk, number), **self.given(SwapSerializer))
        return self.answer(shapes.RoundSerializer, round_)

    @asks_first
    @command(shapes.NextSeasonSerializer, shapes.SeasonSerializer, 201)
    def next(self, request: Request, pk: int) -> Response:
        """Open the next season, with the same settings and teams, and promotion and relegation proposed."""
        following = actions.create_next_season(self.user, self.organised(), **self.given(shapes.NextSeasonSerializer))
        return self.answer(shapes.SeasonSerializer, following, 201)

    @listing(MatchSerializer, filters.MatchFilter)
    def matches(self, request: Request, pk: int) -> Response:
        """Its matches, by round. A Swiss or elimination match appears once those that it depends on are final."""
        return self.page(self.season().matches.with_everything())

    @asks_first
    @takes(NewMatchSerializer, WarnedMatchSerializer, 201)
    @matches.mapping.post
    def add_match(self, request: Request, pk: int) -> Response:
        """Add a match to a round robin, in a round in which both teams are free."""
        season, given = self.organised(), self.given(NewMatchSerializer)
        act = partial(actions.add_match, self.user, season, given["home"], given["away"], given["round"])
        return with_warnings(self, WarnedMatchSerializer, act, 201)

    @listing(shapes.RoundSerializer, filters.RoundFilter)
    def rounds(self, request: Request, pk: int) -> Response:
        """Its calendar of rounds."""
        return self.page(self.season().calendar.prefetch_related("byes"))

    @asks_first
    @command(NewTimeSerializer, WarnedRoundSerializer, url_path="rounds/<int:number>/move")
    def move_round(self, request: Request, pk: int, number: int) -> Response:
        """Move a round, and each of its matches that has not begun."""
        zone, given = self.organised().league.zone, self.given(NewTimeSerializer)
        round_, time = access.get_round(self.user, pk, number), inputs.moment(given["starts_at"], "starts_at", zone)
        return with_warnings(
            self, WarnedRoundSerializer, partial(actions.move_round, self.user, round_, time, given["reason"])
        )

    @command(None, shapes.RoundSerializer, url_path="rounds/<int:number>/start")
    def start_round(self, request: Request, pk: int, number: int) -> Response:
        """Start a round of an in-person season now."""
        round_ = actions.call_round(self.user, access.get_round(self.user, pk, number))
        return self.answer(shapes.RoundSerializer, round_)

    @listing(shapes.BracketSerializer, filters.BracketQuery)
    def brackets(self, request: Request, pk: int) -> Response:
        """Each division's elimination bracket or playoffs, as they stand."""
        return self.page(filled_brackets(self.season()))

    @standings_route
    def standings(self, request: Request, pk: int) -> HttpResponseBase:
        """Every division's standings, unpaged. Playoff matches never count in them."""
        season = self.season()
        return standings_response(request, season.league, season)


def _by_team(given: dict[str, Any], field: str) -> dict[int, int]:
    return {placing["team"]: placing[field] for placing in given.get("seeds", ()) if field in placing}
