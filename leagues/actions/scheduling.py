"""Agreeing and changing when matches are played."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from games.common.users import User
from leagues import inputs, limits
from leagues.access import require_organiser, require_player
from leagues.events import announce, kinds, record
from leagues.events.consequences import note_warnings
from leagues.events.rendering import spoken_time
from leagues.formats import format_of
from leagues.inputs import invalid
from leagues.models import Match, Round
from leagues.queries.clashes import at_the_time_of, double_bookings, holding_up, in_the_past, out_of_order
from leagues.queries.matches import window_end
from leagues.services.locks import lock_match, lock_season
from leagues.services.timing import move, move_all, set_round_time


def propose_times(user: User, match: Match, times: Sequence[datetime]) -> Match:
    """Replaces any earlier proposal, so this is also how to counter one. Silence leaves the time as it is."""
    member, end = require_player(user, match)
    with lock_match(match):
        _require_movable(match)
        if match.season.is_one_night:
            raise ValidationError("Others are waiting for this match, so only an organizer can move it.")
        times = sorted(set(times))
        if not 1 <= len(times) <= limits.PROPOSED_TIMES:
            raise invalid("times", f"Propose from 1 to {limits.PROPOSED_TIMES} times.")
        if times[0] <= timezone.now():
            raise invalid("times", "Propose only times that are still to come.")
        if times[-1] > (last := window_end(match.round)):
            limit = spoken_time(last, timezone.get_current_timezone())
            raise invalid("times", f"This round must be played by {limit}. Only an organizer can set a later time.")
        match.proposed_times.all().delete()
        for time in times:
            note_warnings(double_bookings([match], time))
            match.proposed_times.create(by=end, starts_at=time)
        match.save()
        record(kinds.TIMES_PROPOSED, match, member, end=end, times=times)
    return match


def accept_time(user: User, match: Match, starts_at: datetime) -> Match:
    member, end = require_player(user, match)
    with lock_match(match):
        _require_movable(match)
        proposal = match.proposed_times.filter(starts_at=starts_at).first()
        if proposal is None or starts_at <= timezone.now():
            raise invalid("starts_at", "That time is no longer on offer.")
        if proposal.by == end:
            raise PermissionDenied(f"It is for the other {match.season.side_word} to accept your proposal.")
        note_warnings(double_bookings([match], starts_at))
        _move_to_a_free_table(match, starts_at)
        record(kinds.TIME_AGREED, match, member)
    return match


def decline_times(user: User, match: Match) -> Match:
    """Turn the other team's proposal down, or take one's own back."""
    member, end = require_player(user, match)
    with lock_match(match):
        if match.proposed_times.all().delete()[0]:
            match.save()
            record(kinds.TIMES_DECLINED, match, member, end=end)
    return match


def move_match(user: User, match: Match, starts_at: datetime, reason: str = "") -> Match:
    organiser = require_organiser(user, match.season.league)
    with lock_match(match):
        _require_movable(match)
        note_warnings([*in_the_past(starts_at), *double_bookings([match], starts_at)])
        if match.bracket_id or not format_of(match.season).has_loose_schedule:
            note_warnings(holding_up(match, starts_at))
        _move_to_a_free_table(match, starts_at)
        record(kinds.MATCH_MOVED, match, organiser, reason=inputs.one_line(reason, "reason"))
    return match


def move_round(user: User, round_: Round, starts_at: datetime, reason: str = "") -> Round:
    """Moves every match of the round that has not begun, whatever time its teams had agreed."""
    organiser = require_organiser(user, round_.season.league)
    with lock_season(season := round_.season):
        matches = season.matches.filter(round=round_).awaiting_play()
        note_warnings([*in_the_past(starts_at), *out_of_order(round_, starts_at)])
        note_warnings(double_bookings(list(matches), starts_at))
        set_round_time(round_, starts_at)
        move_all(season, matches, starts_at)
        record(kinds.ROUND_MOVED, round_, organiser, reason=inputs.one_line(reason, "reason"))
        announce(kinds.MOVED_WITH_ROUND, list(matches), organiser)
    return round_


def _move_to_a_free_table(match: Match, starts_at: datetime) -> None:
    taken = set(at_the_time_of(match, starts_at).exclude(pk=match.pk).values_list("table_number", flat=True))
    if match.table_number and match.table_number in taken:
        match.table_number = next(number for number in count(1) if number not in taken)
        match.save()
    move(match, starts_at)


def _require_movable(match: Match) -> None:
    if not match.awaits_play:
        raise ValidationError("This match has been played or is under way, so its time cannot change.")
