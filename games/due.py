"""Due work for games. A live table keeps its own clocks; this ends the ones that nobody comes back to."""

from datetime import datetime, timedelta

from django.utils import timezone

from .actions import expire_game
from .common.clock import to_ms
from .models import Lease
from .queries import quiet_since, unattended

ABANDONED_AFTER = timedelta(days=1)
GRACE_AFTER_START_UP = timedelta(hours=1)
"""Downtime is not abandonment, so players get this long to come back."""
KEEP_LEASES = timedelta(minutes=15)
"""Longer than readiness lasts."""

_started_at = timezone.now()


def tick(now: datetime) -> None:
    if now - _started_at >= GRACE_AFTER_START_UP:
        for game in unattended(quiet_since(now - ABANDONED_AFTER), now).filter(hosted=False)[:50]:
            expire_game(game)
    spent = Lease.objects.filter(until_ms__lt=to_ms(now - KEEP_LEASES))
    if spent.exists():
        spent.delete()
