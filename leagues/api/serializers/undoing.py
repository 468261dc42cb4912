"""What an organizer sends to overrule or undo something."""

from typing import Any

from rest_framework import serializers

from leagues import limits
from leagues.api.serializers.common import id_field, note_field


class ReinstatementSerializer(serializers.Serializer[Any]):
    pair_again = serializers.BooleanField(
        default=False, help_text="Also cancel later pairings that depend on the withdrawal, if none has begun."
    )
    reason = note_field()


class DivisionSerializer(serializers.Serializer[Any]):
    division = serializers.IntegerField(
        min_value=1, max_value=limits.DIVISIONS, allow_null=True, help_text="Null leaves it to the start."
    )


class TableNumberSerializer(serializers.Serializer[Any]):
    table_number = serializers.IntegerField(min_value=1, max_value=limits.TABLES)


class SwapSerializer(serializers.Serializer[Any]):
    teams = serializers.ListField(child=id_field(), min_length=2, max_length=2)
