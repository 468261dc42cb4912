from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.actions import leave_waiting_tables
from games.common.users import OPERATOR_RIGHT, Visitor
from games.conduct import sanctions
from games.conduct.models import Report, SanctionQuerySet, SiteSanction
from spades_site.accounts.models import User


def require_operator(user: Visitor) -> None:
    if not user.has_perm(OPERATOR_RIGHT):
        raise PermissionDenied("Only the site's operator can do that.")


def reports_for(operator: Visitor) -> QuerySet[Report]:
    require_operator(operator)
    return Report.objects.filter(for_operator=True).select_related("about", "game")


def sanctions_for(operator: Visitor) -> SanctionQuerySet[SiteSanction]:
    require_operator(operator)
    return SiteSanction.objects.all().select_related("user")


@transaction.atomic
def sanction_user(operator: Visitor, username: str, kind: str, hours: int, reason: str) -> SiteSanction:
    """It takes the place of any of the same kind. A game that is under way is played to its end."""
    require_operator(operator)
    # The very spelling comes first, since two accounts from 0.1.0 may differ only in case.
    users = User.objects.select_for_update(no_key=True)
    user = users.filter(username=username).first() or users.filter(username__iexact=username).first()
    if user is None:
        raise ValidationError({"username": "Nobody has that username."})
    if user == operator:
        raise ValidationError("You cannot mute or suspend yourself.")
    sanction, is_new = sanctions.impose(SiteSanction.objects.filter(user=user), kind, hours, reason, user=user)
    if is_new:
        if sanction.is_suspension:
            leave_waiting_tables(user)
        with timezone.override(None):
            _mail(user, f"You are {sanction.state}", sanctions.explain_site_sanction(sanction))
    return sanction


@transaction.atomic
def lift_sanction(operator: Visitor, sanction: SiteSanction) -> SiteSanction:
    require_operator(operator)
    user = User.objects.select_for_update(no_key=True).get(pk=sanction.user_id)
    if user == operator:
        raise PermissionDenied(f"Another operator has to lift your {sanction.kind}.")
    sanctions.lift(sanction)
    _mail(user, f"Your {sanction.kind} is lifted", f"The site's operator has ended your {sanction.kind} early.")
    return sanction


def _mail(user: User, subject: str, text: str) -> None:
    if user.email:
        user.email_user(f"[Spades League] {subject}", f"{text}\n")
