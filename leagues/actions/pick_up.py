"""Starting a season with whoever has checked in, or canceling it for want of them."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.utils import timezone

from games.common import bulk
from games.common.plurals import counted
from games.common.users import User
from leagues import limits
from leagues.access import require_organiser
from leagues.actions.draws import begin_season
from leagues.events import kinds, record, record_each
from leagues.formats import format_of, season_changed
from leagues.models import CheckIn, Member, Season, Team, new_token
from leagues.queries.check_ins import Turnout, check_in_is_open, turnout_of
from leagues.services.locks import lock_season
from leagues.services.partner_draws import draw_partners, spare_bot
from leagues.services.rosters import delete_teams, save_teams

SEATS = 4


def start_night(user: User, season: Season) -> Season:
    """Close check-in, draw partners and start, without waiting for the hour. No match is late before its time."""
    organiser = require_organiser(user, season.league)
    with lock_season(season):
        if not check_in_is_open(season, timezone.now()):
            raise ValidationError(f"Check-in for {season} is not open." if season.is_open else f"{season} has started.")
        start_with_turnout(season, organiser)
    season.refresh_from_db(from_queryset=Season.objects.select_related("league"))
    return season


def start_with_turnout(season: Season, organiser: Member | None) -> None:
    """The season must be locked. If this refuses, its transaction must be rolled back."""
    delete_teams(season, list(season.teams.filter(status=Team.Status.PENDING)), kinds.ENTRY_UNANSWERED)
    turnout, format_ = turnout_of(season), format_of(season)
    places = min(season.max_teams or limits.TEAMS_IN_SEASON, format_.most_teams())
    teams = turnout.teams[:places]
    seats = (places - len(teams)) * season.entry_size
    players, reserves = turnout.singles[:seats], turnout.singles[seats:]
    if len(players) % season.entry_size:
        if season.bot_substitutes and season.is_online:
            players.append(spare_bot(season))
        else:
            reserves.insert(0, players.pop())
    if len(teams) * season.entry_size + len(players) < SEATS:
        raise ValidationError(_too_few(season, turnout))

    # Whoever is told something of their own is spared the general notice of the start.
    once = f"start:{new_token()}"
    _keep_singles(season, turnout)
    _set_waiting(season, [*turnout.teams[places:], *turnout.absent])
    season.teams.filter(pk__in=[team.pk for team in teams]).update(status=Team.Status.ACTIVE, waiting_order=None)
    record_each(kinds.TEAM_NOT_HERE, turnout.absent, once=once)
    if season.is_by_person:
        save_teams(None, season, [(Team(season=season), [player]) for player in players])
    else:
        record_each(kinds.PARTNER_FOUND, draw_partners(season, players, organiser), once=once)
    _tell_reserves(season, reserves, is_full=len(turnout.singles) > seats)
    if changed := format_.fit_to(list(season.teams.entered())):
        record(kinds.SEASON_FITTED, season, settings=changed)
    begin_season(season, organiser, once=once)


def call_off(season: Season, why: str) -> None:
    """Finish a locked season unplayed. Its entries go on the waiting list, so that reopening it loses nothing."""
    _keep_singles(season, turnout := turnout_of(season))
    record(kinds.NIGHT_CALLED_OFF, season, why=why)
    delete_teams(season, list(season.teams.filter(status=Team.Status.PENDING)))
    _set_waiting(season, [*turnout.teams, *turnout.absent])
    season.status, season.canceled_at = Season.Status.FINISHED, timezone.now()
    season_changed(season)


def _too_few(season: Season, turnout: Turnout) -> str:
    came = "checked in" if season.check_in_minutes else "entered"
    who = f"Only {counted(turnout.count, 'player')}" if turnout.count else "Nobody"
    return f"{who} {came}, which is too few for a table."


def _keep_singles(season: Season, turnout: Turnout) -> None:
    """Where there is no check-in, they are only on the list of those who want a partner, which the start clears."""
    if not season.check_in_minutes:
        season.check_ins.all().delete()
        bulk.insert(CheckIn(season=season, member=member) for member in turnout.singles)


def _set_waiting(season: Season, teams: Sequence[Team]) -> None:
    for order, team in enumerate(teams, 1):
        team.status, team.waiting_order = Team.Status.WAITING, order
    bulk.update(teams, "status", "waiting_order")


def _tell_reserves(season: Season, reserves: Sequence[Member], *, is_full: bool) -> None:
    why = "Every place was taken." if is_full else "An odd number came alone, and you were the last of them."
    for place, member in enumerate(reserves, 1):
        record(
            kinds.RESERVE_NAMED,
            season,
            member=member,
            place="first reserve" if place == 1 else f"reserve number {place}",
            why=why,
        )
