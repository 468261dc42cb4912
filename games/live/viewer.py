from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from autobahn.exception import Disconnected

from games.engine import Seat
from games.table.state import Table


@dataclass(slots=True, eq=False)
class Viewer:
    """One socket at a table."""

    scope: Mapping[str, Any]
    transmit: Callable[[dict[str, Any]], Awaitable[None]]
    user: int | None
    name: str
    read_only: bool
    seat: Seat | None = None
    closed: bool = False
    is_guest: bool = False
    held_seat: Seat | None = None
    """The bot's seat that they are waiting for. Until they have it, they are a watcher."""
    checked_at: float = field(default_factory=monotonic)
    """When its right to be here was last looked up."""

    def find_seat(self, table: Table) -> None:
        self.seat = None if self.read_only else table.seat_of(self.user)
        is_candidate = table.admits_newcomers and self.user and not (self.seat or self.read_only)
        self.held_seat = table.seat_held_for(self.user) if is_candidate else None

    @property
    def only_watches(self) -> bool:
        return not (self.seat or self.held_seat)

    async def send(self, frame: bytes) -> None:
        """Never waits and never fails, so that one bad connection cannot hold up a table."""
        if self.closed:
            return
        try:
            await self.transmit({"type": "websocket.send", "text": frame.decode()})
        except (Disconnected, OSError):
            self.closed = True

    async def close(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            await self.transmit({"type": "websocket.close", "code": code})
