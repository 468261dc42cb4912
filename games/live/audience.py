"""The sockets at one table on this server, and what each of them is sent."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.common.clock import now_ms
from games.engine import Seat, Sheet
from games.table.events import Event
from games.table.state import Table
from games.table.timing import Attendance, Timing

from . import frames
from .chat import Chat, may_read
from .frames import ChatFrame, State
from .snapshot import RemotePresence, Snapshot
from .viewer import Viewer


class Audience:
    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self.chat = Chat()
        self.names: dict[Seat, str] = {}
        self.rematch: str | None = None
        self.elsewhere = RemotePresence({}, {})
        self.sockets: Counter[int] = Counter()
        """This server's, by `Lease.visitor`."""
        self._last_seen: dict[int, int] = {}
        self._table_told: object = None
        self._sheet_told: Sheet | None = None
        self._end_told = False

    def take(self, snapshot: Snapshot) -> None:
        self.names, self.rematch, self.elsewhere = snapshot.names, snapshot.rematch, snapshot.elsewhere

    def count(self, table: Table) -> Attendance:
        """Set each viewer's seat, and say who is present."""
        for viewer in self.viewers:
            viewer.seat = None if viewer.read_only else table.seat_of(viewer.user)
        self._last_seen |= dict.fromkeys(self.sockets, now_ms())
        self.sockets = Counter((viewer.user or 0) * (1 if viewer.seat else -1) for viewer in self.viewers)
        north, east, south, west = (self._gone_at(sitter.user) for sitter in table.seats)
        watchers = sum(n for visitor, n in (*self.sockets.items(), *self.elsewhere.sockets.items()) if visitor <= 0)
        return Attendance((north, east, south, west), watchers)

    def leads(self, table: Table) -> bool:
        """Of several servers, the one with the first player present does the table's due work."""
        if self.elsewhere.sockets:
            for sitter in table.seats:
                if sitter.user in self.sockets or sitter.user in self.elsewhere.sockets:
                    return sitter.user in self.sockets
        return True

    def _gone_at(self, user: int | None) -> int | None:
        if user is None:
            return 0
        if user in self.sockets or user in self.elsewhere.sockets:
            return None
        return max(self._last_seen.get(user, 0), self.elsewhere.last_seen.get(user, 0))

    async def tell(self, timing: Timing, events: Sequence[Event] = (), *, but: Viewer | None = None) -> None:
        """Send everyone the state, if a move or the table has changed it."""
        table, now = timing.table, now_ms()
        shown = (
            (table.seats, table.votes, table.paused_at, table.end, table.game.time_called, table.game.hand_number),
            (timing.attendance, timing.since, self.names, self.rematch),
        )
        if shown == self._table_told and not events:
            return
        public = frames.watchers_view(timing, now)
        state = State(table.seq, events, public)
        if shown != self._table_told:
            self._table_told, state.table = shown, frames.table_part(timing, self.names, self.rematch, now)
        if table.game.sheet is not self._sheet_told:
            self._sheet_told, state.sheet = table.game.sheet, frames.sheet_part(table.game.sheet)
        just_ended, self._end_told = bool(table.end) and not self._end_told, bool(table.end)
        for viewer in tuple(self.viewers):
            if viewer is not but:
                state.view = frames.view_for(table, viewer.seat, public)
                state.chat = self.chat.history(viewer, game_over=True) if just_ended else None
                await viewer.send(frames.encode(state))

    async def show(self, viewer: Viewer, timing: Timing) -> None:
        """Send one viewer the whole state."""
        table, now = timing.table, now_ms()
        state = State(
            table.seq,
            (),
            frames.view_for(table, viewer.seat, frames.watchers_view(timing, now)),
            frames.table_part(timing, self.names, self.rematch, now),
            frames.sheet_part(table.game.sheet),
            self.chat.history(viewer, bool(table.end)),
        )
        await viewer.send(frames.encode(state))

    async def say(self, lines: Iterable[ChatFrame], game_over: bool) -> None:
        for line in self.chat.take(lines):
            frame = frames.encode(line)
            for viewer in tuple(self.viewers):
                if may_read(viewer, line, game_over):
                    await viewer.send(frame)
