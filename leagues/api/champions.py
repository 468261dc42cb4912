from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.common.api import Resource, reading
from leagues import access
from leagues.champions import require_title


class NamedSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()


class ChampionsMatchSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="match.pk")
    label = serializers.CharField(source="match.label")  # type: ignore[assignment]
    opponent = NamedSerializer(help_text="In a mixer, North's or East's entry.")
    partner = NamedSerializer(allow_null=True, help_text="In a mixer, the entry of the champion's partner.")
    result = serializers.ChoiceField(["won", "drew", "lost"])
    score = serializers.CharField(allow_blank=True, help_text="The champion's first. Empty for a forfeit.")


class ChampionSerializer(serializers.Serializer[Any]):
    team = NamedSerializer()
    players = NamedSerializer(many=True, help_text="Members.")
    how = serializers.CharField(help_text="A sentence.")
    runner_up = NamedSerializer(allow_null=True)
    won = serializers.IntegerField(help_text="Matches, with the playoffs.")
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    games = serializers.IntegerField()
    games_won = serializers.IntegerField()
    points = serializers.IntegerField()
    matches = ChampionsMatchSerializer(many=True, help_text="Latest first.")


class Champions(Resource):
    @reading(ChampionSerializer)
    def champion(self, request: Request, pk: int) -> Response:
        """Who won it, and how. With no champion, 404."""
        return self.answer(ChampionSerializer, require_title(access.get_season(self.user, pk)))
