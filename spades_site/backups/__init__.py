"""A backup is a SQLite database, whatever the site runs on.

So it can be migrated like any other, and a later release restores it; and restoring one moves a site between
SQLite and PostgreSQL.
"""

from .files import BackupError, back_up, restore

__all__ = ["BackupError", "back_up", "restore"]
