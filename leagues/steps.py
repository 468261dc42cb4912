"""Changes that are too large for one short transaction. On SQLite, a long one would hold up every table.

An action stores what is left to do as steps, in the transaction that decides it. Once that commits, the same request
runs them, each in a transaction of its own. Due work finishes any that a crash leaves behind.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from django.db import connection, transaction

from games.common.giving_way import give_way
from leagues.models import Step

Work = TypeVar("Work", bound=Callable[..., bool | None])

logger = logging.getLogger(__name__)

_by_name: dict[str, Callable[..., bool | None]] = {}
_leagues_with_steps: ContextVar[set[int] | None] = ContextVar("leagues_with_steps", default=None)


def step(work: Work) -> Work:
    """Marks a function that can be a step. It gives True if it has more to do, and is then called again.

    Its name and its arguments are stored, as JSON, so they must outlast an upgrade.
    """
    assert work.__name__ not in _by_name
    _by_name[work.__name__] = work
    return work


@contextmanager
def atomic() -> Iterator[None]:
    """A transaction, followed by the steps that it adds."""
    if connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    with _collecting(leagues := set[int]()), transaction.atomic():
        yield
    for league in leagues:
        try:
            while run_next(league):
                pass
        except Exception:
            logger.exception("A step in league %s failed, and is left to due work.", league)


def later(league: int, work: Callable[..., bool | None], *arguments: Any) -> None:
    """Add a step. A transaction that `atomic` did not begin cannot be cut short, so there it is done at once."""
    if (leagues := _leagues_with_steps.get()) is None:
        while work(*arguments):
            pass
    else:
        Step.objects.create(league_id=league, name=work.__name__, arguments=arguments)
        leagues.add(league)


def in_batches(league: int, work: Callable[..., None], items: Sequence[Any], size: int, *arguments: Any) -> None:
    """Call `work(batch, *arguments)`: at once if the items make one batch, and otherwise as a step for each."""
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    if len(batches) > 1 and (leagues := _leagues_with_steps.get()) is not None:
        steps = (Step(league_id=league, name=work.__name__, arguments=[batch, *arguments]) for batch in batches)
        Step.objects.bulk_create(steps)
        leagues.add(league)
    else:
        for batch in batches:
            work(batch, *arguments)


def are_waiting(league: int) -> bool:
    """Whether this transaction has left steps to follow it."""
    return league in (_leagues_with_steps.get() or ())


def run_next(league: int) -> bool:
    """False if it has no step left."""
    give_way()
    with _collecting(set()), transaction.atomic():
        first = Step.objects.filter(league=league).select_for_update().first()
        if first and not _by_name[first.name](*first.arguments):
            first.delete()
    return first is not None


@contextmanager
def _collecting(leagues: set[int]) -> Iterator[None]:
    token = _leagues_with_steps.set(leagues)
    try:
        yield
    finally:
        _leagues_with_steps.reset(token)
