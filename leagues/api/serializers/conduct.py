"""Sanctions, rated tables, and two members' games."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.api.serializers import PointsSerializer
from games.conduct.api import BaseSanctionSerializer
from games.engine import SEATS, Seat
from games.models import SEAT_CHOICES, Game
from leagues import limits
from leagues.api.serializers.common import id_field
from leagues.api.serializers.leagues import LinkField, MemberBriefSerializer
from leagues.models import RatedTable

RATED_TABLE_STATUSES = ["waiting", "playing", "finished", "void", "canceled"]


class SanctionSerializer(BaseSanctionSerializer):
    member = MemberBriefSerializer()


class RatedSeatsSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        return {seat.value: MemberBriefSerializer(allow_null=True) for seat in SEATS}


class RatedTableSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    league = serializers.CharField(source="league.slug")
    game = serializers.CharField(source="game_id", help_text="Play it on this game's socket.")
    url = LinkField(source="game.get_absolute_url")
    status = serializers.ChoiceField(RATED_TABLE_STATUSES)
    opener = MemberBriefSerializer()
    line_up = RatedSeatsSerializer()
    opened_at = serializers.DateTimeField(source="game.created_at")
    winner = serializers.SerializerMethodField(help_text="NS or EW.")
    points = serializers.SerializerMethodField()
    void_reason = serializers.CharField(allow_blank=True)

    def get_winner(self, table: RatedTable) -> str | None:
        return table.game.winner or None

    @extend_schema_field(PointsSerializer(allow_null=True))
    def get_points(self, table: RatedTable) -> dict[str, int] | None:
        return {"NS": table.game.ns_points, "EW": table.game.ew_points} if table.game.winner else None


class RatedSeatingSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        return {seat.value: id_field(required=False, allow_null=True) for seat in SEATS}

    def to_internal_value(self, data: Any) -> dict[Seat, int]:
        members = super().to_internal_value(data)
        if unknown := set(data) - set(SEATS):
            raise serializers.ValidationError({min(unknown)[:20]: ["The seats are N, E, S and W."]})
        return {Seat(seat): member for seat, member in members.items() if member}


class NewRatedTableSerializer(serializers.Serializer[Any]):
    seats = RatedSeatingSerializer(required=False, help_text="Members' ids. If yours is not one, you sit South.")


class RatedSeatSerializer(serializers.Serializer[Any]):
    seat = serializers.ChoiceField(SEAT_CHOICES, required=False, help_text="Left out, any open seat.")


class FreeRatedSeatSerializer(serializers.Serializer[Any]):
    member = id_field(required=False, help_text="Left out, you.")


class VoidingSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=limits.NOTE_LENGTH)


class PlayedGameSerializer(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    partner = serializers.IntegerField()
    opponents = serializers.ListField(child=serializers.IntegerField())
    won = serializers.BooleanField()
    points_for = serializers.IntegerField()
    points_against = serializers.IntegerField()
    ended_by = serializers.ChoiceField(Game.EndedBy.choices)
    game = serializers.CharField(allow_null=True, help_text="If it was played at the live table.")
    match = serializers.IntegerField(allow_null=True)
    rated_table = serializers.IntegerField(allow_null=True)


class GameTallySerializer(serializers.Serializer[Any]):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    lost = serializers.IntegerField()
    points_for = serializers.IntegerField()
    points_against = serializers.IntegerField()
    given_up = serializers.IntegerField(help_text="Those that ended by a concession or a walkout.")
    form = serializers.CharField(allow_blank=True, help_text='The last ten, oldest first: "WWL".')


class PairingSerializer(serializers.Serializer[Any]):
    """Games, from the side of `member`."""

    member = MemberBriefSerializer()
    other = MemberBriefSerializer()
    as_opponents = GameTallySerializer()
    as_partners = GameTallySerializer()


class BidCountsSerializer(serializers.Serializer[Any]):
    """At the live table."""

    games = serializers.IntegerField()
    hands = serializers.IntegerField()
    contracts = serializers.IntegerField()
    contracts_made = serializers.IntegerField()
    nils = serializers.IntegerField()
    nils_made = serializers.IntegerField()


class SampleSerializer(serializers.Serializer[Any]):
    results = GameTallySerializer()
    stats = BidCountsSerializer()


class WithAndWithoutSerializer(serializers.Serializer[Any]):
    member = MemberBriefSerializer()
    together = SampleSerializer()
    apart = SampleSerializer(help_text="With any other partner.")


class EvidenceSerializer(serializers.Serializer[Any]):
    caution = serializers.CharField(help_text="Show it wherever you show the counts.")
    is_thin = serializers.BooleanField(help_text="One of the four samples has so few games that luck can explain it.")
    pairing = PairingSerializer()
    players = WithAndWithoutSerializer(many=True)
    everyone_else = BidCountsSerializer(help_text="A game is counted once for each of its players.")
