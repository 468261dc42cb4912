"""Work that falls due with time. Each job finds it in the database, and is safe to run on several servers at once."""

import logging
from collections.abc import Callable
from datetime import datetime
from threading import Event, Thread

from django.contrib.sessions.models import Session
from django.db import Error, close_old_connections
from django.utils import timezone

import games.due
import games.pads.due
import games.review.due
import leagues.demo.due
import leagues.due

from .mail.delivery import send_due_mail

INTERVAL_SECONDS = 3

logger = logging.getLogger(__name__)


def tick(now: datetime) -> None:
    leagues.due.tick(now)
    games.due.tick(now)
    games.pads.due.tick(now)
    leagues.demo.due.tick(now)
    expired = Session.objects.filter(expire_date__lt=now)
    if expired.exists():
        expired.delete()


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
        except Error as error:
            logger.error("Due work (%s) waits for the database: %s", name, str(error).partition("\n")[0])
        except Exception:
            logger.exception("Due work (%s) failed, and will be tried again.", name)
        finally:
            close_old_connections()
