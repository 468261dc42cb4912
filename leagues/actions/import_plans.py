"""What the entries of a sign-up sheet would make of a season. Nothing here is saved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from django.core.exceptions import ValidationError

from games.common.text import looks
from leagues.inputs import invalid
from leagues.models import Member, Season, Team
from leagues.models.mentions import JOINER
from leagues.queries.teams import free_places, pairs_by_id
from leagues.services.rosters import Entrant, Roster, is_unnamed
from leagues.spreadsheets.divisions import Divisions
from leagues.spreadsheets.entries import Entry


@dataclass(frozen=True, slots=True)
class CheckedEntry:
    entry: Entry
    name: str
    members: list[Member]
    error: str = ""
    already: str = ""
    """How it is already in the season, if it is."""
    seed: int | None = None
    division: int | None = None
    waits: bool = False

    def as_team(self, season: Season) -> Team:
        name = "" if is_unnamed(self.entry.team) else self.name
        return Team(season=season, name=name, seed=self.seed, division=self.division, paid=self.entry.paid)


@dataclass
class Plan:
    season: Season
    rows: list[CheckedEntry]
    notes: list[str]

    @cached_property
    def faults(self) -> list[CheckedEntry]:
        return [row for row in self.rows if row.error]

    @cached_property
    def already_entered(self) -> list[CheckedEntry]:
        return [row for row in self.rows if row.already]

    @cached_property
    def new_teams(self) -> list[CheckedEntry]:
        return [row for row in self.rows if len(row.members) == self.season.entry_size]

    @cached_property
    def new_singles(self) -> list[CheckedEntry]:
        return [row for row in self.rows if 0 < len(row.members) < self.season.entry_size]

    @property
    def teams_to_choose(self) -> list[CheckedEntry]:
        """The new ones, and in their places those that the organizer leaves out."""
        return [
            row
            for row in self.rows
            if (row.members or row.entry.is_left_out) and not _needs_partner(self.season, row.entry)
        ]

    @property
    def singles_to_choose(self) -> list[CheckedEntry]:
        return [
            row
            for row in self.rows
            if (row.members or row.entry.is_left_out) and _needs_partner(self.season, row.entry)
        ]

    @property
    def skipped(self) -> list[str]:
        rows = [row for row in self.rows if not row.members]
        return [f"{row.entry.place}: {row.error or row.already or 'Left out, as you asked.'}" for row in rows]

    @property
    def links(self) -> int:
        """How many new players have an address to send their link to."""
        return sum(bool(member.email) and not member.pk for row in self.rows for member in row.members)


def _needs_partner(season: Season, entry: Entry) -> bool:
    return entry.is_single and not season.is_by_person


class Planner:
    def __init__(self, season: Season) -> None:
        self._season, self._roster = season, Roster(season)
        pairs = pairs_by_id(season.teams.all()).values()
        self._by_players = {frozenset(players): team for team, players in pairs}
        self._by_name = {looks(pair.team.name): pair for pair in pairs}
        self._seeking = set(season.partner_requests.values_list("member", flat=True))
        self._singles: set[int] = set()

    def plan(self, entries: Sequence[Entry]) -> Plan:
        season = self._season
        divisions = Divisions((entry.division for entry in entries), season.divisions)
        # Teams first, so that a name on its own never keeps its player off a team.
        checked = {
            at: self._check(entry) for at, entry in sorted(enumerate(entries), key=lambda each: each[1].is_single)
        }
        rows, notes = [checked[at] for at in range(len(entries))], divisions.notes
        room = free_places(season)
        for place, at in enumerate(at for at, row in enumerate(rows) if len(row.members) == season.entry_size):
            entry = rows[at].entry
            seed, waits = entry.seed if season.is_open else None, room is not None and place >= room
            rows[at] = replace(rows[at], seed=seed, division=divisions.number(entry.division), waits=waits)
        if not season.is_open and any(entry.seed for entry in entries):
            notes.append("The season has started, so the seeds are left out. A late team is seeded last.")
        if any(_needs_partner(season, entry) and (entry.paid or entry.seed or entry.division) for entry in entries):
            notes.append("Only a team has a seed, a division and a paid mark, so those of players alone are left out.")
        return Plan(season, rows, notes)

    def _check(self, entry: Entry) -> CheckedEntry:
        if entry.is_left_out:
            return CheckedEntry(entry, entry.team or JOINER.join(entry.players), [])
        try:
            if entry.fault:
                raise invalid("file", entry.fault)
            is_seeking = _needs_partner(self._season, entry)
            if already := self._already_alone(entry) if is_seeking else self._already_a_team(entry):
                return CheckedEntry(entry, entry.team, [], already=already)
            entrants = [
                Entrant(name=name, email=email) for name, email in zip(entry.players, entry.emails, strict=True)
            ]
            if is_seeking:
                return CheckedEntry(entry, "", [self._single(entrants[0])])
            return CheckedEntry(entry, *self._roster.check_team(entry.team, entrants))
        except ValidationError as error:
            return CheckedEntry(entry, entry.team, [], " ".join(error.messages))

    def _already_a_team(self, entry: Entry) -> str:
        members = [self._roster.by_name.get(looks(name)) for name in entry.players]
        ids = frozenset(member.pk for member in members if member and member.pk)
        if team := self._by_players.get(ids):
            status = "" if team.is_active else f" ({team.get_status_display().lower()})"
            is_renamed = entry.team and looks(entry.team) != looks(team.name)
            return (
                f"{entry.team} is already entered as {team}{status}."
                if is_renamed
                else f"{team} is already entered{status}."
            )
        if (pair := self._by_name.get(looks(entry.team))) and ids.intersection(pair.players):
            return f"{pair.team} is already entered, with one other player. To change that, replace them on its page."
        return ""

    def _already_alone(self, entry: Entry) -> str:
        if (member := self._roster.by_name.get(looks(entry.players[0]))) is None:
            return ""
        if team := self._roster.team_of.get(id(member)):
            return f"{member} already plays for {team}."
        return f"{member} is already looking for a partner." if member.pk in self._seeking else ""

    def _single(self, entrant: Entrant) -> Member:
        if not self._season.is_open:
            raise invalid("file", f"{entrant.name} has no partner. A late entry needs both players.")
        member = self._roster.free_member(entrant, "file")
        if id(member) in self._singles:
            raise invalid("file", f"{member} is listed twice. If this is someone else, add an initial to the name.")
        self._singles.add(id(member))
        return member
