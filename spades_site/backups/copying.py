"""Copies every row from one database to another with the same migrations."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import islice

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.models import Model

BATCH = 2000
FOREIGN_KEYS = """
    SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])
"""


def all_models() -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]


def copy_sqlite_to_sqlite(source: str, target: str) -> None:
    """Replace the target with the source, page by page, in one transaction."""
    for alias in (source, target):
        connections[alias].ensure_connection()
    connections[source].connection.backup(connections[target].connection)


def copy_sqlite_to_postgresql(source: str, target: str) -> None:
    _copy_rows(source, target, _load_table, _foreign_keys_checked_last(target))


def copy_postgresql_to_sqlite(source: str, target: str) -> None:
    _copy_rows(source, target, _insert_table, nullcontext())


def _copy_rows(
    source: str, target: str, copy_table: Callable[[type[Model], str, str], None], around: AbstractContextManager[None]
) -> None:
    """Replace the target's rows with the source's, as they stood at one moment."""
    reader, writer, models = connections[source], connections[target], all_models()
    with transaction.atomic(source), transaction.atomic(target), around, writer.cursor() as cursor:
        if reader.vendor == "postgresql":
            reader.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        # Migrating has made content types and permissions, perhaps with other ids.
        for statement in writer.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            copy_table(model, source, target)
            _copy_last_id(model, source, target)


@contextmanager
def _foreign_keys_checked_last(target: str) -> Iterator[None]:
    """PostgreSQL checks a new constraint with one join, but a standing one with a query for each row."""
    with connections[target].cursor() as cursor:
        cursor.execute(FOREIGN_KEYS, [[model._meta.db_table for model in all_models()]])
        keys = cursor.fetchall()
        for table, name, _ in keys:
            cursor.execute(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
        yield
        for table, name, definition in keys:
            cursor.execute(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")


def _load_table(model: type[Model], source: str, target: str) -> None:
    """PostgreSQL reads each value as SQLite stores it: times in UTC, truth as 0 or 1, and JSON as text."""
    writer = connections[target]
    table = writer.ops.quote_name(model._meta.db_table)
    columns = [writer.ops.quote_name(field.column) for field in model._meta.local_concrete_fields]
    # The plus sign changes no value, but keeps Django from parsing it.
    rows = connections[source].connection.execute(f"SELECT +{', +'.join(columns)} FROM {table}")
    with (
        writer.wrap_database_errors,
        writer.cursor() as cursor,
        cursor.copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy,
    ):
        for row in rows:
            copy.write_row(row)


def _insert_table(model: type[Model], source: str, target: str) -> None:
    """Not `bulk_create`, which would stamp the `auto_now_add` fields anew."""
    writer, fields = connections[target], model._meta.local_concrete_fields
    quote = writer.ops.quote_name
    columns, slots = ", ".join(quote(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    rows = model._base_manager.using(source).order_by().values_list(*(f.attname for f in fields)).iterator(BATCH)
    with writer.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(
                insert, [[f.get_db_prep_save(v, writer) for f, v in zip(fields, row, strict=True)] for row in batch]
            )


def _copy_last_id(model: type[Model], source: str, target: str) -> None:
    """A deleted row's id is never used again: moves name their players by id, and calendars their matches."""
    key, table = model._meta.auto_field, model._meta.db_table
    if key is None:
        return
    with connections[source].cursor() as cursor:
        if connections[source].vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", [table, key.column])
        (last,) = cursor.fetchone()
    if not last:
        return
    with connections[target].cursor() as cursor:
        if connections[target].vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, key.column, last])
