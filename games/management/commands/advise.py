import json
import sys
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.bots import Level
from games.bots.advice import answer
from games.live.bots.worker import configure_search


class Command(BaseCommand):
    help = "Answers each JSON position on standard input with a bot's bid or card."
    requires_system_checks = ()
    stealth_options = ("stdin",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--level", choices=[level.value for level in Level], default=Level.STRONG.value)
        parser.add_argument("--seed", type=int, default=1, help="the same position and seed get the same answer")

    def handle(self, *args: Any, level: str, seed: int, **options: Any) -> None:
        configure_search(settings.DATA_DIR / "numba")
        refused = 0
        for line in options.get("stdin") or sys.stdin.buffer:
            if not line.strip():
                continue
            reply: Mapping[str, object]
            try:
                reply = answer(line, Level(level), seed)
            except ValueError as error:
                reply, refused = {"error": str(error)}, refused + 1
            self.stdout.write(json.dumps(reply))
            self.stdout.flush()
        if refused:
            raise CommandError(f"{refused} of the positions could not be answered.")
