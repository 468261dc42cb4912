from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial

from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, command, conditional, listing, takes
from leagues import access, actions, inputs
from leagues.api import filters
from leagues.api.asking import asks_first, with_warnings
from leagues.api.serializers import matches as shapes
from leagues.api.serializers.calendar import WarnedMatchSerializer
from leagues.api.serializers.leagues import MemberBriefSerializer
from leagues.api.serializers.undoing import TableNumberSerializer
from leagues.competition.results import ENDS
from leagues.models import Match
from leagues.queries.matches import eligible_substitutes
from leagues.services.locks import lock_match


class Matches(Resource):
    queryset = Match.objects.none()
    serializer_class = shapes.MatchSerializer

    def match(self) -> Match:
        return access.get_match(self.user, self.kwargs["pk"])

    @contextmanager
    def locked(self) -> Iterator[int]:
        access.require_player_or_organiser(self.user, match := self.match())
        with lock_match(match):
            yield match.revision

    def played(self) -> Match:
        access.require_player(self.user, match := self.match())
        return match

    def organised(self) -> Match:
        access.require_organiser(self.user, (match := self.match()).season.league)
        return match

    def show(self, match: Match) -> Response:
        return self.answer(shapes.MatchSerializer, match)

    @takes(None, shapes.MatchSerializer)
    def retrieve(self, request: Request, pk: int) -> Response:
        """One match."""
        return self.show(self.match())

    @conditional
    def destroy(self, request: Request, pk: int) -> Response:
        """An organizer takes a match that has not begun out of a round robin."""
        actions.remove_match(self.user, self.match())
        return Response(status=204)

    @conditional
    @command(None, shapes.LiveGameSerializer)
    def game(self, request: Request, pk: int) -> Response:
        """Its current live game, made on the first call. Seats follow the lineup until the first deal."""
        return self.answer(shapes.LiveGameSerializer, actions.match_game(self.user, self.match()))

    @conditional
    @asks_first
    @command(shapes.ResultSerializer, shapes.MatchSerializer)
    def result(self, request: Request, pk: int) -> Response:
        """An organizer's result is final and replaces any other. A player's waits for the other team."""
        access.require_player_or_organiser(self.user, match := self.match())
        return self.show(actions.record_result(self.user, match, **self.given(shapes.ResultSerializer)))

    @conditional
    @command(None, shapes.MatchSerializer)
    def confirm(self, request: Request, pk: int) -> Response:
        """Agree with the other team's report."""
        return self.show(actions.confirm_result(self.user, self.match()))

    @conditional
    @command(shapes.DisputeSerializer, shapes.MatchSerializer)
    def dispute(self, request: Request, pk: int) -> Response:
        """Send the other team's report to an organizer."""
        return self.show(actions.dispute_result(self.user, self.played(), **self.given(shapes.DisputeSerializer)))

    @conditional
    @asks_first
    @command(shapes.RulingSerializer, shapes.MatchSerializer)
    def ruling(self, request: Request, pk: int) -> Response:
        """An organizer's ruling. It closes any live game, and goes in the log."""
        match, given = self.organised(), self.given(shapes.RulingSerializer)
        if "starts_at" in given:
            given["starts_at"] = _time(match, given["starts_at"])
        return self.show(actions.rule(self.user, match, **given))

    @conditional
    @command(shapes.ProposalSerializer, shapes.MatchSerializer)
    def propose(self, request: Request, pk: int) -> Response:
        """Offer other times, in place of any earlier proposal by either team."""
        match = self.played()
        times = [_time(match, text, "times") for text in self.given(shapes.ProposalSerializer)["times"]]
        return self.show(actions.propose_times(self.user, match, times))

    @conditional
    @command(shapes.ChosenTimeSerializer, shapes.MatchSerializer, url_path="accept-time")
    def accept_time(self, request: Request, pk: int) -> Response:
        """Take one of the times that the other team proposed."""
        match, given = self.played(), self.given(shapes.ChosenTimeSerializer)
        return self.show(actions.accept_time(self.user, match, _time(match, given["starts_at"])))

    @conditional
    @command(None, shapes.MatchSerializer, url_path="decline-times")
    def decline_times(self, request: Request, pk: int) -> Response:
        """Turn a proposal down, or take your own back."""
        return self.show(actions.decline_times(self.user, self.match()))

    @conditional
    @asks_first
    @command(shapes.NewTimeSerializer, WarnedMatchSerializer)
    def move(self, request: Request, pk: int) -> Response:
        """An organizer sets its time."""
        match, given = self.organised(), self.given(shapes.NewTimeSerializer)
        act = partial(actions.move_match, self.user, match, _time(match, given["starts_at"]), given["reason"])
        return with_warnings(self, WarnedMatchSerializer, act)

    @conditional
    @command(TableNumberSerializer, shapes.MatchSerializer)
    def table(self, request: Request, pk: int) -> Response:
        """An organizer sets its table, in person. If another match has that table then, the two trade."""
        return self.show(actions.set_table(self.user, self.organised(), **self.given(TableNumberSerializer)))

    @listing(MemberBriefSerializer, filters.MemberFilter)
    def substitutes(self, request: Request, pk: int) -> Response:
        """The members who could take a seat."""
        return self.page(eligible_substitutes(self.match(), ENDS).select_related("user"))

    @conditional
    @command(shapes.SubstitutionSerializer, shapes.MatchSerializer)
    def substitute(self, request: Request, pk: int) -> Response:
        """Give one of your team's seats to a substitute, or back to its own player."""
        access.require_player_or_organiser(self.user, match := self.match())
        return self.show(actions.name_substitute(self.user, match, **self.given(shapes.SubstitutionSerializer)))

    @conditional
    @command(None, shapes.MatchSerializer, url_path="no-show")
    def no_show(self, request: Request, pk: int) -> Response:
        """After the grace period, with your team ready at the table: the others forfeit at `forfeit_at`."""
        return self.show(actions.claim_no_show(self.user, self.match()))

    @conditional
    @command(None, shapes.MatchSerializer, url_path="keep-waiting")
    def keep_waiting(self, request: Request, pk: int) -> Response:
        """Take back your no-show warning."""
        return self.show(actions.keep_waiting(self.user, self.match()))


def _time(match: Match, text: str, field: str = "starts_at") -> datetime:
    return inputs.moment(text, field, match.season.league.zone)
