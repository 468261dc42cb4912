from collections.abc import Sequence
from typing import Any

from django import forms

from games.limits import REPORT_NOTE_LENGTH, SANCTION_HOURS, SANCTION_REASON_LENGTH

from .cases import Person
from .models import BaseSanction, Report

LENGTHS = {
    1: "1 hour",
    24: "1 day",
    3 * 24: "3 days",
    7 * 24: "1 week",
    14 * 24: "2 weeks",
    30 * 24: "30 days",
    90 * 24: "90 days",
    SANCTION_HOURS: "1 year",
}


class ReportForm(forms.Form):
    about = forms.ChoiceField(
        label="Who?",
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": "That person is no longer at this table."},
    )
    reason = forms.ChoiceField(label="What for?", choices=Report.Reason, widget=forms.RadioSelect)
    note = forms.CharField(
        label="Anything to add?",
        required=False,
        max_length=REPORT_NOTE_LENGTH,
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, data: Any, people: Sequence[Person]) -> None:
        super().__init__(data, auto_id="report-%s", initial={"about": people[0].username} if len(people) == 1 else {})
        self.fields["about"].choices = [  # type: ignore[attr-defined]
            (each.username, f"{each.name}, {each.seat.label if each.seat else 'in the chat'}") for each in people
        ]


class SanctionForm(forms.Form):
    kind = forms.ChoiceField(
        label="What to do",
        choices={BaseSanction.Kind.MUTE: "Mute", BaseSanction.Kind.SUSPENSION: "Suspend"},
        initial=BaseSanction.Kind.MUTE,
        widget=forms.RadioSelect,
    )
    hours = forms.TypedChoiceField(label="For how long", choices=LENGTHS, coerce=int, initial=24)
    reason = forms.CharField(max_length=SANCTION_REASON_LENGTH, widget=forms.Textarea({"rows": 2}))


class ClosingForm(forms.Form):
    outcome = forms.CharField(
        label="What you did about it (optional)",
        required=False,
        max_length=REPORT_NOTE_LENGTH,
        widget=forms.Textarea({"rows": 2}),
        help_text="Only those who can read this report see it.",
    )
