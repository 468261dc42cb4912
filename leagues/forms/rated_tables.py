from typing import Any

from django import forms

from games.engine import Seat
from leagues.forms.fields import id_choice, note_field
from leagues.models import Member

LABELS = {Seat.N: "Your partner", Seat.E: "An opponent", Seat.W: "The other opponent"}


class RatedTableForm(forms.Form):
    def __init__(self, data: Any, opener: Member, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        others = opener.league.members.filter(status=Member.Status.ACTIVE, user__isnull=False).exclude(pk=opener.pk)
        names = sorted(others.values_list("pk", "name"), key=lambda row: row[1].casefold())
        for seat, label in LABELS.items():
            self.fields[seat.value] = id_choice(label, {"": "Any member"} | dict(names), required=False)

    def seats(self) -> dict[Seat, int]:
        return {Seat(seat): member for seat, member in self.cleaned_data.items() if member}


class VoidForm(forms.Form):
    reason = note_field("Reason", help_text="The four players are told it, and members can read it in the log.")
