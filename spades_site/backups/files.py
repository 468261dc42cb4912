"""Writing and reading backup files."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor

from .copying import all_models, copy_postgresql_to_sqlite, copy_sqlite_to_postgresql, copy_sqlite_to_sqlite

COPY = "backup"
MADE_BY_MIGRATING = ("contenttypes.ContentType", "auth.Permission")


class BackupError(Exception):
    pass


def back_up(path: Path) -> None:
    """The file appears whole or not at all, so a failed backup never replaces a good one."""
    if "django_migrations" not in connection.introspection.table_names():
        raise BackupError("There is nothing to back up: the database is empty. Check SPADES_DATA_DIR or DATABASE_URL.")
    if path.exists() and not _is_backup(path):
        raise BackupError(f"{path} exists and is not a backup, so it is left alone.")
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "backup"
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            connection.cursor().execute("VACUUM INTO %s", [str(draft)])
        else:
            _require_same_release()
            with _migrated(draft):
                copy_postgresql_to_sqlite(DEFAULT_DB_ALIAS, COPY)
        with closing(sqlite3.connect(draft)) as file, file:
            file.execute("CREATE TABLE spades_backup AS SELECT ? AS secret_key", [settings.SECRET_KEY])
        draft.replace(path)


def restore(path: Path) -> None:
    if not path.is_file():
        raise BackupError(f"There is no file {path}.")
    if not _is_backup(path):
        raise BackupError(f"{path} is not a Spades League backup, or is damaged.")
    if _has_data():
        raise BackupError("The database already holds data. Restore into an empty data folder or database.")
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        draft = Path(shutil.copyfile(path, Path(folder) / "backup"))
        with closing(sqlite3.connect(draft)) as file:
            if file.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
                raise BackupError(f"{path} is damaged.")
            (secret_key,) = file.execute("SELECT secret_key FROM spades_backup").fetchone()
            file.execute("DROP TABLE spades_backup")
        with _migrated(draft):
            if connection.vendor == "sqlite":
                connections[COPY].check_constraints()
                copy_sqlite_to_sqlite(COPY, DEFAULT_DB_ALIAS)
            else:
                call_command("migrate", verbosity=0, interactive=False)
                copy_sqlite_to_postgresql(COPY, DEFAULT_DB_ALIAS)
    # With its old key the site keeps everyone signed in.
    if not os.environ.get("SECRET_KEY"):
        (settings.DATA_DIR / "secret_key").write_text(secret_key)


def _is_backup(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as file:
            return bool(file.execute("SELECT 1 FROM spades_backup").fetchone())
    except sqlite3.DatabaseError:
        return False


def _has_data() -> bool:
    tables = connection.introspection.table_names()
    models = [m for m in all_models() if m._meta.db_table in tables and m._meta.label not in MADE_BY_MIGRATING]
    return any(model._base_manager.exists() for model in models)


def _require_same_release() -> None:
    loader = MigrationExecutor(connection).loader
    if set(loader.applied_migrations) != set(loader.disk_migrations):
        raise BackupError("The database belongs to another release. Back it up with the release that last served it.")


@contextmanager
def _migrated(path: Path) -> Iterator[None]:
    """Open a SQLite file as the database `COPY`, and bring it up to this release."""
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    connections.settings[COPY] = connection.settings_dict | file
    try:
        loader = MigrationExecutor(connections[COPY]).loader
        if set(loader.applied_migrations) - set(loader.disk_migrations):
            raise BackupError("This backup was made by a later release. Upgrade, then restore it.")
        # Django would check every foreign key in the file after each migration. Copying it checks them once.
        connections[COPY].check_constraints = lambda table_names=None: None  # type: ignore[method-assign]
        call_command("migrate", database=COPY, verbosity=0, interactive=False)
        del connections[COPY].check_constraints
        yield
    finally:
        connections[COPY].close()
        del connections[COPY], connections.settings[COPY]
