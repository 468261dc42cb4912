"""All the tables of one server process, and the work that they share."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from heapq import nsmallest
from operator import attrgetter
from time import monotonic
from typing import Any

from django.conf import settings
from django.db import Error

from games.clock import now_ms
from games.models import Game

from . import nudges, snapshot
from .admission import still_admitted
from .hub import Hub
from .leases import Leases
from .peers import Peers
from .protocol import CLOSE_NO_RIGHT, CLOSE_RESTARTING
from .threads import Errands, Writer
from .viewer import Viewer

POLL_SECONDS = 3
POLL_SECONDS_WITHOUT_REDIS = 0.3
POLL_CHUNK = 100
RECHECK_SECONDS = 60
RECHECKS_A_POLL = 10
CROWD = 40

logger = logging.getLogger(__name__)

_rooms: dict[asyncio.AbstractEventLoop, Room] = {}


def current() -> Room:
    """The running loop's room, opened on first use: Daphne sends no lifespan event."""
    loop = asyncio.get_running_loop()
    if loop not in _rooms:
        _rooms[loop] = Room()
    return _rooms[loop]


class Room:
    def __init__(self) -> None:
        self.hubs: dict[str, Hub] = {}
        self.sockets: Counter[int] = Counter()
        self.writer = Writer()
        self.errands = Errands("errands")
        self.door = Errands("door")
        """Handshakes queue apart, so that a crowd coming in never delays a table that is playing."""
        self.crowded_at = 0
        """When a crowd last stood at the door, as after a restart."""
        self._arriving = 0
        self.leases = Leases(self.errands)
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self.peers = _peers(self)
        nudges.listeners.append(self._nudged_here)
        self.spawn(self._repeat(self._until_next_poll, self.poll))
        self.spawn(self._repeat(self.leases.wait, self._store_leases))

    @property
    def viewers(self) -> list[Viewer]:
        return [viewer for hub in self.hubs.values() for viewer in hub.audience.viewers]

    @contextmanager
    def arriving(self) -> Iterator[None]:
        self._arriving += 1
        try:
            yield
        finally:
            if self._arriving >= CROWD:
                self.crowded_at = now_ms()
            self._arriving -= 1

    def claim(self, game: Game) -> Hub:
        """The game's hub, which stays until every claim on it is released."""
        if game.pk not in self.hubs:
            self.hubs[game.pk] = Hub(self, game)
            self.peers.follow(game.pk)
        hub = self.hubs[game.pk]
        hub.claims += 1
        return hub

    def release(self, hub: Hub) -> None:
        hub.claims -= 1
        if not hub.claims:
            hub.clockwork.stop()
            del self.hubs[hub.game_id]
            self.peers.unfollow(hub.game_id)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    async def poll(self) -> None:
        """Nudges can be lost, and a command in another process sends none. The database misses nothing."""
        game_ids = list(self.hubs)
        for start in range(0, len(game_ids), POLL_CHUNK):
            chunk = game_ids[start : start + POLL_CHUNK]
            for game_id, marks in (await self.errands.run(partial(snapshot.marks, chunk, self.leases.server))).items():
                hub = self.hubs.get(game_id)
                if hub and (marks.seq > hub.table.seq or marks[1:] != hub.marks[1:]):
                    await hub.refresh()
        long_ago = monotonic() - RECHECK_SECONDS
        for viewer in nsmallest(RECHECKS_A_POLL, self.viewers, key=attrgetter("checked_at")):
            if viewer.checked_at < long_ago:
                await self._recheck(viewer)

    async def nudged(self, nudge: nudges.Nudge) -> None:
        kind, subject = nudge
        if kind == "game" and (hub := self.hubs.get(str(subject))):
            await hub.refresh()
        elif kind == "rights":
            for viewer in self.viewers:
                if viewer.seat is None if subject is None else viewer.user == subject:
                    await self._recheck(viewer)

    async def dismiss(self) -> None:
        """Tell everyone to connect again, to another server or to this one once it is back."""
        for viewer in self.viewers:
            await viewer.close(CLOSE_RESTARTING)

    async def close(self) -> None:
        nudges.listeners.remove(self._nudged_here)
        del _rooms[self._loop]
        for hub in self.hubs.values():
            hub.clockwork.stop()
            self.leases.note(hub.game_id, {})
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        try:
            await self.leases.store()
        except Error as error:
            _log(error)
        finally:
            for thread in (self.writer, self.errands, self.door):
                thread.stop()

    async def _recheck(self, viewer: Viewer) -> None:
        viewer.checked_at = monotonic()
        if not await self.door.run(partial(still_admitted, viewer)):
            await viewer.close(CLOSE_NO_RIGHT)

    async def _until_next_poll(self) -> None:
        await asyncio.sleep(POLL_SECONDS if self.peers.in_touch else POLL_SECONDS_WITHOUT_REDIS)

    def _nudged_here(self, nudge: nudges.Nudge) -> None:
        def pass_on() -> None:
            self.peers.nudge(nudge)
            self.spawn(self.nudged(nudge))

        self._loop.call_soon_threadsafe(pass_on)

    async def _store_leases(self) -> None:
        for game_id in await self.leases.store():
            self.peers.nudge(("game", game_id))

    async def _repeat(self, wait: Callable[[], Awaitable[None]], job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await wait()
            try:
                await job()
            except Exception as error:
                _log(error)
                if isinstance(error, Error):
                    for hub in self.hubs.values():
                        hub.restart_clocks(now_ms())
                await asyncio.sleep(1)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _log(error)


def _peers(room: Room) -> Peers:
    if not settings.REDIS_URL:
        return Peers()
    from .redis_peers import RedisPeers

    return RedisPeers(room, settings.REDIS_URL)


def _log(error: BaseException) -> None:
    if isinstance(error, Error):
        logger.error("The database does not answer the tables: %s", str(error).partition("\n")[0])
    else:
        logger.error("Background work for the tables failed.", exc_info=error)
