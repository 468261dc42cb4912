"""Presence, as the database knows it. A server that dies stops renewing, and its players are then away."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from secrets import token_hex
from time import monotonic

from django.db import transaction

from games.common.clock import now_ms
from games.models import Lease

from .threads import DatabaseThread

LEASE_MS = 20_000
RENEW_SECONDS = 6


def end_all() -> None:
    """For a server that starts knowing it is the only one."""
    Lease.objects.filter(until_ms__gt=now_ms()).update(until_ms=now_ms(), sockets=0)


def sockets_elsewhere(user: int, server: str) -> int:
    held = Lease.objects.filter(visitor__in=(user, -user), until_ms__gt=now_ms()).exclude(server=server)
    return sum(held.values_list("sockets", flat=True))


class Leases:
    def __init__(self, thread: DatabaseThread) -> None:
        self.server = token_hex(8)
        self._thread = thread
        self._open: dict[str, Mapping[int, int]] = {}
        self._changes: dict[tuple[str, int], int] = {}
        self._changed = asyncio.Event()
        self._renewed = monotonic()

    def note(self, game_id: str, sockets: Mapping[int, int]) -> None:
        """Say how many sockets each visitor now has to a game."""
        before = self._open.pop(game_id, {})
        if sockets:
            self._open[game_id] = sockets
        for visitor in {*before, *sockets}:
            if before.get(visitor) != sockets.get(visitor):
                self._changes[game_id, visitor] = sockets.get(visitor, 0)
                self._changed.set()

    async def wait(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(RENEW_SECONDS):
                await self._changed.wait()

    async def store(self, *, renew: bool = False) -> set[str]:
        """Store the changes, and give the ids of their games."""
        changes, self._changes = self._changes, {}
        self._changed.clear()
        renew = bool(self._open) and (renew or monotonic() - self._renewed >= RENEW_SECONDS)
        try:
            if changes or renew:
                await self._thread.run(lambda: self._write(changes, renew))
        except Exception:
            self._changes = changes | self._changes
            raise
        if renew:
            self._renewed = monotonic()
        return {game_id for game_id, _ in changes}

    @transaction.atomic
    def _write(self, changes: Mapping[tuple[str, int], int], renew: bool) -> None:
        now = now_ms()
        Lease.objects.bulk_create(
            [
                Lease(game_id=game, visitor=who, server=self.server, sockets=n, until_ms=now + (LEASE_MS if n else 0))
                for (game, who), n in changes.items()
            ],
            update_conflicts=True,
            unique_fields=["game", "visitor", "server"],
            update_fields=["sockets", "until_ms"],
        )
        if renew:
            Lease.objects.filter(server=self.server, sockets__gt=0).update(until_ms=now + LEASE_MS)
