from typing import Any

from rest_framework import serializers

from games.models import SEAT_CHOICES
from games.review.models import Review


class DecisionSerializer(serializers.Serializer[dict[str, Any]]):
    """A bid or card that had an alternative."""

    hand = serializers.IntegerField(help_text="From 1.")
    step = serializers.IntegerField(help_text="Within the hand. The replay shows it at `#{hand}.{step}`.")
    seat = serializers.ChoiceField(SEAT_CHOICES)
    is_bid = serializers.BooleanField()
    chosen = serializers.CharField(help_text='Such as "QS", "3", "nil", "blind_nil" or "blind_6".')
    covered = serializers.BooleanField(help_text="A bot chose it for the seat's owner, or before they joined.")
    better = serializers.CharField(allow_null=True, help_text='As `chosen`, or "look" in place of a blind bid.')
    points_lost = serializers.FloatField(help_text="Expected, against `better`, given what the player could know.")
    error = serializers.FloatField(help_text="The standard error of `points_lost`.")
    chance_lost = serializers.FloatField(help_text="Of winning the game, in percent.")
    clear = serializers.BooleanField(help_text="The loss is beyond sampling noise, and bought no chance of winning.")
    why = serializers.CharField(
        allow_null=True, help_text="If `clear`, why `better` is better, as said to the player. Null in older reviews."
    )


class ReviewSerializer(serializers.ModelSerializer[Review]):
    decisions = DecisionSerializer(many=True, read_only=True, help_text="Those of the hands done so far.")

    class Meta:
        model = Review
        fields = read_only_fields = ["status", "hands", "hands_done", "decisions"]
