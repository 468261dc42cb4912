"""What a host would decide, in a season that runs itself. Due work calls these with the season locked."""

from collections.abc import Container, Sequence
from datetime import datetime

from games.actions import award_stopped_game
from games.engine import Seat
from games.queries import ready_seats
from leagues import limits
from leagues.actions.teams import vacate_matches
from leagues.competition.results import ENDS, End
from leagues.events import kinds, record, record_each
from leagues.formats import season_changed
from leagues.models import Match, Season, Team
from leagues.models.match import SEAT_FIELDS, SIDE_OF
from leagues.queries.attendance import absentees, ready_ends
from leagues.queries.calls import holding_up
from leagues.services import outcomes, withdrawals
from leagues.services.timing import move


def forfeit_absent(match: Match, now: datetime) -> None:
    """Once its grace period is over."""
    if holding_up(match, now).exists():
        # One of its teams has begun another match meanwhile, so it will be called again.
        move(match, match.starts_at)
        return
    here = ready_ends(match, now) | _excused(match)
    if len(here) == len(ENDS):
        return
    winner = next(iter(here), None)
    ready = ready_seats(match.live_game, now) if match.live_game else set()
    outcomes.forfeit(match, winner)
    record(kinds.NO_SHOW if winner else kinds.NOBODY_READY, match, end=winner)
    if match.season.is_one_night and _has_more_to_come(match):
        _drop([team for team in _to_blame(match, winner, ready) if team.is_active], match.season)
    season_changed(match.season)


def _has_more_to_come(match: Match) -> bool:
    """A bracket puts its losers out by itself, and missing only the last round should not cost a leader the title."""
    season = match.season
    return not match.bracket_id and (season.playoff_teams > 0 or season.calendar.count() > match.round.number)


def _to_blame(match: Match, winner: End | None, ready: Container[Seat]) -> list[Team]:
    """In a mixer, not a partner who was ready, or who could have no table."""
    losers = [team for end in ENDS if end != winner for team in match.teams(end)]
    if not match.season.is_by_person:
        return losers
    absent = absentees(match) or [each for seat, each in match.line_up.items() if not (seat in ready or each.bot)]
    seats = dict(zip(match.team_ends, SEAT_FIELDS, strict=True))
    return [team for team in losers if match.line_up[seats[team.pk]] in absent]


def _drop(teams: Sequence[Team], season: Season) -> None:
    """Whoever has gone home would be waited for in every round. Checking in again brings them back."""
    record_each(kinds.NO_SHOW_DROPPED, teams)
    for team in teams:
        withdrawals.mark_withdrawn(team, missed_match=True)
    for team in teams:
        vacate_matches(team, season, None)


def _excused(match: Match) -> set[End]:
    """Sides that need not be ready: one of bots, and one whose opponents can have no table for want of an account."""
    able = {end for end in ENDS if all(member.can_play_online for member in match.seated(end))}
    if len(able) < len(ENDS):
        return able
    return {end for end in ENDS if all(member.bot for member in match.seated(end))}


def end_stopped_game(match: Match, now: datetime) -> None:
    assert match.live_game
    award = award_stopped_game(match.live_game, now - limits.STOPPED_GAME_WAIT)
    if award is None:
        return
    if award.winner:
        end = next(end for end in ENDS if SIDE_OF[end] is award.winner)
        record(kinds.GAME_AWARDED, match, end=end, why="was ahead" if award.was_ahead else "was waiting to play")
        # Storing the game has stored its score, and changed the season.
        match.season.refresh_from_db()
    else:
        outcomes.forfeit(match, None)
        record(kinds.GAME_ABANDONED, match)
    season_changed(match.season)


def send_to_table(match: Match) -> None:
    """A disputed report that nobody has ruled on. Games that were played here stand."""
    match.games.filter(reported=True).delete()
    match.status, match.reported_at, match.reported_by, match.dispute = Match.Status.SCHEDULED, None, "", ""
    match.grace_ends_at = None
    match.rulings += 1
    match.save()
    record(kinds.DISPUTE_SENT_TO_TABLE, match)
    season_changed(match.season)
