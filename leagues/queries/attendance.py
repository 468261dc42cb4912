"""Who has turned up for a match."""

from datetime import datetime

from games.queries import ready_sides
from leagues.competition.results import ENDS, End, other_end
from leagues.models import Match, Member
from leagues.models.match import SIDE_OF, with_a_team


def ready_ends(match: Match, now: datetime) -> set[End]:
    sides = ready_sides(match.live_game, now) if match.live_game else set()
    return {end for end in ENDS if SIDE_OF[end] in sides}


def people_are_waiting(match: Match, now: datetime) -> bool:
    """Bots are always ready, so a team of bots is not waiting for anyone."""
    return any(not member.bot for end in ready_ends(match, now) for member in match.seated(end))


def no_show_obstacle(match: Match, end: End, now: datetime) -> str:
    """Why the team at `end` cannot take the forfeit now; empty if it can."""
    if not match.awaits_play:
        return "This match has been played or is under way."
    if match.season.runs_itself:
        return "In this season, a side that is not ready when the grace period ends forfeits with no claim."
    if match.grace_ends_at is None:
        return "In this season, it is for an organizer to rule on a no-show."
    if now < match.grace_ends_at:
        return "The grace period has not ended."
    if match.status == Match.Status.OVERDUE or not match.had_notice:
        return "The time for this match has passed, so a no-show is for an organizer to rule on. You can still play."
    if ready_ends(match, now) != {end}:
        return "You and your partner must be ready at the table, and your opponents not."
    playing = match.season.matches.filter(with_a_team(match.teams(other_end(end))), live_game__started_at__isnull=False)
    return f"The other {match.season.side_word} is still playing another match." if playing.exists() else ""


def absentees(match: Match) -> list[Member]:
    """Those in the lineup who cannot sit at a live table."""
    return [member for member in match.line_up.values() if not member.can_play_online]


def waiting_end(match: Match, now: datetime) -> End | None:
    """The team that has given its warning, or else that waits alone at the table."""
    if match.no_show_claimed_by:
        return "home" if match.no_show_claimed_by == "home" else "away"
    ready = ready_ends(match, now)
    return ready.pop() if len(ready) == 1 and people_are_waiting(match, now) else None
