"""What a host would decide, in a season that runs itself. Due work calls these with the season locked."""

from collections.abc import Sequence
from datetime import datetime

from games.actions import award_stopped_game
from games.queries import ready_seats
from leagues import limits
from leagues.competition.results import ENDS, End
from leagues.events import kinds, record, record_each
from leagues.formats import season_changed
from leagues.models import Match, Member, Season, Team
from leagues.models.match import SIDE_OF
from leagues.queries.attendance import ready_ends
from leagues.queries.calls import holding_up
from leagues.services import outcomes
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
    if match.season.drops_no_shows:
        losers = [member for seat, member in match.line_up.items() if seat not in ready]
        _drop(match.season, [member for member in losers if not (winner and member in match.seated(winner))], now)
    season_changed(match.season)


def _drop(season: Season, absent: Sequence[Member], now: datetime) -> None:
    """Someone who has gone would cost a new partner every round. Checking in again brings them back."""
    entries = list(season.teams.filter(status=Team.Status.ACTIVE, players__member__in=absent))
    record_each(kinds.NO_SHOW_DROPPED, entries)
    season.teams.filter(pk__in=[entry.pk for entry in entries]).update(status=Team.Status.WITHDRAWN, withdrawn_at=now)
    season.players.filter(team__in=entries).update(committed=False)
    season.check_ins.filter(member__in=absent).delete()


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
