"""A season's nights, and changes to its schedule."""

from typing import Any

from rest_framework import serializers

from leagues import limits
from leagues.api.serializers.common import id_field, note_field
from leagues.api.serializers.matches import MatchSerializer
from leagues.api.serializers.seasons import RoundSerializer
from leagues.models import Round


class SupposingSerializer(serializers.Serializer[Any]):
    teams = serializers.IntegerField(
        required=False,
        min_value=2,
        max_value=limits.TEAMS_IN_SEASON,
        help_text="Before the start: suppose that this many teams enter.",
    )


class NightRoundSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    name = serializers.CharField()
    starts_at = serializers.DateTimeField()
    is_playoff = serializers.BooleanField()
    is_made = serializers.SerializerMethodField(help_text="False until the start, or until playoffs are drawn.")

    def get_is_made(self, round_: Round) -> bool:
        return round_.pk is not None


class NightSerializer(serializers.Serializer[Any]):
    date = serializers.DateField(help_text="On the league's clock.")
    is_skipped = serializers.BooleanField()
    rounds = NightRoundSerializer(many=True)


class OutlookSerializer(serializers.Serializer[Any]):
    teams = serializers.IntegerField()
    nights = NightSerializer(many=True)
    regular_ends_at = serializers.DateTimeField(allow_null=True, help_text="The last round before any playoffs.")
    ends_at = serializers.DateTimeField(allow_null=True, help_text="The last round of all.")
    matches_each = serializers.ListField(
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="Before a round robin starts: the fewest and the most that a team will play.",
    )
    problem = serializers.CharField(help_text="Why it could not start with these teams, or empty.")


class CancelNightSerializer(serializers.Serializer[Any]):
    date = serializers.CharField(max_length=40, help_text="On the league's clock, such as 2027-01-19.")
    reason = note_field(help_text="For the players, and the log.")


class NewMatchSerializer(serializers.Serializer[Any]):
    home = id_field(help_text="A team's id.")
    away = id_field()
    round = serializers.IntegerField(
        min_value=1, max_value=limits.ROUNDS, help_text="Its number. The one after the last adds a round."
    )


class WarningsSerializer(serializers.Serializer[Any]):
    warnings = serializers.SerializerMethodField(help_text="What a page would have asked about first.")

    def get_warnings(self, subject: object) -> list[str]:
        return list(self.context["warnings"])


class WarnedMatchSerializer(WarningsSerializer, MatchSerializer):
    class Meta(MatchSerializer.Meta):
        fields = [*MatchSerializer.Meta.fields, "warnings"]


class WarnedRoundSerializer(WarningsSerializer, RoundSerializer):
    class Meta(RoundSerializer.Meta):
        fields = [*RoundSerializer.Meta.fields, "warnings"]


class WarnedOutlookSerializer(WarningsSerializer, OutlookSerializer):
    pass
