"""Copies every row from one database to another with the same migrations."""

from itertools import islice

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.models import Model

BATCH = 2000


def all_models() -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]


def copy_rows(source: str, target: str) -> None:
    """Replace the target's rows with the source's, as they stood at one moment."""
    reader, writer, models = connections[source], connections[target], all_models()
    with transaction.atomic(source), transaction.atomic(target), writer.cursor() as cursor:
        if reader.vendor == "postgresql":
            reader.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        # Migrating has made content types and permissions, perhaps with other ids.
        for statement in writer.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
            _copy_last_id(model, source, target)


def _copy_table(model: type[Model], source: str, target: str) -> None:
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
