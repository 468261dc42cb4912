"""The hubs of one server process: opening and closing them, and keeping them in step with the database."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from heapq import nsmallest
from operator import attrgetter
from time import monotonic

from django.db import Error

from games.common.clock import now_ms
from games.models import Game
from games.table.moves import Entry

from . import nudges, snapshot
from .admission import still_admitted
from .hub import Hub
from .protocol import CLOSE_NO_RIGHT, CLOSE_RESTARTING
from .reactions import ReactionFrame
from .services import Services
from .tasks import log_failure
from .viewer import Viewer

POLL_SECONDS = 3
POLL_SECONDS_WITHOUT_REDIS = 0.3
POLL_CHUNK = 100
RECHECK_SECONDS = 60
RECHECKS_A_POLL = 10


class Registry:
    def __init__(self) -> None:
        self.hubs: dict[str, Hub] = {}
        self.sockets: Counter[int | str] = Counter()
        """How many each user has open, and each address of watchers with no account."""
        self.services = Services(listener=self)
        self._loop = asyncio.get_running_loop()
        nudges.listeners.append(self._nudged_here)
        self.services.tasks.spawn(self._repeat(self._until_next_poll, self.poll))
        self.services.tasks.spawn(self._repeat(self.services.leases.wait, self._store_leases))

    @property
    def viewers(self) -> list[Viewer]:
        return [viewer for hub in self.hubs.values() for viewer in hub.audience.viewers]

    def acquire(self, game: Game) -> Hub:
        """The game's hub, which stays until everyone who acquired it has released it."""
        if game.pk not in self.hubs:
            self.hubs[game.pk] = Hub(self.services, game)
            self.services.peers.follow(game.pk)
        hub = self.hubs[game.pk]
        hub.users += 1
        return hub

    def release(self, hub: Hub) -> None:
        hub.users -= 1
        if not hub.users:
            hub.timers.stop()
            del self.hubs[hub.game_id]
            self.services.peers.unfollow(hub.game_id)

    async def poll(self) -> None:
        """Nudges can be lost, and a command in another process sends none. The database misses nothing."""
        game_ids, services = list(self.hubs), self.services
        for start in range(0, len(game_ids), POLL_CHUNK):
            read = partial(snapshot.latest, game_ids[start : start + POLL_CHUNK], services.leases.server)
            for game_id, latest in (await services.database_thread.run(read)).items():
                hub = self.hubs.get(game_id)
                if hub and (latest.seq > hub.table.seq or latest[1:] != hub.latest[1:]):
                    await hub.refresh()
        long_ago = monotonic() - RECHECK_SECONDS
        for viewer in nsmallest(RECHECKS_A_POLL, self.viewers, key=attrgetter("checked_at")):
            if viewer.checked_at < long_ago:
                await self._recheck(viewer)

    def heard_moves(self, game_id: str, entries: list[Entry]) -> None:
        if hub := self.hubs.get(game_id):
            self.services.tasks.spawn(hub.hear(entries))

    def heard_reaction(self, game_id: str, reaction: ReactionFrame) -> None:
        if hub := self.hubs.get(game_id):
            self.services.tasks.spawn(hub.audience.react(reaction))

    def heard_nudge(self, nudge: nudges.Nudge) -> None:
        self.services.tasks.spawn(self._act_on(nudge))

    async def close_sockets(self) -> None:
        """Tell everyone to connect again, to another server or to this one once it is back."""
        for viewer in self.viewers:
            await viewer.close(CLOSE_RESTARTING)

    async def close(self) -> None:
        nudges.listeners.remove(self._nudged_here)
        del _registries[self._loop]
        for hub in self.hubs.values():
            hub.timers.stop()
            self.services.leases.note(hub.game_id, {})
        await self.services.tasks.cancel()
        try:
            await self.services.leases.store()
        except Error as error:
            log_failure(error)
        finally:
            self.services.stop_threads()

    async def _act_on(self, nudge: nudges.Nudge) -> None:
        kind, subject = nudge
        if kind == "game" and (hub := self.hubs.get(str(subject))):
            await hub.refresh()
        elif kind == "rights":
            for viewer in self.viewers:
                if viewer.seat is None if subject is None else viewer.user == subject:
                    await self._recheck(viewer)

    async def _recheck(self, viewer: Viewer) -> None:
        viewer.checked_at = monotonic()
        if not await self.services.handshake_thread.run(partial(still_admitted, viewer)):
            await viewer.close(CLOSE_NO_RIGHT)

    async def _until_next_poll(self) -> None:
        await asyncio.sleep(POLL_SECONDS if self.services.peers.connected else POLL_SECONDS_WITHOUT_REDIS)

    def _nudged_here(self, nudge: nudges.Nudge) -> None:
        self._loop.call_soon_threadsafe(self.services.peers.nudge, nudge)
        self._loop.call_soon_threadsafe(self.heard_nudge, nudge)

    async def _store_leases(self) -> None:
        for game_id in await self.services.leases.store():
            self.services.peers.nudge(("game", game_id))

    async def _repeat(self, wait: Callable[[], Awaitable[None]], job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await wait()
            try:
                await job()
            except Exception as error:
                log_failure(error)
                if isinstance(error, Error):
                    for hub in self.hubs.values():
                        hub.restart_clocks(now_ms())
                await asyncio.sleep(1)


_registries: dict[asyncio.AbstractEventLoop, Registry] = {}


def current() -> Registry:
    """The running loop's registry, made on first use: Daphne sends no lifespan event."""
    loop = asyncio.get_running_loop()
    if loop not in _registries:
        _registries[loop] = Registry()
    return _registries[loop]
