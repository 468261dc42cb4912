import logging
from threading import Event
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.live import bots
from spades_site import due
from spades_site.assets.serving import with_hashed_files
from spades_site.server import address, open_files, start_up

logger = logging.getLogger("spades_site")


class Command(BaseCommand):
    help = "Migrates the database, then serves the pages, the API, the tables and due work."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in others on your network")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument(
            "--demo", action="store_true", help="add a league in mid-season, and a club with some nights"
        )

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        if settings.HTTPS and not settings.PROXY_COUNT:
            logger.warning("SPADES_PROXY_COUNT is 0, so every visitor shares the proxy's address in rate limits.")
        open_files.raise_limit()
        with start_up.prepared(demo):
            self._serve(host, port)

    def _serve(self, host: str, port: int) -> None:
        # Importing Daphne installs Twisted's reactor, which no other command wants.
        from spades_site.asgi import application
        from spades_site.server.daphne import SiteServer

        stopping = Event()

        def on_listening(bound_port: int) -> None:
            address.serve_at(host, bound_port)
            bots.start(settings.DATA_DIR / "numba")
            due.start(stopping)
            self.stdout.write(
                f"Spades League is at {settings.BASE_URL}/ (data in {settings.DATA_DIR}; Ctrl-C stops it)"
            )
            self.stdout.flush()

        server = SiteServer(with_hashed_files(application), host, port, on_listening)
        try:
            server.run()
        finally:
            stopping.set()
            bots.stop()
        if server.listen_failure:
            raise CommandError(f"{server.listen_failure} Choose another address with --port or --host.")
