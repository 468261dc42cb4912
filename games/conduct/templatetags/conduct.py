from typing import Any

from django import template

from games.common.users import OPERATOR_RIGHT
from games.conduct.models import Report, SiteSanction
from games.conduct.sanctions import explain_site_sanction, why_benched
from games.models import Game

register = template.Library()


@register.inclusion_tag("conduct/_notices.html", takes_context=True)
def own_site_sanctions(context: template.Context) -> dict[str, Any]:
    user = context["user"]
    own = SiteSanction.objects.filter(user=user.pk).in_force().select_related("user") if user.is_authenticated else []
    return {"notices": map(explain_site_sanction, own)}


@register.inclusion_tag("conduct/_notices.html", takes_context=True)
def suspension_at(context: template.Context, game: Game) -> dict[str, Any]:
    """Why the reader cannot begin this game."""
    user = context["user"]
    why = why_benched(game.pk, game.hosted, user.pk) if user.is_authenticated and game.status == "waiting" else ""
    return {"notices": [why] if why else []}


@register.inclusion_tag("conduct/_operator.html", takes_context=True)
def operator_panel(context: template.Context) -> dict[str, Any]:
    user = context["user"]
    if not (user.is_staff and user.has_perm(OPERATOR_RIGHT)):
        return {}
    return {"is_operator": True, "waiting": Report.objects.filter(for_operator=True, closed_at=None).count()}
