"""The form of a series, and the dates of a leaderboard."""

from typing import Any

from django import forms
from django.http import QueryDict

from games.engine import PRESETS, Ruleset
from games.house_rules.sentences import rules_name
from leagues import limits
from leagues.actions.series import NIGHT_SETTINGS
from leagues.forms.calendar import RepeatedField
from leagues.forms.fields import zone_label
from leagues.forms.seasons import GROUPS, SeasonForm
from leagues.leaderboard import Period
from leagues.models import Series
from leagues.models.series import WEEKDAYS

KEEP = "keep"
RULES_OF = {day: f"rules_on_{day}" for day in WEEKDAYS}


class SeriesForm(SeasonForm):
    """The season form's questions, with weekdays and a time in place of its calendar."""

    layout = (
        {"": ("name", "weekdays", "time", *GROUPS[""][1:]), "Rules": ("rules", *RULES_OF.values())}
        | {title: names for title, names in GROUPS.items() if title not in ("", "Rules", "Calendar")}
        | {"Round robin": ("legs", "round_limit", "table_limit"), "Dates to skip": ("skip_dates",)}
    )

    def __init__(self, data: QueryDict | None, series: Series) -> None:
        super().__init__(data, series.usual_night)
        self.series = series
        clock = f"On the league's clock, {zone_label(series.league.time_zone)}."
        self.fields = {name: field for name, field in self.fields.items() if name in NIGHT_SETTINGS} | {
            "name": forms.CharField(
                max_length=limits.SERIES_NAME_LENGTH, help_text="Each night is called this, with its date."
            ),
            "weekdays": forms.MultipleChoiceField(
                label="Days",
                choices={day: day.capitalize() for day in WEEKDAYS},
                widget=forms.CheckboxSelectMultiple,
                error_messages={"required": "Choose at least one day of the week."},
            ),
            "time": forms.CharField(label="Starts at", widget=forms.TimeInput({"type": "time"}), help_text=clock),
            "skip_dates": RepeatedField("date", "Date to skip", label="Holidays and other dates with no play"),
        }
        self.fields["rules"].widget.attrs["question"] = "These nights have rules of their own"
        self.fields |= {name: self._rules_field(day) for day, name in RULES_OF.items()}
        self.initial.update(weekdays=series.weekdays, time=series.time, skip_dates=series.coming_skip_dates)

    def _rules_field(self, day: str) -> forms.ChoiceField:
        choices, initial = {"": "The usual rules"} | {name: name.capitalize() for name in PRESETS}, ""
        if own := self.series.weekday_rules.get(day):
            rules = Ruleset.parse(own)
            initial = rules.preset if rules == Ruleset.parse({"preset": rules.preset}) else KEEP
            choices.setdefault(initial, rules_name(rules))
        return forms.ChoiceField(label=f"On {day.capitalize()}s", choices=choices, initial=initial, required=False)

    @property
    def settings(self) -> dict[str, Any]:
        chosen = {day: self.cleaned_data[name] for day, name in RULES_OF.items() if self.cleaned_data[name]}
        rules = {
            day: self.series.weekday_rules[day] if each == KEEP else {"preset": each} for day, each in chosen.items()
        }
        own = {name: value for name, value in self.cleaned_data.items() if name not in RULES_OF.values()}
        return own | {"weekday_rules": rules}


class PeriodForm(forms.Form):
    def __init__(self, data: QueryDict | None, shown: Period) -> None:
        super().__init__(data, initial={"from": shown.first, "to": shown.last})
        for name in ("from", "to"):
            self.fields[name] = forms.DateField(required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def clean(self) -> None:
        first, last = self.period
        if first and last and first > last:
            self.add_error("to", "The last date cannot be before the first.")

    @property
    def period(self) -> Period:
        return Period(self.cleaned_data.get("from"), self.cleaned_data.get("to"))
