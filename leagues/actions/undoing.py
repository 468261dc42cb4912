"""Taking back a start or a withdrawal."""

from collections import defaultdict
from collections.abc import Sequence

from django.core.exceptions import ValidationError

from games.common.users import User
from leagues import inputs, limits, steps
from leagues.access import require_organiser
from leagues.competition.results import End
from leagues.events import kinds, record, record_each
from leagues.events.consequences import note_warnings
from leagues.events.kind import Kind
from leagues.formats import format_of, season_changed
from leagues.models import Match, Member, Season, Team
from leagues.queries.clashes import double_bookings
from leagues.queries.undoing import reinstating_obstacle
from leagues.services import reopening, withdrawals
from leagues.services.brackets import undo_playoffs
from leagues.services.line_ups import end_substitutions
from leagues.services.locks import lock_season, lock_team

RESTORED_A_STEP = limits.SWISS_ROUNDS
"""So that no Swiss round is ever paired from some of a team's results."""


def reopen_season(user: User, season: Season) -> Season:
    """Take back the start while no match has begun. Teams keep their seeds, and those that withdrew are removed."""
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        reopening.begin_reopening(season, organiser)
        if delete_some_of_schedule(season.pk):
            steps.later(season.league_id, delete_some_of_schedule, season.pk)
    season.refresh_from_db(from_queryset=Season.objects.select_related("league"))
    return season


@steps.step
def delete_some_of_schedule(season_id: int) -> bool:
    with lock_season(season := Season(pk=season_id), starting=True):
        if reopening.delete_some_matches(season):
            return True
        reopening.finish_reopening(season)
        season_changed(season)
    return False


def reinstate_team(user: User, team: Team, *, pair_again: bool = False, reason: str = "") -> Team:
    """Undo a withdrawal, and the forfeits or voiding that it made.

    It is refused once later matches are paired from those, unless `pair_again` lets them go and none has begun.
    """
    organiser = require_organiser(user, team.season.league)
    reason = inputs.one_line(reason, "reason")
    with lock_team(team):
        season = team.season
        if obstacle := reinstating_obstacle(team):
            raise ValidationError(obstacle)
        if not team.withdrawn_at:
            withdrawals.adopt_unrecorded(team)
        _unpair_later_matches(team, organiser, pair_again)
        if season.max_teams and season.teams.filter(status=Team.Status.ACTIVE).count() >= season.max_teams:
            note_warnings([f"{season} is full, so it will have more than its {season.max_teams} teams."])
        kind = kinds.REINSTATED_WITHOUT_SCORES if team.voided and not team.withdrawn_at else kinds.TEAM_REINSTATED
        bring_back(team, organiser, kind, reason=reason)
    return team


def bring_back(team: Team, actor: Member, kind: Kind, **figures: str) -> None:
    """Its season must be locked, with nothing paired from its forfeits."""
    season, since = team.season, team.withdrawn_at
    team.status, team.voided, team.withdrawn_at, team.missed_match = Team.Status.ACTIVE, False, None, False
    team.save()
    team.players.update(committed=True)
    for member in team.members:
        end_substitutions(season, member)
    record(kind, team, actor, **figures)
    format_of(season).readmit(team, since, actor)
    if _restore_some(team):
        steps.later(season.league_id, restore_for_reinstatement, team.pk)


@steps.step
def restore_for_reinstatement(team_id: int) -> bool:
    if not (team := Team.objects.select_related("season").filter(pk=team_id).first()):
        return False
    with lock_team(team):
        return team.is_active and _restore_some(team)


def _restore_some(team: Team) -> bool:
    """True if more are left."""
    matches = withdrawals.settled_for(team)
    news: dict[tuple[bool, End], list[Match]] = defaultdict(list)
    for match in matches[:RESTORED_A_STEP]:
        withdrawals.restore(match)
        if match.is_unplayed:
            note_warnings(double_bookings([match], match.starts_at))
        if match.home.is_active and match.away.is_active:
            news[match.is_unplayed, "home" if match.home == team else "away"].append(match)
    for (is_unplayed, end), some in news.items():
        record_each(kinds.MATCH_RESTORED if is_unplayed else kinds.RESULT_RESTORED, some, end=end)
    season_changed(team.season)
    return len(matches) > RESTORED_A_STEP


def _unpair_later_matches(team: Team, organiser: Member, agreed: bool) -> None:
    season, undone = team.season, withdrawals.settled_for(team)
    format_ = format_of(season)
    later = format_.paired_after(team, undone)
    _require_free_to_go(team, [match for match in later if match not in undone], agreed)
    format_.unpair(later)
    if any(match.bracket_id is None for match in undone) and season.brackets.exists():
        undo_playoffs(season)
        record(kinds.PLAYOFFS_TAKEN_BACK, season, organiser)


def _require_free_to_go(team: Team, later: Sequence[Match], agreed: bool) -> None:
    if begun := Match.objects.filter(pk__in=[match.pk for match in later]).begun().first():
        raise ValidationError(
            f"It is too late to reinstate {team}: {begun} ({begun.label}) was paired without it, and has begun."
        )
    if later and not agreed:
        raise ValidationError(
            f"{later[0]} ({later[0].label}) was paired after {team} withdrew. "
            "Give `pair_again` to cancel the pairings that depend on the withdrawal."
        )
