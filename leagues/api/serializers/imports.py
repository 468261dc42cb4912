"""Sign-up sheets, and how they were read."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from leagues.api.serializers.leagues import MemberBriefSerializer
from leagues.api.serializers.seasons import TeamSerializer
from leagues.spreadsheets.columns import Use
from leagues.spreadsheets.entries import MOST_SHEETS
from leagues.spreadsheets.reading import MOST_ROWS


@extend_schema_field({"type": "object", "additionalProperties": {"type": "string", "enum": Use.values}})
class UsesField(serializers.JSONField):
    """In a multipart request it is JSON text."""

    def to_internal_value(self, data: Any) -> Any:
        uses = super().to_internal_value(data)
        if not isinstance(uses, dict) or any(use not in Use.values for use in uses.values()):
            raise serializers.ValidationError(f"Give an object whose values are among: {', '.join(Use.values)}.")
        return uses


class ImportSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(required=False, help_text="A sign-up sheet, as CSV or .xlsx.")
    text = serializers.CharField(
        required=False, trim_whitespace=False, help_text="In place of `file`: CSV, or a team or a player on each line."
    )
    columns = UsesField(
        required=False,
        help_text="What to take columns for, by `key` or heading. The rest stay as read, so `{}` confirms a guess.",
    )
    heading_rows = serializers.ListField(
        child=serializers.IntegerField(min_value=0),
        required=False,
        max_length=MOST_SHEETS,
        help_text="The row of headings in each of the preview's `sheets`, or 0 for none. Default: as found.",
    )
    leave_out = serializers.ListField(
        child=serializers.CharField(), required=False, max_length=MOST_ROWS, help_text="The `key`s of rows to skip."
    )
    skip_errors = serializers.BooleanField(default=False, help_text="Import the rows that have no error.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("file" in attrs) == ("text" in attrs):
            raise serializers.ValidationError({"file": "Give either a file or `text`."})
        return attrs


class PreviewRowSerializer(serializers.Serializer[Any]):
    row = serializers.IntegerField(source="entry.row")
    name = serializers.CharField()
    players = serializers.ListField(
        child=serializers.CharField(),
        source="entry.players",
        help_text="One alone is to be paired, or is a mixer's entry.",
    )
    emails = serializers.ListField(child=serializers.CharField(), source="entry.emails")
    error = serializers.CharField(help_text="Empty if the row can be imported.")
    sheet = serializers.CharField(source="entry.sheet", help_text="Empty unless several are read.")
    seed = serializers.IntegerField(allow_null=True)
    division = serializers.IntegerField(allow_null=True)
    paid = serializers.BooleanField(source="entry.paid")
    waits = serializers.BooleanField(help_text="It would go on the waiting list.")
    already = serializers.CharField(help_text="Empty, or how it is already entered. It is then skipped.")
    key = serializers.CharField(source="entry.key", help_text="Such as `3`, or `Walk-ins!3` with several sheets.")
    left_out = serializers.BooleanField(source="entry.is_left_out", help_text="Its key is in `leave_out`.")


class ColumnSerializer(serializers.Serializer[Any]):
    key = serializers.CharField(help_text="Such as `B`, or `Walk-ins!B` in a workbook of several sheets.")
    heading = serializers.CharField()
    samples = serializers.ListField(child=serializers.CharField())
    use = serializers.ChoiceField(Use.choices)


class SheetSerializer(serializers.Serializer[Any]):
    title = serializers.CharField(source="sheet.title")
    heading_row = serializers.IntegerField(help_text="0 if it has none.")


def notes_field() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text="What is left out, skipped or counted once.")


class PreviewSerializer(serializers.Serializer[Any]):
    rows = PreviewRowSerializer(many=True)
    columns = ColumnSerializer(many=True)
    sheets = SheetSerializer(many=True)
    notes = notes_field()
    doubts = serializers.ListField(
        child=serializers.CharField(), help_text="What was guessed. Unless it is empty, an import needs `columns`."
    )


class ImportedSerializer(serializers.Serializer[Any]):
    teams = TeamSerializer(many=True, help_text="The new ones.")
    players = MemberBriefSerializer(many=True, help_text="Those who are now looking for a partner.")
    notes = notes_field()
