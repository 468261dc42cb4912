"""One table on one server: it takes actions one at a time, stores them, and only then tells its sockets."""

import asyncio
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from games.bots import Level
from games.common.clock import now_ms
from games.engine import position
from games.models import Game
from games.records.store import ConflictError
from games.table.draft import Draft
from games.table.events import Event, events_of
from games.table.fold import advance, replay
from games.table.moves import Entry, changes_company
from games.table.players import RefusalError, gives_hints
from games.table.state import Table, new_table
from games.table.timeouts import carry_out
from games.table.timing import Attendance, Due, Task, Timing, everyone_away

from . import bots, snapshot
from .audience import Audience
from .calls import Calls
from .forethought import Forethought
from .reactions import ReactionLimit
from .services import Services
from .snapshot import Latest
from .timers import Timers
from .viewer import Viewer

ATTEMPTS = 8
UNAVAILABLE = "The server cannot store that right now. Try again in a moment."
EVENTS_CAUGHT_UP = 24
DEFER_MS = 2000
"""How long a server leaves due work to the one that leads the table."""
WATCHER_COUNT_MS = 1000
"""Watchers are counted no more often, since each count costs a frame for every one of them."""
_AGAINST_THE_ABSENT = (Task.TIMEOUT, Task.COVER, Task.RELEASE, Task.WALKOUT)


class Hub:
    def __init__(self, services: Services, game: Game) -> None:
        self.services = services
        self.game_id = game.pk
        self.set_phrases_only = game.set_phrases_only
        self.audience = Audience()
        self.reaction_limit = ReactionLimit()
        self.timers = Timers(services.tasks, self._next_due, self._act_on)
        self._forethought = Forethought(services.tasks)
        self._watcher_counts = self.timers.pace(WATCHER_COUNT_MS, self._count_watchers)
        self.timing = Timing(new_table(game.ruleset), game.terms, Attendance(), since=None)
        self.calls = Calls(services, game.pk, self.audience, lambda: self.timing)
        self.users = 0
        """How many sockets are using the hub, or waiting to."""
        self._lock = asyncio.Lock()
        self._loaded = False

    @property
    def table(self) -> Table:
        return self.timing.table

    @property
    def latest(self) -> Latest:
        audience = self.audience
        return Latest(self.table.seq, audience.chat.ids, audience.details.rematch, audience.elsewhere.sockets)

    async def load(self) -> None:
        async with self._lock:
            if self._loaded:
                return
            await self._catch_up()
            self._loaded = True
        # Readiness that lapsed while nobody was here must lapse before its owner counts as present again.
        await self.timers.run_due()

    async def join(self, viewer: Viewer) -> None:
        self.audience.add(viewer, self.table)
        watchers_due = viewer.only_watches and self._watcher_counts.take_turn()
        if not viewer.only_watches or watchers_due:
            self._make_current(self.table, recount=True)
        await self.audience.show(viewer, self.timing)
        await self.audience.tell(self.timing, but=viewer, of_watchers=watchers_due)

    async def leave(self, viewer: Viewer) -> None:
        self.audience.remove(viewer)
        self.calls.forget(viewer)
        if not (viewer.only_watches and self.audience.viewers):
            self._make_current(self.table, recount=True)
            await self.audience.tell(self.timing)
        elif self._watcher_counts.take_turn():
            await self._count_watchers()

    async def commit(self, decide: Callable[[Draft], None]) -> bool:
        """Store and announce the moves that `decide` drafts; False if it drafts none."""
        async with self._lock:
            try:
                for _ in range(ATTEMPTS):
                    now = now_ms()
                    draft = Draft(self.table, self.timing.terms, now, self.timing.spent(now), self.timing.attendance)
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
        """Take moves that another server has stored. After a gap the database has them, as it has new names."""
        async with self._lock:
            if self._loaded and entries[0].seq == self.table.seq + 1 and not changes_company(entries):
                await self._follow(entries, recount=False)
            elif self._loaded and entries[-1].seq > self.table.seq:
                await self._catch_up()

    def restart_clocks(self, at: int) -> None:
        """Time in which moves could not be stored, or players could not get in, is charged to nobody."""
        timing = self.timing
        if timing.since is not None:
            self.timing = replace(timing, since=max(timing.since, at))

    async def _count_watchers(self) -> None:
        self._make_current(self.table, recount=True)
        await self.audience.tell(self.timing, of_watchers=True)

    def _next_due(self) -> Due | None:
        due = self.timing.next_due()
        return due._replace(at=due.at + DEFER_MS) if due and not self.audience.leads(self.table) else due

    async def _act_on(self, due: Due) -> None:
        table, since, crowded_at = self.table, self.timing.since, self.services.crowded_at
        if due.task in _AGAINST_THE_ABSENT and since is not None and since < crowded_at:
            self.restart_clocks(crowded_at)
            await self.audience.tell(self.timing)
            return
        level = table.seats[due.seat.number].bot if due.task is Task.BOT else None
        choice = await self._forethought.choice(table.game, level) if level else None

        def decide(draft: Draft) -> None:
            # Someone may have acted while the bot thought, or while this waited for the table.
            still, same_turn = self.timing.next_due(), draft.table.game.turn_number == table.game.turn_number
            if level and same_turn and position(draft.table.game).legal != position(table.game).legal:
                return  # Its partner's look has closed the blind bid, so the bot thinks again.
            if still and still.at <= draft.now and still[1:] == due[1:] and same_turn:
                carry_out(draft, due, choice)

        await self.commit(decide)

    async def _store(self, draft: Draft) -> bool:
        try:
            try:
                await self.services.writer.submit(self.game_id, draft)
            except ConflictError:
                await self._catch_up()
                return False
            if changes_company(draft.entries):
                # The names are in the database, and catching up also finds each socket's seat again.
                await self._catch_up()
        except Exception:
            raise _OutageError from None
        if self.table.seq < draft.table.seq:
            self._make_current(draft.table)
            await self.audience.tell(self.timing, draft.events)
        self.services.peers.moved(self.game_id, draft.entries)
        return True

    async def _catch_up(self) -> None:
        table, server = self.table, self.services.leases.server
        found = await self.services.database_thread.run(lambda: snapshot.read(self.game_id, table.seq, server))
        self.audience.take(found)
        self.timing = replace(self.timing, terms=replace(self.timing.terms, bot_delay_ms=found.bot_delay_ms))
        await self._follow(found.entries, recount=True)
        await self.audience.take_chat(found, self.timing)
        if gives_hints(self.table, self.timing.terms) or any(s.bot == Level.STRONG for s in self.table.seats):
            bots.warm_up()

    async def _follow(self, entries: list[Entry], *, recount: bool) -> None:
        table, events = _with_events(replay(self.table, entries[:-EVENTS_CAUGHT_UP]), entries[-EVENTS_CAUGHT_UP:])
        self._make_current(table, recount=recount)
        recounted = self.timing.attendance.watchers != self.audience.watchers_told
        await self.audience.tell(self.timing, events, of_watchers=recounted and self._watcher_counts.take_turn())

    def _make_current(self, table: Table, *, recount: bool = False) -> None:
        """Make `table` current, and set the clocks by it."""
        terms, attendance, since = self.timing.terms, self.timing.attendance, self.timing.since
        if recount or table.end:
            attendance = self.audience.count(table)
            self.services.leases.note(self.game_id, self.audience.sockets)
        attended = table.turn is not None and not everyone_away(table, terms, attendance)
        if attended and not table.paused_at:
            since = now_ms() if since is None else max(since, table.resumed_at)
        else:
            since = None
        waiting_since = (self.timing.waiting_since or now_ms()) if attended and table.paused_at else None
        self.timing = Timing(table, terms, attendance, since, waiting_since)
        self.timers.reschedule()
        if since is not None and self.audience.leads(table):
            self._forethought.begin(table, terms.bot_delay_ms)
        self.calls.review()


class _OutageError(Exception):
    pass


def _with_events(table: Table, entries: Iterable[Entry]) -> tuple[Table, list[Event]]:
    events: list[Event] = []
    for entry in entries:
        before, table = table, advance(table, entry)
        events += events_of(before, entry, table)
    return table, events
