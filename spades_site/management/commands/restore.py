import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error

from spades_site import backups


class Command(BaseCommand):
    help = "Puts a backup into an empty data folder or database, SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backups.restore(file)
        except (backups.BackupError, OSError, Error, sqlite3.Error) as error:
            raise CommandError(f"Nothing was restored. {error}") from None
        self.stdout.write(f"The site is restored from {file}.")
