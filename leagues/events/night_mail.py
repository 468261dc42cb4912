"""Which notices of a series' nights are also mailed. A club that plays every night must not fill its members' mail."""

from collections.abc import Sequence

from django.db.models import Q
from django.utils import timezone

from leagues import limits
from leagues.models import CheckIn, Member, Notice, Season, TeamPlayer

from .kinds import NIGHT_CALLED_OFF, PARTNER_FOUND, SEASON_STARTED
from .occasions import Audience

STARTS = (SEASON_STARTED.name, PARTNER_FOUND.name)
ROUTINE = (Notice.Kind.SCHEDULE, Notice.Kind.REMINDER)


def worth_mailing(notices: Sequence[Notice]) -> list[Notice]:
    """Not a match that follows at once, check-in for those who have stopped coming, or an empty night for its host."""
    calls = [notice for notice in notices if _is_of_a_night(notice) and notice.kind == Notice.Kind.CHECK_IN]
    regulars = _regulars(calls) if calls else set()
    unwanted = {notice.pk for notice in calls if (notice.league_id, notice.user_id) not in regulars}
    return [notice for notice in notices if notice.pk not in unwanted and not _is_routine(notice)]


def _is_of_a_night(notice: Notice) -> bool:
    return bool(notice.event and notice.event.night_id)


def _is_routine(notice: Notice) -> bool:
    event = notice.event
    if event and event.kind == NIGHT_CALLED_OFF.name and notice.audience == Audience.ORGANISERS:
        return _is_of_a_night(notice)
    of_play = event is not None and ("match" in event.subjects or event.kind in STARTS)
    return of_play and _is_of_a_night(notice) and notice.kind in ROUTINE


def _regulars(notices: Sequence[Notice]) -> set[tuple[int, int | None]]:
    """The leagues and users of those who have lately joined, or come to a night, or whose club is itself new."""
    since = timezone.now() - limits.REGULAR_FOR
    leagues, users = {each.league_id for each in notices}, {each.user_id for each in notices}
    lately = {"season__league__in": leagues, "season__night__gte": since.date()}
    came = Q(pk__in=CheckIn.objects.filter(**lately).values("member"))
    came |= Q(pk__in=TeamPlayer.objects.filter(**lately).values("member"))
    older = Season.objects.filter(league__in=leagues, night__lt=since.date()).values("league")
    is_new = Q(joined_at__gte=since) | ~Q(league__in=older)
    return set(Member.objects.filter(came | is_new, league__in=leagues, user__in=users).values_list("league", "user"))
