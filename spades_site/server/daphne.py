"""Daphne, with the few things it lacks."""

import asyncio
from collections.abc import Callable
from typing import Any

from autobahn.websocket.types import ConnectionDeny
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.defer import Deferred

from games.limits import CLOSE_PAST_BYTES
from games.live import registry

from . import interpreter, text_frames
from .direct_writer import DirectWriter
from .request_bodies import bound_bodies

# Daphne's own limits would turn away players who all reconnect after a restart.
LISTEN_BACKLOG = 4096
HANDSHAKE_SECONDS = 60
SHUTDOWN_SECONDS = 5
SWEEP_SECONDS = 2
SOCKETS_CHECKED_AT_ONCE = 40


class TableProtocol(WebSocketProtocol):  # type: ignore[misc]
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        """Anything but a move that comes whole and alone goes to autobahn."""
        is_idle = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )
        if is_idle and (payload := text_frames.lone_message(data)):
            self.onMessage(payload, False)
        else:
            super().dataReceived(data)


class SiteServer(Server):  # type: ignore[misc]
    connections: dict[Any, dict[str, Any]]
    listen_failure = ""

    def __init__(self, application: Any, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        (endpoint,) = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={LISTEN_BACKLOG}"],
            ready_callable=lambda: on_listening(self.listening_addresses[0][1]),
            websocket_max_message_size=CLOSE_PAST_BYTES,
            websocket_max_frame_size=CLOSE_PAST_BYTES,
            websocket_handshake_timeout=HANDSHAKE_SECONDS,
            websocket_connect_timeout=HANDSHAKE_SECONDS,
        )

    def run(self) -> None:
        interpreter.tune(twisted_loop)
        # Daphne sends no lifespan event, and a server with no table of its own must still nudge the others.
        twisted_loop.call_soon(registry.current)
        super().run()

    def listen_success(self, port: Any) -> Any:
        bound_bodies(self.http_factory)
        self.ws_factory.protocol = TableProtocol
        super().listen_success(port)
        return port

    def listen_error(self, failure: Any) -> None:
        """Daphne would exit with 0; the caller reports this instead."""
        self.listen_failure = failure.getErrorMessage()
        self.stop()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            DirectWriter(protocol.transport)
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if (text := message.get("text")) and protocol.state == protocol.STATE_OPEN:
            # Nearly all that a busy server sends. The usual way down has five more layers, for features not in use.
            protocol.transport.write(text_frames.frame(text))
        elif message.get("reason") and hasattr(protocol, "handshake_deferred"):
            # Daphne would refuse the handshake with "Access denied", whatever the reason.
            protocol.handshake_deferred.errback(ConnectionDeny(403, message["reason"]))  # type: ignore[no-untyped-call]
            del protocol.handshake_deferred
            self.protocol_disconnected(protocol)
        else:
            await super().handle_reply(protocol, message)

    def timeout_checker(self, unchecked: list[Any] | None = None, pause: float = 0) -> None:
        """A few at a time. Daphne would ping hundreds of sockets in one go, while every table waited."""
        if not unchecked:
            unchecked = list(self.connections)
            pause = SWEEP_SECONDS / (1 + len(unchecked) // SOCKETS_CHECKED_AT_ONCE)
        some, unchecked[-SOCKETS_CHECKED_AT_ONCE:] = unchecked[-SOCKETS_CHECKED_AT_ONCE:], []
        twisted_loop.call_later(pause, self.timeout_checker, unchecked, pause)
        for protocol in some:
            if protocol in self.connections:
                protocol.check_timeouts()

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.ensure_future(self._shut_down()))

    async def _shut_down(self) -> None:
        """Let the moves and requests under way finish, where Daphne would cancel them."""
        for listener in self.listeners:
            listener.addCallback(lambda port: port and port.stopListening())
        hubs = registry.current()
        await hubs.close_sockets()
        running = [task for info in self.connections.values() if (task := info.get("application_instance"))]
        if running:
            _, late = await asyncio.wait(running, timeout=SHUTDOWN_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
        await hubs.close()
