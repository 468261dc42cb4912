"""What all the hubs of one server process share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from games.common.clock import now_ms

from .leases import Leases
from .peers import Listener, Peers
from .tasks import Tasks
from .threads import DatabaseThread
from .writer import Writer

CROWD = 40
"""This many handshakes at once, as after a restart, can keep a player from their table."""


class Services:
    def __init__(self, listener: Listener) -> None:
        self.tasks = Tasks()
        self.writer = Writer()
        self.database_thread = DatabaseThread("database")
        self.handshake_thread = DatabaseThread("handshakes")
        """Apart, so that a crowd coming in never delays a table that is playing."""
        self.leases = Leases(self.database_thread)
        self.peers = self._connect_to_peers(listener)
        self.crowded_at = 0
        """When there was last a crowd of handshakes."""
        self._handshakes = 0

    @contextmanager
    def counting_handshake(self) -> Iterator[None]:
        self._handshakes += 1
        try:
            yield
        finally:
            if self._handshakes >= CROWD:
                self.crowded_at = now_ms()
            self._handshakes -= 1

    def stop_threads(self) -> None:
        for thread in (self.writer, self.database_thread, self.handshake_thread):
            thread.stop()

    def _connect_to_peers(self, listener: Listener) -> Peers:
        if not settings.REDIS_URL:
            return Peers()
        from .redis_peers import RedisPeers

        peers = RedisPeers(settings.REDIS_URL, self.leases.server, listener)
        self.tasks.spawn(peers.stay_connected())
        return peers
