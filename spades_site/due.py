"""Work that falls due with time. Each job finds it in the database, and is safe to run on several servers at once."""

import logging
from collections.abc import Callable
from datetime import datetime
from threading import Event, Thread

from django.db import close_old_connections
from django.utils import timezone

import games.due
import games.pads.due
import games.review.due
import leagues.due

from .mail.delivery import send_due_mail

INTERVAL_SECONDS = 3

logger = logging.getLogger(__name__)


def tick(now: datetime) -> None:
    games.due.tick(now)
    games.pads.due.tick(now)
    leagues.due.tick(now)


def start(stopping: Event) -> None:
    """Mail and reviews can be slow, so each has a thread of its own."""
    jobs: dict[str, Callable[[], None]] = {
        "tick": lambda: tick(timezone.now()),
        "reviews": lambda: games.review.due.tick(timezone.now()),
        "mail": send_due_mail,
    }
    for name, job in jobs.items():
        Thread(target=_repeat, args=(name, job, stopping), name=name, daemon=True).start()


def _repeat(name: str, job: Callable[[], None], stopping: Event) -> None:
    while not stopping.wait(INTERVAL_SECONDS):
        try:
            job()
        except Exception:
            logger.exception("Due work (%s) failed, and will be tried again.", name)
        finally:
            close_old_connections()
