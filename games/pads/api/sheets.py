"""Score sheets in the API. The engine reads hands and bids itself, so their serializers only describe them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from msgspec.structs import asdict
from rest_framework import serializers

from games.api.fields import RulesField
from games.engine import SEATS, SIDES, Ruleset, Score, Sheet
from games.engine.options import MAX_HANDS
from games.engine.paper import MAX_ADJUSTMENT, MAX_NOTE

LARGEST_START = 1_000_000


def _by_seat_or_side(value: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "description": "For each side, either its own entry (NS) or both of its players' (N and S).",
        "properties": dict.fromkeys((who.value for who in (*SEATS, *SIDES)), value),
        "additionalProperties": False,
    }


_BID = {"oneOf": [{"type": "integer", "minimum": 0}, {"type": "string", "pattern": "^(nil|blind_nil)$"}]}
SIDE_SCHEMA = {"type": "string", "pattern": "^(NS|EW)$", "nullable": True}
_ADJUSTMENT = {"type": "integer", "minimum": -MAX_ADJUSTMENT, "maximum": MAX_ADJUSTMENT}
BIDS_SCHEMA = _by_seat_or_side(_BID)
HAND_SCHEMA = {
    "type": "object",
    "properties": {
        "bids": BIDS_SCHEMA,
        "tricks": _by_seat_or_side({"type": "integer", "minimum": 0, "maximum": 13}),
        "renege": {**SIDE_SCHEMA, "description": "The offenders."},
        "last": {"type": "boolean", "description": "Time was called."},
        "blind": {**SIDE_SCHEMA, "description": "The side whose team bid was blind."},
        "adjust": {
            "type": "object",
            "description": "A house's own penalty or bonus, by side.",
            "properties": {side.value: _ADJUSTMENT for side in SIDES},
            "additionalProperties": False,
        },
        "note": {"type": "string", "maxLength": MAX_NOTE, "description": "Why it was adjusted."},
    },
    "description": "Only a first hand that bids itself has no `bids`.",
    "required": ["tricks"],
    "additionalProperties": False,
}
_WRITTEN_HAND = HAND_SCHEMA | {
    "description": "A first hand that bids itself has empty `bids`.",
    "required": ["bids", "tricks"],
}


class _Untouched(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Any:
        return data

    def to_representation(self, value: Any) -> Any:
        return value


@extend_schema_field(BIDS_SCHEMA, component_name="PaperBids")
class BidsField(_Untouched):
    pass


@extend_schema_field({"type": "array", "items": HAND_SCHEMA, "maxItems": MAX_HANDS}, component_name="SheetHands")
class HandsField(_Untouched):
    pass


@extend_schema_field({"type": "array", "items": _WRITTEN_HAND, "maxItems": MAX_HANDS}, component_name="PaperHands")
class WrittenHandsField(_Untouched):
    pass


@extend_schema_field(SIDE_SCHEMA)
class SideField(_Untouched):
    pass


class StrictSerializer(serializers.Serializer[Any]):
    """A misspelled field would silently change the score, so it is refused."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            for name in data.keys() - self.fields.keys():
                raise serializers.ValidationError(
                    {name[:40]: [f"There is no such field. Use {', '.join(self.fields)}."]}
                )
        return super().to_internal_value(data)


class SheetStartSerializer(StrictSerializer):
    points = serializers.IntegerField(min_value=-LARGEST_START, max_value=LARGEST_START, default=0)
    bags = serializers.IntegerField(min_value=0, max_value=LARGEST_START, default=0)


class SheetStartsSerializer(StrictSerializer):
    NS = SheetStartSerializer(required=False)
    EW = SheetStartSerializer(required=False)


class SheetScoreSerializer(serializers.Serializer[Any]):
    points = serializers.IntegerField()
    bags = serializers.IntegerField(help_text="Toward the next penalty.")


class SheetScoresSerializer(serializers.Serializer[Any]):
    NS = SheetScoreSerializer()
    EW = SheetScoreSerializer()


class SheetSideSerializer(serializers.Serializer[Any]):
    points = serializers.IntegerField(help_text="For this hand: the sum of the five kinds of points.")
    contract = serializers.IntegerField()
    is_set = serializers.BooleanField()
    bags = serializers.IntegerField(help_text="Taken in this hand.")
    contract_points = serializers.IntegerField()
    bag_points = serializers.IntegerField()
    bag_penalty = serializers.IntegerField(help_text="Zero or negative.")
    nil_points = serializers.IntegerField()
    adjustment = serializers.IntegerField(help_text="A house's own penalty or bonus.")
    blind = serializers.BooleanField(help_text="The team bid was blind.")
    total = SheetScoreSerializer(help_text="After this hand.")


class SheetLineSerializer(serializers.Serializer[Any]):
    NS = SheetSideSerializer()
    EW = SheetSideSerializer()


class ScoredSheetSerializer(serializers.Serializer[Any]):
    hands = SheetLineSerializer(many=True)
    score = SheetScoresSerializer()
    winner = SideField(allow_null=True)


class ScoreSheetSerializer(StrictSerializer):
    rules = RulesField(required=False)
    start = SheetStartsSerializer(required=False, help_text="The score before the first hand.")
    hands = HandsField()


def opening_sheet(given: dict[str, Any]) -> Sheet:
    """From what `ScoreSheetSerializer` has checked."""
    rules, start = given.get("rules") or Ruleset(), given.get("start")
    if start is None:
        return Sheet(rules)
    ns, ew = (Score(**start.get(side, {})) for side in SIDES)
    try:
        return Sheet.carried_over(rules, (ns, ew))
    except ValueError as error:
        raise serializers.ValidationError({"start": [str(error)]}) from None


def scored(sheet: Sheet) -> dict[str, Any]:
    """What `ScoredSheetSerializer` shows."""
    lines = [
        {
            side: {**asdict(score), "blind": tally.blind, "total": total}
            for side, score, tally, total in zip(SIDES, line.scored, line.tallies, line.totals, strict=True)
        }
        for line in sheet.lines
    ]
    return {"hands": lines, "score": dict(zip(SIDES, sheet.totals, strict=True)), "winner": sheet.winner}
