"""Sending teams to their tables, in a season that runs itself."""

from django.utils import timezone

from leagues.events import kinds, record_each
from leagues.models import Match, Season
from leagues.queries.calls import ready_to_call

CALLED_AT_ONCE = 32
"""Due work calls the rest."""


def call_matches(season: Season) -> None:
    """Start the grace period of each match whose time has come and whose teams are free. The season must be locked."""
    now = timezone.now().replace(microsecond=0)
    ids = list(ready_to_call(now).filter(season=season).values_list("pk", flat=True)[:CALLED_AT_ONCE])
    if ids:
        called, ready_by = Match.objects.filter(pk__in=ids), now + season.grace
        called.update(starts_at=now, grace_ends_at=ready_by, had_notice=True, remind_at=None)
        record_each(kinds.MATCH_CALLED, called.in_full(), ready_by=ready_by)
