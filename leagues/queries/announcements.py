"""Announcements, as pages and the API list them."""

from collections.abc import Iterable

from django.db.models import QuerySet, Window
from django.db.models.functions import RowNumber

from leagues.models import Announcement, League, Member


def pinned_in(leagues: Iterable[League], most: int) -> QuerySet[Announcement]:
    """The newest `most` of each league."""
    pinned = Announcement.objects.filter(league__in=leagues, pinned=True).select_related("league", "author")
    return pinned.annotate(nth=Window(RowNumber(), partition_by="league", order_by="-id")).filter(nth__lte=most)


def unreached_by(announcements: Iterable[Announcement]) -> dict[int, list[Member]]:
    """For each of one league's, by its id, the members who were not mailed it, in order of name."""
    ids = {each.pk: each.unreached for each in announcements}
    members = Member.objects.select_related("user").in_bulk({pk for some in ids.values() for pk in some})
    return {
        pk: sorted((members[one] for one in some if one in members), key=lambda member: member.name.casefold())
        for pk, some in ids.items()
    }
