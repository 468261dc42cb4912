"""Giving a mute or a suspension, and what it stops at a table.

Each check reads the database, so a sanction holds at once, on every server and on sockets that are already open.
"""

from collections.abc import Iterable
from datetime import timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone
from django.utils.dateformat import format as format_date

from games.common.text import one_line
from games.common.users import User
from games.host import get_host
from games.limits import SANCTION_HOURS, SANCTION_REASON_LENGTH

from .models import AnySanction, BaseSanction, SanctionQuerySet, SiteSanction

REPEAT_WITHIN = timedelta(minutes=1)


def impose(
    earlier: SanctionQuerySet[AnySanction], kind: str, hours: int, reason: str, **whose: object
) -> tuple[AnySanction, bool]:
    """Store one, in place of any of its kind among a person's `earlier` ones. False if it only repeats the last.

    Call it with the person locked.
    """
    if kind not in BaseSanction.Kind.values:
        raise ValidationError({"kind": "Choose a mute or a suspension."})
    if not 1 <= hours <= SANCTION_HOURS:
        raise ValidationError({"hours": f"Give from 1 to {SANCTION_HOURS:,} hours, which is a year."})
    if not (reason := one_line(reason, "reason", most=SANCTION_REASON_LENGTH)):
        raise ValidationError({"reason": "Give a reason."})
    now, length, current = timezone.now(), timedelta(hours=hours), earlier.in_force().filter(kind=kind)
    last = current.filter(reason=reason, given_at__gt=now - REPEAT_WITHIN).first()
    if last and last.until - last.given_at == length:
        return last, False
    current.update(lifted_at=now)
    return earlier.create(kind=kind, reason=reason, given_at=now, until=now + length, **whose), True


def lift(sanction: BaseSanction) -> None:
    """Call it with the person locked."""
    sanction.refresh_from_db()
    if not sanction.is_in_force:
        raise ValidationError(f"That {sanction.kind} has already ended, or another has taken its place.")
    sanction.lifted_at = timezone.now()
    sanction.save(update_fields=["lifted_at"])


def why_silenced(game_id: str, is_hosted: bool, user: int) -> str:
    """Why they may not chat or react at a table. Empty if they may."""
    if sanction := _longest(SiteSanction.objects.filter(user=user).in_force()):
        return explain_site_sanction(sanction)
    return get_host().why_silenced(game_id, user) if is_hosted else ""


def why_benched(game_id: str, is_hosted: bool, user: int) -> str:
    """Why they may not begin a game. Empty if they may."""
    if is_hosted:
        return get_host().why_benched(game_id, user)
    sanction = _longest(SiteSanction.objects.filter(user=user).suspensions())
    return explain_site_sanction(sanction) if sanction else ""


def require_unsuspended(user: User, others: Iterable[User] = ()) -> None:
    """Before `user` makes a casual game or sits at one, or seats `others`. Nobody learns of another's suspension."""
    for sanction in SiteSanction.objects.filter(user__in={user, *others}).suspensions().select_related("user"):
        if sanction.user == user:
            raise PermissionDenied(explain_site_sanction(sanction))
        raise ValidationError({"seats": f"{sanction.user.name} cannot be given a seat right now."})


def explain_site_sanction(sanction: SiteSanction) -> str:
    where = "from casual games and chat" if sanction.is_suspension else "at every table"
    return explain(sanction, "The site's operator", where, zone_of(sanction.user, timezone.get_current_timezone()))


def explain(sanction: BaseSanction, who: str, where: str, zone: tzinfo) -> str:
    """What, until when and why, to the person whom it is about."""
    until = format_date(sanction.until.astimezone(zone), "l, F j, Y, g:i A T")
    return f"{who} has {sanction.state} you {where} until {until}. Reason: {sanction.reason}"


def zone_of(user: User | None, otherwise: tzinfo) -> tzinfo:
    return ZoneInfo(user.time_zone) if user and user.time_zone else otherwise


def _longest(sanctions: SanctionQuerySet[SiteSanction]) -> SiteSanction | None:
    return sanctions.select_related("user").order_by("until").last()
