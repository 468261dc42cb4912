"""Where a season has got to, for those who follow it."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from leagues.models import Round, Season
from leagues.queries.matches import current_round

NIGHT = timedelta(hours=12)


def next_round(season: Season) -> Round | None:
    """The one being played or about to be. Unlike `current_round`, it waits for no late result or postponed match."""
    now, waiting = timezone.now(), season.matches.unplayed().select_related("round").order_by("round__number")
    if season.is_online:
        begun = season.calendar.filter(starts_at__lte=now).order_by("starts_at").last()
        waiting = waiting.filter(round__starts_at__gte=begun.starts_at) if begun else waiting
    else:
        waiting = waiting.filter(round__starts_at__gt=now - NIGHT, starts_at__lt=F("round__starts_at") + NIGHT)
    match = waiting.first()
    return match.round if match else current_round(season)
