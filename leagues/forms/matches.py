from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.http import QueryDict

from leagues import limits
from leagues.actions import GameScore, Ruling
from leagues.competition.results import ENDS
from leagues.forms.fields import MomentField, id_choice, note_field
from leagues.models import Match, Member

BOT = 0


class ScoresForm(forms.Form):
    """Each game's two scores, starting from those that stand."""

    def __init__(self, data: QueryDict | None, match: Match) -> None:
        standing = match.reported_games or match.played_games
        initial: dict[str, Any] = {f"{end}_{game.number}": getattr(game, end) for game in standing for end in ENDS}
        for game in standing:
            if game.home == game.away or (game.home > game.away) != (game.winner == "home"):
                initial[f"winner_{game.number}"] = game.winner
        super().__init__(data, initial=initial)
        self.numbers, self.needs_every_game = range(1, match.best_of + 1), match.plays_every_game
        self.teams = {end: match.side_name(end) for end in ENDS}
        for number in self.numbers:
            for end, name in self.teams.items():
                self.fields[f"{end}_{number}"] = forms.IntegerField(label=name, required=False)
            choices = [("", "The higher score"), *self.teams.items()]
            self.fields[f"winner_{number}"] = forms.ChoiceField(label="Won by", choices=choices, required=False)

    def games(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}_{number}"] for part in (*ENDS, "winner")] for number in self.numbers]

    def scores(self) -> list[GameScore]:
        scores = []
        for number in self.numbers:
            home, away, winner = (self.cleaned_data[f"{part}_{number}"] for part in (*ENDS, "winner"))
            if (home is None) != (away is None):
                raise forms.ValidationError({f"{'home' if home is None else 'away'}_{number}": "Give both scores."})
            if home is not None:
                scores.append(GameScore(home, away, winner or None))
        return scores


class RulingForm(ScoresForm):
    kind = forms.ChoiceField(label="Ruling", choices=Ruling, widget=forms.RadioSelect, initial=Ruling.CORRECT)
    starts_at = MomentField(label="New time", required=False, help_text="Optional.")
    reason = note_field("Reason", help_text="It goes to all four players, and members can read it in the log.")

    def __init__(self, data: QueryDict | None, match: Match) -> None:
        super().__init__(data, match)
        self.fields["winner"] = forms.ChoiceField(
            label="Who wins", choices=list(self.teams.items()), widget=forms.RadioSelect, required=False
        )

    def ruling(self) -> dict[str, Any]:
        given = {field: self.cleaned_data[field] or None for field in ("kind", "reason", "winner", "starts_at")}
        return given | {"games": self.scores() if given["kind"] == Ruling.CORRECT else []}


class DisputeForm(forms.Form):
    reason = note_field("What is wrong?", help_text="Give the score as you remember it. An organizer will rule.")


class ProposalForm(forms.Form):
    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        for number in range(1, limits.PROPOSED_TIMES + 1):
            label = "A time that suits you" if number == 1 else f"Choice {number} (optional)"
            self.fields[f"time_{number}"] = MomentField(label=label, required=number == 1)

    def times(self) -> list[datetime]:
        return [time for time in self.cleaned_data.values() if time]


class MoveForm(forms.Form):
    starts_at = MomentField(label="New time")
    reason = note_field("Reason", required=False, help_text="Optional. Members can read it in the log.")


class SubstituteForm(forms.Form):
    def __init__(self, data: QueryDict | None, seated: Sequence[Member], eligible: Iterable[Member], bot: bool) -> None:
        super().__init__(data)
        players = {member.pk: member.name for member in seated}
        choices = {member.pk: member.name for member in eligible} | ({BOT: "A bot"} if bot else {})
        self.possible = bool(choices)
        self.fields["leaving"] = id_choice("Who cannot play", players, widget=forms.RadioSelect)
        self.fields["arriving"] = id_choice("Who takes the seat", choices)
