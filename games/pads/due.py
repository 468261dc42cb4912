from datetime import datetime

from games.common import jobs

from .models import Pad


def tick(now: datetime) -> None:
    jobs.run([delete_unused_pads], now)


def delete_unused_pads(now: datetime) -> None:
    jobs.delete_some(Pad.objects.filter(expires_at__lte=now))
