"""A socket's life, from its handshake to its close."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from channels.consumer import AsyncConsumer
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import Error

from games.common.users import Identity, is_guest
from games.limits import SOCKETS_PER_USER
from games.models import Game
from games.table.players import RefusalError

from . import frames, leases, registry
from .admission import ANONYMOUS_SOCKETS_PER_ADDRESS, address_of, admit
from .hub import Hub
from .protocol import CLOSE_TOO_MANY
from .requests import Requests
from .viewer import Viewer

Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]


class TableConsumer(AsyncConsumer):
    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        """A plain loop: the stock one waits on a shared database thread before every message."""
        await receive()
        hubs, hub = registry.current(), None
        services = hubs.services
        try:
            with services.counting_handshake():
                handshake = partial(_check_handshake, scope, services.leases.server)
                identity, game, elsewhere = await services.handshake_thread.run(handshake)
                hub = hubs.acquire(game)
                await hub.load()
        except PermissionDenied as refusal:
            await refuse(send, str(refusal))
        except (Error, RefusalError):
            await refuse(send, "The database does not answer. Try again in a moment.")
        else:
            name = identity.user.name if identity.user.is_authenticated else ""
            viewer = Viewer(scope, send, identity.user.pk, name, identity.read_only, is_guest=is_guest(identity.user))
            del identity, game
            await send({"type": "websocket.accept"})
            await self._serve(hub, viewer, receive, elsewhere)
        finally:
            if hub:
                hubs.release(hub)

    async def _serve(self, hub: Hub, viewer: Viewer, receive: Receive, elsewhere: int) -> None:
        sockets, visitor = registry.current().sockets, viewer.user or address_of(viewer.scope)
        if settings.RATE_LIMITS and (limit := _limit_reached(viewer, sockets[visitor] + elsewhere)):
            await viewer.send(frames.error(RefusalError("rate_limited", limit)))
            await viewer.close(CLOSE_TOO_MANY)
            return
        sockets[visitor] += 1
        try:
            await hub.join(viewer)
            handle = Requests(hub, viewer).handle
            while (event := await receive())["type"] == "websocket.receive" and not viewer.closed:
                await handle(event.get("text"))
        finally:
            sockets[visitor] -= 1
            if not sockets[visitor]:
                del sockets[visitor]
            await hub.leave(viewer)


def _limit_reached(viewer: Viewer, already_open: int) -> str:
    if viewer.user and already_open >= SOCKETS_PER_USER:
        return f"You have {SOCKETS_PER_USER} tables open, which is the limit. Close some tabs."
    if not viewer.user and already_open >= ANONYMOUS_SOCKETS_PER_ADDRESS:
        return f"{ANONYMOUS_SOCKETS_PER_ADDRESS:,} people are watching from your network, which is the limit. Sign in."
    return ""


def _check_handshake(scope: Any, server: str) -> tuple[Identity, Game, int]:
    """Who has come, to which game, and how many sockets they hold on other servers."""
    identity, game = admit(scope)
    if identity.user.pk and settings.RATE_LIMITS and settings.REDIS_URL:
        return identity, game, leases.sockets_elsewhere(identity.user.pk, server)
    return identity, game, 0


async def refuse(send: Send, reason: str) -> None:
    await send({"type": "websocket.close", "reason": reason})


async def no_such_socket(scope: Any, receive: Receive, send: Send) -> None:
    await receive()
    await refuse(send, "A table's socket is at /ws/games/{id}/.")
