"""A season's rules and league points, and adjustments to a team's."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.api.fields import RulesField
from leagues import limits
from leagues.api.serializers.common import Answer
from leagues.competition.league_points import LeaguePoints
from leagues.models import Adjustment, Season

_POINTS = {"type": "integer", "minimum": limits.LEAGUE_POINTS[0], "maximum": limits.LEAGUE_POINTS[-1], "default": 0}
_SCHEMA = {
    "type": "object",
    "description": "Taking a forfeit or a bye earns a win with every game won; giving one earns nothing.",
    "properties": dict.fromkeys(LeaguePoints._fields, _POINTS),
    "additionalProperties": False,
}


@extend_schema_field(_SCHEMA, component_name="LeaguePoints")
class LeaguePointsField(serializers.JSONField):
    """The action checks it."""


class ScoringSettingsSerializer(serializers.ModelSerializer[Season]):
    rules = RulesField(required=False, allow_null=True, help_text="Null follows the league's.")
    league_points = LeaguePointsField(required=False, allow_null=True, help_text="Null ranks by wins, a draw as half.")


class NewAdjustmentSerializer(serializers.Serializer[Any]):
    league_points = serializers.IntegerField(
        min_value=-limits.ADJUSTMENT_POINTS, max_value=limits.ADJUSTMENT_POINTS, help_text="Below zero takes them away."
    )
    reason = serializers.CharField(max_length=limits.NOTE_LENGTH, help_text="Anyone who sees the standings sees it.")


class AdjustmentSerializer(Answer):
    class Meta:
        model = Adjustment
        fields = ["id", "team", "league_points", "reason", "at"]
