import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error

from spades_site import backups


class Command(BaseCommand):
    help = "Writes a consistent copy of the site to one file. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backups.back_up(file)
        except (backups.BackupError, OSError, Error, sqlite3.Error) as error:
            raise CommandError(f"Nothing was backed up. {error}") from None
        self.stdout.write(f"The site is backed up in {file}.")
