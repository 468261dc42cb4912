from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from games.common.plurals import counted
from leagues import limits
from leagues.forms.fields import id_choice, note_field
from leagues.models import Team
from leagues.services.swaps import Place


class ReinstatementForm(forms.Form):
    reason = note_field("Reason", required=False, help_text="Members can read it in the log.")


class DivisionForm(forms.Form):
    def __init__(self, data: QueryDict | None, team: Team) -> None:
        super().__init__(data, initial={"division": team.division or ""})
        season, word = team.season, team.season.division_word.capitalize()
        others = season.teams.filter(status=Team.Status.ACTIVE).exclude(pk=team.pk)
        sizes = Counter(others.values_list("division", flat=True))
        choices: dict[Any, str] = {n: f"{word} {n}, with {counted(sizes[n], 'other team')}" for n in season.levels}
        choices[""] = "Decide at the start"
        self.fields["division"] = id_choice(word, choices, required=False, widget=forms.RadioSelect)


class TableNumberForm(forms.Form):
    table_number = forms.IntegerField(label="Table", min_value=1, max_value=limits.TABLES)


class SwapForm(forms.Form):
    def __init__(self, data: QueryDict | None, places: Sequence[Place], first: str) -> None:
        super().__init__(data, initial={"one": first})
        labels = {place.team.pk: _place_label(place) for place in places}
        choices: dict[Any, str] = {"": "Choose…", **dict(sorted(labels.items(), key=lambda each: each[1].casefold()))}
        self.fields["one"], self.fields["other"] = id_choice("Swap", choices), id_choice("With", choices)


def _place_label(place: Place) -> str:
    name = f"{place.team}, withdrawn" if place.team.is_withdrawn else place.team
    if place.match is None:
        return f"{name} ({'sits out' if place.team.season.is_by_person else 'has a bye'})"
    return f"{name} ({f'with {place.partner}, ' if place.partner else ''}plays {place.opponents})"
