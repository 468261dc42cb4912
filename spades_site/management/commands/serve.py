from threading import Event
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from spades_site.server import address


class Command(BaseCommand):
    help = "Migrates the database, then serves the pages, the API, the tables and due work."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in others on your network")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument("--demo", action="store_true", help="add a league in mid-season, played by bots")

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        # Importing Daphne installs Twisted's reactor, which no other command wants.
        from games import thinking
        from games.live import leases
        from spades_site import due
        from spades_site.asgi import application
        from spades_site.server.daphne import SiteServer

        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        call_command("migrate", verbosity=0, interactive=False)
        if demo:
            from leagues.demo import add_demo

            add_demo()
        leases.end_all()
        connection.close()
        stopping = Event()

        def on_listening(bound_port: int) -> None:
            address.serve_at(host, bound_port)
            thinking.start(settings.DATA_DIR / "numba")
            due.start(stopping)
            self.stdout.write(
                f"Spades League is at {settings.BASE_URL}/ (data in {settings.DATA_DIR}; Ctrl-C stops it)"
            )
            self.stdout.flush()

        server = SiteServer(application, host, port, on_listening)
        try:
            server.run()
        finally:
            stopping.set()
            thinking.stop()
        if server.listen_failure:
            raise CommandError(f"{server.listen_failure} Choose another address with --port or --host.")
