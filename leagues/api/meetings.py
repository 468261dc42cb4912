from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, listing, reading
from games.common.filters import ListQuery
from leagues import access
from leagues.api.serializers.common import id_field
from leagues.api.serializers.conduct import EvidenceSerializer, PairingSerializer, PlayedGameSerializer
from leagues.models import Member
from leagues.queries import meetings
from leagues.queries.evidence import evidence_on


class PlayedGameQuery(ListQuery):
    partner = id_field(required=False)
    opponent = id_field(required=False)
    ordering = serializers.ChoiceField(["at", "-at"], required=False)

    def apply(self, rows: list[Any]) -> list[Any]:
        self.is_valid(raise_exception=True)
        opponent = self.validated_data.pop("opponent", None)
        return super().apply([row for row in rows if opponent is None or opponent in row.opponents])


class PairingQuery(ListQuery):
    played = serializers.IntegerField(required=False, min_value=1, help_text="Games together and against each other.")
    ordering = serializers.ChoiceField(["played", "-played"], required=False)


class Meetings(Resource):
    queryset = Member.objects.none()

    @listing(PlayedGameSerializer, PlayedGameQuery)
    def games(self, request: Request, pk: int) -> Response:
        """Their games in matches and at rated tables, newest first, by each game's own lineup."""
        return self.page(meetings.games_of(access.get_member(self.user, pk)))

    @listing(PairingSerializer, PairingQuery, url_path="head-to-head")
    def pairings(self, request: Request, pk: int) -> Response:
        """Their record with and against everyone whom they have met, the most often met first."""
        return self.page(meetings.pairings_of(access.get_member(self.user, pk)))

    @extend_schema(operation_id="members_head_to_head_retrieve")
    @reading(PairingSerializer, url_path="head-to-head/<int:other>")
    def pairing(self, request: Request, pk: int, other: int) -> Response:
        """Their record with and against one other member."""
        return self.answer(PairingSerializer, meetings.head_to_head(*access.get_pair(self.user, pk, other)))

    @reading(EvidenceSerializer, url_path="evidence/<int:other>")
    def evidence(self, request: Request, pk: int, other: int) -> Response:
        """For an organizer: two members' results and nils, with and without each other. It proves nothing."""
        one, another = access.get_pair(self.user, pk, other)
        access.require_organiser(self.user, one.league)
        return self.answer(EvidenceSerializer, evidence_on(one, another))
