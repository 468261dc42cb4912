"""Tells the other servers what this one has stored, on a Redis channel for each table.

Every message is only a hint, which is dropped if Redis is away: a hub that misses one finds it in the database.
"""

import asyncio
import logging

import msgspec
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from games.table.moves import Entry

from .nudges import Nudge
from .peers import Listener, Peers
from .reactions import ReactionFrame

TABLE = "spades:table:"
EVERYONE = "spades:everyone"
TIMEOUT_SECONDS = 3
RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class _Message(msgspec.Struct, array_like=True):
    sender: str
    entries: list[Entry]
    nudge: Nudge | None
    reaction: ReactionFrame | None = None


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(_Message).decode


class RedisPeers(Peers):
    def __init__(self, url: str, server: str, listener: Listener) -> None:
        self._url = url
        self._server = server
        self._listener = listener
        self._followed: set[str] = set()
        self._outbox: list[tuple[str, bytes]] = []
        self._changed: set[str] = set()
        """Tables to subscribe to or to leave."""
        self._has_work = asyncio.Event()

    def follow(self, game_id: str) -> None:
        self._followed.add(game_id)
        self._changed.add(game_id)
        self._has_work.set()

    def unfollow(self, game_id: str) -> None:
        self._followed.discard(game_id)
        self._changed.add(game_id)
        self._has_work.set()

    def moved(self, game_id: str, entries: list[Entry]) -> None:
        self._publish(TABLE + game_id, entries, None)

    def reacted(self, game_id: str, reaction: ReactionFrame) -> None:
        self._publish(TABLE + game_id, [], None, reaction)

    def nudge(self, nudge: Nudge) -> None:
        kind, subject = nudge
        self._publish(f"{TABLE}{subject}" if kind == "game" else EVERYONE, [], nudge)

    def _publish(
        self, channel: str, entries: list[Entry], nudge: Nudge | None, reaction: ReactionFrame | None = None
    ) -> None:
        if self.connected:
            self._outbox.append((channel, _encode(_Message(self._server, entries, nudge, reaction))))
            self._has_work.set()

    async def stay_connected(self) -> None:
        while True:
            try:
                await self._session()
            except* (RedisError, OSError, msgspec.DecodeError) as errors:
                if self.connected:
                    logger.warning("Redis does not answer, so tables poll the database: %r", errors.exceptions[0])
                self.connected = False
                self._outbox.clear()
            await asyncio.sleep(RETRY_SECONDS)

    async def _session(self) -> None:
        # The client's own `socket_timeout` uses `wait_for`, which on Python 3.11 can swallow a cancellation.
        redis = Redis.from_url(self._url, socket_timeout=None, retry=Retry(NoBackoff(), 0))
        async with redis, redis.pubsub() as subscriber, asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await subscriber.subscribe(EVERYONE)
                await redis.ping()
            if not self.connected:
                logger.info("Redis is back.")
            self.connected = True
            self._changed = set(self._followed)
            self._has_work.set()
            tasks.create_task(self._send(redis, subscriber))
            tasks.create_task(self._listen(subscriber))

    async def _send(self, redis: Redis, subscriber: PubSub) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._flush(redis, subscriber)

    async def _flush(self, redis: Redis, subscriber: PubSub) -> None:
        changed, outbox, self._changed, self._outbox = self._changed, self._outbox, set(), []
        if joined := [TABLE + game_id for game_id in changed if game_id in self._followed]:
            await subscriber.subscribe(*joined)
        if left := [TABLE + game_id for game_id in changed if game_id not in self._followed]:
            await subscriber.unsubscribe(*left)
        batch = redis.pipeline(transaction=False)
        for channel, message in outbox:
            batch.publish(channel, message)
        await batch.execute()

    async def _listen(self, subscriber: PubSub) -> None:
        while True:
            heard = await subscriber.get_message(timeout=None)
            if heard is None or heard["type"] not in ("subscribe", "message"):
                continue
            game_id = heard["channel"].decode().removeprefix(TABLE)
            if heard["type"] == "subscribe":
                # Whatever was said before this moment went unheard.
                self._listener.heard_nudge(("game", game_id))
            elif (message := _decode(heard["data"])).sender != self._server:
                if message.nudge:
                    self._listener.heard_nudge(message.nudge)
                elif message.reaction:
                    self._listener.heard_reaction(game_id, message.reaction)
                else:
                    self._listener.heard_moves(game_id, message.entries)
