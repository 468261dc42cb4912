"""Agreeing and changing when matches are played."""

from collections.abc import Sequence
from datetime import datetime

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from games.users import User
from leagues import inputs, limits
from leagues.access import require_organiser, require_player
from leagues.competition.results import other_end
from leagues.inputs import invalid
from leagues.models import Match, Round
from leagues.running.locks import holding, holding_match
from leagues.running.log import log_match, log_season
from leagues.running.news import Kind, News, about_match, spoken_time, tell
from leagues.running.timing import move, window_end


def propose_times(user: User, match: Match, times: Sequence[datetime]) -> Match:
    """Replaces any earlier proposal, so this is also how to counter one. Silence leaves the time as it is."""
    _, end = require_player(user, match)
    with holding_match(match):
        _require_movable(match)
        times = sorted(set(times))
        if not 1 <= len(times) <= limits.PROPOSED_TIMES:
            raise invalid("times", f"Propose from 1 to {limits.PROPOSED_TIMES} times.")
        if times[0] <= timezone.now():
            raise invalid("times", "Propose only times that are still to come.")
        if times[-1] > (last := window_end(match.round)):
            limit = spoken_time(last, timezone.get_current_timezone())
            raise invalid("times", f"This round must be played by {limit}. Only an organiser can set a later time.")
        match.proposed_times.all().delete()
        for time in times:
            match.proposed_times.create(by=end, starts_at=time)
        text = f"{match.team(end)} would like to play on"
        news = about_match(match, Kind.PROPOSAL, "A new time is proposed", text, ends=[other_end(end)], times=times)
        tell(match.season.league, news)
    return match


def accept_time(user: User, match: Match, starts_at: datetime) -> Match:
    member, end = require_player(user, match)
    with holding_match(match):
        _require_movable(match)
        proposal = match.proposed_times.filter(starts_at=starts_at).first()
        if proposal is None or starts_at <= timezone.now():
            raise invalid("starts_at", "That time is no longer on offer.")
        if proposal.by == end:
            raise PermissionDenied("It is for the other team to accept your proposal.")
        move(match, starts_at)
        log_match(match, member, f"{match}: the teams agreed on {spoken_time(starts_at, match.season.league.zone)}.")
        tell(match.season.league, _moved(match))
    return match


def decline_times(user: User, match: Match) -> Match:
    """Turn the other team's proposal down, or take one's own back."""
    _, end = require_player(user, match)
    with holding_match(match):
        if match.proposed_times.all().delete()[0]:
            text = f"{match.team(end)} would keep the match on"
            others, times = [other_end(end)], [match.starts_at]
            tell(
                match.season.league, about_match(match, Kind.PROPOSAL, "The time stays", text, ends=others, times=times)
            )
    return match


def move_match(user: User, match: Match, starts_at: datetime, reason: str = "") -> Match:
    organiser = require_organiser(user, match.season.league)
    with holding_match(match):
        _require_movable(match)
        move(match, starts_at)
        text = f"{match} moved to {spoken_time(starts_at, match.season.league.zone)}."
        log_match(match, organiser, text, reason=inputs.one_line(reason, "reason"))
        tell(match.season.league, _moved(match))
    return match


def move_round(user: User, round_: Round, starts_at: datetime, reason: str = "") -> Round:
    """Moves every match of the round that has not begun, whatever time its teams had agreed."""
    organiser = require_organiser(user, round_.season.league)
    with holding(season := round_.season):
        round_.starts_at = starts_at
        season.calendar.filter(pk=round_.pk).update(starts_at=starts_at)
        matches = [match for match in round_.matches.unplayed().in_full() if not match.is_live]
        for match in matches:
            move(match, starts_at)
        text = f"{round_} moved to {spoken_time(starts_at, season.league.zone)}."
        log_season(season, organiser, text, reason=inputs.one_line(reason, "reason"))
        tell(season.league, *map(_moved, matches))
    return round_


def _require_movable(match: Match) -> None:
    if not match.is_unplayed or match.is_live:
        raise ValidationError("This match has been played or is under way, so its time cannot change.")


def _moved(match: Match) -> News:
    return about_match(match, Kind.SCHEDULE, "New time", "The match is now on", times=[match.starts_at])
