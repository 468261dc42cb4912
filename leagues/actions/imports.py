"""Entering teams from the rows of a spreadsheet: all of them, or none."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from games.common.users import User
from leagues.access import require_organiser
from leagues.events import kinds, record
from leagues.formats import format_of, season_changed
from leagues.inputs import invalid
from leagues.models import Member, Season, Team
from leagues.services.locks import lock_season
from leagues.services.rosters import Entrant, Roster, is_unnamed, roster_state, save_teams
from leagues.services.waiting import announce_entries
from leagues.spreadsheets.entries import Entry


@dataclass(frozen=True, slots=True)
class CheckedEntry:
    entry: Entry
    name: str
    members: list[Member]
    error: str = ""


def preview_import(user: User, season: Season, entries: Sequence[Entry]) -> list[CheckedEntry]:
    """What each row would make, or why it cannot. Changes nothing."""
    require_organiser(user, season.league)
    if not season.is_open:
        raise ValidationError(f"{season} has started, so entries are closed.")
    roster = Roster(season)
    format_of(season).require_room(len(roster.team_names) + len(entries), "file")
    return [_check(roster, entry) for entry in entries]


def import_teams(user: User, season: Season, entries: Sequence[Entry]) -> list[Team]:
    organiser = require_organiser(user, season.league)
    # Checking is most of the work, so it is done before the lock, and again under it only if something has changed.
    state = roster_state(season)
    season.refresh_from_db()
    new = _checked_teams(user, season, entries)
    with lock_season(season):
        if roster_state(season) != state:
            new = _checked_teams(user, season, entries)
        teams = save_teams(user, season, new)
        record(kinds.TEAMS_IMPORTED, season, organiser, count=len(teams))
        announce_entries(kinds.TEAM_ENTERED, teams, organiser)
        season_changed(season)
    return teams


def refuse_errors(rows: Sequence[CheckedEntry]) -> None:
    if errors := [f"Row {row.entry.row}: {row.error}" for row in rows if row.error]:
        raise ValidationError({"file": errors})


def _checked_teams(user: User, season: Season, entries: Sequence[Entry]) -> list[tuple[Team, list[Member]]]:
    refuse_errors(rows := preview_import(user, season, entries))
    return [(Team(season=season, name="" if is_unnamed(row.entry.team) else row.name), row.members) for row in rows]


def _check(roster: Roster, entry: Entry) -> CheckedEntry:
    try:
        if entry.fault:
            raise invalid("file", entry.fault)
        entrants = [Entrant(name=name, email=email) for name, email in zip(entry.players, entry.emails, strict=True)]
        return CheckedEntry(entry, *roster.check_team(entry.team, entrants))
    except ValidationError as error:
        return CheckedEntry(entry, entry.team, [], " ".join(error.messages))
