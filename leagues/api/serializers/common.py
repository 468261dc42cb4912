from typing import Any

from rest_framework import serializers

from leagues import limits

LARGEST_ID = 2**63 - 1


class Answer(serializers.ModelSerializer[Any]):
    # Its fields are read-only, so that the schema promises each of them.
    def get_extra_kwargs(self) -> dict[str, dict[str, Any]]:
        return {name: {"read_only": True} for name in self.Meta.fields}


def id_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=LARGEST_ID, **options)


def note_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(default="", allow_blank=True, max_length=limits.NOTE_LENGTH, **options)
