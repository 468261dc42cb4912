from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from games.common.plurals import counted
from leagues import limits
from leagues.actions import SEASON_SETTINGS, fixed_settings
from leagues.competition.tiebreaks import TIEBREAKS
from leagues.formats import FORMATS
from leagues.forms.calendar import calendar_fields
from leagues.forms.fields import id_choice, name_field, time_input, zone_label
from leagues.forms.scoring import scoring_fields
from leagues.models import League, Season, Team

VENUES = {"online": "Online, at this site's live tables", "in_person": "In person, with real cards"}
LABELS = {
    "name": "Season name",
    "venue": "Where",
    "table_limit": "Number of tables",
    "round_limit": "Stop after this many rounds",
    "legs": "Each pair of teams meets",
    "rounds": "Number of rounds",
    "rank_by": "Players are ranked by",
    "best_of": "A match is",
    "playoff_teams": "Teams in the playoffs",
    "playoff_best_of": "A playoff match is",
    "promotion_places": "Teams that go up and down",
    "max_teams": "Most teams",
    "check_in_minutes": "Minutes of check-in",
    "auto_start": "Start and run with no host",
    "grace_minutes": "Minutes to wait for a late team",
    "turn_seconds": "Seconds for each turn",
    "bot_substitutes": "A bot may stand in for a missing player",
}
HELP = {
    "days_between_rounds": "From one night of play to the next: 7 is weekly. Use 0 for a tournament in one sitting.",
    "table_limit": "The most matches at one time. Leave it empty if every team can play at once.",
    "round_limit": "Leave it empty for everyone to meet. A night with two start times is two rounds.",
    "rounds": "Leave it empty for just enough rounds to find a winner, or in a mixer for four.",
    "playoff_teams": "0 for no playoffs. With divisions or pools, this many from each.",
    "promotion_places": "Between neighboring divisions, when the next season is made from this one.",
    "max_teams": "Later entries go on a waiting list. Lowering it removes nobody. Leave it empty for no limit. "
    "In a mixer, it counts players.",
    "check_in_minutes": "Members are told this long before the first round, and check in as a pair or alone. "
    "Leave it empty for no check-in.",
    "auto_start": "At the hour, partners are drawn and play begins. Online, a side that is late forfeits.",
    "turn_seconds": "Leave it empty for no clock. "
    f"With no host there is always one, of at most {limits.LONGEST_TURN_SECONDS} seconds.",
}
GROUPS = {
    "": ("name", "format", "rounds", "rank_by", "venue", "first_round"),
    "Calendar": ("days_between_rounds", "start_times", "skip_dates", "table_limit", "legs", "round_limit"),
    "Check-in and start": ("check_in_minutes", "auto_start", "one_sitting"),
    "Matches": ("games_per_match", "best_of"),
    "Rules": ("rules",),
    "Playoffs": ("playoff_teams", "playoff_format", "playoff_best_of"),
    "Limit on teams": ("max_teams",),
    "Divisions and pools": ("divisions", "pools", "promotion_places"),
    "Clocks and substitutes": ("grace_minutes", "turn_seconds", "bot_substitutes"),
    "Standings": ("league_points", "tiebreaks"),
}


def first_round_field(league: League) -> forms.CharField:
    note = f"On the league's clock, {zone_label(league.time_zone)}."
    return forms.CharField(label="First round", widget=time_input(), help_text=note)


def format_choices() -> list[tuple[str, str]]:
    return [(key, f"{Season.Format(key).label}: {format_.summary}") for key, format_ in FORMATS.items()]


class FormatRadios(forms.RadioSelect):
    """Each says which settings its format uses, so that the stylesheet can hide the rest."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-uses"] = " ".join(FORMATS[value].settings) or "none"
        return option


class TiebreakSelects(forms.MultiWidget):
    def __init__(self) -> None:
        choices = [("", "Nothing more"), *((key, tiebreak.label) for key, tiebreak in TIEBREAKS.items())]
        super().__init__([forms.Select({"aria-label": f"Tiebreak {n}"}, choices) for n in range(1, len(choices))])

    def decompress(self, value: None) -> list[str]:
        return []


class TiebreaksField(forms.Field):
    widget = TiebreakSelects

    def to_python(self, value: Sequence[str | None] | None) -> list[str]:
        return [key for key in value or () if key]


class SeasonForm(forms.Form):
    """Offers the settings of `season` that can still change."""

    # A browser cannot point at a bad field that is folded away.
    use_required_attribute = False
    layout: dict[str, tuple[str, ...]] = GROUPS

    def __init__(self, data: QueryDict | None, season: Season) -> None:
        super().__init__(data, initial={field: getattr(season, field) for field in SEASON_SETTINGS})
        fields = forms.fields_for_model(Season, list(SEASON_SETTINGS), labels=LABELS, help_texts=HELP) | {
            "format": forms.ChoiceField(choices=format_choices, widget=FormatRadios),
            "venue": forms.ChoiceField(label=LABELS["venue"], choices=VENUES, widget=forms.RadioSelect),
            "first_round": first_round_field(season.league),
            "tiebreaks": TiebreaksField(label="Teams that are tied are placed by", required=False),
        }
        fields["rank_by"] = forms.TypedChoiceField(
            label=LABELS["rank_by"], choices=Season.RankBy, required=False, empty_value=season.rank_by
        )
        fields |= calendar_fields()
        fields |= scoring_fields(season)
        self.fields.update({name: field for name, field in fields.items() if name not in fixed_settings(season)})
        if season.is_open and not season.auto_start and season.days_between_rounds:
            self.fields["one_sitting"] = forms.BooleanField(
                label="Play all the rounds in one sitting",
                help_text="Uncheck it to keep the days between rounds, under Calendar.",
                initial=True,
                required=False,
            )

    def clean(self) -> None:
        """A calendar that has been filled in says more than a box that came checked."""
        given = self.cleaned_data
        has_calendar = len(given.get("start_times", ())) > 1 or given.get("skip_dates")
        is_wanted = given.pop("one_sitting", False) and given.get("auto_start")
        if is_wanted and not has_calendar and "days_between_rounds" not in self.changed_data:
            given["days_between_rounds"] = 0

    def groups(self) -> list[tuple[str, list[forms.BoundField], bool]]:
        """Each group's title, its fields, and whether one has an error."""
        return [
            (title, [self[name] for name in names if name in self.fields], any(map(self.has_error, names)))
            for title, names in self.layout.items()
        ]


class NextSeasonForm(forms.Form):
    name = name_field("Season name")

    def __init__(self, data: QueryDict | None, league: League, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["first_round"] = first_round_field(league)


class RoundsForm(forms.Form):
    """A mixer is usually one evening, which a season's usual week between rounds does not suit."""

    rounds = forms.IntegerField(
        label="Number of rounds", min_value=1, max_value=limits.MIXER_ROUNDS, help_text="You can add more as you go."
    )

    def __init__(self, data: QueryDict | None, season: Season, rounds: int | None) -> None:
        super().__init__(data, initial={"rounds": rounds})
        if (days := season.days_between_rounds) and not season.skip_dates and len(season.start_times) < 2:
            choices = {0: "One after another, in one sitting", days: f"{counted(days, 'day')} apart"}
            initial = 0 if days == Season().days_between_rounds else days
            self.fields["days_between_rounds"] = id_choice(
                "The rounds are", choices, initial=initial, widget=forms.RadioSelect
            )


def _division_choice(season: Season, team: Team, proposed: int) -> forms.TypedChoiceField:
    """A pool is left to follow from the seeds, so that the pools stay even if those are changed or drawn."""
    levels = {level: season.division_name(level) for level in season.levels}
    if season.pools:
        return id_choice(f"Pool of {team}", {"": "Pool by seed", **levels}, initial=team.division, required=False)
    return id_choice(f"Division of {team}", levels, initial=proposed)


class SeedsForm(forms.Form):
    """A seed for each team and, where `divisions` are given, a division."""

    def __init__(
        self,
        data: QueryDict | None,
        season: Season,
        teams: Collection[Team],
        seeds: Mapping[int, int],
        divisions: Mapping[int, int],
    ) -> None:
        super().__init__(data)
        self.teams = teams
        for team in teams:
            self.fields[f"seed_{team.pk}"] = forms.IntegerField(
                label=f"Seed of {team}", initial=seeds[team.pk], min_value=1, max_value=limits.TEAMS_IN_SEASON
            )
            if divisions:
                self.fields[f"division_{team.pk}"] = _division_choice(season, team, divisions[team.pk])

    def rows(self) -> list[tuple[Team, list[forms.BoundField]]]:
        return [
            (team, [self[name] for name in (f"seed_{team.pk}", f"division_{team.pk}") if name in self.fields])
            for team in self.teams
        ]

    def numbers(self, kind: str) -> dict[int, int]:
        return {team.pk: number for team in self.teams if (number := self.cleaned_data.get(f"{kind}_{team.pk}"))}
