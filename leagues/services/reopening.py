"""Taking back a season's start."""

from django.core.exceptions import ValidationError

from leagues import steps
from leagues.events import kinds, record, record_each
from leagues.models import Match, Member, Season, Team, new_token
from leagues.models.match import SEAT_FIELDS
from leagues.queries.undoing import reopening_obstacle
from leagues.services.deletion import ROWS_A_STEP
from leagues.services.live_games import drop_table
from leagues.services.locks import lock_season
from leagues.services.rosters import delete_teams


def reopen(season: Season, organiser: Member) -> None:
    """Call it with the season locked. A large schedule is hidden at once, as while it is stored, and goes in steps."""
    if obstacle := reopening_obstacle(season):
        raise ValidationError(obstacle)
    record(kinds.SEASON_REOPENED, season, organiser)
    record_each(kinds.WITHDRAWN_TEAM_REMOVED, season.teams.filter(status=Team.Status.WITHDRAWN))
    for member in _substitutes(season):
        record(kinds.SUBSTITUTE_RELEASED, season, organiser, member=member)
    for match in season.matches.filter(live_game__isnull=False):
        drop_table(match)
    season.status, season.is_starting, season.version = Season.Status.OPEN, True, new_token()
    season.champion, season.awaits_seeds, season.needs_advancing = None, False, False
    season.save()
    if delete_some_of_schedule(season.pk):
        steps.later(season.league_id, delete_some_of_schedule, season.pk)


@steps.step
def delete_some_of_schedule(season_id: int) -> bool:
    with lock_season(season := Season(pk=season_id), starting=True):
        ids = list(Match._base_manager.filter(season=season).order_by().values_list("pk", flat=True)[:ROWS_A_STEP])
        Match._base_manager.filter(pk__in=ids).only("pk").delete()
        if len(ids) == ROWS_A_STEP:
            return True
        season.brackets.all().delete()
        season.calendar.all().delete()
        delete_teams(season, list(season.teams.filter(status=Team.Status.WITHDRAWN)))
        placed = season.teams.filter(division_by_default=True) if season.divisions > 1 else season.teams.all()
        placed.update(division=None, division_by_default=False)
        season.started_at, season.playoffs_begin, season.days_between_playoffs = None, "", None
        season.is_starting, season.version = False, new_token()
        season.save()
    return False


def _substitutes(season: Season) -> list[Member]:
    """Those who are on none of its teams."""
    matches, players = season.matches.unplayed().order_by(), season.players.filter(committed=True)
    seated = {pk for seat in SEAT_FIELDS.values() for pk in matches.values_list(seat, flat=True).distinct()}
    return list(season.league.members.filter(pk__in=seated - set(players.values_list("member", flat=True))))
