from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from leagues import inputs, limits


def time_input() -> forms.DateTimeInput:
    return forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")


def zone_label(zone: object) -> str:
    return str(zone).replace("_", " ")


def reader_zone_note() -> str:
    return f"Times are in your own zone, {zone_label(timezone.get_current_timezone())}."


class MomentField(forms.Field):
    """A time on the reader's own clock."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=time_input(), **options)

    def prepare_value(self, value: object) -> object:
        return timezone.localtime(value) if isinstance(value, datetime) else value

    def to_python(self, value: str | None) -> datetime | None:
        try:
            return inputs.moment(value, "time", timezone.get_current_timezone()) if value else None
        except ValidationError as error:
            raise ValidationError(error.messages) from None


def name_field(label: str, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=limits.NAME_LENGTH, **options)


def note_field(label: str, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=limits.NOTE_LENGTH, **options)


def id_choice(label: str, choices: dict[Any, str], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, **options)
