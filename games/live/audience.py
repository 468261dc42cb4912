"""The sockets at one table on this server, and what each of them is sent."""

from collections import Counter
from collections.abc import Sequence

from games.common.clock import now_ms
from games.engine import Sheet
from games.table.events import Event
from games.table.state import Sitter, Table
from games.table.timing import Attendance, Timing

from . import frames
from .chat import Chat, may_read
from .frames import State
from .reactions import ReactionFrame
from .snapshot import ChatFrame, Details, RemotePresence, Snapshot
from .viewer import Viewer


class Audience:
    def __init__(self) -> None:
        self.viewers: dict[Viewer, None] = {}
        """In order of arrival."""
        self.chat = Chat()
        self.details = Details({})
        self.elsewhere = RemotePresence({}, {})
        self.sockets: Counter[int] = Counter()
        """This server's, by `Lease.visitor`."""
        self._last_seen: dict[int, int] = {}
        self._table_told: object = None
        self.watchers_told: int | None = 0
        """The count that everyone has, or None if they differ."""
        self._sheet_told: Sheet | None = None
        self._end_told = False

    def take(self, snapshot: Snapshot) -> None:
        self.details, self.elsewhere = snapshot.details, snapshot.elsewhere

    def add(self, viewer: Viewer, table: Table) -> None:
        self.viewers[viewer] = None
        viewer.find_seat(table)

    def remove(self, viewer: Viewer) -> None:
        del self.viewers[viewer]

    def count(self, table: Table) -> Attendance:
        """Set each viewer's seat, and say who is present."""
        for viewer in self.viewers:
            viewer.find_seat(table)
        self._last_seen |= dict.fromkeys(self.sockets, now_ms())
        self.sockets = Counter((viewer.user or 0) * (1 if viewer.seat else -1) for viewer in self.viewers)
        north, east, south, west = (self._gone_at(_visitor(sitter)) for sitter in table.seats)
        watchers = sum(n for visitor, n in (*self.sockets.items(), *self.elsewhere.sockets.items()) if visitor <= 0)
        return Attendance((north, east, south, west), watchers)

    def leads(self, table: Table) -> bool:
        """Of several servers, the one with the first player present does the table's due work."""
        if self.elsewhere.sockets:
            for sitter in table.seats:
                if sitter.user in self.sockets or sitter.user in self.elsewhere.sockets:
                    return sitter.user in self.sockets
        return True

    def _gone_at(self, visitor: int | None) -> int | None:
        if visitor is None:
            return 0
        if visitor in self.sockets or visitor in self.elsewhere.sockets:
            return None
        return max(self._last_seen.get(visitor, 0), self.elsewhere.last_seen.get(visitor, 0))

    async def tell(
        self, timing: Timing, events: Sequence[Event] = (), *, but: Viewer | None = None, of_watchers: bool = False
    ) -> None:
        """Send everyone the state, if a move or the table has changed it, or with `of_watchers` their number."""
        table, now = timing.table, now_ms()
        shown = (
            (table.seats, table.votes, table.paused_at, table.end, table.game.time_called, table.game.hand_number),
            (timing.attendance.gone_at, timing.since, self.details, table.admits_newcomers),
        )
        changed = shown != self._table_told or (of_watchers and timing.attendance.watchers != self.watchers_told)
        if not changed and not events:
            return
        public = frames.watchers_view(timing, now)
        state = State(table.seq, events, public)
        if changed:
            self.watchers_told = timing.attendance.watchers
            self._table_told, state.table = shown, frames.table_part(timing, self.details, now)
        if table.game.sheet is not self._sheet_told:
            self._sheet_told, state.sheet = table.game.sheet, frames.sheet_part(table.game)
        just_ended, self._end_told = bool(table.end) and not self._end_told, bool(table.end)
        for_watchers = b""
        for viewer in tuple(self.viewers):
            if viewer is but:
                continue
            if not viewer.only_watches or just_ended or not for_watchers:
                state.held_for_you = viewer.held_seat
                state.view = frames.view_for(table, viewer.seat, public)
                state.chat = self.chat.history(viewer, game_over=True) if just_ended else None
                frame = frames.encode(state)
                for_watchers = frame if viewer.only_watches else for_watchers
            else:
                frame = for_watchers
            await viewer.send(frame)

    async def show(self, viewer: Viewer, timing: Timing) -> None:
        """Send one viewer the whole state."""
        table, now = timing.table, now_ms()
        if timing.attendance.watchers != self.watchers_told:
            self.watchers_told = None
        state = State(
            table.seq,
            (),
            frames.view_for(table, viewer.seat, frames.watchers_view(timing, now)),
            frames.table_part(timing, self.details, now),
            frames.sheet_part(table.game),
            self.chat.history(viewer, bool(table.end)),
            viewer.held_seat,
        )
        await viewer.send(frames.encode(state))

    async def say(self, line: ChatFrame, game_over: bool) -> None:
        if self.chat.add(line):
            await self._send_line(line, game_over)

    async def react(self, reaction: ReactionFrame) -> None:
        frame = frames.encode(reaction)
        for viewer in tuple(self.viewers):
            await viewer.send(frame)

    async def take_chat(self, snapshot: Snapshot, timing: Timing) -> None:
        """If a line has been deleted, everyone is sent the chat again without it."""
        new, deleted = self.chat.replace(snapshot.chat, snapshot.chat_ids)
        for viewer in tuple(self.viewers) if deleted else ():
            await self.show(viewer, timing)
        for line in () if deleted else new:
            await self._send_line(line, bool(timing.table.end))

    async def _send_line(self, line: ChatFrame, game_over: bool) -> None:
        frame = frames.encode(line)
        for viewer in tuple(self.viewers):
            if may_read(viewer, line, game_over):
                await viewer.send(frame)


def _visitor(sitter: Sitter) -> int | None:
    """As `Lease.visitor`: the seat's owner, or the watcher for whom it is held."""
    return -sitter.held_for if sitter.held_for else sitter.user
