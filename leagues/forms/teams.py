from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from leagues.actions import Entrant
from leagues.forms.fields import id_choice, name_field, note_field
from leagues.models import Member, Season, Team

NEW_NAME = 0
UNNAMED = "Leave it empty to call the team after its players."


class PlayersForm(forms.Form):
    """Asks for players, each either a member who is free or a new plain name."""

    def ask_for(self, key: str, label: str, free: Iterable[Member], *, with_email: bool) -> None:
        members = {member.pk: member.name for member in free}
        choices: dict[Any, str] = {"": "Choose…", **members, NEW_NAME: "Someone who is not on this list"}
        self.fields[key] = id_choice(label, choices, required=False, initial=None if members else NEW_NAME)
        self.fields[f"{key}_name"] = name_field(f"{label}'s name", required=False)
        if with_email:
            note = "Optional. They are sent a link that makes the place theirs."
            self.fields[f"{key}_email"] = forms.EmailField(label=f"{label}'s email", required=False, help_text=note)

    def entrant(self, key: str) -> Entrant:
        given = self.cleaned_data
        if given[key]:
            return Entrant(member=given[key])
        if not given[f"{key}_name"]:
            raise forms.ValidationError({key: "Choose someone from the list, or give a name."})
        return Entrant(name=given[f"{key}_name"], email=given.get(f"{key}_email", ""))

    def groups(self) -> list[list[forms.BoundField]]:
        """The fields, with those of one player together."""
        groups: dict[str, list[forms.BoundField]] = {}
        for field in self:
            groups.setdefault(field.name.partition("_")[0], []).append(field)
        return list(groups.values())


class EntryForm(PlayersForm):
    name = name_field("Team name", required=False, help_text=UNNAMED)

    def __init__(self, data: QueryDict | None, season: Season, me: Member, free: list[Member], partner: str) -> None:
        super().__init__(data, initial={"second": partner} if partner else {})
        self.me = me
        others = [member for member in free if member != me]
        if me.is_organiser:
            self.ask_for("first", "Player 1", free, with_email=True)
            self.ask_for("second", "Player 2", free, with_email=True)
            if not others:
                self.initial.update(first=NEW_NAME, second=NEW_NAME)
        else:
            self.ask_for("second", "Partner", others, with_email=False)
        if me.is_organiser and season.divisions > 1:
            levels = {"": "Decide later" if season.is_open else "The smallest"} | {n: str(n) for n in season.levels}
            self.fields["division"] = id_choice(season.division_word.capitalize(), levels, required=False)

    def entry(self) -> dict[str, Any]:
        first = self.entrant("first") if self.me.is_organiser else Entrant(member=self.me.pk)
        players = [first, self.entrant("second")]
        return {"name": self.cleaned_data["name"], "players": players, "division": self.cleaned_data.get("division")}


class LoneEntryForm(PlayersForm):
    """For a mixer. A member can enter only themselves, so is asked nothing."""

    def __init__(self, data: QueryDict | None, me: Member, free: list[Member]) -> None:
        super().__init__(data)
        self.me = me
        if me.is_organiser:
            self.ask_for("first", "Player", free, with_email=True)
            if free == [me]:
                self.initial["first"] = NEW_NAME

    def entry(self) -> dict[str, Any]:
        return {"name": "", "players": [self.entrant("first") if self.me.is_organiser else Entrant(member=self.me.pk)]}


class ReplacementForm(PlayersForm):
    def __init__(self, data: QueryDict | None, team: Team, free: list[Member]) -> None:
        super().__init__(data)
        players = {member.pk: member.name for member in team.members}
        self.fields["leaving"] = id_choice("Who is leaving", players, widget=forms.RadioSelect)
        self.ask_for("player", "New player", free, with_email=True)


class TeamNameForm(forms.Form):
    name = name_field("Team name", required=False, help_text=UNNAMED)


class WithdrawalForm(forms.Form):
    void = forms.BooleanField(
        label="Void all its results, as if it had never entered",
        required=False,
        help_text="Otherwise it keeps the results that it played, and forfeits the rest.",
    )
    reason = note_field("Reason", required=False, help_text="Members can read it in the log.")


class TeamNoteForm(forms.Form):
    note = note_field(
        "Note",
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="Only this league's organizers can read it.",
    )


class SeekForm(forms.Form):
    note = note_field("A word about you", required=False, help_text="Optional, such as the evenings you can play.")
