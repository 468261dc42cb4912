from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import command, reading, takes
from games.result.api import NextStepSerializer
from leagues import access, actions
from leagues.api.seasons import SeasonResource
from leagues.api.serializers.common import id_field
from leagues.api.serializers.leagues import MemberBriefSerializer
from leagues.api.serializers.seasons import SeasonSerializer, TeamBriefSerializer
from leagues.models import Season
from leagues.queries.check_ins import check_in_is_open, turnout_of
from leagues.tonight import step_tonight


class CheckInSerializer(serializers.Serializer[Any]):
    partner = id_field(required=False, help_text="A member to ask or, if they have asked you, to accept.")
    alone = serializers.BooleanField(default=False, help_text="Withdraws your team, so that you are drawn a partner.")


class TeamWithPlayersSerializer(TeamBriefSerializer):
    players = MemberBriefSerializer(many=True, source="members")


class TurnoutSerializer(serializers.Serializer[Any]):
    opens_at = serializers.DateTimeField(allow_null=True, help_text="Null for a season with no check-in.")
    is_open = serializers.BooleanField()
    checked_in = serializers.BooleanField(help_text="Whether you are, yourself or through your partner.")
    teams = TeamWithPlayersSerializer(many=True, source="turnout.teams", help_text="Those that are here.")
    singles = MemberBriefSerializer(many=True, source="turnout.singles", help_text="After the start, the reserves.")
    absent = TeamWithPlayersSerializer(many=True, source="turnout.absent", help_text="Entered, and not checked in.")
    next_step = NextStepSerializer(allow_null=True, help_text="Where you go now, while a season runs itself.")


class CheckIns(SeasonResource):
    def turnout(self, season: Season) -> Response:
        me, turnout = access.membership(self.user, season.league), turnout_of(season)
        state = {
            "opens_at": season.check_in_opens_at,
            "is_open": check_in_is_open(season, timezone.now()),
            "checked_in": turnout.includes(me),
            "turnout": turnout,
            "next_step": step_tonight(season, me) if me else None,
        }
        return self.answer(TurnoutSerializer, state)

    @reading(TurnoutSerializer, url_path="check-in")
    def who_is_in(self, request: Request, pk: int) -> Response:
        """Who has checked in."""
        return self.turnout(self.season())

    @takes(CheckInSerializer, TurnoutSerializer)
    @who_is_in.mapping.post
    def check_in(self, request: Request, pk: int) -> Response:
        """Check in for your team if you have one, or else alone, to be drawn a partner. Harmless if repeated."""
        access.require_member(self.user, (season := self.season()).league)
        actions.check_in(self.user, season, **self.given(CheckInSerializer))
        return self.turnout(season)

    @extend_schema(request=None, responses={204: None})
    @who_is_in.mapping.delete
    def check_out(self, request: Request, pk: int) -> Response:
        """Check out, with your team if you have one. It keeps its entry."""
        actions.check_out(self.user, self.season())
        return Response(status=204)

    @command(None, SeasonSerializer, url_path="check-in/close")
    def close(self, request: Request, pk: int) -> Response:
        """Draw partners and start with those who have checked in, as `auto_start` does at the hour."""
        return self.answer(SeasonSerializer, actions.start_night(self.user, self.season()))
