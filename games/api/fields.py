from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.engine import PRESETS, RulesError, Ruleset
from games.engine.options import OPTIONS, OneOf, Parts, Stakes, Whole


def _schema(option: Whole | OneOf | Stakes | Parts) -> dict[str, Any]:
    match option:
        case Whole():
            return {"type": "integer", "minimum": option.low, "maximum": option.high, "nullable": option.optional}
        case OneOf():
            return {"type": "string", "pattern": f"^({'|'.join(option.values)})$"}
        case Stakes() | Parts():
            parts = {name: _schema(part) for name, part in option.parts.items()}
            return {"type": "object", "nullable": True, "properties": parts, "required": option.required}


RULES_SCHEMA = {
    "type": "object",
    "description": "A preset, and any options that differ from it. An answer lists every option.",
    "properties": {name: _schema(option) for name, option in {"preset": OneOf(tuple(PRESETS)), **OPTIONS}.items()},
    "example": {"preset": "standard", "target": 300},
}


@extend_schema_field(RULES_SCHEMA, component_name="Rules")
class RulesField(serializers.Field[Ruleset, Any, dict[str, Any], Any]):
    def to_internal_value(self, data: Any) -> Ruleset:
        try:
            return Ruleset.parse(data)
        except RulesError as error:
            raise serializers.ValidationError(str(error)) from None

    def to_representation(self, value: Ruleset | dict[str, Any]) -> dict[str, Any]:
        # A stored ruleset lacks the options that were added after it.
        return (value if isinstance(value, Ruleset) else Ruleset.parse(value)).to_dict()
