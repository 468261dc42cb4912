from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.access import get_table
from games.api.serializers import GameSerializer, PointsSerializer
from games.common.api import Resource, reading
from games.common.links import absolute
from games.engine import SIDES
from games.engine.sheet import DecidedBy
from games.host import NextStep
from games.models import SEAT_CHOICES
from games.practice.api import ComparisonSerializer

from .facts import Result, result_of


class StandingChangeSerializer(serializers.Serializer[Any]):
    side = serializers.CharField(help_text="NS or EW.")
    name = serializers.CharField()
    rank = serializers.IntegerField(help_text="Now.")
    rank_before = serializers.IntegerField(allow_null=True, help_text="Without this match. Null if it has no other.")
    record = serializers.CharField(help_text='Won, lost and any drawn, such as "5–2".')


class RatedPlayerSerializer(serializers.Serializer[Any]):
    seat = serializers.ChoiceField(SEAT_CHOICES)
    name = serializers.CharField()
    rating = serializers.IntegerField(help_text="Now.")
    change = serializers.IntegerField(help_text="By this match.")
    provisional = serializers.BooleanField()


class NextStepSerializer(serializers.Serializer[Any]):
    label = serializers.CharField()  # type: ignore[assignment]
    url = serializers.SerializerMethodField(help_text="A page.")
    is_post = serializers.BooleanField(help_text="A form posts to it. The API has `matches/{id}/game/` for that.")
    note = serializers.CharField(allow_blank=True)
    at = serializers.DateTimeField(allow_null=True, help_text="When your next match is.")

    def get_url(self, step: NextStep) -> str:
        return absolute(step.url)


class AftermathSerializer(serializers.Serializer[Any]):
    news = serializers.ListField(child=serializers.CharField(), help_text="Sentences on the match and what follows.")
    standings = StandingChangeSerializer(many=True, help_text="If this game finished a match outside a bracket.")
    ratings = RatedPlayerSerializer(many=True, help_text="If this game finished a match.")
    next_step = NextStepSerializer()
    is_settled = serializers.BooleanField(help_text="If false, ask again in a few seconds.")
    is_live = serializers.BooleanField(help_text="If true, `next_step` may change at any moment.")


class GameResultSerializer(serializers.Serializer[Result]):
    game = GameSerializer()
    decided_by = serializers.ChoiceField(
        [rule.value for rule in DecidedBy], source="sheet.decided_by", allow_null=True, help_text="If by the score."
    )
    race = serializers.SerializerMethodField(help_text="The points after each hand.")
    league = AftermathSerializer(source="aftermath", allow_null=True)
    practice = ComparisonSerializer(allow_null=True, help_text="For a practice table whose hand was played out.")

    @extend_schema_field(PointsSerializer(many=True))
    def get_race(self, result: Result) -> list[dict[str, int]]:
        return [{side: line.totals[side.number].points for side in SIDES} for line in result.sheet.lines]


class GameResults(Resource):
    lookup_value_converter = "slug"

    @reading(GameResultSerializer)
    def result(self, request: Request, pk: str) -> Response:
        """The rule that ended a finished game, its score race, and what it did in its league."""
        return self.answer(GameResultSerializer, result_of(get_table(self.user, pk), self.user))
