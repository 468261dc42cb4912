"""Storing thousands of rows while the write lock is held."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import chain
from operator import itemgetter
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, JSONField, Model

Row = TypeVar("Row", bound=Model)

PARAMETERS = 999
"""What any SQLite takes in one statement."""


def insert(new: Iterable[Row]) -> list[Row]:
    """As `bulk_create`, which spends most of its time converting values that need no converting.

    Call it in a transaction. Whatever the rows refer to must have had its id when it was assigned to them.
    """
    if not (rows := list(new)):
        return rows
    connection, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    values_of = itemgetter(*(field.attname for field in fields))
    table = [list(values_of(vars(row))) for row in rows]
    for column, field in enumerate(fields):
        if isinstance(field, DateTimeField | JSONField):
            convert = partial(field.get_db_prep_save, connection=connection)
            converted = cache(convert) if isinstance(field, DateTimeField) else convert
            for values in table:
                values[column] = converted(values[column])

    names = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    slots, size = f"({','.join(['%s'] * len(fields))})", PARAMETERS // len(fields)
    with connection.cursor() as cursor:
        for start in range(0, len(rows), size):
            some = table[start : start + size]
            sql = f"INSERT INTO {meta.db_table} ({names}) VALUES {','.join([slots] * len(some))} RETURNING id"
            cursor.execute(sql, list(chain(*some)))
            for row, (pk,) in zip(rows[start : start + size], sorted(cursor.fetchall()), strict=True):
                row.pk, row._state.adding, row._state.db = pk, False, DEFAULT_DB_ALIAS
    return rows


def update(rows: Sequence[Row], *fields: str) -> None:
    """As `bulk_update`, which builds an expression for every value. Call it with the rows locked."""
    if rows:
        type(rows[0])._base_manager.bulk_create(rows, update_conflicts=True, unique_fields=["id"], update_fields=fields)
