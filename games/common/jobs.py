"""Due work is a list of jobs. Each does a limited amount at a time, and its failure stops no other."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.db.models import QuerySet

Job = Callable[[datetime], object]

DELETED_AT_ONCE = 200

logger = logging.getLogger(__name__)


def run(jobs: Iterable[Job], now: datetime) -> None:
    for job in jobs:
        with logging_failure(job.__name__):
            job(now)


@dataclass
class Attempt:
    must_wait: bool = False
    """The database is away, or something is locked, so more of the same would fail too."""


@contextmanager
def logging_failure(what: str) -> Iterator[Attempt]:
    attempt = Attempt()
    try:
        yield attempt
    except (OperationalError, InterfaceError) as error:
        attempt.must_wait = True
        logger.error("Due work (%s) waits for the database: %s", what, str(error).partition("\n")[0])
        if not connection.in_atomic_block:
            connection.close()
    except Exception:
        logger.exception("Due work (%s) failed, and will be tried again.", what)


def delete_some(rows: QuerySet[Any], most: int = DELETED_AT_ONCE) -> None:
    """It reads first, since on SQLite even an empty delete waits for the write lock."""
    if ids := list(rows.order_by().values_list("pk", flat=True)[:most]):
        rows.filter(pk__in=ids).delete()
