"""A strong bot's thinking, done in the pause that its table makes before a bot's move."""

import asyncio
from secrets import randbits

from games.bots import Choice, Level
from games.engine import GameState, position
from games.table.state import Table

from . import bots
from .tasks import Tasks

SHORTEST_PAUSE_MS = 300


class Forethought:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._game: GameState | None = None
        self._thought: asyncio.Task[Choice | None] | None = None

    def begin(self, table: Table, pause_ms: int) -> None:
        """Have a strong bot on turn start thinking, unless it has."""
        is_strong = table.turn is not None and table.seats[table.turn.number].bot == Level.STRONG
        if is_strong and pause_ms >= SHORTEST_PAUSE_MS and table.game is not self._game:
            self._game, self._thought = table.game, self._tasks.spawn(bots.ponder(position(table.game), randbits(32)))

    async def choice(self, game: GameState, level: Level | str) -> Choice:
        """What the bot thought of during the pause, or else a quick choice."""
        thought = self._thought if game is self._game and level == Level.STRONG else None
        return (thought and await thought) or await bots.think(position(game), level, randbits(32))
