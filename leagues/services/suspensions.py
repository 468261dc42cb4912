"""The one check of a suspension. Every action by which a member comes to play calls it."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied, ValidationError

from leagues.models import Member, Sanction
from leagues.queries.conduct import why_suspended


def require_unsuspended(actor: Member | None, others: Iterable[Member] = ()) -> None:
    """Before `actor` enters, checks in or sits down, or has `others` do so."""
    if actor and (why := why_suspended(actor)):
        raise PermissionDenied(why)
    if saved := [member for member in others if member.user_id]:
        for suspension in Sanction.objects.filter(member__in=saved).suspensions().select_related("member"):
            raise ValidationError(f"{suspension.member} is suspended, and cannot play until that ends.")
