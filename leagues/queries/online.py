"""Which of a league's members are online. Only its other members may be told."""

from django.core.cache import cache
from django.db.models import QuerySet

from games.presence import online_among
from leagues.models import Member

SHARED_FOR_SECONDS = 20


def online_members(reader: Member | None) -> QuerySet[Member]:
    """Apart from the reader. One count serves all of a league's readers for a few seconds."""
    if reader is None:
        return Member.objects.none()
    members = Member.objects.filter(league=reader.league_id, status=Member.Status.ACTIVE, user__isnull=False)
    key = f"online-in:{reader.league_id}"
    if (online := cache.get(key)) is None:
        online = online_among(list(members.values_list("user", flat=True)))
        cache.set(key, online, SHARED_FOR_SECONDS)
    return members.filter(user__in=online - {reader.user_id})
