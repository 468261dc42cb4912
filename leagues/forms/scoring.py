"""The season form's questions on how it is scored, and the form that adjusts a team's league points."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms

from games.engine import Ruleset
from games.house_rules.forms import RulesForm
from games.house_rules.sentences import rules_name
from leagues import limits
from leagues.competition.league_points import LeaguePoints
from leagues.forms.fields import id_choice, note_field
from leagues.models import Season

GAMES = {
    "": "Until a team has won the match",
    1: "Always 1 game",
    2: "Always 2 games; 1–1 is a draw",
    3: "Always 3 games",
    4: "Always 4 games; 2–2 is a draw",
    5: "Always 5 games",
}
EARNED_FOR = {"win": "A win", "draw": "A draw", "loss": "A loss", "game_won": "Each game won"}
USUAL_POINTS = LeaguePoints(win=2, draw=1)


class Answer(NamedTuple):
    """A check box, and the form that it unfolds. What was typed there is kept even while it is unchecked."""

    is_checked: bool
    form: forms.Form


class Unfolding(forms.Widget):
    """Shows the `Answer` of an `UnfoldingField`."""

    template_name = "leagues/widgets/unfolding.html"
    use_fieldset = True

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> Mapping[str, Any]:
        return data

    def format_value(self, value: Any) -> Any:
        return value


class UnfoldingField(forms.Field):
    """A setting that is null unless its box is checked, and is then the answer to a form of its own."""

    def __init__(self, name: str, label: str, question: str, template: str, **options: Any) -> None:
        widget = Unfolding({"question": question, "template": template})
        super().__init__(label=label, required=False, widget=widget, **options)
        self.name = name

    def inner_form(self, data: Mapping[str, Any] | None, stored: Any) -> forms.Form:
        raise NotImplementedError

    def bound_data(self, data: Mapping[str, Any], initial: Any) -> Answer:
        return Answer(self.name in data, self.inner_form(data, initial))

    def prepare_value(self, value: Any) -> Answer:
        return value if isinstance(value, Answer) else Answer(value is not None, self.inner_form(None, value))

    def checked_form(self, data: Mapping[str, Any]) -> Any:
        """The valid form, or None."""
        is_checked, form = self.bound_data(data, None)
        if is_checked and not form.is_valid():
            raise forms.ValidationError("Correct the answers that are marked.")
        return form if is_checked else None


class PointsForm(forms.Form):
    prefix = "league_points"
    use_required_attribute = False

    def __init__(self, data: Mapping[str, Any] | None, points: Mapping[str, int] | None) -> None:
        super().__init__(data, initial=dict(points or USUAL_POINTS._asdict()))
        least, most = limits.LEAGUE_POINTS[0], limits.LEAGUE_POINTS[-1]
        advice = dict.fromkeys(("invalid", "min_value", "max_value"), f"Enter a whole number from −{-least} to {most}.")
        for name, label in EARNED_FOR.items():
            self.fields[name] = forms.IntegerField(
                label=label, min_value=least, max_value=most, required=False, error_messages=advice
            )


class LeaguePointsField(UnfoldingField):
    def __init__(self) -> None:
        super().__init__(
            "league_points", "League points", "Rank teams by league points, not by wins", "leagues/widgets/points.html"
        )

    def inner_form(self, data: Mapping[str, Any] | None, stored: Any) -> PointsForm:
        return PointsForm(data, stored)

    def clean(self, value: Mapping[str, Any]) -> dict[str, int] | None:
        form = self.checked_form(value)
        return form and {name: points or 0 for name, points in form.cleaned_data.items()}


class OwnRulesField(UnfoldingField):
    def __init__(self, season: Season) -> None:
        note = f"Otherwise it follows the league's: {rules_name(season.league.ruleset)}."
        if not season.is_open:
            note += " A match that has begun keeps the rules that it began with."
        super().__init__(
            "rules", "House rules", "This season has rules of its own", "house_rules/_form.html", help_text=note
        )
        self.start = season.ruleset

    def inner_form(self, data: Mapping[str, Any] | None, stored: Any) -> RulesForm:
        return RulesForm(data, rules=self.start)

    def clean(self, value: Mapping[str, Any]) -> Ruleset | None:
        form = self.checked_form(value)
        return form.ruleset if form else None


def scoring_fields(season: Season) -> dict[str, forms.Field]:
    return {
        "games_per_match": id_choice("Games are played", GAMES, required=False, help_text="This is not for playoffs."),
        "league_points": LeaguePointsField(),
        "rules": OwnRulesField(season),
        "pools": forms.BooleanField(
            label="They are pools that feed one playoff",
            required=False,
            help_text="Pools are of even strength, and nobody goes up or down. Say how many go through under Playoffs.",
        ),
    }


class AdjustmentForm(forms.Form):
    # A phone's number pad has no minus sign.
    sign = id_choice("What to do", {-1: "Take points away", 1: "Give points"}, widget=forms.RadioSelect)
    points = forms.IntegerField(label="How many", min_value=1, max_value=limits.ADJUSTMENT_POINTS)
    reason = note_field("Reason", help_text="The team is told, and anyone who sees the standings can read it.")

    @property
    def league_points(self) -> int:
        return int(self.cleaned_data["sign"] * self.cleaned_data["points"])
