"""One table on one server: it takes actions one at a time, stores them, and only then tells its sockets."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from games import thinking
from games.bots import Level
from games.clock import now_ms
from games.models import Game
from games.store import ConflictError
from games.table.draft import Draft
from games.table.events import Event, events_of
from games.table.fold import advance, replay
from games.table.moves import Entry
from games.table.state import Table, new_table
from games.table.timing import Attendance, Timing, everyone_away

from . import frames, snapshot
from .audience import Audience
from .clockwork import Clockwork
from .protocol import RefusalError
from .snapshot import Marks
from .viewer import Viewer

if TYPE_CHECKING:
    from .room import Room

ATTEMPTS = 8
UNAVAILABLE = "The server cannot store that just now. Try again in a moment."
EVENTS_CAUGHT_UP = 24


class Hub:
    def __init__(self, room: Room, game: Game) -> None:
        self.room = room
        self.game_id = game.pk
        self.set_phrases_only = game.set_phrases_only
        self.audience = Audience()
        self.clockwork = Clockwork(self)
        self.timing = Timing(new_table(game.ruleset), game.terms, Attendance(), since=None)
        self.claims = 0
        """How many sockets are using the hub, or waiting to."""
        self._lock = asyncio.Lock()
        self._loaded = False

    @property
    def table(self) -> Table:
        return self.timing.table

    @property
    def marks(self) -> Marks:
        audience = self.audience
        return Marks(self.table.seq, audience.chat.last_id, audience.rematch, audience.elsewhere.sockets)

    async def load(self) -> None:
        async with self._lock:
            if self._loaded:
                return
            await self._catch_up()
            self._loaded = True
        # Readiness that lapsed while nobody was here must lapse before its owner counts as present again.
        await self.clockwork.run_due()

    async def join(self, viewer: Viewer) -> None:
        self.audience.viewers.append(viewer)
        self._settle(self.table, recount=True)
        await self.audience.show(viewer, self.timing)
        await self.audience.tell(self.timing, but=viewer)

    async def leave(self, viewer: Viewer) -> None:
        self.audience.viewers.remove(viewer)
        self._settle(self.table, recount=True)
        await self.audience.tell(self.timing)

    async def commit(self, decide: Callable[[Draft], None]) -> bool:
        """Store and announce the moves that `decide` drafts; False if it drafts none."""
        async with self._lock:
            try:
                for _ in range(ATTEMPTS):
                    now = now_ms()
                    draft = Draft(self.table, self.timing.terms, now, self.timing.spent(now))
                    decide(draft)
                    if not draft.entries:
                        return False
                    if await self._store(draft):
                        return True
            except _OutageError:
                self.restart_clocks(now_ms())
            raise RefusalError("unavailable", UNAVAILABLE)

    async def refresh(self) -> None:
        """Pick up whatever has been stored by a page, the API or another server."""
        async with self._lock:
            if self._loaded:
                await self._catch_up()

    async def hear(self, entries: list[Entry]) -> None:
        """Take moves that another server has stored. After a gap, the database has them all."""
        async with self._lock:
            if self._loaded and entries[0].seq == self.table.seq + 1:
                await self._follow(entries, recount=False)
            elif self._loaded and entries[-1].seq > self.table.seq:
                await self._catch_up()

    def restart_clocks(self, at: int) -> None:
        """Time in which moves could not be stored, or players could not get in, is charged to nobody."""
        timing = self.timing
        if timing.since is not None:
            self.timing = Timing(timing.table, timing.terms, timing.attendance, max(timing.since, at))

    async def _store(self, draft: Draft) -> bool:
        try:
            try:
                await self.room.writer.submit(self.game_id, draft)
            except ConflictError:
                await self._catch_up()
                return False
        except Exception:
            raise _OutageError from None
        self._settle(draft.table)
        await self.audience.tell(self.timing, draft.events)
        self.room.peers.moved(self.game_id, draft.entries)
        return True

    async def _catch_up(self) -> None:
        table, server = self.table, self.room.leases.server
        found = await self.room.errands.run(lambda: snapshot.read(self.game_id, table.seq, server))
        self.audience.take(found)
        await self._follow(found.entries, recount=True)
        await self.audience.say(found.chat, bool(self.table.end))
        if frames.gives_hints(self.table, self.timing.terms) or any(s.bot == Level.STRONG for s in self.table.seats):
            thinking.warm_up()

    async def _follow(self, entries: list[Entry], *, recount: bool) -> None:
        table, events = _with_events(replay(self.table, entries[:-EVENTS_CAUGHT_UP]), entries[-EVENTS_CAUGHT_UP:])
        self._settle(table, recount=recount)
        await self.audience.tell(self.timing, events)

    def _settle(self, table: Table, *, recount: bool = False) -> None:
        """Make `table` current, and set the clocks by it."""
        terms, attendance, since = self.timing.terms, self.timing.attendance, self.timing.since
        if recount:
            attendance = self.audience.count(table)
            self.room.leases.note(self.game_id, self.audience.sockets)
        if table.turn is None or table.paused_at or everyone_away(table, terms, attendance):
            since = None
        else:
            since = now_ms() if since is None else max(since, table.resumed_at)
        self.timing = Timing(table, terms, attendance, since)
        self.clockwork.wind()


class _OutageError(Exception):
    pass


def _with_events(table: Table, entries: Iterable[Entry]) -> tuple[Table, list[Event]]:
    events: list[Event] = []
    for entry in entries:
        before, table = table, advance(table, entry)
        events += events_of(before, entry, table)
    return table, events
