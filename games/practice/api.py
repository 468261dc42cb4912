from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.access import get_game
from games.api.serializers import GameSerializer
from games.common.api import Resource, command

from .actions import open_practice


class PracticeSerializer(serializers.Serializer[Any]):
    hand = serializers.IntegerField(help_text="As in the review's `decisions`.")
    step = serializers.IntegerField()


class PracticeSideSerializer(serializers.Serializer[Any]):
    points = serializers.IntegerField(help_text="For this hand.")
    summary = serializers.CharField(help_text='Such as "bid 5, took 6; nil failed".')
    total = serializers.IntegerField(help_text="After it.")


class PracticeOutcomeSerializer(serializers.Serializer[Any]):
    choice = serializers.CharField(help_text='At the position, as a review has `chosen`, or "claim".')
    ours = PracticeSideSerializer()
    theirs = PracticeSideSerializer()
    wins_game = serializers.BooleanField(allow_null=True, help_text="Null if the game would go on.")


class ComparisonSerializer(serializers.Serializer[Any]):
    game = PracticeOutcomeSerializer()
    tried = PracticeOutcomeSerializer()
    gain = serializers.IntegerField(help_text="How much better the try came out, in our points less theirs.")


class Practice(Resource):
    lookup_value_converter = "slug"

    @command(PracticeSerializer, GameSerializer, 201)
    def practice(self, request: Request, pk: str) -> Response:
        """Try a decision of a finished game again, at a private table with bots. It closes your last such table."""
        table = open_practice(self.user, get_game(self.user, pk), **self.given(PracticeSerializer))
        return self.answer(GameSerializer, table, 201)
