"""Entering the teams and players of a sign-up sheet. Those already entered are skipped."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from games.common import bulk
from games.common.users import User
from leagues import limits
from leagues.access import require_organiser
from leagues.actions.import_plans import CheckedEntry, Plan, Planner
from leagues.actions.teams import join_late
from leagues.events import kinds, record
from leagues.formats import format_of, season_changed
from leagues.inputs import invalid
from leagues.models import Member, PartnerRequest, Season, Team
from leagues.services.locks import lock_season
from leagues.services.personal_links import mail_links, save_names
from leagues.services.rosters import roster_state, save_teams
from leagues.services.waiting import announce_entries
from leagues.spreadsheets.entries import Entry


def require_open_to_imports(season: Season) -> None:
    if season.is_finished or not (season.is_open or format_of(season).takes_late_teams):
        raise ValidationError(f"{season} has started, so entries are closed.")


def plan_import(user: User, season: Season, entries: Sequence[Entry]) -> Plan:
    """What each row would make, or why it cannot. Changes nothing."""
    require_organiser(user, season.league)
    require_open_to_imports(season)
    plan = Planner(season).plan(entries)
    format_of(season).require_room(season.teams.count() + len(plan.new_teams), "file")
    if season.partner_requests.count() + len(plan.new_singles) > (most := 2 * limits.TEAMS_IN_SEASON):
        raise invalid("file", f"At most {most} players can be looking for a partner.")
    if not season.is_open and len(plan.new_teams) > limits.LATE_TEAMS_AT_ONCE:
        late = f"{limits.LATE_TEAMS_AT_ONCE} new {season.entry_word}s"
        raise invalid("file", f"A season under way takes at most {late} at a time.")
    return plan


def preview_import(user: User, season: Season, entries: Sequence[Entry]) -> list[CheckedEntry]:
    return plan_import(user, season, entries).rows


def import_teams(user: User, season: Season, entries: Sequence[Entry]) -> list[Team]:
    return import_entries(user, season, entries)[1]


def import_entries(
    user: User, season: Season, entries: Sequence[Entry], *, skip_errors: bool = False
) -> tuple[Plan, list[Team]]:
    """All the new ones or, if any has an error that is not to be skipped, none."""
    organiser = require_organiser(user, season.league)
    # Checking is most of the work, so it is done before the lock, and again under it only if something has changed.
    state = roster_state(season)
    season.refresh_from_db()
    plan = plan_import(user, season, entries)
    refuse_errors([] if skip_errors else plan.rows)
    with lock_season(season):
        if roster_state(season) != state:
            plan = plan_import(user, season, entries)
            refuse_errors([] if skip_errors else plan.rows)
        if season.is_open:
            teams = save_teams(user, season, [(row.as_team(season), row.members) for row in plan.new_teams])
            _list_singles(user, season, [row.members[0] for row in plan.new_singles])
        else:
            teams = [_enter_late(user, season, row, organiser) for row in plan.new_teams]
        if teams:
            record(kinds.TEAMS_IMPORTED, season, organiser, count=len(teams))
            announce_entries(kinds.TEAM_ENTERED, teams, organiser)
        season_changed(season)
    return plan, teams


def refuse_errors(rows: Sequence[CheckedEntry]) -> None:
    if errors := [f"{row.entry.place}: {row.error}" for row in rows if row.error]:
        raise ValidationError({"file": errors})


def _enter_late(user: User, season: Season, row: CheckedEntry, organiser: Member) -> Team:
    (team,) = save_teams(user, season, [(row.as_team(season), row.members)])
    if team.is_active:
        join_late(team, organiser)
    return team


def _list_singles(user: User, season: Season, members: Sequence[Member]) -> None:
    unsent = save_names(members)
    bulk.insert(PartnerRequest(season_id=season.pk, member_id=member.pk) for member in members)
    mail_links(user, season, unsent)
