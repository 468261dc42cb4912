from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from .queue import WriteQueue

WRITES = ("INSERT", "UPDATE", "DELETE")

queues: defaultdict[str, WriteQueue] = defaultdict(WriteQueue)
"""By database file. Another process, such as a command, still meets SQLite's own wait."""


class DatabaseWrapper(base.DatabaseWrapper):
    """A transaction holds the turn from its start to its end, and a write outside one for that statement."""

    _turn: WriteQueue | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(_in_turn)

    def take_turn(self) -> None:
        queue = queues[str(self.settings_dict["NAME"])]
        if not queue.acquire(self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._turn = queue

    def end_turn(self) -> None:
        queue, self._turn = self._turn, None
        if queue is not None:
            queue.release()

    def _start_transaction_under_autocommit(self) -> None:
        self.take_turn()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self.end_turn()
            raise

    def _commit(self) -> None:
        # If it fails, a rollback follows.
        super()._commit()  # type: ignore[misc]
        self.end_turn()

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]
        self.end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self.end_turn()


def _in_turn(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
    database: DatabaseWrapper = context["connection"]
    if database._turn is not None or not sql.startswith(WRITES):
        return execute(sql, params, many, context)
    database.take_turn()
    try:
        return execute(sql, params, many, context)
    finally:
        database.end_turn()
