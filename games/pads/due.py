from datetime import datetime

from .models import Pad

BATCH = 200


def tick(now: datetime) -> None:
    """Delete pads left unused. It reads first, since on SQLite even an empty delete waits for the write lock."""
    expired = Pad.objects.filter(expires_at__lte=now)
    if ids := list(expired.values_list("id", flat=True)[:BATCH]):
        expired.filter(id__in=ids).delete()
