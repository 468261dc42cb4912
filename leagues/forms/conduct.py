from typing import Any

from django import forms

from games.conduct.forms import SanctionForm
from leagues.forms.fields import id_choice
from leagues.models import League


class MemberSanctionForm(SanctionForm):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["reason"].help_text = "They are told it, and members see it in the log. Do not say who reported."


class PairForm(forms.Form):
    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        members = sorted(league.members.filter(bot="").values_list("pk", "name"), key=lambda row: row[1].casefold())
        choices = {"": "Choose a player"} | dict(members)
        self.fields["one"], self.fields["other"] = id_choice("One player", choices), id_choice("The other", choices)

    def clean(self) -> None:
        if self.cleaned_data.get("one") == self.cleaned_data.get("other", 0):
            self.add_error("other", "Choose two different players.")
