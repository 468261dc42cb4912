from collections.abc import Mapping
from typing import Any

from django import forms

from games.common.zones import zone_names
from leagues import limits
from leagues.forms.fields import name_field, note_field, zone_label
from leagues.models import League, Notice


def zone_choices() -> list[tuple[str, str]]:
    return [(name, zone_label(name)) for name in sorted(zone_names())]


class ColorChoice(forms.Widget):
    """Swatches, and a picker for any other color."""

    template_name = "leagues/_color_choice.html"
    use_fieldset = True
    OTHER = "other"
    SWATCHES = {
        "": "Green",
        "#0b6670": "Teal",
        "#1a4f9c": "Blue",
        "#5b3494": "Purple",
        "#8c1d35": "Wine",
        "#c2480f": "Orange",
        "#f2c230": "Gold",
        "#22262b": "Black",
    }

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return {"name": name, "color": value or "", "swatches": self.SWATCHES, "other": self.OTHER}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return data.get(f"{name}_{self.OTHER}" if data.get(name) == self.OTHER else name)


class LeagueForm(forms.Form):
    name = name_field("League name")
    description = forms.CharField(
        label="About the league",
        required=False,
        max_length=limits.DESCRIPTION_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text="Optional. Who it is for, and when you usually play.",
    )
    venue = forms.CharField(
        required=False,
        max_length=limits.VENUE_LENGTH,
        help_text="Optional. Where you play in person. With a street address, players’ calendars can show a map.",
    )
    color = forms.CharField(required=False, widget=ColorChoice)
    visibility = forms.ChoiceField(label="Who can see it", choices=League.Visibility, widget=forms.RadioSelect)
    time_zone = forms.ChoiceField(
        label="Time zone",
        choices=zone_choices,
        help_text="Rounds keep to this clock. Each player sees the times in their own zone.",
    )
    set_phrases_only = forms.BooleanField(label="Limit chat at the table to set phrases", required=False)


class MemberNameForm(forms.Form):
    name = name_field("Name in this league")


class RemovalForm(forms.Form):
    ban = forms.BooleanField(label="Ban them, so that they cannot join again", required=False)
    reason = note_field("Reason", required=False, help_text="Optional. Members can read it in the log.")


class MailForm(forms.Form):
    wanted = forms.MultipleChoiceField(
        label="Email me about", choices=Notice.Kind, required=False, widget=forms.CheckboxSelectMultiple
    )

    def muted(self) -> set[str]:
        return set(Notice.Kind.values) - set(self.cleaned_data["wanted"])
