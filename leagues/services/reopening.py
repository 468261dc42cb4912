"""Taking back a season's start."""

from django.core.exceptions import ValidationError
from django.utils import timezone

from leagues.events import kinds, record, record_each
from leagues.models import Match, Member, Season, Team, new_token
from leagues.models.match import SEAT_FIELDS
from leagues.queries.undoing import reopening_obstacle
from leagues.services.deletion import ROWS_A_STEP
from leagues.services.live_games import drop_table
from leagues.services.rosters import delete_teams


def begin_reopening(season: Season, organiser: Member) -> None:
    """Tell everyone, and hide the schedule as while it is stored, since a large one is deleted in steps."""
    if obstacle := reopening_obstacle(season):
        raise ValidationError(obstacle)
    record(kinds.SEASON_REOPENED, season, organiser)
    record_each(kinds.WITHDRAWN_TEAM_REMOVED, season.teams.filter(status=Team.Status.WITHDRAWN))
    for member in _substitutes(season):
        record(kinds.SUBSTITUTE_RELEASED, season, organiser, member=member)
    for match in season.matches.filter(live_game__isnull=False):
        drop_table(match)
    season.status, season.is_starting, season.version = Season.Status.OPEN, True, new_token()
    if season.auto_start and season.first_starts_at <= timezone.now():
        record(kinds.AUTO_START_ENDED, season, organiser)
        season.auto_start = False
    season.canceled_at = None
    season.champion, season.awaits_seeds, season.needs_advancing = None, False, False
    season.save()


def delete_some_matches(season: Season) -> bool:
    """True if more are left."""
    ids = list(Match._base_manager.filter(season=season).order_by().values_list("pk", flat=True)[:ROWS_A_STEP])
    Match._base_manager.filter(pk__in=ids).only("pk").delete()
    return len(ids) == ROWS_A_STEP


def finish_reopening(season: Season) -> None:
    """Once it has no matches. The caller saves the season."""
    season.brackets.all().delete()
    season.calendar.all().delete()
    delete_teams(season, list(season.teams.filter(status=Team.Status.WITHDRAWN)))
    placed = season.teams.filter(division_by_default=True) if season.divisions > 1 else season.teams.all()
    placed.update(division=None, division_by_default=False)
    season.started_at, season.playoffs_begin, season.days_between_playoffs = None, "", None
    season.is_starting = False


def _substitutes(season: Season) -> list[Member]:
    """Those who are on none of its teams."""
    matches, players = season.matches.unplayed().order_by(), season.players.filter(team__status=Team.Status.ACTIVE)
    seated = {pk for seat in SEAT_FIELDS.values() for pk in matches.values_list(seat, flat=True).distinct()}
    return list(season.league.members.filter(pk__in=seated - set(players.values_list("member", flat=True))))
