"""Does at a table what falls due: bots' turns, timeouts, cover and walkouts."""

from __future__ import annotations

import asyncio
import logging
from secrets import randbits
from typing import TYPE_CHECKING

from games import thinking
from games.bots import Choice, Level, choose
from games.clock import now_ms
from games.engine import CallTime, Look, Seat, position
from games.table.draft import Draft
from games.table.moves import Cover, End, TimeOut, Unready
from games.table.timing import COVER_AFTER_TIMEOUTS, Due, Task

from .protocol import RefusalError

if TYPE_CHECKING:
    from .hub import Hub

RETRY_SECONDS = 1
DEFER_MS = 2000
_AGAINST_THE_ABSENT = (Task.TIMEOUT, Task.COVER, Task.WALKOUT)

logger = logging.getLogger(__name__)


class Clockwork:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._task: asyncio.Task[None] | None = None
        self._stopped = False

    def wind(self) -> None:
        """Make sure of waking in time. Waking early is harmless, so most moves leave the timer as it is."""
        if self._task or self._stopped or (due := self._next_due()) is None:
            return
        if self._timer is None or due.at < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = due.at
            self._timer = asyncio.get_running_loop().call_later((due.at - now_ms()) / 1000, self._wake)

    def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()

    async def run_due(self) -> None:
        while not self._stopped and (due := self._next_due()) and due.at <= now_ms():
            hub, since = self._hub, self._hub.timing.since
            if due.task in _AGAINST_THE_ABSENT and since is not None and since < hub.room.crowded_at:
                hub.restart_clocks(hub.room.crowded_at)
                await hub.audience.tell(hub.timing)
            else:
                await self._do(due)

    def _next_due(self) -> Due | None:
        due = self._hub.timing.next_due()
        if due and self._hub.audience.elsewhere.sockets and not self._leads():
            return due._replace(at=due.at + DEFER_MS)
        return due

    def _leads(self) -> bool:
        """Of several servers, the one with the first player present acts; the others only if it does not."""
        audience = self._hub.audience
        for sitter in self._hub.table.seats:
            if sitter.user in audience.sockets or sitter.user in audience.elsewhere.sockets:
                return sitter.user in audience.sockets
        return True

    def _wake(self) -> None:
        self._timer = None
        self._task = self._hub.room.spawn(self._work())

    async def _work(self) -> None:
        try:
            await self.run_due()
        except RefusalError:
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("The clock of game %s failed, and will try again.", self._hub.game_id)
            await asyncio.sleep(RETRY_SECONDS)
        self._task = None
        self.wind()

    async def _do(self, due: Due) -> None:
        table, choice = self._hub.table, None
        level = table.seats[due.seat.number].bot
        if due.task is Task.BOT and level:
            choice = await thinking.think(position(table.game), level, randbits(32))

        def decide(draft: Draft) -> None:
            # Someone may have acted while the bot thought, or while this waited for the table.
            still = self._hub.timing.next_due()
            if still and still.at <= draft.now and still[1:] == due[1:] and _same_turn(draft, table.game.turn_number):
                _carry_out(draft, due, choice)

        await self._hub.commit(decide)


def _same_turn(draft: Draft, number: int) -> bool:
    return draft.table.game.turn_number == number


def _carry_out(draft: Draft, due: Due, choice: Choice | None) -> None:
    match due.task:
        case Task.BOT:
            _play_for_bot(draft, due.seat, choice)
        case Task.TIMEOUT:
            _time_out(draft, due.seat)
        case Task.COVER:
            draft.add(Cover(due.seat))
        case Task.WALKOUT:
            draft.add(End("walkout", due.seat.side.other))
        case Task.CALL_TIME:
            draft.add(CallTime())
        case Task.LAPSE:
            draft.add(Unready(due.seat))
        case Task.START:
            draft.deal()


def _play_for_bot(draft: Draft, seat: Seat, choice: Choice | None) -> None:
    hand = draft.table.game.hand
    if choice is None:
        _stand_in(draft, seat)
    elif hand and (hand.unseen[seat.number] or not isinstance(choice, Look)):
        draft.add(choice)


def _time_out(draft: Draft, seat: Seat) -> None:
    draft.add(TimeOut(seat))
    _stand_in(draft, seat)
    if not draft.table.end and draft.table.seats[seat.number].timeouts >= COVER_AFTER_TIMEOUTS:
        draft.add(Cover(seat))


def _stand_in(draft: Draft, seat: Seat) -> None:
    """Take a human's turn: never blind, and never better than `normal`, so that leaving is no advantage."""
    if position(draft.table.game).hand is None:
        draft.add(Look(seat), covered=True)
    draft.add(choose(position(draft.table.game), Level.NORMAL, draft.table.seq), covered=True)
