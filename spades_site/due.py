"""Work that falls due with time. Each job finds it in the database, and is safe to run on several servers at once."""

from collections.abc import Sequence
from datetime import datetime
from threading import Event, Thread

from django.contrib.sessions.models import Session
from django.db import close_old_connections
from django.utils import timezone

import games.due
import games.pads.due
import games.review.due
import leagues.demo.due
import leagues.due
from games.common import jobs

from .accounts.guests.actions import clear_absent_guests
from .mail.delivery import send_due_mail
from .push.delivery import send_due_pushes
from .push.outbox import has_news

INTERVAL_SECONDS = 3


def delete_expired_sessions(now: datetime) -> None:
    jobs.delete_some(Session.objects.filter(expire_date__lt=now))


def send_mail(now: datetime) -> None:
    send_due_mail()


THREADS: dict[str, Sequence[jobs.Job]] = {
    "due": [leagues.due.tick, games.due.tick, games.pads.due.tick, delete_expired_sessions, clear_absent_guests],
    # These can be slow, so each has a thread of its own.
    "bot-matches": [leagues.demo.due.tick],
    "reviews": [games.review.due.tick],
    "mail": [send_mail],
}


def start(stopping: Event) -> None:
    leagues.due.note_start_up(timezone.now())
    for name, work in THREADS.items():
        Thread(target=_repeat, args=(work, stopping), name=name, daemon=True).start()
    Thread(target=_send_pushes, args=(stopping,), name="push", daemon=True).start()


def _repeat(work: Sequence[jobs.Job], stopping: Event) -> None:
    while not stopping.wait(INTERVAL_SECONDS):
        jobs.run(work, timezone.now())
        close_old_connections()


def _send_pushes(stopping: Event) -> None:
    """A turn's clock is running, so it also wakes as soon as this server has queued one."""
    while True:
        has_news.wait(INTERVAL_SECONDS)
        has_news.clear()
        if stopping.is_set():
            return
        jobs.run([send_due_pushes], timezone.now())
        close_old_connections()
