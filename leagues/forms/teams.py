from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from leagues.actions import Entrant
from leagues.forms.fields import id_choice, name_field, note_field
from leagues.models import Member, Season, Team


class PlayersForm(forms.Form):
    """Asks for players, each either a member who is free or a new plain name."""

    def ask_for(self, key: str, label: str, free: Iterable[Member], *, with_email: bool) -> None:
        choices = {member.pk: member.name for member in free} | {"": "Someone who is not on this list…"}
        self.fields[key] = id_choice(label, choices, required=False, initial=next(iter(choices)))
        self.fields[f"{key}_name"] = name_field(f"{label}'s name", required=False)
        if with_email:
            note = "Optional. They are sent a link that makes the place theirs."
            self.fields[f"{key}_email"] = forms.EmailField(label=f"{label}'s email", required=False, help_text=note)

    def entrant(self, key: str) -> Entrant:
        given = self.cleaned_data
        if given[key]:
            return Entrant(member=given[key])
        if not given[f"{key}_name"]:
            raise forms.ValidationError({f"{key}_name": "Give a name, or choose someone from the list."})
        return Entrant(name=given[f"{key}_name"], email=given.get(f"{key}_email", ""))

    def groups(self) -> list[list[forms.BoundField]]:
        """The fields, with those of one player together."""
        groups: dict[str, list[forms.BoundField]] = {}
        for field in self:
            groups.setdefault(field.name.partition("_")[0], []).append(field)
        return list(groups.values())


class EntryForm(PlayersForm):
    name = name_field("Team name")

    def __init__(self, data: QueryDict | None, season: Season, me: Member, free: list[Member], partner: str) -> None:
        super().__init__(data, initial={"second": partner} if partner else {})
        self.me = me
        if me.is_organiser:
            self.ask_for("first", "Player 1", sorted(free, key=lambda member: member != me), with_email=True)
        label = "Player 2" if me.is_organiser else "Partner"
        first = self.fields["first"].initial if me.is_organiser else me.pk
        others = (
            sorted(free, key=lambda member: member.pk == first) if me.is_organiser else [m for m in free if m != me]
        )
        self.ask_for("second", label, others, with_email=me.is_organiser)
        if self.fields["second"].initial == first:
            self.fields["second"].initial = ""
        if me.is_organiser and season.divisions > 1:
            levels = {"": "Decide later" if season.is_open else "The smallest"} | {n: str(n) for n in season.levels}
            self.fields["division"] = id_choice("Division", levels, required=False)

    def entry(self) -> dict[str, Any]:
        first = self.entrant("first") if self.me.is_organiser else Entrant(member=self.me.pk)
        players = [first, self.entrant("second")]
        return {"name": self.cleaned_data["name"], "players": players, "division": self.cleaned_data.get("division")}


class ReplacementForm(PlayersForm):
    def __init__(self, data: QueryDict | None, team: Team, free: list[Member]) -> None:
        super().__init__(data)
        players = {member.pk: member.name for member in team.members}
        self.fields["leaving"] = id_choice("Who is leaving", players, widget=forms.RadioSelect)
        self.ask_for("player", "New player", free, with_email=True)


class TeamNameForm(forms.Form):
    name = name_field("Team name")


class WithdrawalForm(forms.Form):
    void = forms.BooleanField(
        label="Void all its results, as if it had never entered",
        required=False,
        help_text="Otherwise it keeps the results that it played, and forfeits the rest.",
    )
    reason = note_field("Reason", required=False, help_text="Members can read it in the log.")


class SeekForm(forms.Form):
    note = note_field("A word about you", required=False, help_text="Optional, such as the evenings you can play.")


class UploadForm(forms.Form):
    file = forms.FileField(label="Spreadsheet", widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}))
