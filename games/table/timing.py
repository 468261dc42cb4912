"""What falls due at a table if nobody acts, and when. Times are in milliseconds."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from games.engine import SEATS, SIDES, Seat, Side
from games.engine.seats import BySeat

from .state import Table, Terms

MINUTE = 60_000
READINESS_LASTS = 10 * MINUTE
COVER_AFTER = MINUTE
COVER_AFTER_TIMEOUTS = 2
WALKOUT_AFTER = 5 * MINUTE
ANYONE_RESUMES_AFTER = 10 * MINUTE
HOLD_LASTS = 2 * MINUTE
NEWCOMER_TURN_SECONDS = 90
"""In a game with no clock, which a stranger could otherwise hold up for good."""


class Attendance(Struct, frozen=True):
    gone_at: BySeat[int | None] = (0, 0, 0, 0)
    """When each seat's owner, or the newcomer it is held for, was last connected; None while they are."""
    watchers: int = 0


class Task(Enum):
    LAPSE = auto()
    START = auto()
    CALL_TIME = auto()
    WALKOUT = auto()
    COVER = auto()
    RELEASE = auto()
    BOT = auto()
    TIMEOUT = auto()


class Due(NamedTuple):
    at: int
    task: Task
    seat: Seat = Seat.N
    """For a walkout, either seat of the side."""


def everyone_away(table: Table, terms: Terms, attendance: Attendance) -> bool:
    """Bots may finish a casual game in front of its players, but never a league game by themselves."""
    anyone_seated = False
    for sitter, gone_at in zip(table.seats, attendance.gone_at, strict=True):
        if sitter.user is not None:
            if gone_at is None and not (terms.hosted and sitter.covered_at):
                return False
            anyone_seated = True
    return anyone_seated or not attendance.watchers


class Timing(Struct, frozen=True):
    table: Table
    terms: Terms
    attendance: Attendance
    since: int | None
    """Since when play has run without a break; None while it stands still. No clock counts time before it."""
    waiting_since: int | None = None
    """Since when someone has sat through an agreed pause."""

    def spent(self, now: int) -> int:
        """Playing time since the last move."""
        return 0 if self.since is None else max(0, now - max(self.since, self.table.moved_at))

    def time_left(self, now: int) -> int | None:
        minutes = self.terms.rules.time_limit_minutes
        return None if minutes is None else max(0, minutes * MINUTE - self.table.spent - self.spent(now))

    def turn_ends_at(self) -> int | None:
        seconds, turn = self.terms.turn_seconds, self.table.turn
        if seconds is None and turn and self.table.seats[turn.number].first_hand > 1:
            seconds = NEWCOMER_TURN_SECONDS
        if self.since is None or seconds is None:
            return None
        return max(self.since, self.table.turn_began_at) + seconds * 1000

    def walkout(self) -> Due | None:
        if self.since is None or not self.terms.hosted:
            return None
        for side in SIDES:
            if (left_at := self._side_left_at(side)) is not None:
                return Due(max(self.since, left_at) + WALKOUT_AFTER, Task.WALKOUT, side.seats[0])
        return None

    def next_due(self) -> Due | None:
        if self.since is not None:
            return min(self._in_play(self.since), key=_when, default=None)
        if self.waiting_since is not None and not self.terms.hosted:
            # Otherwise the last player at a casual table could not resume it.
            return min(self._absences(self.waiting_since), key=_when, default=None)
        if self.table.started or self.table.end:
            return None
        return min(self._before_play(), key=_when, default=None)

    def _before_play(self) -> Iterator[Due]:
        for seat in self.table.humans:
            ready_at, gone_at = self.table.seats[seat.number].ready_at, self.attendance.gone_at[seat.number]
            if ready_at is not None and gone_at is not None:
                yield Due(max(ready_at, gone_at) + READINESS_LASTS, Task.LAPSE, seat)
        if self.table.can_start and not everyone_away(self.table, self.terms, self.attendance):
            yield Due(self.table.moved_at, Task.START)

    def _in_play(self, since: int) -> Iterator[Due]:
        table, minutes = self.table, self.terms.rules.time_limit_minutes
        if minutes and not table.game.time_called:
            yield Due(max(since, table.moved_at) + minutes * MINUTE - table.spent, Task.CALL_TIME)
        if walkout := self.walkout():
            yield walkout
        yield from self._absences(since)
        if turn := table.turn:
            sitter = table.seats[turn.number]
            if sitter.bot or sitter.covered_at:
                yield Due(max(since, table.turn_began_at) + self.terms.bot_delay_ms, Task.BOT, turn)
            elif ends_at := self.turn_ends_at():
                yield Due(ends_at, Task.TIMEOUT, turn)

    def _absences(self, since: int) -> Iterator[Due]:
        for seat, sitter, gone_at in zip(SEATS, self.table.seats, self.attendance.gone_at, strict=True):
            if gone_at is None:
                continue
            if sitter.held_for:
                yield Due(max(since, gone_at, sitter.held_at) + HOLD_LASTS, Task.RELEASE, seat)
            elif sitter.user is not None and not sitter.covered_at:
                # For a moment, another server still has someone who has just been dealt in down as a watcher.
                yield Due(max(since, gone_at, sitter.ready_at or 0) + COVER_AFTER, Task.COVER, seat)

    def _side_left_at(self, side: Side) -> int | None:
        """When the last of a side's humans went away, if all have. Being covered is being away."""
        times = []
        for seat in side.seats:
            sitter, gone_at = self.table.seats[seat.number], self.attendance.gone_at[seat.number]
            if sitter.user is not None:
                if gone_at is None and sitter.covered_at is None:
                    return None
                times.append(min(time for time in (gone_at, sitter.covered_at) if time is not None))
        return max(times, default=None)


def _when(due: Due) -> int:
    return due.at
