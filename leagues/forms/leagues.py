from django import forms

from games.common.zones import zone_names
from leagues import limits
from leagues.forms.fields import name_field, note_field, zone_label
from leagues.models import League, Notice


def zone_choices() -> list[tuple[str, str]]:
    return [(name, zone_label(name)) for name in sorted(zone_names())]


class LeagueForm(forms.Form):
    name = name_field("League name")
    description = forms.CharField(
        label="About the league",
        required=False,
        max_length=limits.DESCRIPTION_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text="Optional. Who it is for, and when you usually play.",
    )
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
