"""Due work for games. A live table keeps its own clocks; this ends the ones that nobody comes back to."""

from datetime import datetime, timedelta

from django.utils import timezone

from .actions import expire_game
from .common import jobs
from .common.clock import to_ms
from .models import Lease
from .queries import quiet_since, unattended

ABANDONED_AFTER = timedelta(days=1)
GRACE_AFTER_START_UP = timedelta(hours=1)
"""Downtime is not abandonment, so players get this long to come back."""
KEEP_LEASES = timedelta(minutes=15)
"""Longer than readiness lasts."""
GAMES_A_TICK = 50
LEASES_A_TICK = 900

_started_at = timezone.now()


def tick(now: datetime) -> None:
    jobs.run([expire_abandoned_games, delete_spent_leases], now)


def expire_abandoned_games(now: datetime) -> None:
    if now - _started_at >= GRACE_AFTER_START_UP:
        abandoned = unattended(quiet_since(now - ABANDONED_AFTER), now).filter(hosted=False)
        for game in abandoned.order_by("?")[:GAMES_A_TICK]:
            with jobs.logging_failure(f"expiring game {game.pk}"):
                expire_game(game)


def delete_spent_leases(now: datetime) -> None:
    jobs.delete_some(Lease.objects.filter(until_ms__lt=to_ms(now - KEEP_LEASES)), LEASES_A_TICK)
