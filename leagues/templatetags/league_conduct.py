from typing import Any

from django import template

from leagues.models import League, Sanction
from leagues.queries.conduct import explain_sanction

register = template.Library()


@register.inclusion_tag("conduct/_notices.html", takes_context=True)
def own_sanctions(context: template.Context, league: League | None = None) -> dict[str, Any]:
    """Tells the reader of theirs, in one league or in all."""
    own = Sanction.objects.filter(member__user=context["user"].pk).select_related("member__user", "member__league")
    return {"notices": map(explain_sanction, (own.filter(member__league=league) if league else own).in_force())}
