from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from leagues import limits
from leagues.forms.fields import id_choice, note_field
from leagues.models import Season, Team


class RepeatedInput(forms.Widget):
    """An input for each value, and empty ones for more."""

    template_name = "leagues/_repeated_input.html"
    use_fieldset = True

    def format_value(self, value: Sequence[str] | None) -> list[str]:  # type: ignore[override]
        return [*filter(None, value or ()), "", ""]

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> list[str]:
        assert isinstance(data, QueryDict)
        return data.getlist(name)


class RepeatedField(forms.Field):
    def __init__(self, kind: str, each: str, **options: Any) -> None:
        super().__init__(widget=RepeatedInput({"type": kind, "aria-label": each}), required=False, **options)

    def to_python(self, value: Sequence[str] | None) -> list[str]:
        return [text for text in value or () if text]


def calendar_fields() -> dict[str, forms.Field]:
    several = "For several rounds a night, give the time of each. Leave these empty for one, at the first round's time."
    skipped = "Holidays and other dates with no play. The rounds go on at the next night."
    return {
        "start_times": RepeatedField("time", "Start time", label="Start times", help_text=several),
        "skip_dates": RepeatedField("date", "Date to skip", label="Dates to skip", help_text=skipped),
    }


class SupposingForm(forms.Form):
    teams = forms.IntegerField(label="Number of teams", min_value=2, max_value=limits.TEAMS_IN_SEASON, required=False)


class CancelNightForm(forms.Form):
    reason = note_field("Reason", required=False, help_text="Optional, such as “Snow.” It goes in the notice.")


class NewMatchForm(forms.Form):
    def __init__(self, data: QueryDict | None, season: Season, **options: Any) -> None:
        super().__init__(data, **options)
        playing = season.teams.filter(status=Team.Status.ACTIVE).order_by("division", "name")
        teams: dict[object, str] = {"": "Choose a team"}
        teams |= {team.pk: team.name for team in playing}
        rounds = {each.number: each.name for each in season.calendar.all()}
        self.fields["home"] = id_choice("One team", teams)
        self.fields["away"] = id_choice("The other team", teams)
        self.fields["round"] = id_choice("Round", rounds | {len(rounds) + 1: "A new round, after the last"})
